"""The one pool of worker processes, which holds each job to its time."""

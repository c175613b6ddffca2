"""The Python interface, on which the command line is built. What `lakatos.__all__` names is public."""

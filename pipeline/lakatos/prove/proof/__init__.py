"""What every prover builds with: one goal, one tree of steps, and the ways to split a goal. See docs/provers.md."""

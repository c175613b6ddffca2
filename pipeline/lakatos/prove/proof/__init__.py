"""What every prover builds with: one goal, one tree of steps, and the splits of a goal. See docs/provers/steps.md."""

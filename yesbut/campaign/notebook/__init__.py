"""What the world remembers: the notebook, and what a model is reminded of."""

"""Scorers that learn labels from example lines. They know no game."""

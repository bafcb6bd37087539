"""The readers whose files become random tables."""

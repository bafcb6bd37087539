"""The readers whose files become lore."""

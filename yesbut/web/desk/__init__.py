"""The GM desk page."""

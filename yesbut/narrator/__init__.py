"""Tells what the engine decided, and reads what the player typed."""

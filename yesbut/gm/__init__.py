"""A model as GM: it reads what the player typed, and decides and tells what the dice left open."""

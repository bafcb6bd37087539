"""A model's two roles. As GM it reads typed lines, and decides and tells what the dice left open."""

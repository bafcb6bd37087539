"""The six rolled moves. Each asks for its choices, calls `reveal`, then applies them."""

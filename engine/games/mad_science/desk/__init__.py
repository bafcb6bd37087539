"""Mad Science at the GM desk: cards and ideas, as views of effects."""

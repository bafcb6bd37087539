"""Mad Science: brilliant people, bad ideas and five Feelings."""

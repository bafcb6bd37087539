"""What the rule text says: the moves, the roll, Madness and the effects that they have."""

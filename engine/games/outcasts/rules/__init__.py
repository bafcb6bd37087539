"""What the rule text says: moves, perks, rolls, Harm, gear and effects. README.md is the map."""

"""A model as narrator: the house GM decides, and a small model retells it a checked sentence at a time."""

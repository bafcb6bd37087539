"""The GM desk: complications and cards on demand, from the tables at once and from a model afterwards."""

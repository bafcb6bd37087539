"""The fields that each kind of row has."""

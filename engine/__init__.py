"""The rules. Deterministic: no network, clock, database, model or global randomness."""

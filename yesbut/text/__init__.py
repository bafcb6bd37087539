"""Plain text, for every layer: words and sentences, meaning, search, and ranking by examples."""

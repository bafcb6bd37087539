"""Plain text, for every layer. The folders hold the local reader, and the examples that it learns from."""

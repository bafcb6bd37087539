"""The embedding model: fetching it, running it, and how near it puts two texts."""

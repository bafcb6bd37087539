"""SQLite: the database, its schema and backups, and the campaigns and shelves that it holds."""

"""A backup is one zip file: the database in its own system's format, and the secret key."""

"""The game: its rules, its tables, its HTTP API and its sockets."""

"""One board for each UTC day, the same for everyone."""

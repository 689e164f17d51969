"""A round from its options to its replay, for HTTP and sockets alike."""

"""A round from the wish for it to its replay, for HTTP and sockets alike."""

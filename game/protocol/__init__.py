"""What travels between a client and the server, as typed values. No Django and no I/O."""

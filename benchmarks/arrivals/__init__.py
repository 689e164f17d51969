"""What it costs to arrive, alone and in a crowd."""

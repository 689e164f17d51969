class Failure(Exception):
    """Ends a command with one line that names the cause, and no traceback."""

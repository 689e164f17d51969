"""The one way to say no to a player."""


class Refusal(Exception):
    """`code` is for programs, `message` is a sentence for the player, `status` is for HTTP."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status

    def __reduce__(self) -> tuple[type["Refusal"], tuple[str, str, int]]:
        """Lets it cross a process pool. By default only the message would be pickled."""
        return type(self), (self.code, self.message, self.status)

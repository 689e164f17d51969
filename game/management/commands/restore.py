import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.management.backups.archive import restore


class Command(BaseCommand):
    help = "Put back the database and the secret key from a backup. Stop every server first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="- is standard input.")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="Back up what the database holds, then replace it.",
        )

    def handle(self, *arguments: Any, file: str, replace: bool, **options: Any) -> None:
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                kept = restore(source, replace)
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from None
        self.stdout.write(f"Restored. What it replaced is in {kept}" if kept else "Restored.")

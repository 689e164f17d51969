import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.management.backups.archive import back_up, new_private_file


class Command(BaseCommand):
    help = "Write the database and the secret key to a zip file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="A new file. - is standard output.")

    def handle(self, *arguments: Any, file: str, **options: Any) -> None:
        opened = nullcontext(sys.stdout.buffer) if file == "-" else new_private_file(Path(file))
        try:
            with opened as target:
                back_up(target)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        if not settings.SECRET_KEY_FILE:
            self.stderr.write("SECRET_KEY comes from the environment, so the backup lacks it.")

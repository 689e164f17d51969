from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.admin.preset_file import export_file


class Command(BaseCommand):
    help = "Write the presets and the device limits as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="Standard output unless given.")

    def handle(self, *arguments: Any, file: str, **options: Any) -> None:
        if file == "-":
            # ASCII survives whichever code page a shell redirects it through.
            self.stdout.write(export_file(ascii_only=True))
            return
        try:
            Path(file).write_text(export_file(), "utf-8")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None

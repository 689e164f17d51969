import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.admin.preset_file import BadFile, import_file
from game.models.presets import load_catalogue


class Command(BaseCommand):
    help = "Read presets and device limits from a JSON file, all or nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="- is standard input.")
        parser.add_argument(
            "--replace", action="store_true", help="Delete the presets that the file does not list."
        )

    def handle(self, *arguments: Any, file: str, replace: bool, **options: Any) -> None:
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                summary = import_file(source, replace)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except BadFile as error:
            raise CommandError(f"Nothing was imported. {error}") from None
        for line in (summary, *load_catalogue().warnings()):
            self.stdout.write(line)

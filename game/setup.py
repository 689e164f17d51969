"""From what a player asks for to the settings of a round, by HTTP and by socket alike."""

from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from django.utils import timezone

from game.devices import Browser, Device, Limits, check_fit
from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.layout import MINE, Layout
from game.engine.limits import check_board, check_lives
from game.formats.board_file import read_board
from game.models import DeviceLimit, Entry, Game, Preset, Round
from game.refusal import Refusal

Mode = Literal["coop", "race"]

DEFAULT_TIME_LIMIT_S, MAX_TIME_LIMIT_S = 600, 3600


class Wish(msgspec.Struct, kw_only=True, frozen=True):
    """The settings of `POST /api/rooms` and of `new_game`."""

    preset: str | None = None
    width: int | None = None
    height: int | None = None
    mines: int | None = None
    board: str | None = None
    # A finished game's challenge token.
    again: str | None = None
    lives: int | None = None
    no_guess: bool | None = None
    mode: Mode | None = None
    time_limit: int | None = None
    screen: str | None = None
    touch: bool = False


class RoundSettings(msgspec.Struct, frozen=True):
    """The schema of `Round.settings`."""

    width: int
    height: int
    mines: int
    lives: int = 1
    preset: str | None = None
    # The layout was given rather than drawn for this round, so someone may know it.
    supplied: bool = False
    no_guess: bool = False
    # Where the first open lands, when everyone must have the same opening.
    start: int | None = None
    mode: Mode = "coop"
    # Of a race, in seconds.
    time_limit: int | None = None
    # The day, as 2026-12-31, whose board this is.
    daily: str | None = None

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def safe_start(self) -> bool:
        """Whether the first open is sure to find no mine."""
        return not self.supplied or self.start is not None

    @property
    def secret_today(self) -> bool:
        """Until its day is over, a daily board has no invite, challenge, export or replay."""
        return self.daily is not None and self.daily >= timezone.now().date().isoformat()


@dataclass(frozen=True, slots=True)
class Setup:
    settings: RoundSettings
    layout: Layout | None = None

    @classmethod
    def of(cls, round_: Round) -> "Setup":
        layout = Layout.from_rows(round_.layout) if round_.layout else None
        return cls(settings_of(round_), layout)

    def new_board(self) -> Board:
        settings = self.settings
        return Board(settings.grid, settings.mines, settings.lives, self.layout)

    def but(self, **changes: Any) -> "Setup":
        return Setup(msgspec.structs.replace(self.settings, **changes), self.layout)


def settings_of(round_: Round) -> RoundSettings:
    return msgspec.convert(round_.settings, RoundSettings)


def playable_presets(device: Device, limits: Limits) -> list[Preset]:
    return [it for it in Preset.objects.filter(hidden=False) if it.parsed.fits(device, limits)]


def default_preset(playable: list[Preset]) -> Preset | None:
    return max(playable, key=lambda preset: preset.is_default, default=None)


def grant(wish: Wish, browser: Browser, current: Setup | None = None) -> Setup:
    """A wish that names no board repeats the current one, or else takes the default preset."""
    device = browser.device(wish.screen, wish.touch)
    custom = (wish.width, wish.height, wish.mines) != (None, None, None)
    ways = custom + sum(way is not None for way in (wish.preset, wish.board, wish.again))
    if ways > 1:
        raise Refusal("bad_request", "Give only one of a preset, a size and a board.")
    before = current.settings if current else None
    repeats = current is not None and not ways
    setup = _repeat(current) if current and repeats else _new_setup(wish, device, custom)
    if setup.settings.daily and (wish.mode == "race" or wish.lives not in (None, 1)):
        raise Refusal("daily_board", "A daily board is played alone, with one life.")
    if wish.lives is not None:
        check_lives(wish.lives)
        setup = setup.but(lives=wish.lives)
    setup = _with_mode(setup, wish, before)
    if setup.settings.supplied:
        if wish.no_guess and not setup.settings.no_guess:
            raise Refusal("bad_request", "A board that you supply cannot be made no-guess.")
        return setup
    if wish.no_guess is not None:
        return setup.but(no_guess=wish.no_guess)
    rematch = repeats and before is not None and before.mode == "race"
    return setup.but(no_guess=True) if setup.settings.mode == "race" and not rematch else setup


def _with_mode(setup: Setup, wish: Wish, before: RoundSettings | None) -> Setup:
    """A room keeps its mode and its time limit from round to round."""
    if (wish.mode or (before.mode if before else "coop")) == "coop":
        return setup.but(mode="coop", time_limit=None)
    limit = wish.time_limit
    if limit is None:
        limit = (before and before.time_limit) or DEFAULT_TIME_LIMIT_S
    if not 1 <= limit <= MAX_TIME_LIMIT_S:
        raise Refusal("bad_time_limit", f"A race lasts 1 to {MAX_TIME_LIMIT_S} seconds.")
    return setup.but(mode="race", time_limit=limit)


def _repeat(current: Setup) -> Setup:
    return current if current.settings.supplied else Setup(current.but(start=None).settings)


def _again(token: str) -> Setup:
    """Joining a board is bound by no device's limits."""
    game = Game.find(challenge=token)
    if game is None or settings_of(game.round).secret_today:
        raise Refusal("unknown_challenge", "No finished game has this challenge link.", 404)
    setup = Setup.of(game.round)
    return setup.but(supplied=True, start=first_open(game.round), preset=None, daily=None)


def first_open(round_: Round) -> int | None:
    """The cell that a finished round began with. On a supplied board that may have been a mine."""
    if (start := settings_of(round_).start) is not None:
        return start
    opens = round_.entries.filter(kind="open", outcome=Entry.APPLIED).order_by("n")
    cell = opens.values_list("cell", flat=True).first()
    return None if cell is None or "".join(round_.layout or ())[cell] == MINE else cell


def _new_setup(wish: Wish, device: Device, custom: bool) -> Setup:
    if wish.again is not None:
        return _again(wish.again)
    limits = DeviceLimit.of(device)
    if wish.board is not None:
        board = read_board(wish.board)
        layout, grid = board.layout, board.layout.grid
        check_fit(device, limits, grid.width, grid.height)
        settings = RoundSettings(grid.width, grid.height, len(layout.mines), supplied=True)
        return Setup(settings, layout).but(start=board.start)
    if not custom:
        return Setup(_from_preset(wish.preset, device, limits))
    if wish.width is None or wish.height is None or wish.mines is None:
        raise Refusal("bad_request", "A custom board needs a width, a height and mines.")
    check_fit(device, limits, wish.width, wish.height)
    check_board(wish.width, wish.height, wish.mines)
    return Setup(RoundSettings(wish.width, wish.height, wish.mines))


def _from_preset(slug: str | None, device: Device, limits: Limits) -> RoundSettings:
    if slug is None:
        preset = default_preset(playable_presets(device, limits))
    else:
        # Compared here, as PostgreSQL fails on some text that JSON can hold.
        preset = next((it for it in Preset.objects.filter(hidden=False) if it.slug == slug), None)
    if preset is None:
        raise Refusal("unknown_preset", "That difficulty does not exist. Pick another one.")
    shape = preset.parsed.shape_for(device)
    check_fit(device, limits, shape.width, shape.height)
    lives, no_guess = preset.parsed.lives, preset.parsed.no_guess
    return RoundSettings(
        shape.width, shape.height, shape.mines, lives, preset.slug, no_guess=no_guess
    )

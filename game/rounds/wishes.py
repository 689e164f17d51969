"""From what a player asks for to the settings of a round, by HTTP and by socket alike."""

import msgspec

from game.engine.limits import check_board, check_lives
from game.formats.board_file import read_board
from game.models import DeviceLimit, Game, Preset, RoundSettings
from game.models.presets import default_preset, playable_presets
from game.models.round_settings import Mode
from game.presets.devices import Browser, Device, Limits, check_fit
from game.refusal import Refusal
from game.rounds.setup import Setup, first_open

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

    @property
    def custom(self) -> bool:
        return (self.width, self.height, self.mines) != (None, None, None)

    @property
    def boards_named(self) -> int:
        return self.custom + sum(it is not None for it in (self.preset, self.board, self.again))


def grant(wish: Wish, browser: Browser, current: Setup | None = None) -> Setup:
    """A wish that names no board repeats the current one, or else takes the default preset."""
    device = browser.device(wish.screen, wish.touch)
    if wish.boards_named > 1:
        raise Refusal("bad_request", "Give only one of a preset, a size and a board.")
    repeated = None if wish.boards_named else current
    setup = _repeat(repeated) if repeated else _new_setup(wish, device)
    if setup.settings.daily and (wish.mode == "race" or wish.lives not in (None, 1)):
        raise Refusal("daily_board", "A daily board is played alone, with one life.")
    if wish.lives is not None:
        check_lives(wish.lives)
        setup = setup.but(lives=wish.lives)
    setup = _with_mode(setup, wish, current.settings if current else None)
    rematch = repeated is not None and repeated.settings.mode == "race"
    return _with_no_guess(setup, wish, rematch)


def _with_no_guess(setup: Setup, wish: Wish, rematch: bool) -> Setup:
    """A race is no-guess unless the host has said otherwise, now or for the race before."""
    settings = setup.settings
    if settings.supplied:
        if wish.no_guess and not settings.no_guess:
            raise Refusal("bad_request", "A board that you supply cannot be made no-guess.")
        return setup
    if wish.no_guess is not None:
        return setup.but(no_guess=wish.no_guess)
    return setup.but(no_guess=True) if settings.mode == "race" and not rematch else setup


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


def challenged_game(token: str) -> Game | None:
    """Today's daily board is behind no challenge."""
    game = Game.find(challenge=token)
    return None if game is None or game.round.parsed.secret_today else game


def _again(token: str) -> Setup:
    """Joining a board is bound by no device's limits."""
    game = challenged_game(token)
    if game is None:
        raise Refusal("unknown_challenge", "No finished game has this challenge link.", 404)
    setup = Setup.of(game.round)
    return setup.but(supplied=True, start=first_open(game.round), preset=None, daily=None)


def _new_setup(wish: Wish, device: Device) -> Setup:
    if wish.again is not None:
        return _again(wish.again)
    limits = DeviceLimit.of(device)
    if wish.board is not None:
        board = read_board(wish.board)
        layout, grid = board.layout, board.layout.grid
        check_fit(device, limits, grid.width, grid.height)
        settings = RoundSettings(grid.width, grid.height, len(layout.mines), supplied=True)
        return Setup(settings, layout).but(start=board.start)
    if not wish.custom:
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

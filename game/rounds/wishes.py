"""From what a player asks for to the settings of a round, by HTTP and by socket alike."""

import msgspec
from msgspec.structs import replace

from game.engine.limits import check_lives
from game.models import RoundSettings
from game.models.round_settings import Chosen, Mode
from game.presets.devices import Browser, Device
from game.refusal import Refusal
from game.rounds import boards
from game.rounds.setup import Setup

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
    # With no board named: the current one as it is on offer now, rather than a copy.
    renew: bool = False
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


def grant(wish: Wish, browser: Browser, current: Setup | None = None, over: bool = False) -> Setup:
    """A wish that names no board repeats the current one, or else takes the default preset."""
    device = browser.device(wish.screen, wish.touch)
    if wish.boards_named > 1:
        raise Refusal("bad_request", "Give only one of a preset, a size and a board.")
    before = current.settings if current else None
    mode = wish.mode or (before.mode if before else "coop")
    if current is None or wish.boards_named:
        setup = _named_board(wish, device)
    else:
        setup = _next_board(current, wish.renew, mode, device, over)
    if setup.settings.daily and (mode == "race" or wish.lives not in (None, 1)):
        raise Refusal("daily_board", "A daily board is played alone, with one life.")
    if mode == "race" and setup.settings.mode != "race" and not setup.settings.supplied:
        setup = setup.but(no_guess=True)
    return _with_choices(_with_mode(setup, mode, wish.time_limit, before), wish)


def _named_board(wish: Wish, device: Device) -> Setup:
    if wish.again is not None:
        return boards.played_before(wish.again)
    if wish.board is not None:
        return boards.from_text(wish.board, device)
    if not wish.custom:
        return boards.from_preset(wish.preset, device)
    if wish.width is None or wish.height is None or wish.mines is None:
        raise Refusal("bad_request", "A custom board needs a width, a height and mines.")
    return boards.of_size(wish.width, wish.height, wish.mines, device)


def _next_board(current: Setup, renew: bool, mode: Mode, device: Device, over: bool) -> Setup:
    """A layout that the players have seen is not raced, and a repeat is not repeated again."""
    settings = current.settings
    # A friend on a phone starts the same board as the host who chose it on a desktop.
    device = settings.chosen.device or device
    if not settings.supplied:
        copy = Setup(current.but(start=None).settings)
        return _renewed(settings, mode, device) if renew else copy
    races_a_repeat = settings.repeats is not None and mode == "race" != settings.mode
    used_up = renew and over and (mode == "race" or settings.start is not None)
    if (races_a_repeat or used_up) and not settings.daily:
        return _renewed(settings, mode, device)
    if renew and settings.chosen.device:
        boards.check_size(settings.width, settings.height, device)
    return current


def _renewed(settings: RoundSettings, mode: Mode, device: Device) -> Setup:
    slug = boards.preset_like(settings, device) if settings.supplied else settings.preset
    if slug is None:
        setup = boards.of_size(settings.width, settings.height, settings.mines, device)
        setup = setup.but(lives=settings.lives, no_guess=settings.no_guess)
    else:
        setup = boards.from_preset(slug, device)
    # What was said of guessing in one mode is not said of the other.
    no_guess = settings.chosen.no_guess if mode == settings.mode else None
    if no_guess is not None:
        setup = setup.but(mode=mode)
    return _with_choices(setup, Wish(lives=settings.chosen.lives, no_guess=no_guess))


def _with_choices(setup: Setup, wish: Wish) -> Setup:
    chosen: Chosen = setup.settings.chosen
    if wish.lives is not None:
        check_lives(wish.lives)
        setup, chosen = setup.but(lives=wish.lives), replace(chosen, lives=wish.lives)
    if wish.no_guess is not None and not setup.settings.supplied:
        setup, chosen = setup.but(no_guess=wish.no_guess), replace(chosen, no_guess=wish.no_guess)
    elif wish.no_guess and not setup.settings.no_guess:
        raise Refusal("bad_request", "A board that you supply cannot be made no-guess.")
    return setup.but(chosen=chosen)


def _with_mode(setup: Setup, mode: Mode, limit: int | None, before: RoundSettings | None) -> Setup:
    """A room keeps its time limit from round to round."""
    if mode == "coop":
        return setup.but(mode="coop", time_limit=None)
    if limit is None:
        limit = (before and before.time_limit) or DEFAULT_TIME_LIMIT_S
    if not 1 <= limit <= MAX_TIME_LIMIT_S:
        raise Refusal("bad_time_limit", f"A race lasts 1 to {MAX_TIME_LIMIT_S} seconds.")
    return setup.but(mode="race", time_limit=limit)

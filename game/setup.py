"""From what a player asks for to the settings of a round, by HTTP and by socket alike."""

from dataclasses import dataclass
from typing import Literal

import msgspec

from game.devices import Browser, Device, Limits, check_fit
from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.limits import check_board, check_lives
from game.formats.plain_grid import read_plain_grid
from game.models import DeviceLimit, Preset
from game.refusal import Refusal


class Wish(msgspec.Struct, kw_only=True, frozen=True):
    """The settings of `POST /api/rooms` and of `new_game`."""

    preset: str | None = None
    width: int | None = None
    height: int | None = None
    mines: int | None = None
    board: str | None = None
    lives: int | None = None
    screen: str | None = None
    touch: bool = False
    no_guess: bool = False
    mode: Literal["coop", "race"] = "coop"


class RoundSettings(msgspec.Struct, frozen=True):
    """The schema of `Round.settings`."""

    width: int
    height: int
    mines: int
    lives: int = 1
    preset: str | None = None
    # A player gave the layout, so the game is unranked.
    supplied: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    settings: RoundSettings
    layout: Layout | None = None

    def new_board(self) -> Board:
        settings = self.settings
        grid = Grid(settings.width, settings.height)
        return Board(grid, settings.mines, settings.lives, self.layout)


def playable_presets(device: Device, limits: Limits) -> list[Preset]:
    return [it for it in Preset.objects.filter(hidden=False) if it.parsed.fits(device, limits)]


def default_preset(playable: list[Preset]) -> Preset | None:
    return max(playable, key=lambda preset: preset.is_default, default=None)


def grant(wish: Wish, browser: Browser, current: Setup | None = None) -> Setup:
    """A wish that names no board repeats the current one, or else takes the default preset."""
    if wish.no_guess or wish.mode != "coop":
        raise Refusal("unsupported", "This server has no races and no no-guess boards.")
    device = browser.device(wish.screen, wish.touch)
    custom = (wish.width, wish.height, wish.mines) != (None, None, None)
    ways = custom + (wish.preset is not None) + (wish.board is not None)
    if ways > 1:
        raise Refusal("bad_request", "Give only one of a preset, a size and a board.")
    setup = _repeat(current) if current and not ways else _new_setup(wish, device, custom)
    if wish.lives is None:
        return setup
    check_lives(wish.lives)
    return Setup(msgspec.structs.replace(setup.settings, lives=wish.lives), setup.layout)


def _repeat(current: Setup) -> Setup:
    return current if current.settings.supplied else Setup(current.settings)


def _new_setup(wish: Wish, device: Device, custom: bool) -> Setup:
    limits = DeviceLimit.of(device)
    if wish.board is not None:
        layout = read_plain_grid(wish.board)
        grid = layout.grid
        check_fit(device, limits, grid.width, grid.height)
        settings = RoundSettings(grid.width, grid.height, len(layout.mines), supplied=True)
        return Setup(settings, layout)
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
    return RoundSettings(shape.width, shape.height, shape.mines, preset.parsed.lives, preset.slug)

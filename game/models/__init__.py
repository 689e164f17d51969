from game.models.games import Entry, Game, Round
from game.models.links import JoinCode, Link, WrongCode
from game.models.presence import Presence, Process
from game.models.presets import DeviceLimit, Preset
from game.models.rooms import Guest, Role, Room, Seat

__all__ = [
    "DeviceLimit",
    "Entry",
    "Game",
    "Guest",
    "JoinCode",
    "Link",
    "Presence",
    "Preset",
    "Process",
    "Role",
    "Room",
    "Round",
    "Seat",
    "WrongCode",
]

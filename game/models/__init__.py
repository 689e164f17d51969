from game.models.creations import Creation
from game.models.daily import DailyBoard, DailyOptions, DailyRoom
from game.models.games import Entry, Game, Round, Score
from game.models.links import JoinCode, Link, WrongCode
from game.models.own_presets import OwnPreset
from game.models.paths import PointerPath
from game.models.presence import Presence, Process
from game.models.presets import CatalogueRevision, DeviceLimit, Preset
from game.models.public import PublicOptions
from game.models.records import Best, ProfileLink, Result, Tally
from game.models.rooms import Guest, Role, Room, Seat
from game.models.round_settings import RoundSettings

__all__ = [
    "Best",
    "CatalogueRevision",
    "Creation",
    "DailyBoard",
    "DailyOptions",
    "DailyRoom",
    "DeviceLimit",
    "Entry",
    "Game",
    "Guest",
    "JoinCode",
    "Link",
    "OwnPreset",
    "PointerPath",
    "Presence",
    "Preset",
    "Process",
    "ProfileLink",
    "PublicOptions",
    "Result",
    "Role",
    "Room",
    "Round",
    "RoundSettings",
    "Score",
    "Seat",
    "Tally",
    "WrongCode",
]

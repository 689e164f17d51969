"""The Django admin. Django imports this package at start."""

from django.contrib import admin

from game.admin.daily import DailyAdmin
from game.admin.games import GameAdmin
from game.admin.leaderboards import BestAdmin
from game.admin.limits import DeviceLimitAdmin
from game.admin.presets import PresetAdmin
from game.admin.rooms import RoomAdmin
from game.models import Best, DailyOptions, DeviceLimit, Game, Preset, Room

admin.site.site_header = admin.site.site_title = "Minesweeper admin"
admin.site.index_title = "Overview"
admin.site.register(Preset, PresetAdmin)
admin.site.register(DeviceLimit, DeviceLimitAdmin)
admin.site.register(Room, RoomAdmin)
admin.site.register(Game, GameAdmin)
admin.site.register(Best, BestAdmin)
admin.site.register(DailyOptions, DailyAdmin)

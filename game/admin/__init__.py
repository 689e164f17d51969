"""The Django admin. Django imports this package at start."""

from django.contrib import admin
from django.contrib.auth.models import Group, User

from game.admin import search  # noqa: F401  (registers its lookup)
from game.admin.daily import DailyAdmin
from game.admin.games import GameAdmin
from game.admin.leaderboards import BestAdmin
from game.admin.limits import DeviceLimitAdmin
from game.admin.options import OptionsAdmin
from game.admin.presets import PresetAdmin
from game.admin.rooms import RoomAdmin
from game.admin.staff import StaffAdmin, StaffGroupAdmin
from game.admin.throttles import throttled_login
from game.models import Best, DailyOptions, DeviceLimit, Game, Preset, PublicOptions, Room

admin.site.site_header = admin.site.site_title = "Minesweeper admin"
admin.site.index_title = "Overview"
admin.site.login = throttled_login(admin.site.login)  # type: ignore[method-assign]
admin.site.register(Preset, PresetAdmin)
admin.site.register(DeviceLimit, DeviceLimitAdmin)
admin.site.register(Room, RoomAdmin)
admin.site.register(Game, GameAdmin)
admin.site.register(Best, BestAdmin)
admin.site.register(DailyOptions, DailyAdmin)
admin.site.register(PublicOptions, OptionsAdmin)
admin.site.unregister([User, Group])
admin.site.register(User, StaffAdmin)
admin.site.register(Group, StaffGroupAdmin)

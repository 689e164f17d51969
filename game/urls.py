from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from game.views import (
    api,
    boards,
    config,
    device,
    invites,
    match,
    presets,
    profile,
    replay_hands,
    replays,
    rooms,
)

urlpatterns = [
    path("api/boards", boards.read),
    path("api/config", config.config),
    path("api/games", device.upload),
    path("api/hint", device.give_hint),
    path("api/stock", device.stock),
    path("api/match", match.match),
    path("api/presets", presets.create_own),
    path("api/presets/<int:preset_id>", presets.change_own),
    path("api/profile", profile.change),
    path("api/public-presets", presets.save_for_everyone),
    path("api/rooms", rooms.create),
    path("api/rooms/<str:room>/invite", invites.invite),
    path("api/rooms/<str:room>/results.csv", rooms.results),
    path("api/links/<str:token>", rooms.explain_link),
    path("api/replays/<str:token>", replays.replay),
    path("api/replays/<str:token>/result", replays.result),
    path("api/replays/<str:token>/review", replays.verdict),
    path("api/replays/<str:token>/path", replay_hands.path),
    path("api/replays/<str:token>/export/rawvf", replay_hands.rawvf),
    path("api/replays/<str:token>/export/<str:kind>", replays.board_file),
    path("api/join", invites.join),
    re_path(r"^api/", csrf_exempt(api.unknown_route)),
]

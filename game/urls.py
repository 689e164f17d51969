from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from game.views import api, config, health, invites, rooms

urlpatterns = [
    path("healthz", health.healthz),
    path("api/config", config.config),
    path("api/rooms", rooms.create),
    path("api/rooms/<str:room>/invite", invites.invite),
    path("api/links/<str:token>", rooms.explain_link),
    path("api/join", invites.join),
    re_path(r"^api/", csrf_exempt(api.unknown_route)),
]

from django.urls import include, path, re_path

from frontend import places, views

urlpatterns = [
    path("", views.page),
    path("", include("frontend.records.urls")),
    path("favicon.ico", views.icon),
    path("places", places.fragment),
    re_path(
        r"^dialogs/(?P<name>contest|device|friends|help|invite|modes|now|players|settings)$",
        views.dialog,
    ),
    path("offline", views.offline),
    path("offline-worker.js", views.offline_worker),
    re_path(r"^(?P<route>join|friends|now|solo)/?$", views.page),
    re_path(r"^(?P<route>play|watch|room|replay|challenge)/(?P<pasted>.+)$", views.page),
]

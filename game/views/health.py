from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache

from game.models import Room
from game.views.outage import note_outage


class HealthMiddleware(MiddlewareMixin):
    """A probe comes over plain HTTP and by address, so no redirect or check of hosts applies."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return healthz(request) if request.path == "/healthz" else None


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Room.objects.exists()
    except DatabaseError as error:
        note_outage(error)
        return HttpResponse("The database is not available.\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")

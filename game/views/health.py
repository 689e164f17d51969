from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from game.models import Room


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Room.objects.exists()
    except DatabaseError:
        return HttpResponse("The database is not available.\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")

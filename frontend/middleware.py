from typing import Any

from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Most modules weigh less than a full set of headers, so they get only those that matter.

    For the same reason this stands first, ahead of the middleware that adds a page's headers.
    """

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        response["X-Content-Type-Options"] = "nosniff"
        del response["Access-Control-Allow-Origin"]
        if "immutable" in response.get("Cache-Control", ""):
            del response["ETag"]
            del response["Last-Modified"]
        return response

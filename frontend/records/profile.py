"""The profile's page, and its forms: name, listing, another device, download and deletion."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from frontend.records.pages import READ, guest_page, refused, show
from game.access import guests
from game.access.throttle import Throttle
from game.models import Guest, Result
from game.names import MAX_NAME_LENGTH
from game.records import moving
from game.records.download import everything_of
from game.records.profiles import change_profile, delete_profile, profile_of, turn_to_change
from game.refusal import Refusal
from game.views.api import caller_of, with_guest
from game.views.sharing import qr_code, site_for_friends, works_only_here
from game.views.streaming import streamed

_downloads = Throttle(at_once=32, at_once_an_address=8)


@guest_page(*READ, "POST")
def profile(request: HttpRequest, guest_id: str) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        with turn_to_change(caller_of(request, guest_id)):
            try:
                change_profile(guest_id, request.POST.get("name", ""), "listed" in request.POST)
                return redirect("/profile?saved=1")
            except Refusal as refusal:
                problem = refusal.message
    return show(
        request,
        "profile",
        400 if problem else 200,
        guest=Guest.objects.filter(pk=guest_id).first(),
        problem=problem,
        longest_name=MAX_NAME_LENGTH,
        minutes=moving.LINK_MINUTES,
    )


@guest_page("POST")
def list_me(request: HttpRequest, guest_id: str) -> HttpResponse:
    change_profile(guest_id, name=None, listed=True)
    back = request.POST.get("back", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else "/leaderboards")


@guest_page(*READ)
def download(request: HttpRequest, guest_id: str) -> HttpResponse:
    parts = everything_of(profile_of(guest_id))
    response = streamed(parts, _downloads.turn(caller_of(request, guest_id)))
    response["Content-Disposition"] = 'attachment; filename="minesweeper-profile.json"'
    return response


@never_cache
@guest_page(*READ, "POST")
def link(request: HttpRequest, guest_id: str) -> HttpResponse:
    """The link is shown by a GET, so that Back and a reload find it again."""
    if request.method == "POST":
        key = moving.new_key(guests.secret_or_new(request.COOKIES.get(guests.COOKIE)))
        # In the query, as the log may show a path.
        return redirect(f"/profile/link?key={key}")
    key = request.GET.get("key", "")
    found = moving.find_link(key)
    if found is None:
        return redirect("/profile")
    path = f"/profile/move?key={key}"
    if found.guest_id != guest_id:
        # It was copied from the address bar.
        return redirect(path)
    url = site_for_friends(request) + path
    qr, loopback = qr_code(url), works_only_here(url)
    return show(request, "link", url=url, qr=qr, loopback=loopback, minutes=moving.LINK_MINUTES)


@require_http_methods([*READ, "POST"])
def move(request: HttpRequest) -> HttpResponse:
    """Only the button uses the link up, and not a chat's preview of it."""
    if request.method != "POST":
        return _offer(request)
    try:
        secret = moving.redeem(request.POST.get("key", ""), _browser_secret(request))
    except Refusal as refusal:
        return refused(request, refusal)
    request.COOKIES[guests.COOKIE] = secret
    return _arrive(request, path="/games")


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    # Without its cookie, this browser goes on as a stranger.
    secret = guests.secret_or_new(request.COOKIES.pop(guests.COOKIE, None))
    guest_id = guests.guest_id(secret)
    try:
        with turn_to_change(caller_of(request, guest_id)):
            delete_profile(guest_id)
    except Refusal as refusal:
        return refused(request, refusal)
    return _arrive(request, path="/profile?deleted=1")


@never_cache
@guest_page(*READ)
def _offer(request: HttpRequest, guest_id: str) -> HttpResponse:
    key = request.GET.get("key", "")
    unused = moving.find_link(key)
    found = unused or moving.find_link(moving.claimed_key(key, _browser_secret(request)))
    if found is None:
        raise moving.used_up()
    return show(
        request,
        "move",
        key=key,
        offered=found.guest,
        used=unused is None,
        guest=Guest.objects.filter(pk=guest_id).first(),
        has_games=Result.objects.filter(guest=guest_id).exists(),
    )


def _browser_secret(request: HttpRequest) -> str:
    """That of the CSRF cookie, which unlike the guest's stays the same when a profile arrives."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


@with_guest
def _arrive(request: HttpRequest, guest_id: str, path: str) -> HttpResponse:
    """Hands the browser the cookie that the request now has, or else a new one."""
    return redirect(path)

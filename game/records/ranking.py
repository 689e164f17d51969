"""Whether a win counts for a leaderboard, and if not, why."""

from game.models import DeviceLimit, Game, Preset, RoundSettings
from game.modes import mode_named
from game.presets.settings import Shape
from game.records.categories import Category

WITHDRAWN = "Not ranked: this difficulty is no longer on offer."
REMOVED = "Not ranked: this game is not on the leaderboard."


def why_unranked(game: Game, settings: RoundSettings) -> str | None:
    """What the game itself rules out, whatever the admin does."""
    least_bbbv = Category.of(settings, team=False).least_bbbv
    reasons = [
        (mode_named(settings.mode).competitive, "Not ranked: this game has its own points."),
        (game.round.with_computer, "Not ranked: a computer player or a program took part."),
        (settings.on_device, "Not ranked: it was played on your device."),
        (game.clock_jumped, "Not ranked: the server's clock was changed during this game."),
        (settings.daily is not None, "Not ranked: only the day's first attempt counts."),
        (settings.repeats is not None, "Not ranked: this board was played before."),
        (settings.supplied, "Not ranked: this board was not drawn for this game."),
        (game.assisted, "Not ranked: it was won with a hint."),
        (settings.penalty > 0, "Not ranked: games that freeze have their own best times."),
        (settings.lives > 1, "Not ranked: it was played with spare lives."),
        (settings.preset is None, "Not ranked: custom boards have no leaderboard."),
        ((game.bbbv or 0) < least_bbbv, "Not ranked: a few lucky clicks could clear this board."),
    ]
    return next((reason for applies, reason in reasons if applies), None)


def is_on_offer(settings: RoundSettings) -> bool:
    """Whether the round's preset still gives some device this board."""
    preset = Preset.objects.filter(slug=settings.preset, hidden=False).first()
    if preset is None:
        return False
    rules, shape = preset.parsed, Shape(settings.width, settings.height, settings.mines)
    return any(
        rules.shape_for(device) == shape and rules.fits(device, limits)
        for device, limits in DeviceLimit.of_all().items()
        if settings.chosen.device in (None, device)
    )

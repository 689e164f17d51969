"""`{% load figures %}`: a game's figures in a template."""

from django import template

from game.models import Game, Tally
from game.records.figures import percent_cleared, time_text

register = template.Library()
register.filter(percent_cleared)


@register.filter
def duration(game: Game) -> str:
    return time_text(game.elapsed_ms or 0)


@register.filter
def speed(game: Game) -> str:
    """3BV a second. After a loss, of the part that was done."""
    return f"{1000 * (game.bbbv_done or 0) / game.elapsed_ms:.2f}" if game.elapsed_ms else "-"


@register.filter
def win_rate(tally: Tally) -> str:
    return f"{100 * tally.won // tally.played}%" if tally.played else "-"

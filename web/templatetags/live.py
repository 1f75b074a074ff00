"""A live night's log and clock."""

import json
from typing import Any

from django import template
from django.utils.translation import gettext as _

from live import words
from live.models import Event, LiveGame
from live.selectors import log_shared_by
from live.table.base import Player, Table
from live.table.clock import Clock, Level

from .figures import number

register = template.Library()


@register.filter
def sentence(event: Event) -> str:
    return words.sentence(event.line, event.live_game)


@register.filter
def closed_night(token: str) -> LiveGame | None:
    return log_shared_by(token)


@register.filter
def in_order(table: Table) -> list[Player]:
    """Those seated stay where they are, so that no button moves under a thumb. The rest follow, by place."""
    return sorted(table.players.values(), key=lambda player: (not player.is_seated, player.place or 0))


@register.filter
def for_script(clock: Clock) -> str:
    """All that clock.js needs to keep it going by itself."""
    levels: list[dict[str, Any]] = []
    for level in clock.levels:
        count = sum(bool(each.big_blind) for each in clock.levels[: len(levels) + 1])
        name = _("Level %(level)s") % {"level": count} if level.big_blind else ""
        levels.append({"seconds": 60 * level.minutes, "name": name, "blinds": _blinds(level)})
    stood = {"index": clock.index, "seconds": clock.seconds, "running": clock.running}
    return json.dumps({"levels": levels, "at": clock.at.timestamp() * 1000, **stood})


def _blinds(level: Level) -> str:
    if not level.big_blind:
        return _("Break")
    ante = f" ({number(level.ante)})" if level.ante else ""
    return f"{number(level.small_blind)} / {number(level.big_blind)}{ante}"

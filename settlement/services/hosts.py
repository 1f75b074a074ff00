"""The host's own result on a night, kept in their bankroll as a session."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Any

from django.utils.translation import gettext as _

from bankroll import services as bankroll
from bankroll.models import Session
from core.errors import Refusal
from core.money import Money
from core.remarks import Remark
from settlement.models import Game, Player
from settlement.names import name_key

from .locking import holding

_EVENING = time(20)


def host_session(game: Game) -> Session | None:
    return Session.objects.filter(owner_id=game.owner_id, slot_id=game.slot_id).first()


def claim_player(*, player: Player, minutes: int | None = None, room: str = "") -> Session:
    """Say which player the host was. The session shares the night's place in the quota.

    `minutes` is needed where the ledger has no times. The room is by default the group's name.
    """
    game = player.game
    with holding(game.owner_id, game, player):
        session, facts = host_session(game), _times(game, player)
        if session and session.game_player == player.pk:
            facts = {}
        if minutes:
            facts["minutes"] = minutes
        if not (session or "minutes" in facts):
            raise Refusal("minutes_required", "This ledger has no times. Say how long you played.").about(
                "minutes"
            )
        if room or not session:
            facts["room"] = room or (game.group.name if game.group else _("Home game"))
        return _mirror(game, player, facts)


def release_player(*, game: Game) -> None:
    """Take the night out of the host's sessions."""
    with holding(game.owner_id, game):
        if session := host_session(game):
            bankroll.delete_session(session=session)


@contextmanager
def host_following(game: Game) -> Iterator[None]:
    """Around a correction, under its lock: brings the host's session in line with what the night becomes."""
    if (session := host_session(game)) is None:
        yield
        return
    was = Player.objects.get(game=game, pk=str(session.game_player))
    old_times = _times(game, was)
    yield
    if player := _successor(game, was):
        # Times that the correction did not touch stay as they are, since the host may have edited them.
        times = _times(game, player)
        _mirror(game, player, {name: value for name, value in times.items() if value != old_times.get(name)})
    else:
        bankroll.delete_session(session=session)
        gone = Remark(
            "host_removed",
            "You were “%(name)s”, who is no longer in this night, so it has left your sessions.",
            name=was.name,
        )
        game.warnings = [*game.warnings, gone.to_json()]
        game.save(update_fields=["warnings"])


def money_of(game: Game, player: Player) -> dict[str, Any]:
    """A share of the pot's difference was not taken from the table, so it is other income."""
    cash_out = max(0, player.cash_out_minor)
    bounties = min(player.bounties_minor, cash_out)  # they are kept apart because a bounty alone is not ITM
    taken = (
        {"prize": cash_out - bounties, "bounties": bounties} if game.is_tournament else {"cash_out": cash_out}
    )
    amounts = {
        "buy_in": player.buy_in_minor,
        **taken,
        "other_income": player.result_minor - (cash_out - player.buy_in_minor),
    }
    money = {name: Money(minor, game.currency).amount for name, minor in amounts.items()}
    return {"kind": "tournament" if game.is_tournament else "cash", "currency": game.currency, **money}


def _mirror(game: Game, player: Player, facts: dict[str, Any]) -> Session:
    return bankroll.mirror_game_night(
        owner=game.owner,
        slot_id=game.slot_id,
        game_night=game.pk,
        player=player.pk,
        **money_of(game, player),
        **facts,
    )


def _times(game: Game, player: Player) -> dict[str, Any]:
    """The ledger's, moved to the night's date if the host gave it another."""
    zone = game.owner.zone
    if player.started_at and game.started_at:
        days_apart = game.played_on - game.started_at.astimezone(zone).date()
        started_at = player.started_at + days_apart
    else:
        started_at = datetime.combine(game.played_on, _EVENING, zone)
    return {"started_at": started_at} | ({"minutes": player.minutes} if player.minutes else {})


def _successor(game: Game, was: Player) -> Player | None:
    """The same row or, if that was merged into another player, the one who has its nickname now."""
    players = list(Player.objects.filter(game=game))
    names = set(map(name_key, (was.name, *was.nicknames)))
    same = [player for player in players if player.pk == was.pk]
    merged = [player for player in players if names & set(map(name_key, player.nicknames))]
    return next(iter(same or merged), None)

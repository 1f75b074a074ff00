"""Keeping the rows of a night's people, and their ids, in step with its settlement."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from settlement.calculator import Settlement
from settlement.limits import MEMBERS
from settlement.models import Game, Member, NonPlayer, Payee, Player
from settlement.names import name_key
from settlement.results import Result

from .payments import PaymentDetails

_DERIVED = ["member", "position", "name", "nicknames", "buy_in_minor", "cash_out_minor", "adjustment_minor"]
_TIMES = ["started_at", "minutes", "still_seated"]


def successors(
    before: Sequence[Player], results: Sequence[Result], renamed: Mapping[UUID, str]
) -> dict[UUID, str]:
    """What each earlier player is called now, if they are still there."""
    shown = {name_key(name): result.name for result in results for name in (*result.nicknames, result.name)}
    # A name that was given to one player does not also continue another who used to have it.
    given = {name_key(name) for name in renamed.values()}
    found = {}
    for player in before:
        keys = [key for key in map(name_key, (player.name, *player.nicknames)) if key not in given]
        for key in [name_key(renamed[player.pk])] if player.pk in renamed else keys:
            if key in shown:
                found[player.pk] = shown[key]
                break
    return found


def store_people(
    game: Game,
    settlement: Settlement,
    before: Sequence[Player],
    now_called: Mapping[UUID, str],
    names: Mapping[str, str],
) -> None:
    """`names` says what each earlier person is called now.

    Someone who joins or leaves the table, and is still in a cost, keeps their payment details.
    """
    others = list(NonPlayer.objects.filter(game=game))
    earlier_members = [each.member_id for each in before] + [each.member_id for each in others]
    store_players(
        game, settlement.players, before, now_called, {names.get(each.name, ""): each for each in others}
    )
    members = _members(game, settlement.non_players)
    rows = {names.get(each.name): each for each in sorted(others, key=lambda each: each.has_payment_details)}
    left_the_table = {name_key(player.name): player for player in before}
    kept = []
    for name in settlement.non_players:
        row = rows.get(name) or NonPlayer(game=game, **_details(left_the_table.get(name_key(name))))
        row.name, row.member = name, members.get(name)
        kept.append(row)
    if others or kept:
        game.non_players.exclude(pk__in=[row.pk for row in kept]).delete()
        NonPlayer.objects.bulk_create(
            kept, update_conflicts=True, unique_fields=["id"], update_fields=["name", "member", "updated_at"]
        )
    _forget_unused(game, earlier_members)


def store_players(
    game: Game,
    results: Sequence[Result],
    before: Sequence[Player],
    now_called: Mapping[UUID, str],
    non_players: Mapping[str, NonPlayer] | None = None,
) -> None:
    # Where two players were merged, the row that is kept is that of the one whose name is.
    heirs = sorted(
        (each for each in before if each.pk in now_called), key=lambda each: each.name == now_called[each.pk]
    )
    rows = {now_called[player.pk]: player for player in heirs}
    members = _members(game, [result.name for result in results])
    players = []
    for position, result in enumerate(results):
        player = rows.get(result.name) or Player(game=game, **_details((non_players or {}).get(result.name)))
        player.member, player.position = members.get(result.name), position
        player.name, player.nicknames = result.name, list(result.nicknames)
        player.buy_in_minor, player.cash_out_minor = result.buy_in_minor, result.cash_out_minor
        player.adjustment_minor = result.adjustment_minor
        if result.started_at:  # rows typed over a ledger have no times, and do not erase its
            player.started_at, player.minutes = result.started_at, result.minutes
            player.still_seated = result.still_seated
        players.append(player)
    game.players.exclude(pk__in=[player.pk for player in players]).delete()
    Player.objects.bulk_create(
        players, update_conflicts=True, unique_fields=["id"], update_fields=[*_DERIVED, *_TIMES, "updated_at"]
    )


def _details(payee: Payee | None) -> dict[str, Any]:
    return {name: getattr(payee, name) for name in PaymentDetails.__annotations__} if payee else {}


def _members(game: Game, names: Sequence[str]) -> dict[str, Member]:
    """A name that the group does not know yet becomes a member."""
    if game.group is None or not names:
        return {}
    members = {member.name: member for member in Member.objects.filter(group=game.group)}
    new = [Member(group=game.group, name=name) for name in names if name not in members]
    MEMBERS.check(len(members) + len(new))
    return members | {member.name: member for member in Member.objects.bulk_create(new)}


def _forget_unused(game: Game, member_ids: Sequence[UUID | None]) -> None:
    """Drop the members that only this night had brought in, such as a misspelling now corrected."""
    unused = Member.objects.filter(
        pk__in=[pk for pk in member_ids if pk],
        players=None,
        non_players=None,
        created_at__gte=game.created_at,
    )
    for member in unused:
        if not (member.aliases or member.has_payment_details):
            member.delete()

"""Who is who when a correction types a night's rows again. Keys and payments belong to people, not to rows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from uuid import UUID

from django.db.models import Q

from core.errors import Conflict
from core.money import Money
from settlement.costs import Cost
from settlement.ledgers import Ledger, Seat
from settlement.models import Game, Player, Transfer
from settlement.names import name_key
from settlement.selectors import aliases_of


def true_renames(
    game: Game, before: Sequence[Player], renamed: Mapping[UUID, str], costs: Sequence[Cost] = ()
) -> dict[UUID, str]:
    """Those of `renamed` by which one person gets another name.

    A row that is given the name of another of the night's players is that player's row now, as when two names
    were swapped. Where a key, a payment or a cost paid could be either person's, the correction is refused.
    """
    aliases = aliases_of(game.group)
    holders = {name_key(name): player for player in before for name in (*player.nicknames, player.name)}
    holders |= {key: holders[name_key(name)] for key, name in aliases.items() if name_key(name) in holders}
    meant = {pk: holders.get(name_key(name)) for pk, name in renamed.items()}
    renames = {}
    for player in before:
        if player.pk not in renamed or meant[player.pk] not in (None, player):
            continue
        name = renamed[player.pk]
        is_another_member = aliases.get(name_key(name), player.name) != player.name
        if meant[player.pk] is None and (
            player in meant.values() or is_another_member or _is_regular(player)
        ):
            _check_nothing_follows(game, player, name)
            if player in meant.values():
                continue
            _check_paid_no_cost(player, name, costs)
        renames[player.pk] = name
    return renames


def _is_regular(player: Player) -> bool:
    """The group knows them from more than this night, so another name here is another person."""
    member = player.member
    return bool(member and (member.has_payment_details or member.players.exclude(pk=player.pk).exists()))


def _check_nothing_follows(game: Game, player: Player, name: str) -> None:
    payments = Transfer.objects.filter(
        Q(payer=player.name) | Q(payee=player.name), Q(game=game) | Q(tab__games=game)
    )
    if player.has_payment_details or payments.exclude(paid_at=None).exists():
        raise Conflict(
            "whose_payments",
            "%(old)s has payment details or a recorded payment on this night, and it is not clear whether they "
            "should pass to %(new)s. If that is the same person, change this name alone, or rename the member in "
            "the group. If not, first clear the details and mark the payment as unpaid.",
            old=player.name,
            new=name,
        ).about("players")


def _check_paid_no_cost(player: Player, name: str, costs: Sequence[Cost]) -> None:
    if any(name_key(cost.paid_by) in map(name_key, (player.name, *player.nicknames)) for cost in costs):
        raise Conflict(
            "whose_payments",
            "%(old)s paid a shared cost on this night, and it is not clear whether that should pass to %(new)s. "
            "Change who paid it, or rename the member in the group.",
            old=player.name,
            new=name,
        ).about("players")


def keeping_nicknames(game: Game, ledger: Ledger, parted: Collection[str] = ()) -> Ledger:
    """A ledger in money, in which a player typed under their shown name sits under their nicknames again.

    Otherwise correcting one stack would make every merge of the night final. `parted` are the keys of the
    nicknames whose merge is being dropped.
    """
    earlier, unit = Ledger.from_json(game.ledger).seats, Decimal(game.chip_value or 1)
    typed = {name_key(seat.name) for seat in ledger.seats}
    players = {name_key(player.name): player for player in game.players.all()}
    seats: list[Seat] = []
    for seat in ledger.seats:
        player = players.get(name_key(seat.name))
        keys = set(map(name_key, player.nicknames)) if player else set()
        others = keys - {name_key(seat.name)}
        if others and not others & typed and not keys & set(parted) and len(typed) == len(ledger.seats):
            own = [_in_money(each, unit, game.currency) for each in earlier if name_key(each.name) in keys]
            seats += _shared_out(seat, own)
        else:
            seats.append(seat)
    return replace(ledger, seats=seats)


def _in_money(seat: Seat, unit: Decimal, currency: str) -> Seat:
    buy_in, cash_out = (
        Money.rounded(unit * amount, currency).amount for amount in (seat.buy_in, seat.cash_out)
    )
    return Seat(seat.name, buy_in, cash_out, seat.player_id)


def _shared_out(total: Seat, seats: list[Seat]) -> list[Seat]:
    """The seats keep their amounts as far as the totals allow, and the last takes what is left."""
    buy_in, cash_out, shared = total.buy_in, total.cash_out, []
    for seat in seats[:-1]:
        part = replace(
            seat, buy_in=min(seat.buy_in, buy_in), cash_out=max(min(seat.cash_out, cash_out), Decimal(0))
        )
        buy_in, cash_out = buy_in - part.buy_in, cash_out - part.cash_out
        shared.append(part)
    return [*shared, replace(seats[-1], buy_in=buy_in, cash_out=cash_out)]

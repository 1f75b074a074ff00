"""Settling several nights at once."""

from collections.abc import Sequence

from django.utils import timezone

from core.errors import Conflict, Refusal
from core.limits import AMOUNT
from core.money import Money
from settlement.limits import PLAYERS
from settlement.models import Game, Group, Tab, Transfer
from settlement.names import name_key
from settlement.selectors import aliases_of, open_games
from settlement.transfers import Payment, balances_of

from .locking import holding
from .payments import replan


def open_tab(
    *, group: Group, games: Sequence[Game] | None = None, currency: str = "", banker: str = ""
) -> Tab:
    """One plan for what is unpaid on these nights: by default, all the group's that are in no tab yet."""
    with holding(group.owner_id, group):
        available = open_games(group).filter(**{"currency": currency} if currency else {})
        nights = list(available if games is None else available.filter(pk__in=[game.pk for game in games]))
        if unavailable := [game for game in games or () if game not in nights]:
            raise Conflict(
                "night_not_open",
                "The night of %(day)s cannot be included: it has nothing unpaid, is already being settled "
                "with others, or is of another group or currency.",
                day=unavailable[0].played_on.isoformat(),
            ).about("games")
        if not nights:
            raise Conflict("nothing_unpaid", "There are no unpaid debts to settle.")
        if len({night.currency for night in nights}) > 1:
            raise Refusal(
                "mixed_currencies", "These nights are in different currencies. Settle one currency at a time."
            ).about("currency")
        if banker and name_key(banker) not in aliases_of(group):
            raise Refusal("unknown_player", "No player is called “%(name)s”.", name=banker).about("banker")
        tab = Tab.objects.create(
            owner_id=group.owner_id, group=group, currency=nights[0].currency, banker=banker
        )
        Game.objects.filter(pk__in=[night.pk for night in nights]).update(tab=tab, updated_at=timezone.now())
        refresh_tab(tab)
    return tab


def delete_tab(*, tab: Tab) -> None:
    """Its nights' own transfers stand again."""
    with holding(tab.owner_id, tab):
        if _has_payments(tab) and tab.games.exists():
            raise Conflict(
                "tab_has_payments",
                "Payments were recorded in this plan, and its nights would ask for them again. Mark them as "
                "unpaid first.",
            )
        tab.games.update(tab=None, updated_at=timezone.now())
        tab.delete()


def refresh_tab(tab: Tab, renamed: dict[str, str] | None = None) -> None:
    """Follow a change in one of its nights or in the group's names."""
    aliases = aliases_of(tab.group)

    def rename(name: str) -> str:
        name = (renamed or {}).get(name, name)
        return aliases.get(name_key(name), name)

    debts = [transfer.payment for transfer in Transfer.objects.filter(game__tab=tab, paid_at=None)]
    tab.carried = [[rename(payer), rename(payee), amount] for payer, payee, amount in tab.carried]
    debts += [Payment(*debt) for debt in tab.carried]
    balances = balances_of(Payment(rename(payer), rename(payee), amount) for payer, payee, amount in debts)
    PLAYERS.check(len(balances))
    AMOUNT.check(float(Money(max(map(abs, balances.values()), default=0), tab.currency).amount))
    tab.banker = rename(tab.banker)
    replan(tab, balances, rename, afresh=False)


def leave_tab(game: Game, tab: Tab) -> None:
    """Take out a night that is about to be deleted.

    Once payments have begun its debts stay in the tab: without them, those who paid would seem to be owed.
    """
    if has_payments := _has_payments(tab):
        tab.carried += [list(transfer.payment) for transfer in game.transfers.filter(paid_at=None)]
    Game.objects.filter(pk=game.pk).update(tab=None)
    if has_payments or tab.carried or tab.games.exists():
        refresh_tab(tab)
    else:
        tab.delete()


def _has_payments(tab: Tab) -> bool:
    return tab.transfers.exclude(paid_at=None).exists()

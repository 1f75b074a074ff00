"""Settling several nights at once."""

from collections.abc import Callable, Sequence

from django.utils import timezone

from core.errors import Conflict, Refusal
from core.ids import ChosenId, new_id
from core.limits import AMOUNT
from core.money import Money
from settlement.limits import PLAYERS
from settlement.models import Game, Group, Tab, Transfer
from settlement.names import name_key
from settlement.selectors import aliases_of, open_games
from settlement.transfers import Payment, balances_of, plan_payments

from .locking import holding
from .payments import as_seated, payments_made, replan


def open_tab(
    *,
    group: Group,
    games: Sequence[Game] | None = None,
    currency: str = "",
    banker: str = "",
    chosen_id: ChosenId | None = None,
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
        if claimed := Transfer.objects.filter(game__in=nights).exclude(claimed_minor=None).first():
            # The tab would ask for that money again.
            raise Conflict(
                "claims_waiting",
                "%(name)s says they paid for the night of %(day)s. Confirm or reject that first.",
                name=claimed.payer,
                day=next(night for night in nights if night.pk == claimed.game_id).played_on.isoformat(),
            ).about("games")
        if banker and name_key(banker) not in aliases_of(group):
            raise Refusal("unknown_player", "No player is called “%(name)s”.", name=banker).about("banker")
        tab = Tab.objects.create(
            id=new_id(chosen_id, Tab),
            owner_id=group.owner_id,
            group=group,
            currency=nights[0].currency,
            banker=banker,
        )
        Game.objects.filter(pk__in=[night.pk for night in nights]).update(tab=tab, updated_at=timezone.now())
        refresh_tab(tab)
    return tab


def delete_tab(*, tab: Tab) -> None:
    """Its nights' own transfers stand again."""
    with holding(tab.owner_id, tab):
        if payments_made(tab).exists() and tab.games.exists():
            raise Conflict(
                "tab_has_payments",
                "Payments were recorded in this plan, and its nights would ask for them again. Mark them as "
                "unpaid first.",
            )
        if tab.carried and tab.games.exists():
            raise Conflict(
                "tab_has_carried_debts",
                "This plan holds the debts of a night that was deleted. Without it, its other nights would ask "
                "for the wrong payments.",
            )
        tab.games.update(tab=None, updated_at=timezone.now())
        tab.delete()


def refresh_tab(tab: Tab, renamed: dict[str, str] | None = None) -> None:
    """Follow a change in one of its nights or in the group's names."""
    aliases, renamed = aliases_of(tab.group), renamed or {}

    def rename(name: str) -> str:
        name = renamed.get(name, name)
        return aliases.get(name_key(name), name)

    def trace(origin: str, _shown_as: str) -> tuple[str, str]:
        return renamed.get(origin, origin), rename(origin)

    # Like payments, these keep the names that they came with, so that a merge can be undone.
    tab.carried = [
        [renamed.get(payer, payer), renamed.get(payee, payee), amount] for payer, payee, amount in tab.carried
    ]
    balances = _balances(tab, rename)
    PLAYERS.check(len(balances))
    AMOUNT.check(float(Money(max(map(abs, balances.values()), default=0), tab.currency).amount))
    tab.banker = rename(tab.banker)
    replan(tab, balances, rename, afresh=False, trace=trace)


def fix_names(tab: Tab) -> None:
    """Write the names that its group gives into the tab itself, which is losing that group."""
    aliases = aliases_of(tab.group)
    tab.carried = [
        [*(aliases.get(name_key(name), name) for name in debt[:2]), debt[2]] for debt in tab.carried
    ]
    tab.save(update_fields=["carried"])
    tab.transfers.update(paid_by="", paid_to="")


def leave_tab(game: Game, tab: Tab, *, keep_debts: bool = False) -> None:
    """Take out a night that is about to be deleted."""
    if keep_debts := keep_debts or must_keep_debts(tab):
        debts = (transfer.payment for transfer in game.transfers.filter(paid_at=None))
        tab.carried += [
            [as_seated(game, payer), as_seated(game, payee), amount] for payer, payee, amount in debts
        ]
    Game.objects.filter(pk=game.pk).update(tab=None)
    if keep_debts or tab.carried or tab.games.exists():
        refresh_tab(tab)
    else:
        tab.delete()


def must_keep_debts(tab: Tab) -> bool:
    """Without a deleted night's debts, those who paid would seem to be owed, and debts that cancel would revive."""
    return payments_made(tab).exists() or not tab.transfers.filter(paid_at=None).exists()


def plan_without(game: Game, tab: Tab) -> Sequence[Payment]:
    """What the tab would ask for if the night left it with its debts."""
    aliases = aliases_of(tab.group)
    balances = _balances(tab, lambda name: aliases.get(name_key(name), name), without=game)
    return plan_payments(balances, tab.banker).payments


def _balances(tab: Tab, rename: Callable[[str], str], without: Game | None = None) -> dict[str, int]:
    unpaid = Transfer.objects.filter(game__tab=tab, paid_at=None).exclude(game=without)
    debts = [*unpaid.values_list("payer", "payee", "amount_minor"), *tab.carried]
    return balances_of(Payment(rename(payer), rename(payee), amount) for payer, payee, amount in debts)

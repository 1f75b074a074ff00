"""What is still to be paid on the player's game nights."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import F, Q, QuerySet

from accounts.models import User
from bankroll.models import Session
from settlement.models import Game, Player, Tab, Transfer


@dataclass
class Debts:
    """In one currency, between any of the players."""

    currency: str
    amount: int = 0
    transfers: int = 0
    you_owe: int = 0
    owed_to_you: int = 0


def due_transfers(owner: User) -> QuerySet[Transfer]:
    """A tab supersedes the unpaid transfers of its nights."""
    plans = Q(game__in=Game.objects.filter(owner=owner, tab=None)) | Q(
        tab__in=Tab.objects.filter(owner=owner)
    )
    return Transfer.objects.filter(plans, paid_at=None).exclude(payer=F("payee"))


def unpaid_debts(owner: User) -> list[Debts]:
    """The host's own part is known only where they have said which player they were."""
    own_names = defaultdict(set)
    claimed = Session.objects.filter(owner=owner, game_player__isnull=False).values("game_player")
    for game, tab, name in Player.objects.filter(pk__in=claimed).values_list("game", "game__tab", "name"):
        own_names[tab or game].add(name)
    found: dict[str, Debts] = {}
    for game, tab, of_game, of_tab, payer, payee, amount in due_transfers(owner).values_list(
        "game", "tab", "game__currency", "tab__currency", "payer", "payee", "amount_minor"
    ):
        debts = found.setdefault(of_game or of_tab, Debts(of_game or of_tab))
        debts.amount += amount
        debts.transfers += 1
        debts.you_owe += amount if payer in own_names[tab or game] else 0
        debts.owed_to_you += amount if payee in own_names[tab or game] else 0
    return [found[currency] for currency in sorted(found)]

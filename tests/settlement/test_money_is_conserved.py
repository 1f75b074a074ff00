"""Whatever a host and the guests do, the transfers settle each person's result and costs, to the cent."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from uuid import uuid4

from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from settlement import services
from settlement.calculator import Terms
from settlement.costs import Cost
from settlement.ledgers import typed_ledger
from settlement.models import Game, Transfer

PLAYERS = ["Ana", "Bia", "Caio", "Davi"]
names = st.sampled_from([*PLAYERS, "Hugo", "Iara"])
cents = st.integers(1, 20_000)
costs = st.lists(
    st.builds(Cost, st.just("Pizza"), names, cents, st.lists(names, min_size=1, unique=True)), max_size=3
)
STEPS = ["part", "unmark", "claim", "confirm", "costs", "stacks", "merge", "banker", "tab"]


def draw_ledger(data):
    """A pot that balances, and each player's net."""
    buy_ins = data.draw(st.lists(cents, min_size=4, max_size=4))
    cuts = sorted(data.draw(st.lists(st.integers(0, sum(buy_ins)), min_size=3, max_size=3)))
    stacks = [high - low for low, high in zip([0, *cuts], [*cuts, sum(buy_ins)], strict=True)]
    rows = list(zip(PLAYERS, buy_ins, stacks, strict=True))
    ledger = typed_ledger((name, money(paid), money(left)) for name, paid, left in rows)
    return ledger, {name: left - paid for name, paid, left in rows}


def money(minor):
    return Decimal(minor) / 100


def owed(nets, bills, called):
    """Worked out apart from the code under test."""
    total = Counter()
    for name, net in nets.items():
        total[called(name)] += net
    for bill in bills:
        sharers = list(dict.fromkeys(map(called, bill.shared_by)))
        each, odd = divmod(bill.amount_minor, len(sharers))
        total[called(bill.paid_by)] += bill.amount_minor
        total.subtract({name: each + (place < odd) for place, name in enumerate(sharers)})
    return total


class Night:
    def __init__(self, owner, data):
        self.data, self.is_merged, self.recorded = data, False, 0
        ledger, self.nets = draw_ledger(data)
        self.bills = data.draw(costs)
        group = services.create_group(owner=owner, name="Tuesday")
        self.game = services.save_game(owner=owner, ledger=ledger, terms=Terms(costs=self.bills), group=group)

    @property
    def plan(self):
        game = Game.objects.get(pk=self.game.pk)
        return game.tab or game

    def pick(self, **conditions):
        found = [each for each in self.plan.transfers.filter(**conditions) if not each.is_to_self]
        return found[self.data.draw(st.integers(0, len(found) - 1))] if found else None

    def part(self):
        if transfer := self.pick(paid_at=None):
            minor = self.data.draw(st.integers(1, transfer.amount_minor))
            for _tap in range(2):
                services.mark_transfer(transfer=transfer, paid=True, amount=money(minor))
            self.recorded += minor

    def unmark(self):
        if transfer := self.pick(paid_at__isnull=False):
            self.recorded -= transfer.amount_minor
            services.mark_transfer(transfer=transfer, paid=False)

    def claim(self):
        if transfer := self.pick(paid_at=None):
            amount = money(self.data.draw(st.integers(1, transfer.amount_minor)))
            services.claim_payment(token=self.plan.share_token, transfer_id=transfer.pk, amount=amount)

    def confirm(self):
        if transfer := self.pick(claimed_minor__isnull=False):
            self.recorded += transfer.claimed_minor
            services.confirm_claim(transfer=transfer)

    def costs(self):
        if not self.is_merged:  # while they are one, "Ana" would not say which of the two is meant
            # Described anew, since a cost that is sent back keeps its order of sharers, and so its odd cents.
            self.bills = [replace(bill, description=str(uuid4())) for bill in self.data.draw(costs)]
            services.correct_game(game=self.game, terms={"costs": self.bills})

    def stacks(self):
        ledger, self.nets = draw_ledger(self.data)
        services.correct_game(game=self.game, ledger=ledger)

    def merge(self):
        self.is_merged = not self.is_merged
        services.correct_game(game=self.game, terms={"merges": [["Ana", "Bia"]] if self.is_merged else []})

    def banker(self):
        services.correct_game(game=self.game, terms={"banker": self.data.draw(st.sampled_from(["", "Caio"]))})

    def tab(self):
        if isinstance(self.plan, Game) and self.pick(paid_at=None) and not self.pick(claimed_minor__gt=0):
            services.open_tab(group=self.game.group)

    def called(self, name):
        return "Ana" if self.is_merged and name == "Bia" else name

    def check(self):
        paid = list(Transfer.objects.exclude(paid_at=None))
        left = owed(self.nets, self.bills, self.called)
        for transfer in (*paid, *self.plan.transfers.filter(paid_at=None)):
            left[transfer.payer] += transfer.amount_minor
            left[transfer.payee] -= transfer.amount_minor
        assert not any(left.values())
        assert sum(transfer.amount_minor for transfer in paid) == self.recorded
        results = {player.name: player.result_minor for player in self.game.players.all()}
        assert results == dict(owed(self.nets, [], self.called))


@settings(max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(steps=st.lists(st.sampled_from(STEPS), min_size=4, max_size=12), data=st.data())
def test_money_is_conserved_through_costs_parts_claims_and_corrections(api, steps, data):
    with transaction.atomic():
        night = Night(api.user, data)
        night.check()
        for step in steps:
            getattr(night, step)()
            night.check()
        transaction.set_rollback(True)  # each example starts from an empty account

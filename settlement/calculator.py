"""From a ledger and the host's terms to a settlement. Nothing here is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from core.errors import Refusal
from core.money import Money
from core.remarks import Remark

from .costs import Cost, valid_costs, with_costs
from .ledgers import Ledger, MergeRule, Person, Suggestion, people, suggest_merges
from .limits import PLAYERS
from .names import name_key
from .results import Absorb, Result, absorbed, balance_warnings, in_money
from .transfers import Plan, left_after, plan_payments

DEFAULT_CURRENCY = "BRL"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What the host says about a ledger. A player may be named by any of their nicknames."""

    currency: str = ""
    chip_value: Decimal | None = None
    merges: Sequence[Sequence[str]] = ()
    merge_by: Sequence[str] = ()
    banker: str = ""
    absorb: str = ""
    absorbed_by: str = ""
    costs: Sequence[Cost] = ()


@dataclass(frozen=True)
class Settlement:
    terms: Terms
    """As they were applied: with a currency, and with each player's name as it is shown.

    The costs are the exception: they keep the names that they came with, so that a merge can be undone.
    """
    players: Sequence[Result]
    plan: Plan
    suggestions: Sequence[Suggestion]
    warnings: Sequence[Remark]
    costs: Sequence[Cost] = ()
    """With each name as it is shown."""
    names: Mapping[str, str] = field(default_factory=dict)
    """For the key of each name, nickname and alias of the night's people, their shown name."""

    @property
    def results(self) -> dict[str, int]:
        return {player.name: player.result_minor for player in self.players}

    @property
    def balances(self) -> dict[str, int]:
        """What the plan settles: the results and the shared costs together."""
        return with_costs(self.results, self.costs)

    @property
    def non_players(self) -> list[str]:
        """Those who only paid or shared a cost."""
        return sorted(self.balances.keys() - self.results.keys())

    @property
    def unsettled(self) -> dict[str, int]:
        """What the plan leaves owing, because the pot does not balance."""
        return left_after(self.balances, self.plan.payments)


def settle(ledger: Ledger, terms: Terms, aliases: Mapping[str, str] | None = None) -> Settlement:
    """`aliases` gives the usual name for each name key that a group knows.

    >>> from settlement.ledgers import read_ledger
    >>> settle(read_ledger("Ana, 50, 80\\nBia, 50, 20"), Terms()).plan.payments
    [Payment(payer='Bia', payee='Ana', amount_minor=3000)]
    """
    players = _players(ledger, terms, aliases or {})
    terms = replace(terms, currency=_currency(terms, ledger))
    terms = replace(terms, costs=valid_costs(terms.costs, terms.currency))
    seated = _shown_names(players, aliases or {})
    everyone = seated | _non_player_names(terms.costs, seated, aliases or {})
    PLAYERS.check(len(set(everyone.values())))
    costs = [cost.renamed(lambda name: everyone[name_key(name)]) for cost in terms.costs]
    terms = _applied(terms, seated, everyone)
    results, was_rounded = in_money(
        players, terms.currency, terms.chip_value or Decimal(1), ledger.last_seen_at
    )
    if terms.absorb:
        results = absorbed(results, Absorb(terms.absorb), terms.absorbed_by)
    discrepancy = Money(sum(result.net_minor for result in results), terms.currency)
    warnings = [
        *_unit_warnings(ledger, terms, was_rounded),
        *balance_warnings(discrepancy, is_absorbed=bool(terms.absorb)),
        *ledger.warnings,
    ]
    balances = with_costs({result.name: result.result_minor for result in results}, costs)
    plan = plan_payments(balances, terms.banker)
    return Settlement(terms, results, plan, suggest_merges(players), warnings, costs, everyone)


def _players(ledger: Ledger, terms: Terms, aliases: Mapping[str, str]) -> list[Person]:
    players = people(ledger.seats, [], aliases)
    PLAYERS.check(len(players))
    known = _shown_names(players, aliases)
    merges = [[_find(name, known, "merges") for name in names] for names in terms.merges]
    rules = set(map(MergeRule, terms.merge_by))
    suggested = [suggestion.names for suggestion in suggest_merges(players) if suggestion.rule in rules]
    # The host's own merges come last, so that theirs is the name kept.
    players = people(ledger.seats, [*suggested, *merges], aliases)
    if len(players) < 2:
        raise Refusal("too_few_players", "A settlement needs at least two players.")
    return players


def _shown_names(players: Sequence[Person], aliases: Mapping[str, str]) -> dict[str, str]:
    shown = {name_key(name): player.name for player in players for name in (*player.nicknames, player.name)}
    return {key: shown[name_key(name)] for key, name in aliases.items() if name_key(name) in shown} | shown


def _non_player_names(
    costs: Sequence[Cost], seated: Mapping[str, str], aliases: Mapping[str, str]
) -> dict[str, str]:
    """They are shown by the group's name for them, or else as they were first spelt."""
    shown: dict[str, str] = {}
    for name in (name for cost in costs for name in (cost.paid_by, *cost.shared_by)):
        if (key := name_key(name)) not in seated:
            shown.setdefault(key, aliases.get(key, name))
    members = set(shown.values())
    return shown | {key: name for key, name in aliases.items() if name in members}


def _find(name: str, known: Mapping[str, str], field: str) -> str:
    if name_key(name) not in known:
        raise Refusal("unknown_player", "No player is called “%(name)s”.", name=name[:60]).about(field)
    return known[name_key(name)]


def _currency(terms: Terms, ledger: Ledger) -> str:
    currency = terms.currency or ledger.currency or DEFAULT_CURRENCY
    if ledger.currency not in ("", currency):
        raise Refusal(
            "currency_mismatch",
            "The ledger's amounts are in %(found)s, but the game is in %(currency)s.",
            found=ledger.currency,
            currency=currency,
        ).about("currency")
    return currency


def _applied(terms: Terms, seated: Mapping[str, str], everyone: Mapping[str, str]) -> Terms:
    if terms.chip_value is not None and terms.chip_value <= 0:
        raise Refusal("invalid", "A chip must be worth more than zero.").about("chip_value")
    absorb = terms.absorb or (Absorb.PLAYER.value if terms.absorbed_by else "")
    if absorb == Absorb.PLAYER and not terms.absorbed_by:
        raise Refusal("required", "Name the player who absorbs the difference.").about("absorbed_by")
    return replace(
        terms,
        banker=terms.banker and _find(terms.banker, everyone, "banker"),
        absorb=absorb,
        absorbed_by=_find(terms.absorbed_by, seated, "absorbed_by") if absorb == Absorb.PLAYER else "",
    )


def chip_value_missing() -> Remark:
    return Remark(
        "chip_value_missing",
        "A PokerNow ledger does not say whether its amounts are cents or chips. Give the chip value: 0.01 "
        "for a file from a game played with cents, or else what one chip is worth.",
    )


def _unit_warnings(ledger: Ledger, terms: Terms, was_rounded: bool) -> list[Remark]:
    if terms.chip_value is None:
        return [chip_value_missing()] if ledger.needs_chip_value else []
    warnings = []
    has_decimals = any(
        amount != int(amount) for seat in ledger.seats for amount in (seat.buy_in, seat.cash_out)
    )
    if terms.chip_value != 1 and (has_decimals or ledger.currency):
        warnings.append(
            Remark(
                "already_money", "These amounts look like money already. If they are, the chip value is 1."
            )
        )
    if was_rounded:
        warnings.append(Remark("rounded", "At this chip value some results were rounded to the cent."))
    return warnings

"""Saving, correcting and deleting game nights."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any, TypedDict, Unpack
from uuid import UUID

from django.utils import timezone

from accounts.entitlements import take_slots
from accounts.models import Slot, User
from core.errors import Conflict, Refusal
from core.ids import ChosenId, new_id
from settlement.calculator import Settlement, Terms, chip_value_missing, settle
from settlement.costs import Cost
from settlement.ledgers import Ledger
from settlement.models import Game, Group, NonPlayer, Player, Tab
from settlement.names import name_key
from settlement.selectors import aliases_of

from .aliases import dropped_names, learn_aliases, unlearn_aliases
from .costs import as_entered, carried_costs
from .history import duplicate_warnings, fingerprint, note_correction
from .hosts import host_following
from .locking import holding
from .payments import payments_made, replan
from .players import store_people, successors
from .renaming import keeping_nicknames, true_renames
from .tabs import leave_tab, refresh_tab


class Details(TypedDict, total=False):
    played_on: date
    title: str
    notes: str
    group: Group | None


class NewDetails(Details, total=False):
    share_token: str | None
    is_tournament: bool


def save_game(
    *,
    owner: User,
    ledger: Ledger,
    terms: Terms,
    slot: Slot | None = None,
    chosen_id: ChosenId | None = None,
    **details: Unpack[NewDetails],
) -> Game:
    """Takes a place in the quota, unless it is given the `slot` of one.

    `played_on` defaults to the day of the ledger's first seat, or today. `share_token` defaults to a new one,
    and None means no link.
    """
    with holding(owner.pk, details.get("group")):
        settlement = _settle(ledger, terms, details.get("group"))
        details.setdefault("played_on", (ledger.started_at or timezone.now()).astimezone(owner.zone).date())
        game = Game(id=new_id(chosen_id, Game), owner=owner, slot=slot or take_slots(owner)[0], **details)
        _store(game, ledger, settlement, before=[], renamed={})
        learn_aliases(game)
    return game


def correct_game(
    *,
    game: Game,
    ledger: Ledger | None = None,
    terms: Mapping[str, Any] | None = None,
    renamed: Mapping[UUID, str] | None = None,
    **details: Unpack[Details],
) -> Game:
    """Every change to a night's results passes through here. What is not given stays as it was.

    `terms` holds the fields of `Terms` that change. `renamed` says, by id, what players are called in a new
    ledger; the others are recognised by name. Recorded payments stay, and the plan covers what is left.
    """
    with holding(game.owner_id, game, details.get("group")), host_following(game):
        before, old_group = list(game.players.all()), game.group_id
        if old_group and details.get("group", game.group) != game.group:
            detach(game)
        changed, has_ids = dict(terms or {}), bool(renamed)
        is_money = changed.get("chip_value") in (None, 1)
        if has_ids and not is_money:
            # Sending a game back as it was shown would convert its amounts a second time.
            raise Refusal(
                "already_money", "A saved player's amounts are money. Leave the chip value out."
            ).about("chip_value")
        if "costs" in changed:
            changed["costs"] = as_entered(game, changed["costs"])
        renamed = true_renames(game, before, renamed or {}, changed.get("costs", game.terms.costs))
        is_new_ledger, ledger = ledger is not None, ledger or Ledger.from_json(game.ledger)
        if is_new_ledger and is_money and _keeps_its_people(game, ledger, changed, details):
            ledger = keeping_nicknames(game, ledger, dropped_names(game, changed.get("merges", game.merges)))
        in_ledger = _namer(ledger, before, renamed)
        kept = _carried_over(game, ledger, in_ledger)
        if is_new_ledger:  # its unit may be another
            kept = replace(kept, chip_value=None)
        changed |= {role: in_ledger(changed[role]) for role in ("banker", "absorbed_by") if changed.get(role)}
        in_costs = _namer(ledger, before, renamed, lasting=aliases_of(game.group))
        changed["costs"] = _corrected_costs(game, changed, in_costs)
        if "absorb" in changed or "absorbed_by" in changed:  # the two are one choice
            changed = {
                "absorb": "",
                "absorbed_by": kept.absorbed_by if changed.get("absorb") else "",
            } | changed
        if "merges" in changed:
            unlearn_aliases(game, changed["merges"], ledger)
        for field, value in details.items():
            setattr(game, field, value)
        settlement = _settle(ledger, replace(kept, **changed), game.group)
        changes_currency = settlement.terms.currency != game.currency
        if game.tab_id and (changes_currency or game.group_id != old_group):
            raise Conflict(
                "superseded",
                "This night is being settled together with others, so its group and currency are fixed.",
            )
        if changes_currency:
            if payments_made(game).exists():
                raise Conflict(
                    "has_payments",
                    "Payments were recorded in this currency. Mark them as unpaid before changing it.",
                ).about("currency")
            game.transfers.exclude(paid_at=None).delete()  # those to oneself, which nobody can see to unmark
            game.transfers.update(claimed_minor=None, claimed_at=None)
        names = _store(game, ledger, settlement, before, renamed)
        if game.tab:
            _follow_in_tab(game, game.tab, names)
        if "merges" in changed or game.group_id != old_group:
            learn_aliases(game)
    return game


def follow_group(game: Game, aliases: Mapping[str, str]) -> None:
    """Work a night out again under its group's names. Hold the owner's lock, and refresh the group's tabs after."""
    with host_following(game):
        before, ledger = list(game.players.all()), Ledger.from_json(game.ledger)
        terms = _carried_over(game, ledger, _namer(ledger, before, {}))
        terms = replace(terms, costs=carried_costs(game, _namer(ledger, before, {}, lasting=aliases)))
        _store(game, ledger, settle(ledger, terms, aliases), before, {})


def delete_game(*, game: Game, keep_debts: bool = False) -> None:
    """Frees its place in the quota and ends its link. A page should ask first if it has `unpaid_debts`.

    With `keep_debts`, they stay in its tab even if nothing of that has been paid.
    """
    with holding(game.owner_id, game):
        if game.tab:
            leave_tab(game, game.tab, keep_debts=keep_debts)
        game.slot.delete()


def detach(game: Game) -> None:
    """Write the names that a group gave the players into the night itself, which is leaving that group."""
    players, ledger = list(game.players.all()), Ledger.from_json(game.ledger)
    names = {name_key(nickname): player.name for player in players for nickname in player.nicknames}
    seats = [replace(seat, name=names.get(name_key(seat.name), seat.name)) for seat in ledger.seats]
    game.ledger, game.merges = replace(ledger, seats=seats).to_json(), []
    game.costs = game.shown_costs


def _settle(ledger: Ledger, terms: Terms, group: Group | None) -> Settlement:
    if ledger.needs_chip_value and terms.chip_value is None:
        raise Refusal("chip_value_required", chip_value_missing().template).about("chip_value")
    return settle(ledger, terms, aliases_of(group))


def _keeps_its_people(game: Game, ledger: Ledger, changed: Mapping[str, Any], details: Details) -> bool:
    """The new ledger is the same rows typed again, and whatever merged their nicknames still holds."""
    return (
        not (ledger.needs_chip_value or ledger.started_at)
        and details.get("group", game.group) == game.group
        and list(changed.get("merge_by", game.merge_by)) == game.merge_by
    )


def _namer(
    ledger: Ledger, before: Sequence[Player], renamed: Mapping[UUID, str], lasting: Container[str] = ()
) -> Callable[[str], str]:
    """Turns a name that a player had into one that this ledger has, or into their shown name if it has none.

    The names whose keys are `lasting` stay, unless their player is renamed. A member who paid a cost may stand for
    a seat only through a merge, and must get the cost back when that is undone.
    """
    present = {name_key(seat.name) for seat in ledger.seats}
    players = {name_key(name): player for player in before for name in (*player.nicknames, player.name)}

    def in_ledger(name: str) -> str:
        if name_key(name) in present or not (player := players.get(name_key(name))):
            return name
        if name_key(name) in lasting and renamed.get(player.pk, player.name) == player.name:
            return name
        names = (renamed.get(player.pk, name), *player.nicknames)
        return next((each for each in names if name_key(each) in present), player.name)

    return in_ledger


def _corrected_costs(game: Game, changed: Mapping[str, Any], rename: Callable[[str], str]) -> list[Cost]:
    if "costs" in changed:
        return [cost.renamed(rename) for cost in changed["costs"]]
    return carried_costs(game, rename, changed.get("currency", ""))


def _carried_over(game: Game, ledger: Ledger, in_ledger: Callable[[str], str]) -> Terms:
    """The night's terms, in names that this ledger has."""
    present = {name_key(seat.name) for seat in ledger.seats}
    merges = [[each for each in map(in_ledger, merge) if name_key(each) in present] for merge in game.merges]
    return replace(
        game.terms,
        merges=[merge for merge in merges if len(set(merge)) > 1],
        banker=in_ledger(game.banker),
        absorbed_by=in_ledger(game.absorbed_by),
    )


def _store(
    game: Game, ledger: Ledger, settlement: Settlement, before: Sequence[Player], renamed: Mapping[UUID, str]
) -> dict[str, str]:
    """Returns what each of the night's earlier people is called now."""
    terms = settlement.terms
    now_called = successors(before, settlement.players, renamed)
    names = {player.name: now_called[player.pk] for player in before if player.pk in now_called}
    shown = settlement.names
    names |= {
        each.name: shown[key] for each in game.non_players.all() if (key := name_key(each.name)) in shown
    }

    def rename(name: str) -> str:
        return names.get(name) or shown.get(name_key(name), name)

    def trace(origin: str, shown_as: str) -> tuple[str, str]:
        if name_key(origin) in shown:
            return origin, shown[name_key(origin)]
        return rename(shown_as), rename(shown_as)

    afresh = rename(game.banker) != terms.banker
    note_correction(game, before, settlement)
    game.ledger = ledger.to_json()
    game.chip_value = "" if terms.chip_value is None else f"{terms.chip_value:f}"
    game.merges, game.merge_by = [list(merge) for merge in terms.merges], list(terms.merge_by)
    game.currency, game.banker = terms.currency, terms.banker
    game.absorb, game.absorbed_by = terms.absorb, terms.absorbed_by
    game.costs = [cost.to_json() for cost in terms.costs]
    game.shown_costs = [cost.to_json() for cost in settlement.costs]
    game.started_at = ledger.started_at.replace(microsecond=0) if ledger.started_at else game.started_at
    game.fingerprint = fingerprint(settlement)
    game.suggestions = [asdict(suggestion) for suggestion in settlement.suggestions]
    game.warnings = [warning.to_json() for warning in (*duplicate_warnings(game), *settlement.warnings)]
    replan(game, settlement.balances, rename, afresh=afresh, trace=trace)
    store_people(game, settlement, before, now_called, names)
    return names


def _follow_in_tab(game: Game, tab: Tab, names: Mapping[str, str]) -> None:
    # A name that the group still knows goes on meaning that member on the tab's other nights.
    known = aliases_of(game.group)
    others = {
        name
        for model in (Player, NonPlayer)
        for name in model.objects.filter(game__tab=tab).values_list("name", flat=True)
    }
    refresh_tab(
        tab, {old: new for old, new in names.items() if old not in others and name_key(old) not in known}
    )

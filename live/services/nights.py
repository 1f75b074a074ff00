"""Starting, changing and closing a live night."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypedDict, Unpack

from django.utils import timezone

from accounts.entitlements import take_slots
from accounts.models import User
from core.errors import Conflict, Refusal, about
from core.ids import ChosenId, new_id
from core.money import Money
from live.limits import COLOURS, EVENTS, LEVEL_MINUTES, LEVELS, PAID_PLACES
from live.models import ChipSet, LiveGame, NightKind
from live.selectors import Board, board_of, usual_settings
from live.table.base import Table
from live.table.clock import Action, Level, usual_levels
from live.table.payouts import shares_of
from settlement.calculator import Terms
from settlement.ledgers import Ledger
from settlement.ledgers.seats import Seat
from settlement.models import Game, Group, new_share_token
from settlement.names import name_key, valid_name
from settlement.services import save_game
from settlement.services.hosts import release_player
from settlement.services.locking import holding
from settlement.services.payments import payments_made

from .events import check_log, check_open, new_event

_AMOUNTS = ("buy_in", "rebuy", "add_on", "bounty")
_ONLY_FOR = {NightKind.CASH: {"chip_value"}, NightKind.TOURNAMENT: {"add_on", "bounty", "payouts", "levels"}}


class Settings(TypedDict, total=False):
    title: str
    chip_value: Decimal | None
    buy_in: Decimal | None
    rebuy: Decimal | None
    add_on: Decimal | None
    bounty: Decimal | None
    payouts: Sequence[Decimal]
    levels: Sequence[Level]


def start_night(
    *,
    owner: User,
    currency: str,
    kind: str = NightKind.CASH,
    group: Group | None = None,
    chosen_id: ChosenId | None = None,
    **settings: Unpack[Settings],
) -> LiveGame:
    """Takes a place in the quota. What is not given is as on the group's last night."""
    with holding(owner.pk, group):
        usual = usual_settings(owner, group, kind, currency)
        night = LiveGame(
            id=new_id(chosen_id, LiveGame), owner=owner, group=group, kind=kind, currency=currency, **usual
        )
        if night.is_tournament and not night.levels:
            night.levels = usual_levels()
        _apply(night, settings, pool_minor=0)
        night.slot = take_slots(owner)[0]
        night.save()
    return night


def change_night(*, night: LiveGame, **settings: Unpack[Settings]) -> LiveGame:
    """Lines keep the amounts that they were written with. Counts in chips follow the chip's value."""
    with holding(night.owner_id, night):
        check_open(night)
        board = board_of(night)
        clock, pool_minor = board.clock, board.tournament.pool_minor if board.tournament else 0
        _apply(night, settings, pool_minor)
        with about("chip_value"):
            check_log(night, board.events)
        if clock and (clock.index or clock.seconds) and list(clock.levels) != night.blind_levels:
            new_event(board, clock.line("")).save()  # or new lengths would move the levels already played
        night.save()
    return night


def close_night(*, night: LiveGame, banker: str = "", absorb: str = "", absorbed_by: str = "") -> Game:
    """Makes the saved night, which takes over the link and the place in the quota. Closing again returns it."""
    with holding(night.owner_id, night):
        if night.game:
            return night.game
        board = board_of(night)
        _check_over(board)
        _stop_clock(board)
        terms = Terms(
            currency=night.currency,
            banker=banker,
            absorb=absorb,
            absorbed_by=absorbed_by,
            costs=board.table.costs,
        )
        game = save_game(
            owner=night.owner,
            ledger=_ledger(board.table, night.currency),
            terms=terms,
            slot=night.slot,
            share_token=night.share_token,
            title=night.title,
            group=night.group,
            is_tournament=night.is_tournament,
        )
        _note_bounties(game, board.table)
        night.game, night.share_token = game, None
        night.save()
    return game


def reopen_night(*, night: LiveGame) -> LiveGame:
    """Deletes the saved night, with any corrections made to it, and goes back to the log."""
    with holding(night.owner_id, night):
        if (game := night.game) is None:
            return night
        if game.tab_id or payments_made(game).exists():
            raise Conflict(
                "has_payments",
                "This night has payments, or is in a combined plan. Correct the saved night instead.",
            )
        if game.transfers.exclude(claimed_minor=None).exists():
            raise Conflict(
                "has_claims",
                "A guest says that they have paid. Reopening would forget that, so confirm or reject it first.",
            )
        release_player(game=game)
        night.game, night.share_token, night.title = None, game.share_token, game.title
        game.delete()
        night.save()
    return night


def delete_night(*, night: LiveGame) -> None:
    """Frees its place in the quota. A closed one's log goes when its saved night does."""
    with holding(night.owner_id, night):
        check_open(night)
        night.slot.delete()


def set_link(*, night: LiveGame, field: str, is_open: bool) -> LiveGame:
    """Replaces or revokes its `share_token` or its `co_host_token`. The old link stops working."""
    with holding(night.owner_id, night):
        if is_open or field == "share_token":
            check_open(night)
        setattr(night, field, new_share_token() if is_open else None)
        night.save(update_fields=[field, "updated_at"])
    return night


def set_chip_set(*, group: Group, colours: Sequence[tuple[str, int]]) -> None:
    """Each colour's name, and how many chips one counts for. With none, the group has no set."""
    with about("colours"):
        named = valid_colours(colours)
    with holding(group.owner_id, group):
        if named:
            ChipSet.objects.update_or_create(group=group, defaults={"colours": named})
        else:
            ChipSet.objects.filter(group=group).delete()
        group.live_games.filter(game=None).update(updated_at=timezone.now())  # so that open pages redraw


def valid_colours(colours: Sequence[tuple[str, int]]) -> list[tuple[str, int]]:
    COLOURS.check(len(colours))
    named = [(valid_name(name), chips) for name, chips in colours]
    if len({name_key(name) for name, _ in named}) < len(named):
        raise Refusal("duplicate_colour", "Two colours have the same name. Tell them apart.")
    return named


def _apply(night: LiveGame, settings: Settings, pool_minor: int) -> None:
    given: dict[str, Any] = dict(settings)
    for name in (name for kind, names in _ONLY_FOR.items() if kind != night.kind for name in names):
        if given.pop(name, None):
            raise Refusal("wrong_kind_of_night", "This kind of night has no such setting.").about(name)
    night.title = given.get("title", night.title)
    for name in (name for name in _AMOUNTS if name in given):
        with about(name):
            setattr(
                night,
                f"{name}_minor",
                None if given[name] is None else Money.exactly(given[name], night.currency).minor,
            )
    if "chip_value" in given:
        if given["chip_value"] == 0:
            raise Refusal("invalid", "A chip must be worth more than zero.").about("chip_value")
        night.chip_value = f"{given['chip_value']:f}" if given["chip_value"] else ""
    if "payouts" in given:
        with about("payouts"):
            PAID_PLACES.check(len(typed := given["payouts"]))
            night.payouts = shares_of(typed, Money(pool_minor, night.currency)) if typed else []
    if "levels" in given:
        with about("levels"):
            night.levels = [list(level) for level in _checked(given["levels"]) or usual_levels()]


def _checked(levels: Sequence[Level]) -> Sequence[Level]:
    LEVELS.check(len(levels))
    for place, level in enumerate(levels, 1):
        LEVEL_MINUTES.check(level.minutes)
        if level.minutes < 1 or level.small_blind > level.big_blind:
            raise Refusal(
                "bad_level",
                "Level %(place)s needs a minute or more, and a small blind no larger than the big one.",
                place=place,
            )
    return levels


def _check_over(board: Board) -> None:
    if not (names := ", ".join(player.name for player in board.table.seated)):
        return
    if board.night.is_tournament:
        raise Conflict(
            "still_playing", "These are still in: %(names)s. Play to a winner, or make a deal.", names=names
        )
    raise Conflict(
        "still_seated",
        "These have not cashed out: %(names)s. Cash out zero for anyone with no chips.",
        names=names,
    )


def _stop_clock(board: Board) -> None:
    if board.clock and board.clock.running and board.last_number < EVENTS.maximum:
        new_event(board, board.clock.line(Action.PAUSE)).save()


def _note_bounties(game: Game, table: Table) -> None:
    won = {name_key(player.name): player.bounties_minor for player in table.players.values()}
    for player in game.players.all():
        player.bounties_minor = sum(won.get(key, 0) for key in set(map(name_key, player.nicknames)))
        if player.bounties_minor:
            player.save(update_fields=["bounties_minor"])


def _ledger(table: Table, currency: str) -> Ledger:
    def money(minor: int) -> Decimal:
        return Money(minor, currency).amount

    return Ledger(
        [
            Seat(
                player.name,
                money(stay.paid_minor),
                money(stay.taken_minor),
                "",
                stay.started_at,
                stay.ended_at,
            )
            for player in table.players.values()
            for stay in player.stays
        ]
    )

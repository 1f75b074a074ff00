"""A replay's steps, laid out around a table and put into words. The browser only chooses which one to show."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from hands.replay import Move, SeatState, Step
from tournaments.review.selectors.replays import Replay, Seat
from tracker.selectors.opponents import SeatedOpponent
from web.templatetags.study import amount

# For each number of players, which of the ten chairs of replayer.css they take: clockwise from the hero's.
CHAIRS = {
    2: (0, 5),
    3: (0, 3, 7),
    4: (0, 3, 5, 7),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 7, 8),
    7: (0, 2, 3, 4, 6, 7, 8),
    8: (0, 1, 2, 3, 5, 7, 8, 9),
    9: (0, 1, 2, 3, 4, 6, 7, 8, 9),
}
ALL_CHAIRS = tuple(range(10))

MOVES = {
    Move.START: pgettext_lazy("replay", "The blinds are posted"),
    Move.FOLD: pgettext_lazy("replay", "{name} folds"),
    Move.CHECK: pgettext_lazy("replay", "{name} checks"),
    Move.CALL: pgettext_lazy("replay", "{name} calls {chips}"),
    Move.BET: pgettext_lazy("replay", "{name} bets {chips}"),
    Move.RAISE: pgettext_lazy("replay", "{name} raises to {chips}"),
    Move.RETURN: pgettext_lazy("replay", "{name} takes back {chips}"),
    Move.SHOW: pgettext_lazy("replay", "The cards are shown"),
    Move.COLLECT: pgettext_lazy("replay", "{name} wins {chips}"),
    Move.CASH_OUT: pgettext_lazy("replay", "{name} cashes out: {chips}"),
}


@dataclass(frozen=True)
class Chair:
    number: int
    seat: Seat
    state: SeatState
    cards: tuple[str, ...]
    """Face down where they are not known."""
    has_button: bool
    won: int
    known: SeatedOpponent | None


@dataclass(frozen=True)
class Scene:
    step: Step
    chairs: list[Chair]
    actor: Seat | None
    words: str
    prompt: str
    """Who decides next, and at what price."""


def scenes(replay: Replay, opponents: Sequence[SeatedOpponent] = ()) -> list[Scene]:
    known = {each.seat: each for each in opponents}
    first = next((index for index, seat in enumerate(replay.seats) if seat.is_hero), 0)
    seats = {seat.player.seat: seat for seat in replay.seats[first:] + replay.seats[:first]}
    chairs = CHAIRS.get(len(seats), ALL_CHAIRS)
    face_down = ("??",) * max(2, *(len(seat.player.cards) for seat in replay.seats))
    won, drawn = dict.fromkeys(seats, 0), []
    for step in replay.steps:
        if step.move is Move.COLLECT and step.seat is not None:
            won[step.seat] += step.chips
        table = [
            Chair(
                number=chairs[index % len(chairs)],
                seat=seat,
                state=(state := step.of(number)),
                cards=state.cards or (face_down if state.in_hand else ()),
                has_button=number == replay.hand.button,
                won=won[number],
                known=known.get(number),
            )
            for index, (number, seat) in enumerate(seats.items())
        ]
        actor, following = (None if number is None else seats[number] for number in (step.seat, step.to_act))
        big_blind = replay.line.big_blind
        drawn.append(
            Scene(step, table, actor, _words(step, actor, big_blind), _prompt(step, following, big_blind))
        )
    return drawn


def _words(step: Step, actor: Seat | None, big_blind: int) -> str:
    if step.move is Move.DEAL:
        return step.street.capitalize()
    if actor is None:
        return str(MOVES[step.move])
    state = step.of(actor.player.seat)
    chips = amount(state.bet if step.move is Move.RAISE else step.chips, big_blind)
    words = format_html(str(MOVES[step.move]), name=actor.player.name, chips=chips)
    is_shove = state.all_in and step.move in (Move.CALL, Move.BET, Move.RAISE)
    return format_html('{}, <span class="nowrap">all-in</span>', words) if is_shove else words


def _prompt(step: Step, following: Seat | None, big_blind: int) -> str:
    if following is None:
        return ""
    sentence = _("{name} to act, {chips} to call") if step.to_call else _("{name} to act")
    return format_html(sentence, name=following.player.name, chips=amount(step.to_call or 0, big_blind))

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from core.jobs import Done, Turn, Work, enqueue
from core.models import Job
from equity.cards import CLASSES
from equity.pushfold.questions import rounded, table_of

from .betting import Betting, Kind, Move
from .choices import mistakes
from .results import PreflopSolutionSerializer
from .styles import Style
from .tree import walk


def start_walking(*, owner_id: UUID, question: dict[str, Any]) -> Job:
    betting_after(question)  # a line that cannot be played is refused now, rather than by a failed job
    return enqueue(SolvePreflop, owner_id=owner_id, payload=question)


def betting_after(question: Mapping[str, Any]) -> Betting:
    return walk(table_of(question), _line(question)).asked


class SolvePreflop(Work):
    kind = "preflop"
    result_serializer = PreflopSolutionSerializer

    def run(self, turn: Turn) -> Done:
        from .solver import decide

        table, betting = table_of(turn.job.payload), betting_after(turn.job.payload)
        ends = [decide(table, _line(turn.job.payload), style, every_kind=True) for style in Style]
        choice, is_wrong = ends[0], mistakes(ends)
        actions = [
            {
                "action": move.kind.value,
                "to": None if move.kind is Kind.FOLD else rounded(betting.bet_after(move) - table.ante),
                "share": rounded(choice.shares[index]),
                "hands": choice.played[index].astype(float).round(3).tolist(),
                "ev": [rounded(ev * table.big_blind_value) for ev in choice.evs[index]],
                "mistakes": [hand for hand, wrong in zip(CLASSES, is_wrong[index], strict=True) if wrong],
            }
            for index, move in enumerate(choice.moves)
        ]
        return Done(
            {
                "model": "icm" if table.payouts else "chips",
                "big_blind_value": table.big_blind_value,
                "best_response_gain": rounded(choice.gain),
                "seat": choice.seat,
                "pot": rounded(sum(betting.bets) + table.dead_money),
                "range": choice.held.astype(float).round(3).tolist(),
                "actions": actions,
            }
        )

    def present(self, job: Job) -> dict[str, Any]:
        actions = [
            each | {key: _by_class(each[key]) for key in ("hands", "ev")} for each in job.result["actions"]
        ]
        return {**job.result, "range": _by_class(job.result["range"]), "actions": actions}


def _line(question: Mapping[str, Any]) -> list[Move]:
    return [Move.parse(text) for text in question["line"]]


def _by_class(values: list[float]) -> dict[str, float]:
    return dict(zip(CLASSES, values, strict=True))

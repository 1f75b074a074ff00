"""Restoring live nights, and groups' chip sets."""

from collections import Counter
from typing import Any
from uuid import UUID

from accounts.entitlements import take_slots
from bankroll.arithmetic.duplicates import new_ones
from core.errors import Refusal
from core.remarks import Remark
from live.models import ChipSet, LiveGame
from live.table.clock import Level
from settlement.models import Game, new_share_token

from .ids import insert_with_free_ids
from .nights import Nights, referred

Record = dict[str, Any]

_NOT_COLUMNS = {"game_id", "group_id", "levels", "is_shared", "has_co_host", "events"}


class LiveNights:
    """One that is already there is left as it is. A closed one comes and goes with its saved night."""

    def __init__(self, nights: Nights) -> None:
        self.nights, records = nights, nights.backup["live_games"]
        _check_saved_nights(records, nights.backup["games"])
        stored = list(nights.owner.live_games.values_list("id", "created_at"))
        new = set(new_ones(stored, [(record["id"], record["created_at"]) for record in records]))
        self._leave_out({record["game_id"] for index, record in enumerate(records) if index not in new})
        coming = {None, *(game["id"] for game in nights.new_games)}
        self.new = [records[index] for index in sorted(new) if records[index]["game_id"] in coming]

    @property
    def places_needed(self) -> int:
        """In the quota. A closed night shares its saved night's."""
        return sum(record["game_id"] is None for record in self.new)

    def store(self, games: dict[UUID, Game]) -> None:
        """`games` are the saved nights just restored, by the ids that the backup gave them."""
        slots, nights = iter(take_slots(self.nights.owner, self.places_needed)), []
        for record in self.new:
            game = referred(games, record["game_id"])
            nights.append(self._night(record, game, game.slot_id if game else next(slots).pk))
        insert_with_free_ids(nights)
        for night, record in zip(nights, self.new, strict=True):
            for event in record["events"]:
                event.live_game_id = night.pk
        insert_with_free_ids([event for record in self.new for event in record["events"]])
        self._store_chip_sets()

    def _leave_out(self, game_ids: set[UUID | None]) -> None:
        """A saved night whose log is here, reopened or closed again, would count the same evening twice."""
        self.nights.warnings += [
            Remark(
                "saved_night_left_out",
                "The saved night of %(day)s was left out: its live night is already here, still open or closed at "
                "another time. To have the backup's instead, delete that one and restore again.",
                day=game["played_on"].isoformat(),
            )
            for game in self.nights.new_games
            if game["id"] in game_ids
        ]
        self.nights.new_games = [game for game in self.nights.new_games if game["id"] not in game_ids]

    def _night(self, record: Record, game: Game | None, slot_id: int) -> LiveGame:
        return LiveGame(
            owner=self.nights.owner,
            slot_id=slot_id,
            game=game,
            group=referred(self.nights.groups.by_id, record["group_id"]),
            levels=[Level(**level) for level in record["levels"]],
            share_token=new_share_token() if record["is_shared"] and not game else None,
            co_host_token=new_share_token() if record["has_co_host"] else None,
            **{name: value for name, value in record.items() if name not in _NOT_COLUMNS},
        )

    def _store_chip_sets(self) -> None:
        """A group that has a set keeps it."""
        has_one = set(ChipSet.objects.filter(group__owner=self.nights.owner).values_list("group", flat=True))
        new = {}
        for record in self.nights.backup["chip_sets"]:
            group = referred(self.nights.groups.by_id, record["group_id"])
            if group and group.pk not in has_one:
                new[group.pk] = ChipSet(**record | {"group_id": group.pk})
        insert_with_free_ids(list(new.values()))


def _check_saved_nights(records: list[Record], games: list[Record]) -> None:
    named = Counter(record["game_id"] for record in records if record["game_id"])
    if named - Counter({game["id"] for game in games}):
        raise Refusal(
            "invalid_backup",
            "Nothing was restored, because a closed live night in the backup has no saved night of its own.",
        )

"""Restoring game nights, with their tabs, payments and the host's sessions."""

from operator import itemgetter
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Q

from accounts.models import Slot, User
from bankroll.arithmetic.duplicates import new_ones
from bankroll.models import Session
from bankroll.services.rooms import Rooms
from bankroll.services.sessions import filled
from core.bulk import slim
from core.errors import Refusal
from core.remarks import Remark
from settlement.ledgers import Seat
from settlement.models import Game, NonPlayer, Player, Tab, Transfer
from settlement.services.hosts import money_of
from settlement.services.tabs import refresh_tab

from .groups import Groups
from .ids import insert_with_free_ids

Record = dict[str, Any]
T = TypeVar("T")

_NOT_COLUMNS = {
    "group_id",
    "tab_id",
    "member_id",
    "is_shared",
    "transfers",
    "players",
    "non_players",
    "host_player_id",
    "host_session",
}
_LIKENESS = ("played_on", "currency", "fingerprint")


class Nights:
    """A night that is already there is left as it is, with its payments."""

    def __init__(self, owner: User, backup: Record) -> None:
        self.owner, self.backup = owner, backup
        self.groups = Groups(owner, backup["groups"])
        self.warnings: list[Remark] = []
        stored = Game.objects.filter(owner=owner).values("id", "created_at", *_LIKENESS)
        new = new_ones(list(map(_marks, stored)), list(map(_marks, backup["games"])))
        self.new_games: list[Record] = [backup["games"][index] for index in new]

    def store(self, slots: list[Slot], rooms: Rooms) -> dict[UUID, Game]:
        """Returns the new nights, by the ids that the backup gave them.

        A table at a time, parents first: a row's id is settled before anything refers to it.
        """
        tabs, already_there = self._tabs()
        games = [
            (self._game(record, slot, referred(tabs, record["tab_id"])), record)
            for record, slot in zip(self.new_games, slots, strict=True)
        ]
        insert_with_free_ids([game for game, _ in games])
        insert_with_free_ids([transfer for game, record in games for transfer in _transfers(game, record)])
        seated = [self._players(game, record["players"]) for game, record in games]
        insert_with_free_ids([player for players in seated for _, player in players])
        insert_with_free_ids(
            [self._non_player(game, each) for game, record in games for each in record["non_players"]]
        )
        insert_with_free_ids(
            [
                self._host(game, referred(dict(players), record["host_player_id"]), columns, rooms)
                for (game, record), players in zip(games, seated, strict=True)
                if (columns := record["host_session"])
            ]
        )
        rejoining = [(game, game.tab) for game, _ in games if game.tab and game.tab in already_there]
        for game, tab in rejoining:
            _rejoin(game, tab)
        for tab in {tab for _, tab in rejoining}:
            refresh_tab(tab)
        self._hosts_of_old_nights(rooms)
        return {record["id"]: game for game, record in games}

    def _hosts_of_old_nights(self, rooms: Rooms) -> None:
        """A host's session can have been deleted without its night."""
        hosted = Session.objects.filter(owner=self.owner).exclude(game_night=None).values("game_night")
        bare = Game.objects.filter(owner=self.owner).exclude(pk__in=hosted).defer("ledger")
        games = {game.created_at: game for game in bare}
        for record in self.backup["games"]:
            if record["host_session"] and (game := games.pop(record["created_at"], None)):
                names = [each["name"] for each in record["players"] if each["id"] == record["host_player_id"]]
                if player := game.players.filter(Q(pk=record["host_player_id"]) | Q(name__in=names)).first():
                    insert_with_free_ids([self._host(game, player, record["host_session"], rooms)])

    def _tabs(self) -> tuple[dict[UUID, Tab | None], set[Tab]]:
        """Each tab by its id in the backup, and those that were there already."""
        stored = list(Tab.objects.filter(owner=self.owner))
        known = {mark: tab for tab in stored for mark in (tab.id, tab.created_at)}
        new_ids = {game["id"] for game in self.new_games}
        with_old_nights = {game["tab_id"] for game in self.backup["games"] if game["id"] not in new_ids}
        tabs = {}
        for record in self.backup["tabs"]:
            tab = known.get(record["id"]) or known.get(record["created_at"])
            if tab is None and record["id"] in with_old_nights:
                self.warnings.append(
                    Remark(
                        "tab_left_out",
                        "The plan of %(day)s for several nights, and any payments in it, were left out: "
                        "some of those nights are already here without it.",
                        day=record["created_at"].astimezone(self.owner.zone).date().isoformat(),
                    )
                )
            elif tab is None:
                tab = Tab(
                    **_columns(record) | {"carried": [list(debt.values()) for debt in record["carried"]]}
                )
                self._own(tab, record)
                insert_with_free_ids([tab])
                insert_with_free_ids(_transfers(tab, record))
            tabs[record["id"]] = tab
        return tabs, set(stored)

    def _game(self, record: Record, slot: Slot, tab: Tab | None) -> Game:
        if tab and tab.currency != record["currency"]:
            raise _broken_reference()
        ledger = record["ledger"] | {"seats": [Seat(**seat).to_json() for seat in record["ledger"]["seats"]]}
        game = Game(slot=slot, tab=tab, **_columns(record) | {"ledger": ledger})
        self._own(game, record)
        return game

    def _own(self, plan: Game | Tab, record: Record) -> None:
        plan.owner, plan.group = self.owner, referred(self.groups.by_id, record["group_id"])
        if not record["is_shared"]:
            plan.share_token = None

    def _players(self, game: Game, records: list[Record]) -> list[tuple[UUID, Player]]:
        """Each with the id that the backup gave it."""
        members = [referred(self.groups.members, each["member_id"]) for each in records]
        return [
            (each["id"], Player(game_id=game.pk, position=at, member=member, **_columns(each)))
            for at, (each, member) in enumerate(zip(records, members, strict=True))
        ]

    def _non_player(self, game: Game, record: Record) -> NonPlayer:
        member = referred(self.groups.members, record["member_id"])
        return NonPlayer(game_id=game.pk, member=member, **_columns(record))

    def _host(self, game: Game, player: Player | None, columns: Record, rooms: Rooms) -> Session:
        if player is None:
            raise _broken_reference()
        session = Session(
            owner=self.owner, slot_id=game.slot_id, game_night=game.pk, game_player=player.pk, **columns
        )
        return filled(session, session.facts.changed(money_of(game, player)), rooms)


def _transfers(plan: Game | Tab, record: Record) -> list[Transfer]:
    parent = {"game_id" if isinstance(plan, Game) else "tab_id": plan.pk}
    return [slim(Transfer)(position=at, **each, **parent) for at, each in enumerate(record["transfers"])]


def _rejoin(game: Game, tab: Tab) -> None:
    """A night that was deleted after payments had begun left its debts in the tab. They must not count twice."""
    for debt in (list(transfer.payment) for transfer in game.transfers.filter(paid_at=None)):
        # Its people may have been renamed since.
        alike = [carried for carried in tab.carried if carried[2] == debt[2]]
        if alike:
            tab.carried.remove(debt if debt in alike else alike[0])


def _marks(game: Any) -> tuple[Any, ...]:
    return game["id"], game["created_at"], itemgetter(*_LIKENESS)(game)


def _columns(record: Record) -> Record:
    return {name: value for name, value in record.items() if name not in _NOT_COLUMNS}


def referred(by_id: dict[UUID, T], its_id: UUID | None) -> T | None:
    if its_id is not None and its_id not in by_id:
        raise _broken_reference()
    return None if its_id is None else by_id[its_id]


def _broken_reference() -> Refusal:
    return Refusal(
        "invalid_backup",
        "Nothing was restored, because a night in the backup does not match its group, tab or players.",
    )

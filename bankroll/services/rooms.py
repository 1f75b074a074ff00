from collections.abc import Sequence

from django.utils import timezone

from accounts.models import User
from bankroll.facts import room_name
from bankroll.models import Entry, ReserveRule, RoomName, RunningSession, Session
from bankroll.rooms import NETWORKS
from bankroll.selectors.rooms import find_room, room_names, rooms
from core.errors import Refusal
from core.folding import name_key
from core.locking import owner_lock
from histories.networks import online_room


class Rooms:
    """Turns names into rooms, and learns the new ones. Use it while holding the owner's lock.

    A `tentative` one needs no lock: it keeps what it learns to itself until it is told to `save`.
    """

    def __init__(self, owner: User, *, tentative: bool = False) -> None:
        self.owner, self._tentative = owner, tentative
        self._names = room_names(owner)
        self.known = self._names.known
        self._unsaved: list[RoomName] = []

    def named(self, name: str, currency: str = "") -> str:
        return self._names.find(name, currency) or self.learn(name_key(name), name)

    def learn(self, key: str, room: str) -> str:
        """A name that already means a room goes on doing so."""
        if key not in self.known:
            self.known[key] = room
            self._unsaved.append(RoomName(owner=self.owner, key=key, room=room))
            if not self._tentative:
                self.save()
        return self.known[key]

    def restore(self, names: Sequence[tuple[str, str]]) -> None:
        """A backup's pairs of key and room. Its spelling of an online room stands, unless that room is in use."""
        in_use = {online_room(room) for room in rooms(self.owner)} - {None} if names else set()
        for key, room in names:
            if room not in NETWORKS and online_room(room) not in in_use:
                self.learn(name_key(room), room)
            self.learn(key, self.named(room))

    def save(self) -> None:
        RoomName.objects.bulk_create(self._unsaved)
        self._unsaved, self._tentative = [], False


def merge_rooms(*, owner: User, source: str, target: str) -> str:
    """Everything under `source` moves to `target`, as will whatever is logged under that name later.

    A new `target` renames the room. An online room keeps its name, which its imported tournaments carry.
    """
    source, target = room_name(source, "source"), room_name(target, "target")
    with owner_lock(owner.pk):
        if (old := find_room(owner, source)) is None:
            raise Refusal("unknown_room", "You have no room called “%(name)s”.", name=source).about("source")
        new = Rooms(owner).named(target)
        if new == old and old not in NETWORKS and name_key(target) == name_key(old):
            new = target  # only the spelling changes
        if new == old:
            return new
        if old in NETWORKS and new in NETWORKS:
            raise Refusal("different_rooms", "These are two online rooms, each with its own account.")
        if old in NETWORKS:
            old, new = new, old

        rules = ReserveRule.objects.filter(owner=owner)
        rules.filter(room=old, currency__in=rules.filter(room=new).values("currency")).delete()
        for model in (Session, RunningSession, Entry, ReserveRule):
            model.objects.filter(owner=owner, room=old).update(room=new, updated_at=timezone.now())
        RoomName.objects.filter(owner=owner, room=old).update(room=new)
        return new

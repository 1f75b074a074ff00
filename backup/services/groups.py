from typing import Any
from uuid import UUID

from accounts.models import User
from settlement.limits import GROUPS, MEMBERS
from settlement.models import Group, Member
from settlement.names import name_key

from .ids import keep_free_ids


class Groups:
    """Restores the groups and members that are missing, and finds each by the id that the backup gave it."""

    def __init__(self, owner: User, records: list[dict[str, Any]]) -> None:
        self.created = 0
        self.by_id: dict[UUID, Group] = {}
        self.members: dict[UUID, Member] = {}
        stored = list(Group.objects.filter(owner=owner))
        for record in records:
            same = (
                each for each in stored if record["id"] == each.id or record["created_at"] == each.created_at
            )
            if (group := next(same, None)) is None:
                GROUPS.check(len(stored) + self.created + 1)
                group = Group(
                    owner=owner, id=record["id"], created_at=record["created_at"], name=record["name"]
                )
                keep_free_ids([group])
                group.save(force_insert=True)
                self.created += 1
            self.by_id[record["id"]] = group
            self._add_members(group, record["members"])

    def _add_members(self, group: Group, records: list[dict[str, Any]]) -> None:
        """One who has since been renamed, or merged into another, is known by an alias."""
        stored = list(Member.objects.filter(group=group))
        by_id = {member.id: member for member in stored}
        by_name = {name_key(name): member for member in stored for name in (*member.aliases, member.name)}
        new = []
        for record in records:
            if (member := by_id.get(record["id"]) or by_name.get(name_key(record["name"]))) is None:
                aliases = [alias for alias in record["aliases"] if name_key(alias) not in by_name]
                new.append(member := Member(group=group, **record | {"aliases": aliases}))
                by_name |= {name_key(name): member for name in (*aliases, member.name)}
            self.members[record["id"]] = member
        MEMBERS.check(len(stored) + len(new))
        keep_free_ids(new)
        Member.objects.bulk_create(new)

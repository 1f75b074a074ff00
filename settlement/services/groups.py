"""Groups and their members."""

from collections.abc import Sequence
from typing import Unpack, cast

from django.utils import timezone

from accounts.models import User
from core.errors import Conflict, Refusal
from core.ids import ChosenId, new_id
from core.remarks import Remark
from settlement.limits import ALIASES, GROUPS, MEMBERS
from settlement.models import Game, Group, Member
from settlement.names import name_key, valid_name
from settlement.selectors import aliases_of, nights_of

from .games import detach, follow_group
from .locking import holding
from .payments import PaymentDetails, apply_payment_details
from .tabs import fix_names, refresh_tab

_DETAILS = ("pix_kind", "pix_key", "payment_note", "show_payment_details")


def create_group(*, owner: User, name: str, chosen_id: ChosenId | None = None) -> Group:
    with holding(owner.pk):
        GROUPS.check(Group.objects.filter(owner=owner).count() + 1)
        return Group.objects.create(id=new_id(chosen_id, Group), owner=owner, name=valid_name(name))


def rename_group(*, group: Group, name: str) -> Group:
    with holding(group.owner_id, group):
        group.name = valid_name(name)
        group.save()
    return group


def delete_group(*, group: Group) -> None:
    """Its nights and tabs stay, without the members' payment details."""
    with holding(group.owner_id, group):
        for game in group.games.all():
            detach(game)
            game.save()
        for tab in group.tabs.all():
            fix_names(tab)
        group.delete()


def add_member(
    *,
    group: Group,
    name: str,
    aliases: Sequence[str] = (),
    chosen_id: ChosenId | None = None,
    **details: Unpack[PaymentDetails],
) -> Member:
    with holding(group.owner_id, group):
        MEMBERS.check(group.members.count() + 1)
        member = Member(id=new_id(chosen_id, Member), group=group)
        _name(member, name, aliases)
        apply_payment_details(member, details)
        _save(member)
    return member


def update_member(
    *,
    member: Member,
    name: str | None = None,
    aliases: Sequence[str] | None = None,
    **details: Unpack[PaymentDetails],
) -> Member:
    """The group's nights follow a change of names. A former name becomes an alias.

    Taking away the name of a member who was merged into this one undoes that merge.
    """
    with holding(member.group.owner_id, member):
        before = (member.name, member.aliases)
        _name(member, name or member.name, [*(member.aliases if aliases is None else aliases), member.name])
        apply_payment_details(member, details)
        parted = _part(member)
        _save(member)
        Member.objects.bulk_create(parted)
        games = nights_of(member)
        if before != (member.name, member.aliases):
            _follow(member.group, list(games))
        Game.objects.filter(pk__in=games).update(updated_at=timezone.now())
    return member


def merge_members(*, member: Member, other: Member) -> Member:
    """The two are one person: `other`'s names become aliases, and their nights are worked out again."""
    with holding(member.group.owner_id, member, other):
        check_mergeable(member, other)
        games = list(nights_of(other))
        details = {name: getattr(other, name) for name in _DETAILS}
        if is_lent := other.has_payment_details and not member.has_payment_details:
            vars(member).update(details)
        as_it_was = {"name": other.name, "aliases": other.aliases, "lent_details": is_lent, **details}
        member.merged = [*member.merged, *other.merged, as_it_was]
        other.delete()
        _name(member, member.name, [*member.aliases, other.name, *other.aliases])
        _save(member)
        _follow(member.group, games)
        nights_of(member).update(updated_at=timezone.now())
    return member


def check_mergeable(member: Member, other: Member) -> None:
    if other == member or other.group_id != member.group_id:
        raise Refusal("invalid", "Choose another member of the same group.").about("member")


def delete_member(*, member: Member) -> None:
    with holding(member.group.owner_id, member):
        if member.players.exists():
            raise Conflict(
                "member_has_games", "This member played on saved nights. Merge them with another instead."
            )
        if member.non_players.exists():
            raise Conflict(
                "member_has_games",
                "This member paid or shared a cost on saved nights. Merge them with another instead.",
            )
        member.delete()
        member.group.save(update_fields=["updated_at"])


def merge_warnings(member: Member, other: Member) -> list[Remark]:
    together = Game.objects.filter(players__member=member).filter(players__member=other)
    if not (days := list(together.values_list("played_on", flat=True))):
        return []
    return [
        Remark(
            "sat_together",
            "%(one)s and %(other)s sat at the same table, last on %(day)s, so they may be two people. Merging adds "
            "up their results, and cancels what they owe each other. Nights together: %(count)s.",
            one=member.name,
            other=other.name,
            day=days[0].isoformat(),
            count=len(days),
        )
    ]


def _part(member: Member) -> list[Member]:
    """The merged members whose names it no longer has. Each takes back their nicknames, and any key that they lent."""
    parted: list[Member] = []
    for former in reversed(member.merged[:]):
        if name_key(former["name"]) in map(name_key, (member.name, *member.aliases)):
            continue
        member.merged.remove(former)
        if any(name_key(former["name"]) in map(name_key, each.aliases) for each in parted):
            continue  # it had been merged into one who has just left
        theirs = set(map(name_key, former["aliases"])) - {name_key(member.name)}
        member.aliases = [alias for alias in member.aliases if name_key(alias) not in theirs]
        aliases = [alias for alias in former["aliases"] if name_key(alias) in theirs]
        details = {name: former[name] for name in _DETAILS}
        parted.append(Member(group=member.group, name=former["name"], aliases=aliases, **details))
        for name in ("pix_key", "payment_note") if former["lent_details"] else ():
            if getattr(member, name) == former[name]:
                apply_payment_details(member, cast(PaymentDetails, {name: ""}))
    return parted


def _save(member: Member) -> None:
    member.save()
    member.group.save(update_fields=["updated_at"])  # a group is shown with its members


def _name(member: Member, name: str, aliases: Sequence[str]) -> None:
    names: dict[str, str] = {}
    for each in map(valid_name, (name, *aliases)):
        names.setdefault(name_key(each), each)
    ALIASES.check(len(names) - 1)
    taken = aliases_of(member.group)
    for key, each in names.items():
        if taken.get(key, member.name) != member.name:
            raise Conflict(
                "name_taken",
                "“%(name)s” already stands for %(member)s in this group. If they are one person, merge them.",
                name=each,
                member=taken[key],
            )
    member.name, *member.aliases = names.values()


def _follow(group: Group, games: Sequence[Game]) -> None:
    aliases = aliases_of(group)
    for game in games:
        game.group = group
        follow_group(game, aliases)
    for tab in group.tabs.all():
        refresh_tab(tab)

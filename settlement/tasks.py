from collections.abc import Callable
from typing import Any

from core.errors import Conflict
from core.jobs.errands import Errand
from core.models import Job

from .models import Member
from .serializers.groups import MemberSerializer, MergedMemberSerializer
from .services.groups import check_mergeable, merge_members, merge_warnings


class MergeMembers(Errand):
    kind = "merge_members"
    result_serializer = MergedMemberSerializer

    @classmethod
    def of(cls, *, member: Member, other: Member) -> Job:
        check_mergeable(member, other)
        ids = {"group": str(member.group_id), "member": str(member.pk), "other": str(other.pk)}
        return cls.start(owner_id=member.group.owner_id, content=b"", **ids)

    def prepare(self, job: Job) -> Callable[[], dict[str, Any]]:
        def write() -> dict[str, Any]:
            members, ids = Member.objects.filter(group__owner=job.owner), job.payload["arguments"]
            member, other = (members.filter(pk=ids[role]).first() for role in ("member", "other"))
            if not (member and other):
                raise Conflict("member_gone", "One of these two was deleted or merged meanwhile.")
            warnings = [remark.to_json() for remark in merge_warnings(member, other)]
            return {**MemberSerializer(merge_members(member=member, other=other)).data, "warnings": warnings}

        return write

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import OwnedViewSet
from core.serializers import JobSerializer
from core.views import accepted
from settlement import selectors, services
from settlement.models import Group, Member
from settlement.serializers.groups import (
    GroupSerializer,
    MemberMergeOrDryRunSerializer,
    MemberMergeSerializer,
    MemberSerializer,
    MergedMemberSerializer,
    NewGroupSerializer,
    NewMemberSerializer,
    StandingsQuerySerializer,
    StandingsSerializer,
)
from settlement.services.groups import check_mergeable, merge_warnings
from settlement.tasks import MergeMembers


class GroupViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Group]
):
    """People who play together. Deleting a group keeps its nights."""

    queryset = Group.objects.prefetch_related("members")
    serializer_class = GroupSerializer

    @extend_schema(request=NewGroupSerializer)
    def create(self, request: Request) -> Response:
        """Start a group. The players of each night saved in it become its members."""
        group = services.create_group(owner=signed_in(request), **validated(NewGroupSerializer, request.data))
        return Response(GroupSerializer(group).data, 201)

    def partial_update(self, request: Request, pk: str) -> Response:
        """Rename a group."""
        group = self.get_object()
        name = validated(GroupSerializer, request.data, partial=True).get("name", group.name)
        return Response(GroupSerializer(services.rename_group(group=group, name=name)).data)

    def perform_destroy(self, instance: Group) -> None:
        services.delete_group(group=instance)

    @extend_schema(parameters=[StandingsQuerySerializer], responses=StandingsSerializer)
    @action(detail=True, filter_backends=[])
    def standings(self, request: Request, pk: str) -> Response:
        """Each member's results, in total and night by night, in one currency."""
        found = selectors.standings(
            self.get_object(), **validated(StandingsQuerySerializer, request.query_params)
        )
        return Response(StandingsSerializer(found, context={"currency": found.currency}).data)


class MemberViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Member]
):
    """A group's players, with their aliases and payment details."""

    queryset = Member.objects.select_related("group")
    serializer_class = MemberSerializer
    owner_lookup = "group__owner"
    state_fields = ("id", "updated_at")

    def group(self) -> Group:
        return get_object_or_404(
            Group.objects.filter(owner=signed_in(self.request)), pk=self.kwargs["group_id"]
        )

    def filter_queryset(self, queryset: QuerySet[Member, Any]) -> QuerySet[Member, Any]:
        return super().filter_queryset(queryset.filter(group=self.group()))

    @extend_schema(request=NewMemberSerializer)
    def create(self, request: Request, group_id: str) -> Response:
        member = services.add_member(group=self.group(), **validated(NewMemberSerializer, request.data))
        return Response(MemberSerializer(member).data, 201)

    def partial_update(self, request: Request, group_id: str, pk: str) -> Response:
        """The group's nights follow a change of name or aliases. A former name becomes an alias."""
        member = self.get_object()
        services.update_member(member=member, **validated(MemberSerializer, request.data, partial=True))
        return Response(MemberSerializer(member).data)

    def perform_destroy(self, instance: Member) -> None:
        services.delete_member(member=instance)

    @extend_schema(request=MemberMergeOrDryRunSerializer, responses=MergedMemberSerializer)
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, group_id: str, pk: str) -> Response:
        """Two members are one person: the other's names become this one's aliases."""
        member = self.get_object()
        given = validated(MemberMergeOrDryRunSerializer, request.data, context={"request": request})
        check_mergeable(member, given["member"])
        warnings = merge_warnings(member, given["member"])
        if not given["dry_run"]:
            services.merge_members(member=member, other=given["member"])
        return Response(MergedMemberSerializer(vars(member) | {"warnings": warnings}).data)

    @extend_schema(request=MemberMergeSerializer, responses={202: JobSerializer})
    @action(detail=True, methods=["post"], url_path="merge/jobs")
    def merge_as_job(self, request: Request, group_id: str, pk: str) -> Response:
        """`merge/` for members of many nights. The job's result is that route's reply."""
        member = self.get_object()
        other = validated(MemberMergeSerializer, request.data, context={"request": request})["member"]
        return accepted(MergeMembers.of(member=member, other=other))

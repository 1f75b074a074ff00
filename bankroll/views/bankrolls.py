from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import GenericViewSet

from accounts.authentication import signed_in
from bankroll import selectors, services
from bankroll.facts import minor
from bankroll.serializers.bankrolls import (
    BalanceHistorySerializer,
    BankrollSerializer,
    FitQuerySerializer,
    FitSerializer,
    ReserveRuleSerializer,
    RoomMergeSerializer,
    TicketUseSerializer,
)
from bankroll.serializers.months import LimitedMonthSerializer, MonthlyLimitsSerializer
from core.api.requests import validated
from tournaments.models import Tournament

_ID = OpenApiParameter("id", UUID, "path")


class BankrollViewSet(GenericViewSet[Any]):
    """One balance for each room and currency, which pays for both cash and tournaments."""

    serializer_class = BankrollSerializer
    filter_backends = []

    def list(self, request: Request) -> Response:
        found: Any = selectors.bankrolls(signed_in(request))
        return self.get_paginated_response(BankrollSerializer(self.paginate_queryset(found), many=True).data)

    @extend_schema(parameters=[_ID])
    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(BankrollSerializer(selectors.bankroll(signed_in(request), pk)).data)

    @extend_schema(parameters=[_ID], responses=BalanceHistorySerializer)
    @action(detail=True)
    def history(self, request: Request, pk: str) -> Response:
        """The balance at the end of each day on which it moved."""
        bankroll = selectors.bankroll(signed_in(request), pk)
        return Response(BalanceHistorySerializer(bankroll, context={"currency": bankroll.currency}).data)

    @extend_schema(parameters=[_ID, FitQuerySerializer], responses=FitSerializer)
    @action(detail=True)
    def fit(self, request: Request, pk: str) -> Response:
        """Does an entry fit the player's own reserve rule? Without a known balance, it asks for one."""
        bankroll = selectors.bankroll(signed_in(request), pk)
        entry = validated(FitQuerySerializer, request.query_params)["entry"]
        return Response(FitSerializer(bankroll.reserve.fit(minor(entry, bankroll.currency, "entry"))).data)

    @extend_schema(parameters=[_ID], request=ReserveRuleSerializer)
    @action(detail=True, methods=["put"])
    def rule(self, request: Request, pk: str) -> Response:
        """Set the reserve rule."""
        bankroll = selectors.bankroll(signed_in(request), pk)
        rule = validated(ReserveRuleSerializer, request.data)
        services.set_reserve_rule(
            owner=bankroll.owner, room=bankroll.room, currency=bankroll.currency, **rule
        )
        return self.retrieve(request, pk)

    @extend_schema(parameters=[_ID])
    @rule.mapping.delete
    def clear_rule(self, request: Request, pk: str) -> Response:
        """Remove the reserve rule."""
        bankroll = selectors.bankroll(signed_in(request), pk)
        services.clear_reserve_rule(owner=bankroll.owner, room=bankroll.room, currency=bankroll.currency)
        return Response(status=204)

    @extend_schema(request=RoomMergeSerializer, responses=RoomMergeSerializer)
    @action(detail=False, methods=["post"])
    def merge(self, request: Request) -> Response:
        """Make two names one room, in every currency. The reply has the name that was kept."""
        names = validated(RoomMergeSerializer, request.data)
        return Response({"target": services.merge_rooms(owner=signed_in(request), **names)})


class TicketUseView(APIView):
    serializer_class = TicketUseSerializer

    def get(self, request: Request, pk: UUID) -> Response:
        """Whether an imported tournament counts as paid with a ticket, and if that is only assumed."""
        entry = selectors.ticket_entry(get_object_or_404(Tournament, owner=signed_in(request), pk=pk))
        return Response({"paid_with_ticket": entry is not None, "assumed": bool(entry and entry.assumed)})

    def put(self, request: Request, pk: UUID) -> Response:
        """Say whether its first entry was paid with a ticket, and so took nothing from the balance."""
        self._say(pk, validated(TicketUseSerializer, request.data)["paid_with_ticket"])
        return self.get(request, pk)

    def delete(self, request: Request, pk: UUID) -> Response:
        """Leave it to be assumed from the tickets held."""
        self._say(pk, None)
        return Response(status=204)

    def _say(self, pk: UUID, paid_with_ticket: bool | None) -> None:
        owner = signed_in(self.request)
        tournament = get_object_or_404(Tournament, owner=owner, pk=pk)
        services.say_how_paid(
            owner=owner,
            network=tournament.network,
            number=tournament.number,
            paid_with_ticket=paid_with_ticket,
        )


class MonthlyLimitsView(APIView):
    @extend_schema(responses=LimitedMonthSerializer)
    def get(self, request: Request) -> Response:
        """The player's own limits on loss and time, and how this month stands against them."""
        return Response(LimitedMonthSerializer(selectors.this_month(signed_in(request))).data)

    @extend_schema(request=MonthlyLimitsSerializer, responses=LimitedMonthSerializer)
    def put(self, request: Request) -> Response:
        """Replace the limits. Passing one brings a warning, and never blocks a record."""
        services.set_monthly_limits(
            owner=signed_in(request), **validated(MonthlyLimitsSerializer, request.data)
        )
        return self.get(request)

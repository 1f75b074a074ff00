from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from bankroll import selectors, services
from bankroll.models import Entry
from bankroll.serializers.entries import BankrollEntrySerializer, EntryFilterSerializer, NewEntrySerializer
from core.api.requests import validated
from core.api.views import OwnedViewSet


@extend_schema_view(list=extend_schema(parameters=[EntryFilterSerializer]))
class EntryViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Entry]
):
    """Deposits, withdrawals, adjustments, rakeback, and balances seen at the room."""

    queryset = Entry.objects.all()
    serializer_class = BankrollEntrySerializer

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.action == "list":
            filters = validated(EntryFilterSerializer, self.request.query_params)
            queryset = selectors.entries(signed_in(self.request), **filters)
        return super().filter_queryset(queryset)

    @extend_schema(request=NewEntrySerializer, responses={201: BankrollEntrySerializer})
    def create(self, request: Request) -> Response:
        """Record an entry. A bankroll appears with its first."""
        facts = validated(NewEntrySerializer, request.data)
        return Response(
            BankrollEntrySerializer(services.record_entry(owner=signed_in(request), **facts)).data, 201
        )

    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct an entry. It holds from the same moment as before, unless its date changes."""
        entry = self.get_object()
        changes = validated(BankrollEntrySerializer, request.data, partial=True)
        return Response(BankrollEntrySerializer(services.update_entry(entry=entry, **changes)).data)

    def perform_destroy(self, instance: Entry) -> None:
        services.delete_entry(entry=instance)

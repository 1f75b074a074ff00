from typing import Any, TypeVar

from django.utils import timezone
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import mixins, parsers
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from core.api.requests import JSONParser, validated
from core.api.views import OwnedViewSet
from core.errors import BodyTooLarge
from core.uploads import body_length
from settlement import services
from settlement.ledgers import Ledger
from settlement.limits import LEDGER_BYTES
from settlement.models import Game, Tab, Transfer
from settlement.serializers.requests import (
    ClaimConfirmationSerializer,
    PaidSerializer,
    ledger_in,
    one_source_needed,
)

S = TypeVar("S", Game, Tab)

_ROWS = [
    {"name": "Ana", "buy_in": "50", "cash_out": "95"},
    {"name": "Bia", "buy_in": "50", "cash_out": "20"},
    {"name": "Caio", "buy_in": "100", "cash_out": "85"},
]
LEDGER_EXAMPLES = [
    OpenApiExample("Typed rows", {"currency": "BRL", "players": _ROWS}, request_only=True),
    OpenApiExample(
        "A ledger in cents",
        {
            "currency": "BRL",
            "chip_value": "0.01",
            "ledger": "player_nickname,buy_in,net\nAna,5000,3000\nBia,5000,-3000",
        },
        request_only=True,
    ),
]


class LedgerUploadParser(parsers.MultiPartParser):
    """Refuses a large body unread. One that passes is too small for Django to spool it to disk."""

    def parse(self, stream: Any, media_type: str | None = None, parser_context: Any = None) -> Any:
        if body_length(parser_context["request"]) > 2 * LEDGER_BYTES.maximum:
            raise LEDGER_BYTES.refusal(BodyTooLarge)
        return super().parse(stream, media_type, parser_context)


LEDGER_PARSERS = [JSONParser, LedgerUploadParser]


def required_ledger(data: dict[str, Any]) -> Ledger:
    if (ledger := ledger_in(data, timezone.get_current_timezone())) is None:
        raise one_source_needed()
    return ledger


def id_in_path(name: str) -> OpenApiParameter:
    return OpenApiParameter(name, {"type": "string", "format": "uuid"}, OpenApiParameter.PATH)


class SettleableViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[S]
):
    """What games and tabs have in common: transfers to mark, and a link."""

    def shown(self, record: S, status: int = 200) -> Response:
        return Response(
            self.get_serializer(get_object_or_404(self.get_queryset(), pk=record.pk)).data, status
        )

    @extend_schema(request=PaidSerializer, parameters=[id_in_path("transfer_id")])
    @action(detail=True, methods=["patch"], url_path="transfers/(?P<transfer_id>[^/.]+)")
    def transfer(self, request: Request, pk: str, transfer_id: str) -> Response:
        """Mark a transfer as paid, whole or in part, or as unpaid. Sending it again records nothing more."""
        record, transfer = self._with_transfer(transfer_id)
        services.mark_transfer(transfer=transfer, **validated(PaidSerializer, request.data))
        return self.shown(record)

    @extend_schema(request=ClaimConfirmationSerializer, parameters=[id_in_path("transfer_id")])
    @action(detail=True, methods=["post"], url_path="transfers/(?P<transfer_id>[^/.]+)/claim/confirm")
    def confirm_claim(self, request: Request, pk: str, transfer_id: str) -> Response:
        """Record as paid what a guest says they paid."""
        record, transfer = self._with_transfer(transfer_id)
        services.confirm_claim(transfer=transfer, **validated(ClaimConfirmationSerializer, request.data))
        return self.shown(record)

    @extend_schema(request=None, parameters=[id_in_path("transfer_id")])
    @action(detail=True, methods=["post"], url_path="transfers/(?P<transfer_id>[^/.]+)/claim/reject")
    def reject_claim(self, request: Request, pk: str, transfer_id: str) -> Response:
        """Say that what a guest claims to have paid has not arrived."""
        record, transfer = self._with_transfer(transfer_id)
        services.reject_claim(transfer=transfer)
        return self.shown(record)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def share(self, request: Request, pk: str) -> Response:
        """Make a new share link. The old one stops working."""
        services.replace_link(shared=(record := self.get_object()))
        return self.shown(record)

    @extend_schema(request=None, responses={204: None})
    @share.mapping.delete
    def revoke(self, request: Request, pk: str) -> Response:
        """End the share link."""
        services.revoke_link(shared=self.get_object())
        return Response(status=204)

    def _with_transfer(self, transfer_id: str) -> tuple[S, Transfer]:
        record = self.get_object()
        return record, get_object_or_404(record.transfers.all(), pk=transfer_id)

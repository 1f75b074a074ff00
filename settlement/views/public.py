from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response

from core.api.requests import validated
from core.api.views import PublicView
from settlement import services
from settlement.calculator import Terms, settle
from settlement.pix import qr_png
from settlement.selectors import shared_by
from settlement.serializers.replies import SettlementSerializer, SharedSerializer
from settlement.serializers.requests import CalculationSerializer, NewClaimSerializer, terms_in
from settlement.sheets import PRIVATE_HEADERS, sheet_of

from .common import LEDGER_EXAMPLES, LEDGER_PARSERS, required_ledger


class PrivateView(PublicView):
    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        for name, value in PRIVATE_HEADERS.items():
            response[name] = value
        return super().finalize_response(request, response, *args, **kwargs)


class CalculateView(PrivateView):
    parser_classes = LEDGER_PARSERS
    throttle_scope = "calculator"

    @extend_schema(request=CalculationSerializer, responses=SettlementSerializer, examples=LEDGER_EXAMPLES)
    def post(self, request: Request) -> Response:
        """Who pays whom, in the fewest transfers. Nothing that is sent is stored or logged."""
        data = validated(CalculationSerializer, request.data)
        ledger = required_ledger(data)
        return Response(SettlementSerializer(settle(ledger, Terms(**terms_in(data, ledger.currency)))).data)


class SharedView(PrivateView):
    @extend_schema(responses=SharedSerializer)
    def get(self, request: Request, token: str) -> Response:
        """The night or tab that a share link opens."""
        return Response(SharedSerializer(shared_by(token), context={"request": request}).data)


class SharedClaimView(PrivateView):
    throttle_scope = "claim"

    @extend_schema(request=NewClaimSerializer, responses=SharedSerializer)
    def put(self, request: Request, token: str, transfer_id: UUID) -> Response:
        """Say “I paid”, for the host to confirm. It replaces the transfer's earlier claim."""
        services.claim_payment(
            token=token, transfer_id=transfer_id, **validated(NewClaimSerializer, request.data)
        )
        return Response(SharedSerializer(shared_by(token), context={"request": request}).data)

    @extend_schema(request=None, responses={204: None})
    def delete(self, request: Request, token: str, transfer_id: UUID) -> Response:
        """Take a claim back."""
        services.withdraw_claim(token=token, transfer_id=transfer_id)
        return Response(status=204)


class _AnyAccept(BaseContentNegotiation):
    """An image is asked for as one, yet its refusals are still JSON."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class SharedQrView(PrivateView):
    content_negotiation_class = _AnyAccept

    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, token: str, transfer_id: UUID) -> HttpResponseBase:
        """A transfer's Pix code as a QR code, while the transfer is due."""
        codes = {line.id: line.pix_code for line in sheet_of(shared_by(token)).transfers}
        if not (code := codes.get(transfer_id)):
            raise Http404
        return HttpResponse(qr_png(code), content_type="image/png")

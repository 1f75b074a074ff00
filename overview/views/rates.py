from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import OwnedViewSet
from overview import selectors, services
from overview.models import ExchangeRate
from overview.serializers.rates import (
    CurrencyPairSerializer,
    DeletedRatesSerializer,
    ExchangeRateSerializer,
    ImportedRatesSerializer,
    NewExchangeRateSerializer,
    RateFilterSerializer,
    RateImportSerializer,
)


@extend_schema_view(list=extend_schema(parameters=[RateFilterSerializer]))
class ExchangeRateViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[ExchangeRate]
):
    """The user's own rates, which serve only the overview and the year's report."""

    queryset = ExchangeRate.objects.all()
    serializer_class = ExchangeRateSerializer

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.action == "list":
            filters = validated(RateFilterSerializer, self.request.query_params)
            queryset = selectors.exchange_rates(signed_in(self.request), **filters)
        return super().filter_queryset(queryset)

    @extend_schema(request=NewExchangeRateSerializer, responses={201: ExchangeRateSerializer})
    def create(self, request: Request) -> Response:
        """Add a rate. It serves in both directions. A second one for a pair's day is 409 `rate_exists`."""
        record = services.add_rate(
            owner=signed_in(request), **validated(NewExchangeRateSerializer, request.data)
        )
        return Response(ExchangeRateSerializer(record).data, 201)

    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct a rate."""
        record = self.get_object()
        changes = validated(ExchangeRateSerializer, request.data, partial=True)
        return Response(ExchangeRateSerializer(services.correct_rate(record=record, **changes)).data)

    def perform_destroy(self, instance: ExchangeRate) -> None:
        services.delete_rate(record=instance)


class RateImportView(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=RateImportSerializer, responses={201: ImportedRatesSerializer})
    def post(self, request: Request) -> Response:
        """Import a central bank's table or a spreadsheet's, whole or not at all."""
        outcome = services.import_rates(
            owner=signed_in(request), **validated(RateImportSerializer, request.data)
        )
        return Response(ImportedRatesSerializer(outcome).data, 201)


class DeletePairView(APIView):
    @extend_schema(request=CurrencyPairSerializer, responses=DeletedRatesSerializer)
    def post(self, request: Request) -> Response:
        """Delete every rate from one currency to another."""
        pair = validated(CurrencyPairSerializer, request.data)
        return Response({"deleted": services.delete_pair(owner=signed_in(request), **pair)})

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.downloads import CSV_RESPONSE, DownloadView, download
from core.api.requests import validated
from tournaments.serializers.criteria import StatementQuerySerializer, TournamentQuerySerializer
from tournaments.serializers.risk import RiskSerializer
from tournaments.serializers.statement import StatementSerializer
from tournaments.statement.export import tournaments_csv
from tournaments.statement.listing import listing
from tournaments.statement.selectors import risk_reading, statement


class StatementView(APIView):
    @extend_schema(parameters=[StatementQuerySerializer], responses=StatementSerializer)
    def get(self, request: Request) -> Response:
        """What the final tournaments cost and paid, in one currency."""
        found = statement(signed_in(request), **validated(StatementQuerySerializer, request.query_params))
        return Response(StatementSerializer(found, context={"currency": found.currency or "USD"}).data)


class RiskView(APIView):
    @extend_schema(parameters=[StatementQuerySerializer], responses=RiskSerializer)
    def get(self, request: Request) -> Response:
        """Drawdowns, runs without a cash and how sure the ROI is, for the tournaments of the same statement."""
        found = risk_reading(signed_in(request), **validated(StatementQuerySerializer, request.query_params))
        return Response(RiskSerializer(found, context={"currency": found.currency or "USD"}).data)


class TournamentExportView(DownloadView):
    @extend_schema(parameters=[TournamentQuerySerializer], responses=CSV_RESPONSE)
    def get(self, request: Request) -> HttpResponse:
        """Every page of the list as CSV, for a spreadsheet in the user's language."""
        owner = signed_in(request)
        listed = listing(owner, **validated(TournamentQuerySerializer, request.query_params))
        return download(tournaments_csv(listed, owner.zone), "feltbook-tournaments.csv")

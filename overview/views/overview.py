from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.downloads import CSV_RESPONSE, DownloadView, download
from core.api.requests import validated
from overview import selectors
from overview.serializers.overview import OverviewFilterSerializer, OverviewSerializer
from overview.serializers.year import YearFilterSerializer, YearReportSerializer


class OverviewView(APIView):
    @extend_schema(parameters=[OverviewFilterSerializer], responses=OverviewSerializer)
    def get(self, request: Request) -> Response:
        """Sessions, game nights and imported play together, each counted once. With no dates, all of it."""
        asked = validated(OverviewFilterSerializer, request.query_params)
        return Response(OverviewSerializer(selectors.overview(signed_in(request), **asked)).data)


class YearReportView(APIView):
    @extend_schema(parameters=[YearFilterSerializer], responses=YearReportSerializer)
    def get(self, request: Request) -> Response:
        """A year's results by month, room and currency."""
        return Response(YearReportSerializer(_report(request)).data)


class YearExportView(DownloadView):
    @extend_schema(parameters=[YearFilterSerializer], responses=CSV_RESPONSE)
    def get(self, request: Request) -> HttpResponse:
        """The year's report as CSV, for a spreadsheet in the user's language."""
        report = _report(request)
        return download(selectors.year_csv(report), f"feltbook-{report.year}.csv")


def _report(request: Request) -> selectors.YearReport:
    return selectors.year_report(signed_in(request), **validated(YearFilterSerializer, request.query_params))

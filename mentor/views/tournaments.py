"""What the mentor makes of one tournament, and of them all."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.requests import validated
from core.errors import Refusal
from core.serializers import JobSerializer
from core.views import accepted
from mentor import selectors, services
from mentor.serializers.reports import MentorReportSerializer
from mentor.serializers.reviews import LeaksSerializer, PushFoldReviewSerializer, ReviewFilterSerializer
from tournaments.models import Tournament
from tournaments.serializers.criteria import TournamentQuerySerializer
from tournaments.statement.listing import listing

_starts_a_job = extend_schema(request=None, responses={202: JobSerializer})
_deletes = extend_schema(responses={204: None})


class _NotMade(Refusal):
    status = 404


class PushFoldReviewView(APIView):
    @extend_schema(parameters=[ReviewFilterSerializer], responses=PushFoldReviewSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The stored review: each pre-flop decision at 25 bb or less, against the equilibrium of its table."""
        show = validated(ReviewFilterSerializer, request.query_params)["show"]
        review = selectors.review_of(_tournament(request, pk), only_off_table=show == "off_table")
        if review is None:
            raise _not_made()
        return Response(PushFoldReviewSerializer(review).data)

    @_starts_a_job
    def post(self, request: Request, pk: UUID) -> Response:
        """Review the tournament's push/fold decisions. Needs Max."""
        return accepted(
            services.request_review(owner=signed_in(request), tournament=_tournament(request, pk))
        )

    @_deletes
    def delete(self, request: Request, pk: UUID) -> Response:
        """Delete the stored review."""
        services.delete_review(tournament=_tournament(request, pk))
        return Response(status=204)


class MentorReportView(APIView):
    @extend_schema(responses=MentorReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The stored report, in your language."""
        if (report := selectors.report_of(_tournament(request, pk))) is None:
            raise _not_made()
        return Response(MentorReportSerializer(report).data)

    @_starts_a_job
    def post(self, request: Request, pk: UUID) -> Response:
        """Write the mentor's report, in place of any earlier one. Needs Max."""
        return accepted(
            services.request_report(owner=signed_in(request), tournament=_tournament(request, pk))
        )

    @_deletes
    def delete(self, request: Request, pk: UUID) -> Response:
        """Delete the stored report."""
        services.delete_report(tournament=_tournament(request, pk))
        return Response(status=204)


class StudyTournamentView(APIView):
    @_starts_a_job
    def post(self, request: Request, pk: UUID) -> Response:
        """Add the crucial hands and off-table decisions to the study queue. Needs Max.

        The job's `result` counts those `added` and those `already_queued`, which keep their notes and marks.
        """
        return accepted(services.request_study(owner=signed_in(request), tournament=_tournament(request, pk)))


class LeaksView(APIView):
    @extend_schema(parameters=[TournamentQuerySerializer], responses=LeaksSerializer)
    def get(self, request: Request) -> Response:
        """Push/fold mistakes across reviewed tournaments, ranked by EV lost. Needs Max.

        It takes the filters of `GET tournaments/`.
        """
        return Response(LeaksSerializer(selectors.leaks_of(signed_in(request), _chosen(request))).data)


class ReviewManyView(APIView):
    @extend_schema(parameters=[TournamentQuerySerializer], request=None, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Review the latest 200 tournaments that have no review, or an outdated one. Needs Max.

        It takes the filters of `GET tournaments/` in its address.
        """
        return accepted(services.request_reviews(owner=signed_in(request), tournaments=_chosen(request)))


def _not_made() -> _NotMade:
    return _NotMade("not_requested", "This has not been made for this tournament yet. Ask for it first.")


def _tournament(request: Request, pk: UUID) -> Tournament:
    return get_object_or_404(Tournament, owner=signed_in(request), pk=pk)


def _chosen(request: Request) -> QuerySet[Tournament]:
    return listing(signed_in(request), **validated(TournamentQuerySerializer, request.query_params)).visible

"""What the two links give, to people with no account."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from live.models import LiveGame
from live.selectors import linked_by
from live.serializers.replies import KeptBoardSerializer, LiveBoardSerializer
from live.services import check_open
from settlement.views.public import PrivateView

from . import log


class FollowedView(PrivateView):
    @extend_schema(responses=LiveBoardSerializer)
    def get(self, request: Request, token: str) -> Response:
        """The live night that a share link opens. Once it is closed, `shared/{token}/` has it instead."""
        return Response(LiveBoardSerializer(linked_by("share_token", token)).data)


class CoHostView(PrivateView):
    @extend_schema(responses=KeptBoardSerializer)
    def get(self, request: Request, token: str) -> Response:
        """The night that a co-host's link opens, until it is closed."""
        return Response(KeptBoardSerializer(_open_night(token)).data)


class CoHostEventsView(PrivateView):
    @log.WRITES
    def post(self, request: Request, token: str) -> Response:
        """Write a line in the log, as the host does."""
        return log.write(request, linked_by("co_host_token", token), token)


class CoHostStrikeView(PrivateView):
    @log.STRIKES
    def post(self, request: Request, token: str, event_id: UUID) -> Response:
        """Strike out a wrong line."""
        return log.strike(linked_by("co_host_token", token), event_id, token)


class CoHostDealView(PrivateView):
    @log.PREVIEWS
    def post(self, request: Request, token: str) -> Response:
        """What a deal would pay, by ICM and by chips."""
        return log.preview(request, _open_night(token))


def _open_night(token: str) -> LiveGame:
    check_open(night := linked_by("co_host_token", token))
    return night

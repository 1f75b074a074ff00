from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from bankroll.serializers.sessions import SessionSerializer
from core.api.requests import validated
from settlement.models import Game
from settlement.services.hosts import claim_player, host_session, release_player


class HostPlayerSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField(help_text="The id of one of the night's players.")
    minutes = serializers.IntegerField(
        min_value=1, required=False, help_text="Needed if the ledger has no times."
    )
    room = serializers.CharField(required=False, help_text="By default, the group's name.")


class HostSessionView(APIView):
    serializer_class = SessionSerializer

    def get(self, request: Request, pk: UUID) -> Response:
        """The host's own session for this night."""
        if (session := host_session(self._game(pk))) is None:
            raise Http404
        return Response(SessionSerializer(session).data)

    @extend_schema(request=HostPlayerSerializer)
    def put(self, request: Request, pk: UUID) -> Response:
        """Say which player you were. Their result becomes a session, which follows corrections."""
        game, choice = self._game(pk), validated(HostPlayerSerializer, request.data)
        if (player := game.players.filter(pk=choice.pop("player")).first()) is None:
            raise serializers.ValidationError({"player": _("That is not one of this night's players.")})
        return Response(SessionSerializer(claim_player(player=player, **choice)).data)

    def delete(self, request: Request, pk: UUID) -> Response:
        """Take the night out of your sessions."""
        release_player(game=self._game(pk))
        return Response(status=204)

    def _game(self, pk: UUID) -> Game:
        return get_object_or_404(Game, owner=signed_in(self.request), pk=pk)

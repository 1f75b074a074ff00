"""Keeping the log, which the host and a co-host do alike."""

from dataclasses import fields
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from core.api.fields import RemarkSerializer
from core.api.requests import validated
from live import services
from live.models import LiveGame
from live.selectors import board_of
from live.serializers.replies import DealAnswerSerializer, EventSerializer, LoggedSerializer
from live.serializers.requests import DealQuestionSerializer, NewEventSerializer
from live.table.payouts import Method

WRITES = extend_schema(request=NewEventSerializer, responses={201: LoggedSerializer, 200: LoggedSerializer})
STRIKES = extend_schema(request=None, responses={204: None})
PREVIEWS = extend_schema(request=DealQuestionSerializer, responses=DealAnswerSerializer)


def write(request: Request, night: LiveGame, co_host_token: str = "") -> Response:
    data = validated(NewEventSerializer, request.data)
    origin: dict[str, Any] = {
        each.name: data.pop(each.name) for each in fields(services.Origin) if each.name in data
    }
    logged = services.log_event(
        night=night,
        replaces=data.pop("replaces", None),
        tap=services.Tap(**data),
        origin=services.Origin(**origin, co_host_token=co_host_token),
    )
    shown = EventSerializer(logged.event, context={"currency": night.currency}).data
    warnings = RemarkSerializer(logged.warnings, many=True).data
    return Response({**shown, "warnings": warnings}, 201 if logged.is_new else 200)


def strike(night: LiveGame, event_id: UUID, co_host_token: str = "") -> Response:
    services.strike_event(night=night, event_id=event_id, origin=services.Origin(co_host_token=co_host_token))
    return Response(status=204)


def preview(request: Request, night: LiveGame) -> Response:
    deals = services.preview_deal(board_of(night), **validated(DealQuestionSerializer, request.data))
    players = [
        {"name": name} | {method.value: deals[method][name] for method in Method}
        for name in deals[Method.ICM]
    ]
    return Response(DealAnswerSerializer({"players": players}, context={"currency": night.currency}).data)

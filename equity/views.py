from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import PublicView
from core.serializers import JobSerializer
from core.views import accepted

from . import services
from .icm import icm, payout_warnings
from .odds import hit_outs, odds_against, pot_odds, probability_of
from .questions import Question
from .serializers import (
    EquitySerializer,
    IcmCalculatorSerializer,
    OddsSerializer,
    OutsSerializer,
    PotOddsSerializer,
    QuestionSerializer,
)

F = TypeVar("F", bound=Callable[..., Response])


def _asking(name: str, **body: Any) -> OpenApiExample:
    return OpenApiExample(name, body, request_only=True)


def _calculator(serializer: Any, request: dict[str, Any], reply: dict[str, Any]) -> Callable[[F], F]:
    examples = [_asking("Question", **request), OpenApiExample("Answer", reply, response_only=True)]
    return extend_schema(request=serializer, responses=serializer, examples=examples)


class CalculatorView(PublicView):
    throttle_scope = "calculator"


class EquityView(CalculatorView):
    @extend_schema(
        request=QuestionSerializer,
        responses=EquitySerializer,
        examples=[
            _asking("Two hands", hands=["AhKh", "QsQd"]),
            _asking("A draw against a range", hands=["9h8h", "QQ+,AKs"], board="7h6h2c", next_cards=True),
            _asking("Five random opponents", hands=["AsAd", "", "", "", "", ""], samples=500_000, seed=7),
            _asking("Omaha", game="omaha", hands=["AsAhKsKh", "JdTd9c8c", "QcQd"]),
        ],
    )
    def post(self, request: Request) -> Response:
        """Each player's share of the pot in Hold'em or Omaha. Too large a question is refused as `too_large`."""
        answer = services.calculate(Question(**validated(QuestionSerializer, request.data)))
        return Response(EquitySerializer(asdict(answer)).data)


class EquityJobView(APIView):
    throttle_scope = "calculator"

    @extend_schema(
        request=QuestionSerializer,
        responses={202: JobSerializer},
        examples=[
            _asking("To a hundredth of a point", hands=["JJ+,AK", "22+,ATs+", ""], target_margin=0.0001),
            _asking("Two wide ranges, exactly", hands=["22+,A2+,K9+", ""], method="exact"),
        ],
    )
    def post(self, request: Request) -> Response:
        """The same question with higher limits. The job's `result` is the running estimate, then the answer."""
        question = Question(**validated(QuestionSerializer, request.data))
        return accepted(services.start_calculation(question, owner_id=signed_in(request).pk))


class PotOddsView(CalculatorView):
    @_calculator(
        PotOddsSerializer,
        {"pot": 100, "bet": 50, "equity": 0.3},
        {"break_even": 0.25, "odds": 3, "final_pot": 200, "ev": 10},
    )
    def post(self, request: Request) -> Response:
        """The price of a call, heads-up and with no more betting."""
        return Response(PotOddsSerializer(pot_odds(**validated(PotOddsSerializer, request.data))).data)


class OddsView(CalculatorView):
    @_calculator(OddsSerializer, {"probability": 0.2}, {"probability": 0.2, "odds": 4})
    def post(self, request: Request) -> Response:
        """A probability as odds against, or the other way round."""
        data = validated(OddsSerializer, request.data)
        if "odds" in data:
            return Response({"probability": probability_of(data["odds"]), "odds": data["odds"]})
        return Response({"probability": data["probability"], "odds": odds_against(data["probability"])})


class OutsView(CalculatorView):
    @_calculator(
        OutsSerializer,
        {"outs": 9, "street": "flop"},
        {"next_card": 0.1915, "by_river": 0.3497, "rule_of_2": 0.18, "rule_of_4": 0.36},
    )
    def post(self, request: Request) -> Response:
        """The exact chance of hitting an out, beside the rule of 2 and 4."""
        return Response(OutsSerializer(hit_outs(**validated(OutsSerializer, request.data))).data)


class IcmView(CalculatorView):
    @_calculator(
        IcmCalculatorSerializer,
        {"stacks": [7000, 3000], "payouts": [65, 35]},
        {"equity": [56, 44], "warnings": []},
    )
    def post(self, request: Request) -> Response:
        """What each stack is worth in prizes, by the Independent Chip Model (Malmuth-Harville)."""
        data = validated(IcmCalculatorSerializer, request.data)
        return Response(
            IcmCalculatorSerializer({"equity": icm(**data), "warnings": payout_warnings(**data)}).data
        )

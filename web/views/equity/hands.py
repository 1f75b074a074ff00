"""The equity calculator. What is too large to answer on the spot becomes a job, for those signed in."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core import jobs
from core.errors import Refusal
from core.idempotency.marks import writes_only_with
from equity import limits, services
from equity.cards import CARD_NAMES, CLASS_COMBOS, CLASSES, RANKS, combo_index, format_cards
from equity.questions import CATEGORIES, Question
from equity.ranges import parse_range
from equity.spots import read_spot
from equity.tasks import CalculateEquity
from web.forms.equity import PotOddsForm, SpotForm, seat_name
from web.refusals import shown_on
from web.views.common import is_htmx, private, throttle

DECK = [rank + suit for suit in "shdc" for rank in reversed(RANKS)]
CATEGORY_NAMES = [
    _("High card"),
    _("Pair"),
    _("Two pair"),
    _("Three of a kind"),
    _("Straight"),
    _("Flush"),
    _("Full house"),
    _("Four of a kind"),
    _("Straight flush"),
]
LIFTED_BY_A_JOB = {limits.SAMPLES.name, limits.MILLISECONDS.name}


@writes_only_with()
def calculator(request: HttpRequest) -> HttpResponse:
    form = SpotForm.of(request)
    context: dict[str, Any] = {"form": form, "price": PotOddsForm(), "deck": DECK, "classes": CLASSES}
    if form.is_valid():
        with shown_on(form):
            throttle(request, "calculator")
            if isinstance(request.user, User):
                for job in request.user.jobs.filter(
                    pk=form.cleaned_data["replaces"], kind=CalculateEquity.kind
                ):
                    jobs.cancel(job)
            context |= _ask(request, form.question())
    return render(request, f"web/equity/{'answer' if is_htmx(request) else 'hands'}.html", context)


@private
def running(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    job = get_object_or_404(user.jobs, pk=pk, kind=CalculateEquity.kind)
    shown = _shown(Question(**job.payload), job.result) if job.result else {}
    return render(request, "web/equity/answer.html", {"job": job, **shown})


def range_classes(request: HttpRequest) -> JsonResponse:
    """A range as the grid shows it: the classes that are wholly in it, and the rest spelled out."""
    throttle(request, "calculator")
    try:
        weights = parse_range(request.GET.get("range", "")).weights
    except Refusal:
        return JsonResponse({"whole": [], "partial": {}})
    whole, partial = [], {}
    for hand, combos in CLASS_COMBOS.items():
        held = {format_cards(combo): float(weights[combo_index(*combo)]) for combo in combos}
        distinct = set(held.values())
        if distinct == {1}:
            whole.append(hand)
        elif any(distinct):
            entries = {hand: distinct.pop()} if len(distinct) == 1 else held
            spelled = (
                name + f":{weight:.6f}".rstrip("0") * (weight < 1)
                for name, weight in entries.items()
                if weight
            )
            partial[hand] = {"text": ",".join(spelled), "combos": sum(held.values())}
    return JsonResponse({"whole": whole, "partial": partial})


def _ask(request: HttpRequest, question: Question) -> dict[str, Any]:
    try:
        return _shown(question, asdict(services.calculate(question)))
    except Refusal as refusal:
        if refusal.extra.get("limit") not in LIFTED_BY_A_JOB:
            raise
    if not isinstance(request.user, User):
        return {"needs_account": True}
    return {"job": services.start_calculation(question, owner_id=request.user.pk)}


def _shown(question: Question, answer: dict[str, Any]) -> dict[str, Any]:
    spot = read_spot(question.hands, question.board, question.dead, question.game)
    players = answer["players"]
    seats = [
        {
            "name": seat_name(index),
            "cards": format_cards(seat.cards).ljust(2 * spot.hand_size, "?"),
            "range": seat.range and question.hands[index],
            "player": players[index],
        }
        for index, seat in enumerate(spot.seats)
    ]
    made = ([player["categories"][category] for player in players] for category in CATEGORIES)
    possible = (card for card in answer["next_cards"] or () if card["equity"] is not None)
    return {
        "answer": answer,
        "seats": seats,
        "board": [CARD_NAMES[card] for card in spot.board],
        # A long simulation has a margin that two decimals would show as nothing.
        "decimals": 3 if 0 < max(player["margin"] for player in players) < 0.0002 else 2,
        "hero_percent": players[0]["equity"] * 100,
        "categories": list(zip(CATEGORY_NAMES, made, strict=True))[::-1],
        "next_cards": sorted(possible, key=lambda card: -card["equity"]),
    }

"""The cash statement, and the hands behind it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from cash import selectors, services
from cash.export import hands_csv
from cash.statement import Sums
from core.api.downloads import download
from core.money import Money
from hands.queries import GAMES
from hands.selectors.stored import line_of
from web.calendars import PlayedDay, month_of
from web.forms.cash import CashHandsForm, CashScopeForm, CashSpanForm
from web.refusals import shown_on
from web.templatetags.figures import dated, day, number
from web.templatetags.study import chips
from web.views.common import paginate, private

BUY_IN_BB = 100
SITTINGS_A_PAGE = 10
HANDS_A_PAGE = 50


@private
def statement(request: HttpRequest, user: User) -> HttpResponse:
    form = CashScopeForm(request.GET)
    report = selectors.cash_statement(user, **form.criteria())
    found, currency = report.statement, report.currency or "USD"
    context: dict[str, Any] = {
        "form": form,
        "is_refined": form.errors or form.criteria().keys() - {"currency"},
        "report": report,
        "statement": found,
        "currency": currency,
        "has_both": bool(report.currencies) and user.tournaments.exists(),
        "by_day": request.GET.get("by") == "day",
    }
    if found.days:
        days = [PlayedDay(date, sums, sums.result_bb / BUY_IN_BB) for date, sums in found.days.items()]
        context |= _tables(report) | {
            "month": month_of(days, request.GET.get("day", "")),
            "page": paginate(request, found.sittings[::-1], SITTINGS_A_PAGE),
            **_curve(report, currency, by_day=context["by_day"]),
        }
    return render(request, "web/cash/statement.html", context)


@private
def hands(request: HttpRequest, user: User) -> HttpResponse:
    form = CashHandsForm(request.GET)
    chosen = form.criteria()
    context: dict[str, Any] = {"form": form, "chosen": chosen}
    with shown_on(form):
        found, context["remarks"] = selectors.cash_hands(user, **chosen)
        page: Any = paginate(request, found, HANDS_A_PAGE)
        context["page"] = page
        context["hands"] = [(line_of(row), row.currency) for row in page]
    return render(request, "web/cash/hands.html", context)


@private
def export(request: HttpRequest, user: User) -> HttpResponse:
    found, _remarks = selectors.cash_hands(user, **CashHandsForm(request.GET).criteria())
    return download(hands_csv(user, found), "feltbook-cash.csv")


@private
def delete(request: HttpRequest, user: User) -> HttpResponse:
    """It shows what would go, and deletes it on a POST to the same address."""
    form = CashSpanForm(request.GET)
    chosen = form.criteria()
    context: dict[str, Any] = {"form": form, "chosen": chosen}
    if form.is_valid():
        with shown_on(form):
            services.check_span(selectors.Scope(**chosen))
            if request.method == "POST":
                services.delete_hands(owner=user, **chosen)
                messages.success(request, _("The hands were deleted."))
                return redirect("cash-statement")
            codes = [chosen["currency"]] if "currency" in chosen else selectors.currencies(user)
            reports = (selectors.cash_statement(user, **chosen | {"currency": code}) for code in codes)
            context["going"] = [each for each in reports if each.statement.totals.hands]
    return render(request, "web/cash/delete.html", context)


def _tables(report: selectors.Report) -> dict[str, list[tuple[str, Sums]]]:
    return {
        "by_stakes": [
            (
                f"{GAMES[each.game]} {chips(each.small_blind)}/{chips(each.big_blind)}",
                each.totals,
            )
            for each in report.by_stakes
        ],
        "by_position": [(name or _("Unknown"), sums) for name, sums in report.by_position.items()],
        "by_month": [
            (dated(start, "yMMMM"), sums) for start, sums in reversed(report.statement.by_month.items())
        ],
    }


def _curve(report: selectors.Report, currency: str, *, by_day: bool) -> dict[str, Any]:
    found = report.statement
    points = list(found.by_day.values()) if by_day else found.by_hand
    hands = _("%(count)s hands") % {"count": number(found.totals.hands)}
    names = {
        "showdown": _("At showdown"),
        "non_showdown": _("Without showdown"),
        "adjusted_minor": _("All-in adjusted"),
        "result": _("Result"),
    }
    return {
        "lines": [
            (field, name, [Money(getattr(point, field), currency) for point in points])
            for field, name in names.items()
        ],
        "ends": (day(min(found.days)), day(max(found.days))) if by_day else ("0", hands),
    }

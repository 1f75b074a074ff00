from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from core.api.downloads import download
from overview import selectors
from overview.arithmetic.rates import YEARS
from web.forms.overview import YearForm
from web.views.common import private


@private
def report(request: HttpRequest, user: User) -> HttpResponse:
    form = YearForm(request)
    found = selectors.year_report(user, **form.criteria())
    years = [str(year) for year in (found.year - 1, found.year, found.year + 1) if year in YEARS]
    context = {"form": form, "report": found, "year": str(found.year), "years": years}
    return form.remembered_by(render(request, "web/overview/year.html", context))


@private
def export(request: HttpRequest, user: User) -> HttpResponse:
    found = selectors.year_report(user, **YearForm(request).criteria())
    return download(selectors.year_csv(found), f"feltbook-{found.year}.csv")

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from bankroll import selectors, services
from web.forms.bankrolls import LimitsForm
from web.forms.fields import usual_currency
from web.refusals import shown_on
from web.views.common import private


@private
def monthly(request: HttpRequest, user: User) -> HttpResponse:
    month = selectors.this_month(user)
    currencies = [code for _room, code in selectors.places(user)] or [usual_currency()]
    form = LimitsForm.of(request, month=month, currencies=currencies)
    if form.is_valid():
        with shown_on(form):
            services.set_monthly_limits(owner=user, **form.limits())
            messages.success(request, _("Limits saved."))
            return redirect("own-limits")
    context = {"form": form, "month": month, "running_sessions": selectors.running_sessions(user)}
    return render(request, "web/bankroll/limits.html", context)

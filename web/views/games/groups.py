from uuid import UUID

from django.contrib import messages
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from settlement import services
from settlement.selectors import games_in_full, open_games, standings, tabs_in_full
from settlement.sheets import sheet_of
from web.forms.groups import GroupForm, PeriodForm
from web.refusals import shown_on
from web.views.common import private

LATEST_NIGHTS = 5


@private
def overview(request: HttpRequest, user: User) -> HttpResponse:
    form = GroupForm.of(request)
    if form.is_valid():
        with shown_on(form):
            return redirect("group", services.create_group(owner=user, **form.cleaned_data).pk)
    context = {
        "form": form,
        "groups": user.game_groups.annotate(nights=Count("games"), last=Max("games__played_on")).order_by(
            "name"
        ),
        "tabs": [(tab, sheet_of(tab)) for tab in tabs_in_full().filter(owner=user, group=None)],
    }
    return render(request, "web/games/groups.html", context)


@private
def group(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found, period = get_object_or_404(user.game_groups, pk=pk), PeriodForm(request.GET)
    context = {
        "group": found,
        "members": sorted(found.members.all(), key=lambda member: member.name.casefold()),
        "period": period,
        "standings": standings(found, **period.chosen()),
        "nights": [(game, sheet_of(game)) for game in games_in_full().filter(group=found)[:LATEST_NIGHTS]],
        "open_nights": open_games(found).count(),
        "tabs": [(tab, sheet_of(tab)) for tab in tabs_in_full().filter(group=found)],
    }
    return render(request, "web/games/group.html", context)


@private
def rename(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    found = get_object_or_404(user.game_groups, pk=pk)
    form = GroupForm.of(request, initial={"name": found.name})
    if form.is_valid():
        with shown_on(form):
            services.rename_group(group=found, **form.cleaned_data)
            return redirect("group", pk)
    return render(request, "web/games/rename.html", {"form": form, "group": found})


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    services.delete_group(group=get_object_or_404(user.game_groups, pk=pk))
    messages.success(request, _("The group was deleted. Its nights were kept."))
    return redirect("groups")

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from core.admin import InspectOnlyAdmin
from settlement.admin import InspectOnlyInline

from . import services
from .models import ChipSet, Event, LiveGame


class EventInline(InspectOnlyInline):
    model = Event
    fields = ["number", "at", "kind", "player", "amount_minor", "details", "by_co_host", "struck_at"]


@admin.register(LiveGame)
class LiveGameAdmin(InspectOnlyAdmin[LiveGame]):
    """The operator can end its links, but does not see them."""

    exclude = ["share_token", "co_host_token"]
    list_display = ["created_at", "kind", "title", "owner", "group", "currency", "game"]
    list_filter = ["kind", ("game", admin.EmptyFieldListFilter)]
    list_select_related = ["owner", "group", "game"]
    search_fields = ["=id", "owner__email", "group__name"]
    inlines = [EventInline]
    actions = ["revoke_links"]

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("live.change_livegame")

    @admin.action(description="Revoke the share and co-host links", permissions=["revoke"])
    def revoke_links(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for night in queryset:
            services.set_link(night=night, field="co_host_token", is_open=False)
            if not night.game_id:
                services.set_link(night=night, field="share_token", is_open=False)


@admin.register(ChipSet)
class ChipSetAdmin(InspectOnlyAdmin[ChipSet]):
    list_display = ["group", "colours"]
    list_select_related = ["group"]
    search_fields = ["group__name", "group__owner__email"]

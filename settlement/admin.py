from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from core.admin import InspectOnlyAdmin

from . import services
from .models import Game, Group, Member, NonPlayer, Player, Tab, Transfer


class InspectOnlyInline(admin.TabularInline[Any, Any]):
    can_delete = False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class PlayerInline(InspectOnlyInline):
    model = Player
    fields = ["name", "nicknames", "buy_in_minor", "cash_out_minor", "adjustment_minor", "minutes"]


class NonPlayerInline(InspectOnlyInline):
    model = NonPlayer
    fields = ["name", "pix_kind", "show_payment_details"]


class TransferInline(InspectOnlyInline):
    model = Transfer
    fields = [
        "payer",
        "payee",
        "amount_minor",
        "paid_at",
        "paid_by",
        "paid_to",
        "claimed_minor",
        "claimed_at",
    ]


class MemberInline(InspectOnlyInline):
    model = Member
    fields = ["name", "aliases", "pix_kind", "show_payment_details"]


class SharedAdmin(InspectOnlyAdmin[Any]):
    """The operator can end a link, but does not see it."""

    exclude = ["share_token"]
    list_filter = ["currency"]
    list_select_related = ["owner", "group"]
    search_fields = ["=id", "owner__email", "group__name"]
    actions = ["revoke_links"]

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"settlement.change_{self.opts.model_name}")

    @admin.action(description="Revoke the share links", permissions=["revoke"])
    def revoke_links(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for shared in queryset:
            services.revoke_link(shared=shared)


@admin.register(Game)
class GameAdmin(SharedAdmin):
    list_display = ["played_on", "title", "owner", "group", "currency", "created_at"]
    date_hierarchy = "played_on"
    inlines = [PlayerInline, NonPlayerInline, TransferInline]


@admin.register(Tab)
class TabAdmin(SharedAdmin):
    list_display = ["created_at", "owner", "group", "currency"]
    inlines = [TransferInline]


@admin.register(Group)
class GroupAdmin(InspectOnlyAdmin[Group]):
    list_display = ["name", "owner", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__email"]
    inlines = [MemberInline]

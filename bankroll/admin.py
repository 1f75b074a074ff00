from django.contrib import admin

from core.admin import InspectOnlyAdmin

from .models import Entry, MonthlyLimit, ReserveRule, RoomName, RunningSession, Session, TicketUse


@admin.register(Session)
class SessionAdmin(InspectOnlyAdmin[Session]):
    list_display = ["started_at", "owner", "kind", "room", "currency", "cost_minor", "result_minor"]
    list_filter = ["kind"]
    search_fields = ["=id", "owner__email", "room", "=tournament_number"]


@admin.register(RunningSession)
class RunningSessionAdmin(InspectOnlyAdmin[RunningSession]):
    list_display = ["started_at", "owner", "kind", "room", "currency", "cost_minor"]
    list_filter = ["kind"]
    search_fields = ["=id", "owner__email", "room"]


@admin.register(Entry)
class EntryAdmin(InspectOnlyAdmin[Entry]):
    list_display = ["date", "owner", "kind", "room", "currency", "amount_minor"]
    list_filter = ["kind"]
    search_fields = ["=id", "owner__email", "room"]


@admin.register(ReserveRule)
class ReserveRuleAdmin(InspectOnlyAdmin[ReserveRule]):
    list_display = ["owner", "room", "currency", "buy_ins", "reference_buy_in_minor"]
    search_fields = ["owner__email", "room"]


@admin.register(RoomName)
class RoomNameAdmin(InspectOnlyAdmin[RoomName]):
    list_display = ["key", "room", "owner"]
    search_fields = ["owner__email", "key", "room"]


@admin.register(TicketUse)
class TicketUseAdmin(InspectOnlyAdmin[TicketUse]):
    list_display = ["owner", "network", "number", "paid_with_ticket"]
    search_fields = ["owner__email", "=number"]


@admin.register(MonthlyLimit)
class MonthlyLimitAdmin(InspectOnlyAdmin[MonthlyLimit]):
    list_display = ["owner", "currency", "maximum"]
    search_fields = ["owner__email"]

from django.contrib import admin

from core.admin import InspectOnlyAdmin

from .models import Change, Feed


@admin.register(Feed)
class FeedAdmin(InspectOnlyAdmin[Feed]):
    list_display = ["owner", "last_number", "forgotten_through"]
    list_select_related = ["owner"]
    search_fields = ["owner__email"]


@admin.register(Change)
class ChangeAdmin(InspectOnlyAdmin[Change]):
    list_display = ["owner", "number", "type", "object_id", "stamp"]
    list_select_related = ["owner"]
    search_fields = ["owner__email", "=object_id"]

from django.contrib import admin

from core.admin import InspectOnlyAdmin

from .models import Note, PlayerNote, Tag


@admin.register(Note)
class NoteAdmin(InspectOnlyAdmin[Note]):
    list_display = ["__str__", "owner", "updated_at"]
    list_filter = ["network"]
    list_select_related = ["owner"]
    search_fields = ["=hand_number", "=tournament_number", "owner__email"]


@admin.register(Tag)
class TagAdmin(InspectOnlyAdmin[Tag]):
    list_display = ["name", "note", "owner", "created_at"]
    list_select_related = ["note", "owner"]
    search_fields = ["name", "owner__email"]
    ordering = ["-created_at"]


@admin.register(PlayerNote)
class PlayerNoteAdmin(InspectOnlyAdmin[PlayerNote]):
    list_display = ["name", "network", "colour", "owner", "updated_at"]
    list_filter = ["network", "colour"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__email"]

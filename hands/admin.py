from django.contrib import admin

from core.admin import InspectOnlyAdmin

from .models import Appearance, Hand


@admin.register(Hand)
class HandAdmin(InspectOnlyAdmin[Hand]):
    list_display = ["number", "dossier", "index"]
    list_select_related = ["dossier"]
    search_fields = ["=number", "=dossier__number"]


@admin.register(Appearance)
class AppearanceAdmin(InspectOnlyAdmin[Appearance]):
    list_display = ["__str__", "dossier", "hand_count"]
    list_select_related = ["dossier"]
    search_fields = ["=name", "=dossier__number"]

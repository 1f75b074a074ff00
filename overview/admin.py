from django.contrib import admin

from core.admin import InspectOnlyAdmin

from .models import ExchangeRate


@admin.register(ExchangeRate)
class ExchangeRateAdmin(InspectOnlyAdmin[ExchangeRate]):
    list_display = ["date", "owner", "from_currency", "to_currency", "rate"]
    search_fields = ["=id", "owner__email"]

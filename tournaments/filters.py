from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters

from .models import Tournament


class TournamentFilter(filters.FilterSet):  # type: ignore[misc]
    search = filters.CharFilter(method="matching", help_text="Part of the name or the number.")

    class Meta:
        model = Tournament
        fields = ["room", "status"]

    def matching(self, tournaments: QuerySet[Tournament], _name: str, text: str) -> QuerySet[Tournament]:
        return tournaments.filter(Q(name__icontains=text) | Q(number__contains=text.removeprefix("#")))

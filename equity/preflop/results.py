"""The schema's account of what a `preflop` job returns."""

from typing import Any

from rest_framework import serializers

from equity.pushfold.results import SolutionSerializer, by_class

from .betting import Kind


class PreflopActionSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField([kind.value for kind in Kind])
    to = serializers.FloatField(allow_null=True, help_text="The bet that it makes. Null for a fold.")
    share = serializers.FloatField(help_text="Of the seat's range.")
    hands = by_class("How often each class of hand takes it.")
    ev = by_class("Of each class of hand, if it takes it.")
    mistakes = serializers.ListField(
        child=serializers.CharField(),
        help_text="The classes with which it loses more than the model can vouch for.",
    )


class PreflopSolutionSerializer(SolutionSerializer):
    seat = serializers.IntegerField(help_text="The seat to act: from 0, in order of action.")
    pot = serializers.FloatField(help_text="In big blinds.")
    range = by_class("How often each class of hand gets here.")
    actions = PreflopActionSerializer(many=True)

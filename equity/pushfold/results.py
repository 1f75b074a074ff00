"""The schema's account of what a `push_fold` job returns."""

from typing import Any

from rest_framework import serializers

from core.api.fields import RemarkSerializer


def by_class(help_text: str) -> serializers.DictField:
    """A number for each of the 169 classes of hand, such as `AKs`."""
    return serializers.DictField(child=serializers.FloatField(), help_text=help_text)


class SolutionSerializer(serializers.Serializer[Any]):
    model = serializers.ChoiceField(["chips", "icm"], help_text="EVs are in big blinds, or in prize money.")
    big_blind_value = serializers.FloatField(help_text="Divide an EV by it for big blinds.")
    best_response_gain = serializers.FloatField(
        help_text="How far from equilibrium the solver stopped, in big blinds a hand."
    )


class SolvedDecisionSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(help_text="From 0, in order of action.")
    all_in = serializers.ListField(child=serializers.IntegerField(), help_text="The seats already all-in.")
    share = serializers.FloatField(help_text="Of the 1,326 combinations, those that go all-in.")
    reach = serializers.FloatField(help_text="How often the decision comes up.")
    effective_stack = serializers.FloatField()
    fold_ev = serializers.FloatField()
    hands = by_class("How often each class of hand goes all-in.")
    ev = by_class("Of each class of hand, if it goes all-in.")


class PushFoldSolutionSerializer(SolutionSerializer):
    iterations = serializers.IntegerField()
    all_in_by_posting = serializers.ListField(
        child=serializers.IntegerField(), help_text="The seats that the blinds and antes put all-in."
    )
    decisions = SolvedDecisionSerializer(many=True)
    warnings = RemarkSerializer(many=True)

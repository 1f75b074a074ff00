from typing import Any

from rest_framework import serializers

from core.api.fields import MinorUnitsField, RemarkSerializer
from core.choices import choices
from mentor.grading.grades import Model, Verdict
from mentor.grading.spots import Facing, Play


class _OptionalChoice(serializers.ChoiceField):
    """The database's empty string is the API's null."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options, allow_null=True)

    def to_representation(self, value: Any) -> Any:
        return value or None


class ReviewFilterSerializer(serializers.Serializer[Any]):
    show = serializers.ChoiceField(["all", "off_table"], default="all")


class EarlierActionSerializer(serializers.Serializer[Any]):
    position = serializers.CharField()
    action = serializers.CharField(help_text="`call` (a limp too), `raise` or `all_in`.")
    to = serializers.FloatField(allow_null=True, help_text="Of a raise or an all-in, in big blinds.")


class OptionSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(choices(Play), source="play")
    to = serializers.FloatField(allow_null=True, help_text="Of a raise, in big blinds.")


class GradedOptionSerializer(OptionSerializer):
    share = serializers.FloatField(help_text="Of the hands that reach this decision.")
    gain_bb = serializers.FloatField(help_text="With the hand held, over the first option.")


class PushFoldDecisionSerializer(serializers.Serializer[Any]):
    """EVs are in big blinds. Under ICM, those are of average worth in prize money."""

    hand = serializers.CharField(source="hand_id", help_text="For `GET hands/{id}/`.")
    hand_number = serializers.CharField()
    ordinal = serializers.IntegerField(help_text="The hand's place in the tournament, from 1.")
    turn = serializers.IntegerField(help_text="Which of your decisions in that hand, from 1.")
    cards = serializers.ListField(source="hole_cards", child=serializers.CharField())
    position = serializers.CharField()
    players = serializers.IntegerField()
    effective_stack_bb = serializers.FloatField()
    facing = serializers.ChoiceField(choices(Facing))
    all_in_from = serializers.ListField(child=serializers.CharField(), help_text="Positions already all-in.")
    line = EarlierActionSerializer(many=True, help_text="What came before, folds apart.")
    action = serializers.ChoiceField(choices(Play), source="play", help_text="`all_in` includes calling one.")
    verdict = serializers.ChoiceField(choices(Verdict))
    reason = RemarkSerializer(
        allow_null=True, help_text="What it `depends` on, or why it is `ungraded` and what follows is null."
    )
    assumptions = RemarkSerializer(many=True)
    options = GradedOptionSerializer(many=True)
    model = _OptionalChoice(choices(Model))
    equilibrium_action = _OptionalChoice(choices(Play), source="best_play")
    all_in_gain_bb = serializers.FloatField(allow_null=True, help_text="Going all-in, less folding.")
    ev_lost_bb = serializers.FloatField(allow_null=True)
    ev_lost = MinorUnitsField(source="ev_lost_minor", allow_null=True, help_text="In money; only under ICM.")
    currency = serializers.CharField(allow_blank=True)
    tolerance_bb = serializers.FloatField(allow_null=True, help_text="A loss up to this is `close`.")
    range_share = serializers.FloatField(allow_null=True)
    range_text = serializers.CharField(allow_null=True)
    range = serializers.DictField(
        child=serializers.FloatField(),
        allow_null=True,
        help_text="Each class's chance of not folding, or of raising where a check is free.",
    )


class PushFoldReviewSerializer(serializers.Serializer[Any]):
    tournament = serializers.UUIDField(source="tournament.pk")
    updated_at = serializers.DateTimeField()
    outdated = serializers.BooleanField(source="is_outdated")
    model = serializers.ChoiceField(["chips", "icm", "mixed"], allow_null=True)
    counts = serializers.DictField(
        child=serializers.IntegerField(), help_text="By verdict, whatever the filter."
    )
    ev_lost_bb = serializers.FloatField(help_text="By the mistakes.")
    notes = RemarkSerializer(many=True)
    decisions = PushFoldDecisionSerializer(many=True)


class StackBandSerializer(serializers.Serializer[Any]):
    above_bb = serializers.IntegerField()
    up_to_bb = serializers.IntegerField()


class LeakSerializer(serializers.Serializer[Any]):
    position = serializers.CharField(allow_null=True)
    stack = StackBandSerializer(allow_null=True)
    facing = serializers.ChoiceField(choices(Facing), allow_null=True)
    decisions = serializers.IntegerField()
    mistakes = serializers.IntegerField()
    too_tight = serializers.IntegerField()
    too_loose = serializers.IntegerField()
    misplayed = serializers.IntegerField(help_text="Worth playing, but not in that way.")
    ev_lost_bb = serializers.FloatField()
    thin = serializers.BooleanField(source="is_thin", help_text="It rests on fewer than three mistakes.")
    hands = serializers.ListField(child=serializers.CharField(), help_text="The ids of its five costliest.")


class LeaksSerializer(serializers.Serializer[Any]):
    reviewed = serializers.IntegerField()
    awaiting_review = serializers.IntegerField(help_text="Left out, having no review or an outdated one.")
    total = LeakSerializer()
    leaks = LeakSerializer(many=True, help_text="By position, stack and what was faced; the costliest first.")
    by_position = LeakSerializer(many=True)
    by_stack = LeakSerializer(many=True)

from typing import Any

from rest_framework import serializers

from core.api.fields import ChosenIdSerializer, RemarkSerializer

from .reports import WordsField
from .reviews import PushFoldDecisionSerializer


class StudyFilterSerializer(serializers.Serializer[Any]):
    studied = serializers.BooleanField(required=False, allow_null=True, default=None)
    tournament = serializers.UUIDField(required=False)


class HandToQueueSerializer(ChosenIdSerializer):
    hand = serializers.CharField(max_length=100, help_text="Its id.")


class StudyChangeSerializer(serializers.Serializer[Any]):
    note = serializers.CharField(required=False, allow_blank=True)
    studied = serializers.BooleanField(required=False)


class StudyHandSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="For `GET hands/{id}/`.")
    tournament = serializers.UUIDField(source="tournament_id")
    ordinal = serializers.IntegerField()
    played_at = serializers.DateTimeField()
    cards = serializers.ListField(child=serializers.CharField())
    board = serializers.ListField(child=serializers.CharField())
    position = serializers.CharField(allow_null=True)
    stack_bb = serializers.FloatField()
    net_bb = serializers.FloatField()


class StudyItemSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="item.pk")
    network = serializers.CharField(source="item.network")
    tournament_number = serializers.CharField(source="item.tournament_number")
    hand_number = serializers.CharField(source="item.hand_number")
    hand = StudyHandSerializer(allow_null=True, help_text="Null while the hand is not imported.")
    reasons = RemarkSerializer(many=True, help_text="Why it was added.")
    note = serializers.CharField(source="item.note", allow_blank=True)
    studied = serializers.BooleanField(source="item.is_studied")
    studied_at = serializers.DateTimeField(source="item.studied_at", allow_null=True)
    created_at = serializers.DateTimeField(source="item.created_at")
    updated_at = serializers.DateTimeField(source="item.updated_at")


class StreetActSerializer(serializers.Serializer[Any]):
    position = serializers.CharField()
    is_hero = serializers.BooleanField()
    move = serializers.CharField()
    amount_bb = serializers.FloatField(help_text="What a call added, or what a bet or a raise came to.")
    all_in = serializers.BooleanField()


class StreetPriceSerializer(serializers.Serializer[Any]):
    to_call_bb = serializers.FloatField()
    pot_bb = serializers.FloatField(help_text="What a call could win.")
    odds = serializers.FloatField(help_text="3 means 3:1.")
    break_even = serializers.FloatField()
    move = serializers.CharField(help_text="What the hero did.")


class StudyStreetSerializer(serializers.Serializer[Any]):
    street = serializers.CharField(source="figures.street")
    board = serializers.ListField(source="figures.board", child=serializers.CharField())
    pot_bb = serializers.FloatField(source="figures.pot_bb", help_text="As the street begins.")
    actions = StreetActSerializer(source="figures.acts", many=True)
    prices = StreetPriceSerializer(
        source="figures.prices", many=True, help_text="Each bet that the hero faced."
    )
    equity = serializers.FloatField(source="figures.equity", allow_null=True)
    against = serializers.ListField(
        source="figures.rivals",
        child=serializers.ListField(child=serializers.CharField()),
        help_text="The cards of each opponent who stayed in. Empty means unseen, and taken to be random.",
    )
    detail = WordsField(source="text")


class StudiedHandSerializer(StudyItemSerializer):
    streets = StudyStreetSerializer(many=True)
    decision = PushFoldDecisionSerializer(allow_null=True)
    notes = RemarkSerializer(many=True)

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from core.api.fields import ChosenIdSerializer, CurrencyField, MinorUnitsField, RemarkSerializer
from settlement.limits import ALIASES
from settlement.models import Group, Member

from .requests import OwnedField, PaymentDetailsSerializer, name_field


class MemberSerializer(PaymentDetailsSerializer):
    id = serializers.UUIDField(read_only=True)
    name = name_field()
    aliases = serializers.ListField(
        child=name_field(),
        required=False,
        max_length=ALIASES.maximum,
        help_text="Their other names in ledgers.",
    )
    updated_at = serializers.DateTimeField(read_only=True)


class MemberMergeSerializer(serializers.Serializer[Any]):
    member = OwnedField(Member, "group__owner", help_text="The member who is to become an alias of this one.")


class MemberMergeOrDryRunSerializer(MemberMergeSerializer):
    dry_run = serializers.BooleanField(default=False, help_text="Give the `warnings`, and merge nothing.")


class MergedMemberSerializer(MemberSerializer):
    warnings = RemarkSerializer(many=True, read_only=True)


class GroupSerializer(serializers.ModelSerializer[Group]):
    members = MemberSerializer(many=True, read_only=True)

    class Meta:
        model = Group
        fields = ["id", "name", "members", "created_at", "updated_at"]


class StandingsQuerySerializer(serializers.Serializer[Any]):
    currency = CurrencyField(required=False, help_text="By default, that of most nights.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return super().get_fields() | {
            "from": serializers.DateField(source="since", required=False),
            "to": serializers.DateField(source="until", required=False),
        }


class StandingPointSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    result = MinorUnitsField(source="result_minor")
    cumulative = MinorUnitsField(source="cumulative_minor")


class StandingSerializer(serializers.Serializer[Any]):
    member = serializers.UUIDField(source="member.id")
    name = serializers.CharField(source="member.name")
    nights = serializers.IntegerField()
    nights_won = serializers.IntegerField()
    buy_in = MinorUnitsField(source="buy_in_minor")
    result = MinorUnitsField(source="result_minor")
    best = MinorUnitsField(source="best_minor")
    worst = MinorUnitsField(source="worst_minor")
    curve = StandingPointSerializer(many=True)


class StandingsSerializer(serializers.Serializer[Any]):
    currency = serializers.CharField(allow_null=True)
    currencies = serializers.ListField(child=serializers.CharField())
    standings = StandingSerializer(source="rows", many=True)


@extend_schema_serializer(component_name="Group")
class NewGroupSerializer(ChosenIdSerializer, GroupSerializer):
    """People who play together."""


class NewMemberSerializer(ChosenIdSerializer, MemberSerializer):
    """One of a group's players."""

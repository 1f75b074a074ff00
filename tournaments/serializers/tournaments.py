from datetime import datetime, tzinfo
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from core.api.fields import ChosenIdSerializer, MinorUnitsField, RemarkSerializer, TextOrNullField
from core.choices import choices
from core.money import written
from histories.networks import Room
from tournaments.models import Correction, ScreenName, Tournament
from tournaments.statement.figures import Totals
from tournaments.statement.labels import label
from tournaments.terms import Format, Status

from .criteria import SelectionSerializer
from .statement import RowSerializer


class TicketSerializer(serializers.Serializer[Any]):
    name = TextOrNullField(help_text="Null for a seat in a satellite's target.")
    value = MinorUnitsField(source="value_minor", allow_null=True)


class ValuesSerializer(serializers.Serializer[Any]):
    status = serializers.ChoiceField(choices(Status))
    currency = TextOrNullField()
    buy_in = MinorUnitsField(source="buy_in_minor", allow_null=True, help_text="The initial entry.")
    investment = MinorUnitsField(source="investment_minor", allow_null=True)
    cash = MinorUnitsField(source="cash_minor", allow_null=True, help_text="Prize plus bounties.")
    bounties = MinorUnitsField(source="bounties_minor", allow_null=True)
    tickets = MinorUnitsField(source="tickets_minor", allow_null=True, help_text="Stated face value.")
    result = MinorUnitsField(source="result_minor", allow_null=True)
    itm = serializers.BooleanField(allow_null=True)
    place = serializers.IntegerField(allow_null=True)


class TournamentSerializer(ValuesSerializer):
    id = serializers.UUIDField()
    room = serializers.ChoiceField(choices(Room))
    number = serializers.CharField()
    name = TextOrNullField()
    label = serializers.SerializerMethodField(  # type: ignore[assignment]
        help_text="Its name, or else a description in the user's language."
    )
    format = serializers.ChoiceField(choices(Format))
    format_basis = TextOrNullField(help_text="`proved`, `inferred` or `player`; null while unclassified.")
    table_size = serializers.IntegerField(allow_null=True)
    field = serializers.IntegerField(allow_null=True)
    entries = serializers.IntegerField()
    estimated_buy_in = MinorUnitsField(
        source="estimated_buy_in_minor",
        allow_null=True,
        help_text="From its name, where the files give no cost. It is never counted.",
    )
    tickets_won = TicketSerializer(many=True, source="tickets_in_currency")
    has_bounties = serializers.BooleanField()
    is_automatic = serializers.BooleanField(help_text="An automatic all-in event, left out of statistics.")
    is_hidden = serializers.BooleanField(help_text="A freeroll with no hands.")
    confirmed_by = TextOrNullField(help_text="`hand`, `audit` or null.")
    audit = serializers.UUIDField(source="audit_id", allow_null=True, help_text="The file that confirms it.")
    from_files = ValuesSerializer(
        source="file_values",
        allow_null=True,
        help_text="What the room's files say, if anything is laid over it.",
    )
    hands = serializers.IntegerField(source="hand_count")
    flight_number = TextOrNullField(help_text="The earlier day that this one continues.")
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField()
    notes = RemarkSerializer(many=True)
    updated_at = serializers.DateTimeField()

    def get_label(self, tournament: Tournament) -> str:
        return label(tournament)

    def to_representation(self, instance: Tournament) -> dict[str, Any]:
        """What the fields would write, without the time that they would take over a page."""
        zone, files = timezone.get_current_timezone(), instance.file_values
        return _values(instance) | {
            "id": str(instance.pk),
            "room": instance.room,
            "number": instance.number,
            "name": instance.name or None,
            "label": label(instance),
            "format": instance.format,
            "format_basis": instance.format_basis or None,
            "table_size": instance.table_size,
            "field": instance.field,
            "entries": instance.entries,
            "estimated_buy_in": _money(instance.estimated_buy_in_minor, instance),
            "tickets_won": [
                {"name": ticket["name"] or None, "value": _money(ticket["value_minor"], instance)}
                for ticket in instance.tickets_won
            ],
            "has_bounties": instance.has_bounties,
            "is_automatic": instance.is_automatic,
            "is_hidden": instance.is_hidden,
            "confirmed_by": instance.confirmed_by or None,
            "audit": instance.audit_id and str(instance.audit_id),
            "from_files": files and _values(files),
            "hands": instance.hand_count,
            "flight_number": instance.flight_number or None,
            "started_at": _instant(instance.started_at, zone),
            "ended_at": _instant(instance.ended_at, zone),
            "notes": self._notes(instance.notes),
            "updated_at": _instant(instance.updated_at, zone),
        }

    def _notes(self, stored: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Most of a page's tournaments have the same ones, which are translated once."""
        said: dict[str, list[dict[str, Any]]] = self.context.setdefault("notes", {})
        if (key := str(stored)) not in said:
            said[key] = [_REMARKS.to_representation(note) for note in stored]
        return said[key]


_REMARKS = RemarkSerializer()


def _values(tournament: Tournament) -> dict[str, Any]:
    return {
        "status": tournament.status,
        "currency": tournament.currency or None,
        "buy_in": _money(tournament.buy_in_minor, tournament),
        "investment": _money(tournament.investment_minor, tournament),
        "cash": _money(tournament.cash_minor, tournament),
        "bounties": _money(tournament.bounties_minor, tournament),
        "tickets": _money(tournament.tickets_minor, tournament),
        "result": _money(tournament.result_minor, tournament),
        "itm": tournament.itm,
        "place": tournament.place,
    }


def _money(minor: int | None, tournament: Tournament) -> str | None:
    return None if minor is None else written(minor, tournament.currency)


def _instant(time: datetime, zone: tzinfo) -> str:
    return time.astimezone(zone).isoformat().replace("+00:00", "Z")


class TournamentCountsSerializer(serializers.Serializer[Any]):
    """`counted`, `pending` and `excluded` add up to `visible`."""

    visible = serializers.IntegerField()
    counted = serializers.IntegerField()
    pending = serializers.IntegerField()
    excluded = serializers.IntegerField()
    hidden = serializers.IntegerField(help_text="Freerolls with no hands, which `show_hidden` adds.")


class ListTotalsSerializer(RowSerializer):
    currency = serializers.CharField()

    def to_representation(self, instance: tuple[str, Totals]) -> dict[str, Any]:
        currency, totals = instance
        return {"currency": currency, **RowSerializer(totals, context={"currency": currency}).data}


@extend_schema_serializer(many=False)
class TournamentPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = TournamentSerializer(many=True)
    counts = TournamentCountsSerializer()
    totals = ListTotalsSerializer(
        many=True, required=False, help_text="With `totals=true`: of those counted."
    )


class ChangesSerializer(serializers.Serializer[Any]):
    format = serializers.ChoiceField(choices(Format), required=False, allow_null=True)
    room = serializers.ChoiceField(choices(Room), required=False, allow_null=True)


class CorrectionSerializer(ChangesSerializer):
    """Null hands a matter back to the files."""

    flight_number = serializers.CharField(
        max_length=20,
        required=False,
        allow_null=True,
        help_text=f"For a later day: the flight that it continues, or `{Correction.NO_FLIGHT}`.",
    )

    def validate(self, attrs: dict[str, str | None]) -> dict[str, str]:
        return {name: value or "" for name, value in attrs.items()}


@extend_schema_serializer(
    examples=[
        OpenApiExample(
            "Every 32-player $0.50",
            {"filter": {"field": 32, "buy_in": "0.50", "currency": "USD"}, "format": "sit_and_go"},
            request_only=True,
        )
    ]
)
class CorrectManySerializer(ChangesSerializer):
    """Null hands a matter back to the files."""

    filter = SelectionSerializer()
    dry_run = serializers.BooleanField(default=False, help_text="Count, and change nothing.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (changes := {name: attrs[name] or "" for name in ("format", "room") if name in attrs}):
            raise serializers.ValidationError(_("Give a format or a room."), "nothing_to_change")
        return {"changes": changes, "dry_run": attrs["dry_run"], **attrs["filter"]}


class CorrectedSerializer(serializers.Serializer[Any]):
    corrected = serializers.IntegerField()


class ScreenNameSerializer(serializers.ModelSerializer[ScreenName]):
    class Meta:
        model = ScreenName
        fields = ["id", "name", "updated_at"]


@extend_schema_serializer(component_name="ScreenName")
class NewScreenNameSerializer(ChosenIdSerializer, ScreenNameSerializer):
    """A name that you already have keeps its id."""

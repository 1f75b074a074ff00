"""From a cash dossier's texts to its day and its hands."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet, Sum

from core.compression import compress
from core.remarks import Remark
from core.sql import raw_bytes
from hands.luck import still_in
from hands.models import Appearance, Hand
from hands.rows import HandRow, Rows, replace_rows, rows_of
from histories import hand as parsed
from imports.evidence import Evidence
from imports.filing import CASH, neighbours
from imports.models import Dossier, Import, SourceText
from imports.rebuilding import Rebuilder, mark_stale, save_as_read

from .models import CashDay
from .played import Outcome, as_hands


@dataclass(frozen=True, slots=True)
class Reading:
    day: CashDay
    rows: Rows
    numbers: set[str]


class CashRebuilder(Rebuilder[Reading]):
    """A room that prints no zone can export one hand under two days. It counts in the earlier one."""

    kind = CASH
    tables = (CashDay, Hand, Appearance)

    def read(self, owner_id: UUID, evidence: Evidence) -> Reading:
        earlier = _numbers_in(_near(owner_id, evidence.network, evidence.number, -1))
        hands = sorted(
            (dated for dated in evidence.hands if dated.hand.number not in earlier),
            key=lambda dated: dated.played_at,
        )
        rows, stakes = rows_of(owner_id, hands), evidence.hands[0].hand.event.stakes
        outcomes = [
            _outcome(dated.hand, dated.hand.hero, row)
            for dated, row in zip(hands, rows.hands, strict=True)
            if dated.hand.hero
        ]
        times = [dated.played_at for dated in evidence.hands]
        assert stakes is not None
        day = CashDay(
            owner_id=owner_id,
            room=evidence.room or evidence.network.room_for(stakes.currency),
            currency=stakes.currency,
            small_blind_minor=stakes.small_blind,
            big_blind_minor=stakes.big_blind,
            first_at=min(times),
            last_at=max(times),
            hand_count=len(outcomes),
            result_minor=sum(outcome.net for outcome in outcomes),
            short_pots=sum(dated.hand.is_short for dated in hands),
            repeats=len(evidence.hands) - len(hands),
            zone_is_assumed=evidence.zone_is_assumed,
            packed=compress(as_hands(outcomes).tobytes()),
        )
        return Reading(day, rows, {row.number for row in rows.hands})

    def write(self, owner_id: UUID, readings: Mapping[Dossier, Reading], gone: Collection[Dossier]) -> None:
        for dossier, reading in readings.items():
            reading.day.dossier = dossier
        save_as_read(list(readings))
        CashDay.objects.filter(dossier__in=list(readings)).delete()
        with raw_bytes():
            CashDay.objects.bulk_create(reading.day for reading in readings.values())
        replace_rows({dossier: reading.rows for dossier, reading in readings.items()})
        for dossier in (*readings, *gone):
            _recheck_later_days(dossier, readings[dossier].numbers if dossier in readings else set())

    def after_import(self, upload: Import) -> Iterator[Remark]:
        days = CashDay.objects.filter(dossier__in=upload.brought(CASH))
        if short := days.aggregate(count=Sum("short_pots"))["count"]:
            yield Remark(
                "pot_is_short",
                "Cash hands that paid out less than their pot, with no reason given: %(count)s. You had folded "
                "in each, so they count.",
                count=short,
            )
        if days.filter(zone_is_assumed=True).exists():
            yield Remark(
                "cash_zone_assumed",
                "Some cash hands name no time zone, so yours was assumed. If their times are wrong, send the "
                "files again with their zone.",
            )


def _outcome(hand: parsed.Hand, hero: parsed.Player, row: HandRow) -> Outcome:
    live, put_in = still_in(hand), hand.pot - hand.dropped
    return Outcome(
        at=row.played_at,
        net=hero.net,
        adjusted=hero.net if row.adjusted_net is None else row.adjusted_net,
        rake=hand.rake * hero.put_in / put_in if put_in else 0,
        big_blind=row.big_blind,
        game=row.game,
        table_size=hand.table_size or 0,
        position=row.position,
        showdown=hero in live and len(live) > 1,
    )


def _near(owner_id: UUID, network: str, number: str, direction: int) -> QuerySet[Dossier]:
    return Dossier.objects.filter(
        owner_id=owner_id, network=network, number__in=neighbours(number, direction)
    )


def _numbers_in(dossiers: QuerySet[Dossier]) -> set[str]:
    texts = SourceText.objects.filter(dossier__in=dossiers, deliveries__isnull=False)
    return {number for numbers in texts.values_list("hand_numbers", flat=True) for number in numbers.split()}


def _recheck_later_days(dossier: Dossier, numbers: set[str]) -> None:
    """Those that left a hand to this one, or count one that it now has."""
    later = _near(dossier.owner_id, dossier.network, dossier.number, 1)
    shares_a_hand = not numbers.isdisjoint(_numbers_in(later))
    mark_stale(later if shares_a_hand else later.filter(cash_day__repeats__gt=0))

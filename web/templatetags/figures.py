"""Money, numbers and dates in the reader's locale. What is unknown is a dash, never a zero."""

from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from babel.dates import format_date, format_skeleton
from babel.numbers import format_compact_decimal, format_decimal
from django import template
from django.utils import timezone
from django.utils.html import format_html

from core.language import current_locale, format_money, say
from core.money import Money
from core.remarks import Remark
from web.typed import write_number

register = template.Library()

DASH = "\N{EM DASH}"
MINUS = "\N{MINUS SIGN}"

# A template passes "" for a variable or key that does not exist.
Number = int | float | Decimal | Fraction | str | None


@register.filter
def money(value: Money | int | str | None, currency: str = "") -> str:
    """Takes a `Money`, or minor units and their currency: `{{ row.net_minor|money:row.currency }}`."""
    if value is None or isinstance(value, str):
        return DASH
    return format_money(value if isinstance(value, Money) else Money(value, currency)).replace("-", MINUS)


@register.filter
def signed_money(value: Money | int | str | None, currency: str = "") -> str:
    minor = value.minor if isinstance(value, Money) else value
    return _signed(money(value, currency), _rounded(minor, 0))


@register.filter
def as_typed(value: Money) -> str:
    """For a hidden field, which an amount's form field reads back unchanged in any language."""
    return write_number(value.amount, ".")


@register.filter
def number(value: Number, decimals: int = 0) -> str:
    if (rounded := _rounded(value, decimals)) is None:
        return DASH
    pattern = f"#,##0.{'0' * decimals}".rstrip(".")
    return format_decimal(rounded, pattern, current_locale()).replace("-", MINUS)


@register.filter
def signed_number(value: Number, decimals: int = 0) -> str:
    return _signed(number(value, decimals), _rounded(value, decimals))


@register.filter
def compact(value: Number) -> str:
    """For the axes of charts: 1.2K."""
    if (rounded := _rounded(value, 2)) is None:
        return DASH
    if abs(rounded) < 1000:
        text = format_decimal(rounded, "0.##" if abs(rounded) < 10 else "0", current_locale())
    else:
        text = format_compact_decimal(rounded, locale=current_locale(), fraction_digits=1)
    return text.replace("-", MINUS)


@register.filter
def percent(ratio: Number, decimals: int = 1) -> str:
    rounded = _rounded(ratio, decimals + 2)
    return DASH if rounded is None else f"{number(rounded * 100, decimals)}%"


@register.filter
def signed_percent(ratio: Number, decimals: int = 1) -> str:
    return _signed(percent(ratio, decimals), _rounded(ratio, decimals + 2))


@register.filter
def to_one(odds: Number) -> str:
    rounded = _rounded(odds, 2)
    return DASH if rounded is None else f"{format_decimal(rounded, locale=current_locale())} : 1"


@register.filter
def day(value: date | None) -> str:
    if not value:
        return DASH
    locale = current_locale()
    return format_date(_local(value), "short" if locale.language == "pt" else "medium", locale)


@register.filter
def moment(value: datetime | None) -> str:
    return f"{day(value)} {timezone.localtime(value):%H:%M}" if value else DASH


@register.filter
def dated(value: date | None, skeleton: str) -> str:
    """Any other part of a date, by its CLDR skeleton: `"yMMMM"` for a month, `"MMMEd"` for a weekday."""
    return format_skeleton(skeleton, _local(value), locale=current_locale()) if value else DASH


def short_month(value: date) -> str:
    """For the axes of charts. In digits, an English reader would take 08/26 for a day."""
    mark = "/" if current_locale().language == "pt" else " \N{RIGHT SINGLE QUOTATION MARK}"
    return f"{dated(value, 'MMM').rstrip('.')}{mark}{value:%y}"


@register.filter
def duration(minutes: int | str | None) -> str:
    if minutes is None or isinstance(minutes, str):
        return DASH
    hours, rest = divmod(minutes, 60)
    parts = [f"{number(hours)} h"] * bool(hours) + [f"{rest} min"] * bool(rest or not hours)
    return " ".join(parts).replace(" ", "\N{NO-BREAK SPACE}")


@register.filter
def or_dash(value: object) -> object:
    return DASH if value is None or value == "" else value


@register.filter
def said(remark: Remark | dict[str, object]) -> str:
    """A remark, or one as a row stores it, in the reader's language."""
    return say(remark if isinstance(remark, Remark) else Remark.from_json(remark))


def _rounded(value: Number, decimals: int) -> Decimal | None:
    if value is None or value == "":
        return None
    exact = Decimal(str(float(value) if isinstance(value, Fraction) else value))
    if not exact.is_finite():
        return None
    rounded = exact.scaleb(decimals).to_integral_value(ROUND_HALF_UP).scaleb(-decimals)
    return rounded or Decimal(0)  # never "−0"


def _signed(text: str, value: Decimal | None) -> str:
    if not value:
        return text
    return format_html('<span class="{}">{}{}</span>', *(("gain", "+") if value > 0 else ("loss", "")), text)


def _local(value: date) -> date:
    return timezone.localdate(value) if isinstance(value, datetime) else value

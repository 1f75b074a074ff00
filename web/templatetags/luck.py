from django import template

register = template.Library()


@register.filter
def to_the_cent(hundredths: float, currency: str | None) -> float:
    """An expectation is shown in whole chips, unless the chips are money."""
    return round(hundredths) if currency else hundredths

import uuid

from django import template
from django.utils.html import format_html

from core.idempotency import FIELD

register = template.Library()


@register.simple_tag
def idempotency_field() -> str:
    """Makes a form safe to send twice, provided that its view answers success with a redirect."""
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, uuid.uuid4())

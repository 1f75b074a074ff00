from typing import Any, Self

from django import forms
from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest


class Renderer(DjangoTemplates):
    form_template_name = "web/forms/form.html"
    field_template_name = "web/forms/field.html"


class Form(forms.Form):
    """`{{ form }}` draws all of it, and `{{ form.name.as_field_group }}` one field."""

    default_renderer = Renderer()

    @classmethod
    def of(cls, request: HttpRequest, **options: Any) -> Self:
        """Bound to what was posted, or blank on a GET."""
        if request.method == "POST":
            return cls(request.POST, request.FILES, **options)
        return cls(**options)

    def problems(self) -> list[tuple[str, str]]:
        """Every error, as its code and a sentence that names its field: for a form that is redrawn in part."""
        labels = {name: f"{field.label}: " for name, field in self.fields.items() if field.label}
        return [
            (error.code or "", labels.get(name, "") + message)
            for name, errors in self.errors.as_data().items()
            for error in errors
            for message in error.messages
        ]


class Switch(forms.RadioSelect):
    """A few choices side by side."""

    template_name = "web/forms/switch.html"

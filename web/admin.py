from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.forms import ValidationError
from rest_framework.exceptions import Throttled

from accounts.models import normal_email
from core.api.throttles import client_address, spend

from .refusals import explain


class ThrottledSignInForm(AdminAuthenticationForm):
    """The admin's door counts against the same rates as the others, or it would be the one to guess at."""

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        try:
            spend("sign_in", client_address(self.request))
            spend("account", normal_email(self.cleaned_data.get("username", "")))
        except Throttled as error:
            raise ValidationError(explain(error), "throttled") from None
        return super().clean()


admin.site.login_form = ThrottledSignInForm

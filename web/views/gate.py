"""Signing up, in and out, and getting back in without the password."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import services
from core.addresses import site_url
from core.errors import Forbidden
from web.forms.account import EmailForm, NewPasswordForm, SignInForm, SignUpForm
from web.refusals import explain, shown_on

from .common import next_url, throttle


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect(next_url(request))
    try:
        services.check_sign_up_is_open()
    except Forbidden as refusal:
        messages.info(request, explain(refusal))
        return redirect(reverse("sign-in", query={"next": next_url(request)}))
    form = SignUpForm.of(request)
    if form.is_valid():
        with shown_on(form):
            throttle(request, "sign_in")
            zone = form.cleaned_data.pop("time_zone")
            user = services.register(**form.cleaned_data)
            if zone:
                services.update_preferences(user=user, time_zone=zone)
            auth.login(request, user)
            messages.success(request, _("Your account is ready."))
            return redirect(next_url(request))
    return render(request, "web/account/sign_up.html", {"form": form})


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect(next_url(request))
    form = SignInForm.of(request)
    if form.is_valid():
        with shown_on(form):
            throttle(request, "sign_in")
            auth.login(request, services.sign_in(**form.cleaned_data))
            return redirect(next_url(request))
    return render(request, "web/account/sign_in.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


def ask_for_reset(request: HttpRequest) -> HttpResponse:
    form = EmailForm.of(request)
    if form.is_valid():
        with shown_on(form):
            throttle(request, "sign_in")
            services.request_password_reset(site_url=site_url(request), **form.cleaned_data)
            messages.info(
                request, _("If that address has an account, a link is on its way. It lasts an hour.")
            )
            return redirect("sign-in")
    return render(request, "web/account/ask_for_reset.html", {"form": form})


@never_cache
def reset(request: HttpRequest, token: str) -> HttpResponse:
    form = NewPasswordForm.of(request)
    if form.is_valid():
        with shown_on(form):
            throttle(request, "sign_in")
            auth.login(request, services.reset_password(token=token, **form.cleaned_data))
            messages.success(request, _("Your password was changed, and every other device was signed out."))
            return redirect("home")
    return render(request, "web/account/reset.html", {"form": form})


urlpatterns = [
    path("account/sign-up/", sign_up, name="sign-up"),
    path("account/sign-in/", sign_in, name="sign-in"),
    path("account/sign-out/", sign_out, name="sign-out"),
    path("account/reset/", ask_for_reset, name="ask-for-reset"),
    path("account/reset/<token>/", reset, name="reset"),
]

from django.urls import include, path

AREAS = [
    "account",
    "bankroll",
    "equity",
    "games",
    "gate",
    "help",
    "home",
    "jobs",
    "live",  # before "shared", whose links it tries first
    "overview",
    "shared",
    "statement",
    "study",
    "tracker",
]

urlpatterns = [path("", include(f"web.views.{area}")) for area in AREAS]

from django.urls import include, path

AREAS = [
    "account",
    "bankroll",
    "equity",
    "games",
    "gate",
    "home",
    "jobs",
    "shared",
    "statement",
    "study",
]

urlpatterns = [path("", include(f"web.views.{area}")) for area in AREAS]

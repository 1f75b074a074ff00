from django.urls import include, path

AREAS = [
    "account",
    "gate",
    "home",
    "jobs",
    "shared",
]

urlpatterns = [path("", include(f"web.views.{area}")) for area in AREAS]

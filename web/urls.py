from django.urls import include, path

AREAS = [
    "account",
    "gate",
    "home",
    "jobs",
]

urlpatterns = [path("", include(f"web.views.{area}")) for area in AREAS]

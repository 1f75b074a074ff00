"""Going over tournaments: one at a time, a hand at a time, and all together."""

from django.urls import path

from . import tournament

urlpatterns = [
    path("tournaments/<uuid:pk>/", tournament.overview, name="tournament"),
]

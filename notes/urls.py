"""The routes that name a hand or a tournament are in `tournaments.urls`."""

from django.urls import path

from .views import TagsView

urlpatterns = [path("tags/", TagsView.as_view())]

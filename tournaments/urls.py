from django.urls import include, path
from rest_framework.routers import SimpleRouter

from .views.imports import ImportViewSet
from .views.statement import StatementView
from .views.tournaments import ScreenNameViewSet, TournamentViewSet

router = SimpleRouter()
router.register("imports", ImportViewSet)
router.register("screen-names", ScreenNameViewSet)
router.register("tournaments", TournamentViewSet)

urlpatterns = [
    path("statement/", StatementView.as_view()),
    path("", include("tournaments.review.urls")),
    *router.urls,
]

from django.urls import include, path
from rest_framework.routers import SimpleRouter

from .views.audits import AuditViewSet
from .views.notes import HandNoteView, NoteViewSet, TournamentNoteView
from .views.statement import RiskView, StatementView, TournamentExportView
from .views.tournaments import ClosingViewSet, ScreenNameViewSet, TournamentViewSet

router = SimpleRouter()
router.register("audits", AuditViewSet)
router.register("closings", ClosingViewSet)
router.register("notes", NoteViewSet)
router.register("screen-names", ScreenNameViewSet)
router.register("tournaments", TournamentViewSet)

urlpatterns = [
    path("statement/", StatementView.as_view()),
    path("", include("tournaments.review.urls")),
    path("statement/risk/", RiskView.as_view()),
    path("tournaments/export/", TournamentExportView.as_view()),
    path("tournaments/<uuid:id>/note/", TournamentNoteView.as_view()),
    path("hands/<str:id>/note/", HandNoteView.as_view()),
    *router.urls,
]

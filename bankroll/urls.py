from django.urls import path
from rest_framework.routers import SimpleRouter

from .views.bankrolls import BankrollViewSet, MonthlyLimitsView, TicketUseView
from .views.entries import EntryViewSet
from .views.running import RunningSessionViewSet
from .views.sessions import SessionViewSet
from .views.tables import EntryExportView, SessionExportView, SessionImportJobView, SessionImportView

router = SimpleRouter()
router.register("sessions", SessionViewSet)
router.register("running-sessions", RunningSessionViewSet)
router.register("bankroll-entries", EntryViewSet)
router.register("bankrolls", BankrollViewSet, basename="bankroll")

urlpatterns = [
    path("sessions/import/", SessionImportView.as_view()),
    path("sessions/import/jobs/", SessionImportJobView.as_view()),
    path("sessions/export/", SessionExportView.as_view()),
    path("bankroll-entries/export/", EntryExportView.as_view()),
    path("monthly-limits/", MonthlyLimitsView.as_view()),
    path("tournaments/<uuid:pk>/ticket/", TicketUseView.as_view()),
    *router.urls,
]

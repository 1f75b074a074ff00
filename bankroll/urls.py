from django.urls import path
from rest_framework.routers import SimpleRouter

from .views.bankrolls import BankrollViewSet, MonthlyLimitsView, TicketUseView
from .views.entries import EntryViewSet
from .views.sessions import SessionViewSet

router = SimpleRouter()
router.register("sessions", SessionViewSet)
router.register("bankroll-entries", EntryViewSet)
router.register("bankrolls", BankrollViewSet, basename="bankroll")

urlpatterns = [
    path("monthly-limits/", MonthlyLimitsView.as_view()),
    path("tournaments/<uuid:pk>/ticket/", TicketUseView.as_view()),
    *router.urls,
]

from django.urls import path
from rest_framework.routers import SimpleRouter

from .views.overview import OverviewView, YearExportView, YearReportView
from .views.rates import DeletePairView, ExchangeRateViewSet, RateImportView

router = SimpleRouter()
router.register("exchange-rates", ExchangeRateViewSet)

urlpatterns = [
    path("overview/", OverviewView.as_view()),
    path("overview/year/", YearReportView.as_view()),
    path("overview/year/export/", YearExportView.as_view()),
    path("exchange-rates/import/", RateImportView.as_view()),
    path("exchange-rates/delete-pair/", DeletePairView.as_view()),
    *router.urls,
]

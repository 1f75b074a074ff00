"""The year's report and exchange rates. The overview itself is the home page."""

from django.urls import path

from . import rates, year

urlpatterns = [
    path("overview/year/", year.report, name="year-report"),
    path("overview/year/export/", year.export, name="export-year"),
    path("overview/rates/", rates.listing, name="exchange-rates"),
    path("overview/rates/import/", rates.import_table, name="import-rates"),
    path("overview/rates/delete-pair/", rates.delete_pair, name="delete-rate-pair"),
    path("overview/rates/<uuid:pk>/", rates.edit, name="edit-rate"),
    path("overview/rates/<uuid:pk>/delete/", rates.delete, name="delete-rate"),
]

from django.urls import path

from .views import BackupView, RestoreView

urlpatterns = [path("backup/", BackupView.as_view()), path("backup/restore/", RestoreView.as_view())]

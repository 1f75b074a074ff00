from django.urls import path

from .views import BatchView, ChangesView

urlpatterns = [path("changes/", ChangesView.as_view()), path("batch/", BatchView.as_view())]

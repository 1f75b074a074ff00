from django.urls import path

from .pushfold.views import PushFoldView

urlpatterns = [
    path("equity/push-fold/", PushFoldView.as_view()),
]

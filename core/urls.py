from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

router = SimpleRouter()
router.register("jobs", views.JobViewSet)

urlpatterns = [path("limits/", views.LimitsView.as_view()), *router.urls]

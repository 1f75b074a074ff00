from django.urls import include, path
from rest_framework.routers import SimpleRouter

from .views.games import GameViewSet, TabViewSet
from .views.groups import GroupViewSet, MemberViewSet
from .views.hosts import HostSessionView
from .views.public import CalculateView, SharedClaimView, SharedQrView, SharedView

router = SimpleRouter()
router.register("games", GameViewSet)
router.register("groups", GroupViewSet)
router.register("tabs", TabViewSet)

members = SimpleRouter()
members.register("members", MemberViewSet)

urlpatterns = [
    path("settlements/calculate/", CalculateView.as_view()),
    path("shared/<slug:token>/", SharedView.as_view()),
    path("shared/<slug:token>/transfers/<uuid:transfer_id>/qr/", SharedQrView.as_view(), name="shared-qr"),
    path("shared/<slug:token>/transfers/<uuid:transfer_id>/claim/", SharedClaimView.as_view()),
    path("groups/<uuid:group_id>/", include(members.urls)),
    path("games/<uuid:pk>/session/", HostSessionView.as_view()),
    *router.urls,
]

from django.urls import path
from rest_framework.routers import SimpleRouter

from .views import links
from .views.nights import ChipSetView, LiveGameViewSet

router = SimpleRouter()
router.register("live-games", LiveGameViewSet)

urlpatterns = [
    path("groups/<uuid:group_id>/chip-set/", ChipSetView.as_view()),
    path("shared/<slug:token>/live/", links.FollowedView.as_view()),
    path("co-host/<slug:token>/", links.CoHostView.as_view()),
    path("co-host/<slug:token>/events/", links.CoHostEventsView.as_view()),
    path("co-host/<slug:token>/events/<uuid:event_id>/strike/", links.CoHostStrikeView.as_view()),
    path("co-host/<slug:token>/deal/", links.CoHostDealView.as_view()),
    *router.urls,
]

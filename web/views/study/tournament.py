from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.models import User
from web.views.common import private


@private
def overview(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    return render(
        request, "web/study/overview.html", {"tournament": get_object_or_404(user.tournaments, pk=pk)}
    )

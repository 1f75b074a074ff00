from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.requests import validated
from tournaments.serializers.statement import StatementQuerySerializer, StatementSerializer
from tournaments.statement.selectors import statement


class StatementView(APIView):
    @extend_schema(parameters=[StatementQuerySerializer], responses=StatementSerializer)
    def get(self, request: Request) -> Response:
        """What the final tournaments cost and paid, in one currency."""
        found = statement(signed_in(request), **validated(StatementQuerySerializer, request.query_params))
        return Response(StatementSerializer(found, context={"currency": found.currency or "USD"}).data)

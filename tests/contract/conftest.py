import pytest
from drf_spectacular.generators import SchemaGenerator


@pytest.fixture(scope="session")
def document():
    """Today's OpenAPI schema."""
    return SchemaGenerator().get_schema(public=True)

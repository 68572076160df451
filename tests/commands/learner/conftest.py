import pytest

from .house import House


@pytest.fixture
def house():
    return House()

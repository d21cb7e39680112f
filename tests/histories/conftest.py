import pytest


@pytest.fixture
def unraked_files(data):
    """The outside hands whose stacks are all known and add up."""
    return sorted(path for path in (data / "phh").rglob("*.phh*") if "handhq" not in path.parts)

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

# The same examples on every run, and no deadline: a busy machine must not fail a test.
settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warpopt.errors import PipelineError
from warpopt.pipeline.syntax import MAX_LENGTH, Element, parse_pipeline

WORDS = st.text("abc19-", min_size=1, max_size=5)
OPTIONS = st.lists(st.tuples(WORDS, st.none() | WORDS), max_size=3).map(tuple)
SPACES = st.sampled_from(["", " ", "\n\t"])


@st.composite
def pipelines(draw, depth=2):
    """Some text, with the elements that it stands for."""
    texts, elements = [], []
    for _ in range(draw(st.integers(1, 3))):
        if depth and draw(st.booleans()):
            inner, found = draw(pipelines(depth - 1))
            text = f"{draw(st.sampled_from(['module', 'function', 'cgscc', 'loop']))}({inner})"
        else:
            found = [Element(draw(WORDS), draw(OPTIONS))]
            text = str(found[0])
        texts.append(f"{draw(SPACES)}{text}{draw(SPACES)}")
        elements += found
    return ",".join(texts), elements


def test_names_options_and_flags():
    assert parse_pipeline("a, B< Size = 1 ; flag >,function(c)") == [
        Element("a"),
        Element("b", (("size", "1"), ("flag", None))),
        Element("c"),
    ]


@given(pipelines())
def test_wrappers_and_spaces_change_nothing(pipeline):
    text, elements = pipeline
    assert parse_pipeline(text) == elements


@given(st.lists(st.sampled_from(["a", "function", *"(),<>;= "]), max_size=10).map("".join))
def test_any_text_is_understood_or_refused_at_a_column(text):
    try:
        elements = parse_pipeline(text)
    except PipelineError as error:
        column = error.column
    else:
        column = 1
        assert elements
    assert 1 <= column <= len(text) + 1


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("", 1),
        ("a,", 3),
        ("a,,b", 3),
        ("a b", 3),
        ("a<b", 2),
        ("a)", 2),
        ("function(a", 11),
        ("function()", 10),
        ("a,sroa(b)", 3),
    ],
)
def test_an_error_has_its_column(text, column):
    with pytest.raises(PipelineError) as caught:
        parse_pipeline(text)
    assert caught.value.column == column


def test_the_length_is_limited():
    with pytest.raises(PipelineError, match="longer than"):
        parse_pipeline("a" * (MAX_LENGTH + 1))

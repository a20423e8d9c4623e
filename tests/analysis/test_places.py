"""Holds places and spans to the offsets that they stand for."""

from itertools import product

from hypothesis import given, seed
from hypothesis import strategies as st

from warpopt.analysis.attributes.places import Place, Span


@st.composite
def places(draw):
    first, stride = draw(st.integers(-12, 12)), draw(st.integers(0, 8))
    last = first + stride * draw(st.integers(0, 3))
    return Place(first + stride * draw(st.integers(-2, 2)), stride, first, last)


spans = st.builds(Span, places(), st.integers(1, 8))


def holds(place, offset):
    apart = offset - place.constant
    return place.low <= offset <= place.high and not (
        apart % place.stride if place.stride else apart
    )


def offsets(place):
    return [offset for offset in range(place.low, place.high + 1) if holds(place, offset)]


@seed(1)
@given(places(), places())
def test_arithmetic_loses_no_offset(a, b):
    for x, y in product(offsets(a), offsets(b)):
        assert holds(a.plus(b), x + y)
        assert holds(a.minus(b), x - y)
        assert holds(a.join(b), x)
        assert holds(a.join(b), y)


@seed(1)
@given(spans, spans)
def test_relations_hold_at_every_pair_of_offsets(a, b):
    for x, y in product(offsets(a.place), offsets(b.place)):
        ours, theirs = set(range(x, x + a.size)), set(range(y, y + b.size))
        assert a.overlaps(b) or not ours & theirs
        assert not a.covers(b) or ours >= theirs
        assert not a.coincides(b) or ours == theirs or not ours & theirs


def test_fields_of_an_array_of_structs_stay_apart():
    keys, values = Span(Place(0, 8, 0, 800), 4), Span(Place(4, 8, 4, 804), 4)
    assert not keys.overlaps(values)

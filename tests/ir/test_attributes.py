import pytest

from warpopt.ir import Attributes


def test_arguments():
    attributes = Attributes(["noundef", "align 8", "byval({ i32, i8 })", '"cpu"="sm_90"'])
    assert attributes.get("noundef") == ""
    assert attributes.number("align") == 8
    assert attributes.get("byval") == "{ i32, i8 }"
    assert attributes.get('"cpu"') == "sm_90"
    assert attributes.get("cpu") is None


def test_adding_replaces_and_leaves_the_original():
    original = Attributes(["align 4", "noundef"])
    assert list(original.plus("align 16", "nonnull")) == ["align 16", "noundef", "nonnull"]
    assert list(original.minus("align", "absent")) == ["noundef"]
    assert list(original) == ["align 4", "noundef"]


def test_order_does_not_matter():
    assert len({Attributes(["cold", "nounwind"]), Attributes(["nounwind", "cold"])}) == 1


@pytest.mark.parametrize(
    ("attribute", "argmem", "other"),
    [
        ("nounwind", "readwrite", "readwrite"),
        ("memory(none)", "none", "none"),
        ("memory(argmem: read)", "read", "none"),
        ("memory(read, argmem: write)", "write", "read"),
    ],
)
def test_memory_access(attribute, argmem, other):
    attributes = Attributes([attribute])
    assert (attributes.memory_access("argmem"), attributes.memory_access("other")) == (
        argmem,
        other,
    )

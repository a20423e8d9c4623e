from tests.support import model, named
from warpopt.analysis.attributes.potential_values import PotentialValues
from warpopt.analysis.solver import Attribute, Solver
from warpopt.ir import Module

TOP = 100


def solver(**options):
    return Solver(Module(), None, **options)


def largest(graph):
    """An attribute for a graph of `name: (own number, successors)`: the largest that is reached."""

    class Largest(Attribute):
        best, worst = 0, TOP

        def update(self):
            own, successors = graph[self.position]
            return max([own, *(self.ask(Largest, each) for each in successors)])

    return Largest


class Counts(Attribute):
    """Grows by one with each update, up to its position."""

    best, worst = 0, TOP

    def update(self):
        return min(self.ask(Counts, self.position) + 1, self.position)


class Follows(Attribute):
    best, worst = 0, TOP

    def update(self):
        return self.ask(Counts, self.position)


def test_a_cycle_settles_on_the_best_answer_that_holds():
    kind, each = largest({"a": (1, "b"), "b": (2, "c"), "c": (0, "a")}), solver()
    assert each.answer(kind, "a") == 2
    assert each.answers(kind) == {"a": 2, "b": 2, "c": 2}


def test_only_dependants_are_updated_again():
    kind, each = largest({"a": (5, "bc"), "b": (1, "a"), "c": (2, ""), "d": (9, "")}), solver()
    each.answer(kind, "a")
    assert [each.solved(kind, name).iterations for name in "bc"] == [2, 1]
    assert "d" not in each.answers(kind)


def test_a_long_chain_does_not_overflow_the_stack():
    kind = largest({n: (0, [n + 1]) for n in range(5000)} | {5000: (7, [])})
    assert solver().answer(kind, 0) == 7


def test_a_spent_budget_falls_to_the_worst_and_takes_dependants_along():
    assert solver(max_iterations=12).answer(Follows, 10) == 10
    spent = solver(max_iterations=4)
    assert (spent.answer(Follows, 10), spent.answer(Counts, 10)) == (TOP, TOP)


def test_an_undecided_attribute_falls_to_the_worst():
    class Waits(Attribute):
        best, worst = 0, TOP
        is_undecided = True

        def update(self):
            return self.state

    assert solver().answer(Waits, "a") == TOP


def test_the_trail_leads_back_to_the_first_question():
    kind, each = largest({"a": (0, "b"), "b": (0, "c"), "c": (0, "a")}), solver()
    each.answer(kind, "a")
    assert list(each.solved(kind, "c").trail()) == ["c", "b", "a"]


def test_a_select_by_lanes_is_neither_of_its_arms():
    module = model("""
    define <2 x i8> @f(<2 x i1> %c) {
      %v = select <2 x i1> %c, <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>
      ret <2 x i8> %v
    }""")
    assert Solver(module, None).answer(PotentialValues, named(module.function("f"))["v"]) is None

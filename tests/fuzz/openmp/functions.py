"""The functions of an OpenMP kernel. Each thread that runs one writes only its own row."""

from dataclasses import dataclass

from tests.fuzz.shapes import ROW, View
from tests.fuzz.writer import Writer

_BUDGET = 70  # A region runs on a warp or two.


@dataclass(frozen=True)
class Place:
    """Where a function runs."""

    is_generic: bool
    level: int = 0  # Of parallel regions.
    calls: int = 0  # How many generated functions are below the kernel.
    may_wait: bool = False  # Whether every thread that a barrier waits for comes here.
    plot: tuple = ()  # A statement that is sure to come, for each depth of calls.


class Function(Writer):
    """It has `%n`, `%input`, and `%rows`: one for each thread of its team."""

    def __init__(self, unit, seed, menus, place):
        super().__init__(unit, seed, menus(place), _BUDGET, thread_id="omp_get_thread_num")
        self.menus, self.place = menus, place
        self.views.append(View("%input", ROW, is_writable=False, is_lasting=True))
        self.row = None

    def callee(self, place):
        return Function(self.unit, self.random.random(), self.menus, place)

    def follow_plot(self):
        if self.place.calls < len(self.place.plot):
            self.place.plot[self.place.calls](self)

    def fill_in(self, row, least, most):
        self.row = row
        self.views.append(row)
        if self.place.plot:
            self.some(0, 1)
            self.follow_plot()
            self.some(0, 1)
        elif self.place.calls == 0:
            self.outermost(least, most)
        else:
            self.some(least, most)
        self.use(self.value(f"load i32, ptr {row.pointer}"))
        self.add(f"store i32 {self.total()}, ptr {row.pointer}")
        self.add("ret void")

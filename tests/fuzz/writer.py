"""Writes the text of one function, in the spellings of one target."""

from contextlib import contextmanager
from random import Random

from tests.fuzz.shapes import ROW, View, Words, paths

MAX_DEPTH = 2


class Writer:
    """All that the function reads is folded into `%sum`, which is its result."""

    def __init__(self, unit, seed, menu, budget, is_kernel=False, thread_id=None):
        """It draws statements from `menu`, until a thread runs about `budget` instructions."""
        self.unit, self.dialect, self.is_kernel = unit, unit.dialect, is_kernel
        self.menu, self.budget = menu, budget
        self.random = Random(seed)
        self.parameters = []  # Those that statements have asked for.
        self.cost, self._rounds = 0, 1
        self.slots, self.lines = [], []
        self.views = []
        self.numbers = ["%n", "%thread"]  # The i32 values that are in scope.
        self.block = "entry"
        self.depth = 0  # Of branches and loops.
        self._count = 0
        self.sum = self.slot("i32", 4)
        self.add(f"%thread = call i32 @{thread_id or self.dialect.thread_id}()")
        self.add(f"store i32 0, ptr {self.sum}")

    @property
    def is_converged(self):
        """Whether all threads of the block come here, and just once."""
        return self.is_kernel and self.depth == 0

    def outermost(self, least, most):
        salt = self.random.random()
        for position in range(self.between(least, most)):
            self.unit.statement_count += 1
            self.random.seed(f"{salt} {position}")
            if self.unit.statement_count not in self.unit.left_out:
                self.some(1, 1)
        self.random.seed(salt)

    def some(self, least, most):
        for _ in range(self.between(least, most)):
            if self.cost < self.budget:
                self.choose(self.menu)(self)

    def spend(self, instructions):
        self.cost += instructions * self._rounds

    def choose(self, options):
        return self.random.choice(options)

    def between(self, low, high):
        return self.random.randint(low, high)

    def flip(self):
        return self.random.random() < 0.5

    def fresh(self, stem):
        self._count += 1
        return f"{stem}{self._count}"

    def add(self, line):
        self.lines.append(f"  {line}")
        self.spend(1)

    def value(self, expression):
        name = self.fresh("%v")
        self.add(f"{name} = {expression}")
        return name

    def start(self, block):
        self.lines.append(f"{block}:")
        self.block = block

    @contextmanager
    def scope(self, rounds=1):
        views, numbers = list(self.views), list(self.numbers)
        self.depth += 1
        self._rounds *= rounds
        yield
        self._rounds //= rounds
        self.depth -= 1
        self.views, self.numbers = views, numbers

    @contextmanager
    def only_if(self, condition):
        then, done = self.fresh("then"), self.fresh("done")
        self.add(f"br i1 {condition}, label %{then}, label %{done}")
        self.start(then)
        with self.scope():
            yield
        self.add(f"br label %{done}")
        self.start(done)

    def parameter(self, type_):
        """One more for the kernel."""
        name = self.fresh("%extra")
        self.parameters.append(f"{type_} {name}")
        return name

    def barrier(self):
        self.add(f"call void @{self.dialect.barrier}")

    def slot(self, type_, align):
        """A generic pointer to a new stack object."""
        name = self.fresh("%slot")
        self.slots.append(f"  {name} = alloca {type_}, align {align}{self.dialect.stack}")
        if not self.dialect.stack:
            return name
        self.slots.append(f"  {name}.flat = addrspacecast ptr addrspace(5) {name} to ptr")
        return f"{name}.flat"

    def local(self, shape):
        pointer = self.slot(shape, self.choose([shape.align, shape.align, 16]))
        return View(pointer, shape, is_writable=True, is_lasting=self.is_kernel)

    def use(self, number):
        old = self.total()
        new = self.value(f"add i32 {self.value(f'mul i32 {old}, 31')}, {number}")
        self.add(f"store i32 {new}, ptr {self.sum}")
        self.numbers.append(number)

    def read(self, view):
        self.use(self.value(f"load i32, ptr {self.word(view)}, align 4"))

    def total(self):
        return self.value(f"load i32, ptr {self.sum}")

    def own_row(self, base, shape=ROW):
        """This thread's element of an array."""
        pointer = self.value(f"getelementptr {shape}, ptr {base}, i32 %thread")
        return View(pointer, shape, is_writable=True, is_lasting=True)

    def number(self):
        return self.choose(self.numbers) if self.flip() else str(self.between(0, 99))

    def condition(self):
        bit = self.value(f"and i32 {self.choose(self.numbers)}, {self.choose([1, 2, 3])}")
        return self.value(f"icmp eq i32 {bit}, 0")

    def index(self, count):
        """A number below `count`, with a proof of that which an analysis may or may not find."""
        way, x = self.between(0, 6), self.choose(self.numbers)
        if way == 0 or count == 1:
            return str(self.between(0, count - 1))
        if way == 1:
            return self.value(f"and i32 {x}, {self.between(1, count - 1)}")
        if way == 2:
            return self.value(f"urem i32 {x}, {count}")
        if way == 3:
            return self.value(f"call i32 @llvm.umin.i32(i32 {x}, i32 {count - 1})")
        if way == 4:
            return self.value(
                f"select i1 {self.condition()}, i32 {count - 1}, i32 {self.index(count - 1)}"
            )
        if way == 5:
            return self.value(f"sub i32 {count - 1}, {self.index(count)}")
        whole = self.value(f"mul i32 {self.value(f'udiv i32 {x}, {count}')}, {count}")
        return self.value(f"sub i32 {x}, {whole}")

    def word(self, view):
        index = self.index(view.shape.count)
        return self.value(f"getelementptr inbounds i32, ptr {view.pointer}, i32 {index}")

    def member(self, view, path):
        shape, pointer = dict(paths(view.shape))[path], view.pointer
        if path:
            indices = "".join(f", i32 {number}" for number in (0, *path))
            pointer = self.value(f"getelementptr inbounds {view.shape}, ptr {pointer}{indices}")
        return View(pointer, shape, view.is_writable, view.is_lasting)

    def find(self, wanted=Words, is_writable=False, is_lasting=False):
        """Some view, or a member of one, that has this shape or class of shape. Often a new one."""
        found = [
            (view, path)
            for view in reversed(self.views)
            if view.is_writable >= is_writable and view.is_lasting >= is_lasting
            for path, shape in paths(view.shape)
            if shape == wanted or (isinstance(wanted, type) and isinstance(shape, wanted))
        ]
        return self.member(*self.choose(found[:3] if self.flip() else found)) if found else None

    def copy(self, to, from_, size=None, kind="memcpy"):
        align = self.choose([to.shape.align, to.shape.align, 1])
        ends = f"ptr align {align} {to.pointer}, ptr align {align} {from_.pointer}"
        self.add(f"call void @llvm.{kind}.p0.p0.i64({ends}, i64 {size or to.shape.size}, i1 false)")
        self.spend(to.shape.size // 8)

    def define(self, header):
        lines = [f"define {header} {{", "entry:", *self.slots, *self.lines, "}", ""]
        self.unit.declare("\n".join(lines))

"""Modules with one CUDA or HIP kernel that neither races nor faults."""

from dataclasses import dataclass, replace

from tests.fuzz.menus import common_statements
from tests.fuzz.shapes import ROW, Pointer, Record, View, Words, paths
from tests.fuzz.statements import control, objects
from tests.fuzz.unit import AMDGPU, NVPTX
from tests.fuzz.writer import Writer

THREADS = 8
# Nearly all of a campaign's time goes into the simulator, so these set its speed.
_BLOCK_SIZES = (2, 2, 3, 3, 4, 4, 4, THREADS)
_HELPER_BUDGET, _KERNEL_BUDGET = 100, 300
TABLE = Pointer(Pointer(ROW))

PRELUDE = f"""
@tile = internal addrspace(3) global [{THREADS} x {ROW}] undef, align 4
@counter = addrspace(1) global i32 0, align 4
@linked = addrspace(1) externally_initialized global ptr null, align 8
@zeros = internal addrspace(1) global {ROW} zeroinitializer, align 4
@trace = internal addrspace(1) global i32 0, align 4
declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare void @free(ptr)
declare i32 @peek(ptr readonly captures(none)) nounwind memory(argmem: read, inaccessiblemem: readwrite)
declare void @touch(ptr) nounwind
"""


def _record(random, depth=0):
    def field():
        if depth == 0 and random.random() < 0.25:
            return _record(random, depth + 1)
        words = [Words(count) for count in (1, 2, 3, 4, 4, 8, 18, 40)]
        return random.choice([*words, Pointer(ROW), TABLE])

    return Record(tuple(field() for _ in range(random.randint(1, 3))))


@dataclass(frozen=True)
class Parameter:
    shape: object
    is_byval: bool
    must_be_writable: bool


@dataclass(frozen=True)
class Helper:
    name: str
    parameters: tuple
    cost: int = 0

    def signature(self, number, pointers):
        listed = [f"i32 {number}", "ptr %input", "ptr %table"]
        for parameter, pointer in zip(self.parameters, pointers, strict=True):
            byval = f"byval({parameter.shape}) align {parameter.shape.align} "
            listed.append(f"ptr {byval * parameter.is_byval}{pointer}")
        return f"i32 @{self.name}({', '.join(listed)})"

    def call(self, number, views):
        return f"call {self.signature(number, [view.pointer for view in views])}"


def _inputs():
    return [View("%input", ROW, False, True), View("%table", Pointer(ROW), False, True)]


def _helper(unit, menu, shapes):
    w = Writer(unit, unit.random.random(), menu, _HELPER_BUDGET)
    parameters = []
    w.views += _inputs()
    for number in range(w.between(1, 2)):
        is_byval, writes = w.dialect is NVPTX and w.flip(), w.between(0, 3) == 3
        parameters.append(Parameter(w.choose(shapes), is_byval, writes and not is_byval))
        w.views.append(View(f"%p{number}", parameters[-1].shape, writes))
    helper = Helper(f"helper{len(unit.helpers)}", tuple(parameters))
    own = w.views[2:]
    w.outermost(1, 5)
    objects.read(w)
    if w.between(0, 5) == 5:
        _recurse(w, helper, own)
    w.add(f"ret i32 {w.total()}")
    linkage = w.choose(["internal", "internal", "linkonce_odr", "weak_odr", "", "weak"])
    inlining = w.choose(["noinline", "noinline", ""])
    signature = helper.signature("%n", [view.pointer for view in own])
    w.define(f"{linkage} {signature} {inlining} #0")
    return replace(helper, cost=w.cost)


def _recurse(w, helper, views):
    low = w.value("and i32 %n, 3")
    w.add(f"br i1 {w.value(f'icmp eq i32 {low}, 0')}, label %bottom, label %deeper")
    w.start("deeper")
    with w.scope():
        passed = [objects.new_object(w, view.shape) if w.flip() else view for view in views]
        w.use(w.value(helper.call(w.value(f"sub i32 {low}, 1"), passed)))
    w.add("br label %bottom")
    w.start("bottom")
    w.some(0, 2)
    w.spend(2 * w.cost)


def _by_value(w, name, shape):
    """A struct parameter, as one front end or another passes it. Returns its declaration."""
    is_written = w.between(0, 2) == 2
    if w.between(0, 4) == 4:
        view = w.local(shape)
        w.add(f"store {shape} {name}, ptr {view.pointer}, align {shape.align}")
        declaration = f"{shape} {name}"
    elif w.dialect is AMDGPU:
        view, align = w.local(shape), f"align {shape.align}"
        ends = f"ptr {align} {view.pointer}, ptr addrspace(4) {align} {name}"
        w.add(f"call void @llvm.memcpy.p0.p4.i64({ends}, i64 {shape.size}, i1 false)")
        declaration = f"ptr addrspace(4) byref({shape}) {align} {name}"
    else:
        view = View(name, shape, True, True)
        declaration = f"ptr byval({shape}) align {shape.align} {name}"
        if not is_written and w.between(0, 3) == 3:
            _read_parameter_space(w, name, shape)
    w.views.append(View(view.pointer, shape, is_written, True))
    return declaration


def _read_parameter_space(w, name, shape):
    """As LLVM leaves an early copy's cast: a read at an address that a select chooses."""
    if isinstance(shape.fields[0], Words):
        pointer = "ptr addrspace(101)"
        first = w.value(f"addrspacecast ptr {name} to {pointer}")
        other = w.value(f"getelementptr i32, {pointer} {first}, i32 {shape.fields[0].count - 1}")
        chosen = w.value(f"select i1 {w.condition()}, {pointer} {first}, {pointer} {other}")
        w.use(w.value(f"load i32, {pointer} {chosen}, align 4"))


def _buffer(w, name):
    """A pointer parameter, which `%name` then holds as a generic one. Returns its declaration."""
    noalias = "noalias " * w.flip()
    if w.dialect is NVPTX or w.between(0, 2) == 2:
        return f"ptr {noalias}%{name}"
    if w.flip():
        w.add(f"%{name} = addrspacecast ptr addrspace(1) %{name}.global to ptr")
    else:
        address = w.value(f"ptrtoint ptr addrspace(1) %{name}.global to i64")
        w.add(f"%{name} = inttoptr i64 {address} to ptr")
    return f"ptr addrspace(1) {noalias}%{name}.global"


def _kernel(unit, menu, structs, length):
    w = Writer(unit, unit.random.random(), menu, _KERNEL_BUDGET, is_kernel=True)
    declared = [
        "i32 %n",
        *(_buffer(w, name) for name in ("input", "table", "rows", "links", "out")),
    ]
    w.add("%tile = addrspacecast ptr addrspace(3) @tile to ptr")
    w.views += _inputs()
    for base, shape in (("%tile", ROW), ("%rows", ROW), ("%links", Pointer(ROW))):
        own = w.own_row(base, shape)
        if base == "%tile":
            objects.fill(w, own)
        w.views += [own] * w.flip()
    declared += [_by_value(w, f"%s{number}", shape) for number, shape in enumerate(structs)]
    w.outermost(*length)
    for helper in unit.helpers:
        control.call(w, helper)
    for _ in range(2):
        objects.read(w)
    result = w.value("getelementptr i32, ptr %out, i32 %thread")
    w.add(f"store i32 {w.total()}, ptr {result}")
    w.add("ret void")
    listed = ", ".join(declared + w.parameters)
    w.define(f"{w.dialect.kernel} void @kernel({listed}) #0")


def write(unit, theme=()):
    """With a theme, the kernel is short, and half or more of its statements are the theme's: among
    many others, one would make the analyses give up before the theme could mislead them."""
    random, menu = unit.random, common_statements()
    size = random.choice(_BLOCK_SIZES)  # On all functions: a launch also starts in an exported one.
    unit.attributes += [f'"nvvm.maxntid"="{size}"', f'"amdgpu-flat-work-group-size"="1,{size}"']
    if theme:
        theme = random.choice([theme, [random.choice(theme)]])
        menu = [*random.sample(menu, random.choice([0, 4, 12])), *random.choices(theme, k=12)]
    unit.declare(PRELUDE)
    structs = [_record(random) for _ in range(random.randint(1, 2))]
    shapes = [shape for struct in structs for _, shape in paths(struct)] + [ROW]
    for _ in range(random.choice([0, 0, 1]) if theme else random.randint(0, 3)):
        unit.helpers.append(_helper(unit, menu, shapes))
    _kernel(unit, menu, structs, (2, 6) if theme else (3, 14))

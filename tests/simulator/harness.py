"""Runs hand-written kernels. A text need not declare the intrinsics that it calls."""

from array import array
from functools import cache

from tests.support import canonical
from warpopt.ir import parse_module
from warpopt.simulator import Device, Order, Shape
from warpopt.simulator.arguments import invent_argument
from warpopt.simulator.image import Image, Symbols
from warpopt.simulator.inputs import Inputs
from warpopt.simulator.launch import Budget, Launch
from warpopt.simulator.translate import Translator
from warpopt.targets import family_of_arch

NVIDIA, AMD = "sm_90", "gfx942"

checked = cache(canonical)


def target(arch=NVIDIA):
    family = family_of_arch(arch)
    return family(family.default_triple, arch)


def kernel(body, parameters="ptr %out", rest="", arch=NVIDIA):
    """A module whose kernel is @k. A body that names %tid or %bid is given them."""
    ids = {"tid": "nvvm.read.ptx.sreg.tid", "bid": "nvvm.read.ptx.sreg.ctaid"}
    if arch != NVIDIA:
        ids = {"tid": "amdgcn.workitem.id", "bid": "amdgcn.workgroup.id"}
    start = "".join(f"%{n} = call i32 @llvm.{ids[n]}.x()\n" for n in ids if f"%{n}" in body)
    convention = "ptx_kernel" if arch == NVIDIA else "amdgpu_kernel"
    code = f"define {convention} void @k({parameters}) {{\nentry:\n{start}{body}\nret void\n}}"
    return checked(f"{code}\n{rest}", arch)


def device(text, arch=NVIDIA):
    return Device(parse_module(text), target(arch))


def run(text, *arguments, arch=NVIDIA, blocks=1, threads=1, **options):
    device(text, arch).launch("k", Shape((blocks, 1, 1), (threads, 1, 1)), arguments, **options)


def ints(count):
    return array("i", [0] * count)


def per_thread(body, threads, rest="", arch=NVIDIA):
    """The i32 %r of each thread of one block, which must be the same in every order."""
    store = "\n%slot = getelementptr i32, ptr %out, i32 %tid\nstore i32 %r, ptr %slot"
    text, results = kernel(body + store, rest=rest, arch=arch), [ints(threads) for _ in Order]
    for out, order in zip(results, Order, strict=True):
        run(text, out, arch=arch, threads=threads, order=order)
    assert all(out == results[0] for out in results)
    return list(results[0])


class Seeded:
    """One seed's invented inputs, which any number of modules may run on."""

    def __init__(self, seed, arch=NVIDIA):
        self.seed, self.target, self.symbols, self.inputs = seed, target(arch), Symbols(), None

    def run(self, text, threads=1):
        image = Image(parse_module(text), self.target, self.symbols)
        self.inputs = self.inputs or Inputs(self.seed, image.layout, image.spaces, may_alias=True)
        shape = Shape(block=(threads, 1, 1))
        launch = Launch(Translator(image), self.inputs, shape, Budget(100_000))
        entry = image.module.function("k")
        launch.run(entry, lambda a, thread: invent_argument(a, launch, thread), Order.FORWARD)
        return launch

    def result(self, text):
        """The bytes that were written through the first argument."""
        memory = self.run(text).memory
        out = next(each for each in memory.lasting if each.name == "*argument 1")
        return memory.decide([out.cells[offset] for offset in sorted(out.writers)], list)

    def number(self, text):
        return int.from_bytes(self.result(text), "little")

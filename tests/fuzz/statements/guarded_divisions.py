"""One division under several branches, whose conditions may be the same."""

from tests.fuzz.menus import Theme


def divide_under_guards(w):
    condition, dividend = w.condition(), w.number()
    divisor = w.value(f"add i32 {w.index(9)}, 1")
    opcodes = w.choose([["udiv"], ["sdiv"], ["udiv", "urem"], ["sdiv", "srem", "urem"]])
    for _ in range(w.between(2, 3)):
        with w.only_if(condition if w.between(0, 3) else w.condition()):
            shifted = w.value(f"add i32 {dividend}, {w.choose([77, 77, 77, 5])}")
            w.use(w.value(f"{w.choose(opcodes)} i32 {shifted}, {divisor}"))


THEME = Theme([divide_under_guards])

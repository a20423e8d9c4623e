"""Floats that are added with a sign that a condition chooses, or subtracted from a chosen one."""

from tests.fuzz.menus import Theme


def _real(w, type_):
    return w.value(f"sitofp i32 {w.value(f'sub i32 {w.index(9)}, 4')} to {type_}")


def _use(w, type_, real):
    narrow = w.value(f"fptrunc double {real} to float") if type_ == "double" else real
    w.use(w.value(f"bitcast float {narrow} to i32"))


def _choose(w, condition, type_, *arms):
    yes, no = w.random.sample(arms, 2)
    return w.value(f"select i1 {condition}, {type_} {yes}, {type_} {no}")


def signed_sums(w):
    type_, condition = w.choose(["float", "double"]), w.condition()
    reals = [_real(w, type_) for _ in range(2)]
    for _ in range(w.between(3, 6)):
        x = w.choose(reals)
        signed = _choose(w, condition, type_, x, w.value(f"fneg {type_} {x}"))
        left, right = w.random.sample([signed, w.choose(reals)], 2)
        reals.append(w.value(f"{w.choose(['fadd', 'fadd', 'fsub'])} {type_} {left}, {right}"))
    for real in reals[2:]:
        _use(w, type_, real)


def chosen_minuend(w):
    type_ = w.choose(["float", "double"])
    product = w.value(f"fmul {type_} {_real(w, type_)}, {_real(w, type_)}")
    left, right = w.random.sample([product, _real(w, type_)], 2)
    arms = w.value(f"fsub {type_} {left}, {right}"), w.value(f"fneg {type_} {product}")
    _use(w, type_, _choose(w, w.condition(), type_, *arms))


THEME = Theme([signed_sums, chosen_minuend])

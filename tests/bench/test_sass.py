from bench.sass import Code


def code(*lines):
    return Code("\n".join(x if x.endswith(":") else f"  /*0000*/  {x} ;" for x in lines))


END = ("EXIT", ".L_x_2:", "BRA `(.L_x_2)", "NOP")
LOOP = (".L_x_1:", "FADD R0, R0, R1", "@P0 BRA `(.L_x_1)")


def test_the_loop_figure_is_of_the_longest_innermost_loop():
    nest = (".L_x_0:", "MOV R0, RZ", *LOOP, "MOV R1, R0", "@P1 BRA `(.L_x_0)")
    assert code(*nest, *END).longest_inner_loop() == 2
    assert code("@P0 BRA `(.L_x_2)", "MOV R0, RZ", *END).longest_inner_loop() == 0


def test_a_subroutine_is_no_part_of_the_way_to_the_exit():
    kernel = code("@!P0 EXIT", "CALL.REL.NOINC `($divide)", *END, "$divide:", *LOOP, "EXIT")
    body = kernel.without_subroutines()
    assert (kernel.longest_inner_loop(), body.longest_inner_loop()) == (2, 0)
    assert body.instructions_to_exit() == 3


def test_accesses_are_told_apart():
    kernel = code("LD.E.128 R0", "@P0 ST.E R0", "LDG.E.128 R0", "STS.64 R0", "LDGSTS.E.128 R0")
    assert (kernel.generic_accesses(), kernel.wide_accesses()) == (2, 2)

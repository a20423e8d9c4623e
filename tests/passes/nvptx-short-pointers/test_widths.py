"""Programs that could tell the width, mostly by what codegen does to them, and some that cannot."""

import pytest

import warpopt

_TILE = "addrspacecast (ptr addrspace(3) @tile to ptr)"
_BELOW = "ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @tile, i64 -9000)"
_ESCAPE = "store ptr %p, ptr %out"
_STRAY = f"%p = getelementptr i32, ptr %base, i64 %n\n{_ESCAPE}"

_TELLING = {
    "chosen null": f"%p = select i1 %c, ptr {_TILE}, ptr null\n{_ESCAPE}",
    "chosen number": f"%p = select i1 %c, ptr {_TILE}, ptr inttoptr (i64 -1 to ptr)\n{_ESCAPE}",
    "optional local": f"""%slot = alloca i32
        br i1 %c, label %given, label %join
        given: br label %join
        join: %p = phi ptr [%slot, %given], [null, %entry]
        {_ESCAPE}""",
    "compared with null": f"%is = icmp eq ptr {_TILE}, null",
    "cast null": f"""%short = addrspacecast ptr null to ptr addrspace(3)
        %p = addrspacecast ptr addrspace(3) %short to ptr
        {_ESCAPE}""",
    "far end": """%end = getelementptr i8, ptr addrspace(3) @tile, i64 %n
        %is = icmp eq ptr addrspace(3) %end, @tile""",
    "address": "%a = ptrtoaddr ptr addrspace(3) @tile to i64",
    "constant stray": f"store i64 ptrtoint ({_BELOW} to i64), ptr %out",
    "stray in a struct": f"store {{ptr}} {{ptr addrspacecast ({_BELOW} to ptr)}}, ptr %out",
    "constant size": "store ptr getelementptr (ptr addrspace(3), ptr null, i32 1), ptr %out",
    "assumed space": f"""%base = load ptr, ptr %out
        %is = call i1 @llvm.nvvm.isspacep.shared(ptr %base)
        call void @llvm.assume(i1 %is)
        {_STRAY}""",
    "through a slot": f"""%slot = alloca ptr
        store ptr {_TILE}, ptr %slot
        %base = load ptr, ptr %slot
        {_STRAY}""",
    "through a mask": f"%base = call ptr @llvm.ptrmask.p0.i64(ptr {_TILE}, i64 -16)\n{_STRAY}",
    "callback": "store ptr @helper, ptr %out",
}
_BLIND = {
    "accessed choice": f"%p = select i1 %c, ptr {_TILE}, ptr null\nstore i32 1, ptr %p",
    "chosen poison": f"%p = select i1 %c, ptr {_TILE}, ptr poison\n{_ESCAPE}",
    "optional buffer": f"%p = select i1 %c, ptr %out, ptr null\n{_ESCAPE}",
    "tested buffer": "%is = icmp eq ptr %out, null",
    "stray of a buffer": f"%base = load ptr, ptr %out\n{_STRAY}",
    "end in bounds": """%end = getelementptr inbounds i8, ptr addrspace(3) @tile, i64 %n
        %is = icmp eq ptr addrspace(3) %end, @tile""",
    "call": "call void @helper(ptr addrspace(3) @tile)",
}


@pytest.mark.parametrize("name", [*_TELLING, *_BLIND])
def test_pointers_are_short_only_if_the_program_cannot_tell(name):
    text = f"""@tile = addrspace(3) global [256 x i32] undef
        define internal void @helper(ptr addrspace(3) %p) {{ ret void }}
        define ptx_kernel void @k(ptr %out, i64 %n, i1 %c) {{
        entry:
        {(_TELLING | _BLIND)[name]}
        ret void
        }}"""
    settings = {"arch": "sm_80", "pipeline": "nvptx-short-pointers"}
    result = warpopt.compile(text, emit=["ir", "asm"], **settings)
    assert ("p3:32" in result.ir) == (name in _BLIND)

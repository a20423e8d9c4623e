import re
import subprocess

import pytest

import warpopt
from tests.support import need_program, no_gpu_libraries, pass_files
from warpopt import Location
from warpopt.remarks import RemarkId

SOURCE = """\
struct Table { int values[32]; };
static __attribute__((device)) int twice(int x) { return 2 * x; }

extern "C" __attribute__((global)) void written(Table table, int i, int j, int *out) {
  for (; i < j; i += 2) table.values[i] = 0;
  *out = twice(table.values[j]);
}

extern "C" __attribute__((global)) void read(Table table, int i, int *out) {
  *out = table.values[i];
}
"""
FIELD_WRITTEN = """
define ptx_kernel void @k(ptr byval([2 x i32]) align 4 %s, ptr %out) {
  store i32 1, ptr %s
  %v = load i64, ptr %s, align 4
  store i64 %v, ptr %out
  ret void
}"""


def clang(*flags):
    command = [
        need_program("clang++-22"),
        "-x",
        "cuda",
        "--cuda-device-only",
        "--cuda-gpu-arch=sm_90",
    ]
    command += [
        "-nocudainc",
        *no_gpu_libraries("sm_90"),
        "-emit-llvm",
        "-S",
        *flags,
        "-o",
        "-",
        "-",
    ]
    source = f'#line 1 "table.cu"\n{SOURCE}'
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def with_debug_info():
    return clang("-g", "--cuda-noopt-device-debug", "-O3", "-Xclang", "-disable-llvm-passes")


def test_a_remark_points_at_the_source_that_caused_it(with_debug_info):
    remarks = {remark.id: remark for remark in warpopt.compile(with_debug_info).remarks}
    copied, in_place = remarks["ParamCopied"], remarks["ParamReadInPlace"]
    assert (copied.kind, copied.pass_name, copied.function) == (
        "missed",
        "nvptx-lower-args",
        "written",
    )
    assert copied.location == Location("table.cu", 5, 41)
    assert "leave the parameter const" in copied.fix
    assert (in_place.function, in_place.location.line) == ("read", 9)


def test_llvm_s_remarks_come_only_when_asked_for(with_debug_info):
    assert "LLVM" not in {remark.id for remark in warpopt.compile(with_debug_info).remarks}

    remarks = warpopt.compile(with_debug_info, emit=["llvm_remarks"]).remarks
    assert {remark.id for remark in remarks} == {"LLVM"}
    [inlined] = [remark for remark in remarks if "inlined into 'written'" in remark.message]
    assert (inlined.pass_name, inlined.location) == ("default<O3>", Location("table.cu", 6, 10))


def test_unoptimized_input_is_pointed_out():
    [remark] = [r for r in warpopt.compile(clang("-O0")).remarks if r.id == "NotOptimized"]
    assert "-disable-llvm-passes" in remark.fix


def test_without_debug_info_there_is_no_location():
    [remark] = warpopt.compile(FIELD_WRITTEN, arch="sm_90", pipeline="nvptx-lower-args").remarks
    assert (remark.kind, remark.id, remark.location) == ("missed", "ParamCopied", None)


def test_a_copy_that_a_later_step_removes_is_no_longer_missed():
    result = warpopt.compile(FIELD_WRITTEN, arch="sm_90", pipeline="nvptx-lower-args,cleanup")
    [remark] = result.remarks
    assert (remark.kind, remark.id, remark.fix) == ("analysis", "ParamCopied", None)
    assert result.kernels[0].local_bytes == 0


def test_every_remark_of_a_pass_is_checked_by_some_pass_test():
    checked = " ".join(re.findall(r"; REMARK.*", "\n".join(file.text for file in pass_files())))
    driver_s = {RemarkId.OTHER_TARGET, RemarkId.NOT_OPTIMIZED, RemarkId.STEP_UNDONE, RemarkId.LLVM}
    driver_s |= {
        RemarkId.NOT_FUSED,
        RemarkId.NO_DEFINITION,
        RemarkId.NOT_VERIFIED,
        RemarkId.TUNED,
        RemarkId.NOT_TUNED,
    }
    assert {id_ for id_ in RemarkId if f" {id_} " not in checked} <= driver_s

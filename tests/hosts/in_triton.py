"""Run by test_libraries.py, in a process that has Triton and no LLVM of ours."""

import re
import sys
from pathlib import Path

import pytest
from triton import knobs

import warpopt.triton
from bench import triton_kernels, triton_ptx
from bench.triton_kernels import KERNELS
from warpopt.hosts.session import is_ours

pytestmark = pytest.mark.filterwarnings("error::warpopt.triton.FallbackWarning")
GELU, NORM = KERNELS["gated_gelu"], KERNELS["rms_norm"]


def test_no_kernel_is_worse_than_triton_s():
    rows = triton_ptx.compare((90,))
    assert len(rows) == 3
    assert triton_ptx.losses(rows) == []
    assert knobs.runtime.add_stages_inspection_hook is None


class TestInstalled:
    @pytest.fixture(scope="class", autouse=True)
    @classmethod
    def seen(cls):
        """The PTX, as a hook that was there before ours sees it."""
        seen = []

        def earlier(backend=None, stages=None, *_):
            if stages is None:
                return "earlier", "earlier"
            if stage := stages.get("ptx"):
                stages["ptx"] = lambda *given: seen.append(stage(*given)) or seen[-1]
            return None

        knobs.runtime.add_stages_inspection_hook = earlier
        warpopt.triton.install()
        warpopt.triton.install(remarks="all")
        assert knobs.runtime.add_stages_inspection_hook()[0].startswith("earlier")
        yield seen
        warpopt.triton.uninstall()
        warpopt.triton.uninstall()
        assert knobs.runtime.add_stages_inspection_hook is earlier
        knobs.runtime.add_stages_inspection_hook = None

    def test_a_kernel_goes_through_warpopt_and_ptxas(self, seen, capsys):
        kernel = NORM.compile(enable_fp_fusion=True, maxnreg=40, num_warps=2, ptx_version=87)
        ptx = kernel.asm["ptx"]
        assert is_ours(ptx)
        assert seen[-1] == ptx
        assert kernel.asm["cubin"].startswith(b"\x7fELF")
        assert (kernel.name, kernel.metadata.shared) == ("rms_norm", 8)
        for text in (
            ".version 8.7",
            ".target sm_90a\n",
            ".maxnreg 40",
            ".reqntid 64",
            "fma.rn.f32",
        ):
            assert text in ptx
        assert "rsqrt.approx.ftz" in ptx
        assert not re.search(r"(fma|mul|add)\S*\.ftz", ptx)  # Only libdevice flushes.
        file = Path(triton_kernels.__file__)
        lines = re.findall(rf"^{re.escape(str(file))}:(\d+): remark", capsys.readouterr().err, re.M)
        assert any("tl.load" in file.read_text().splitlines()[int(line) - 1] for line in lines)
        assert "llvmlite" not in sys.modules

    def test_fusion_and_flushing_can_be_turned_off(self):
        ptx = NORM.compile(enable_fp_fusion=False, enable_reflect_ftz=False).asm["ptx"]
        assert is_ours(ptx)
        assert "rsqrt.approx.f32" in ptx
        assert "mul.rn.f32" in ptx
        assert "fma." not in ptx

    def test_a_kernel_that_we_cannot_serve_goes_back_with_one_warning(self):
        with pytest.warns(
            warpopt.triton.FallbackWarning, match="gated_gelu to Triton.*sm_107"
        ) as w:
            kernels = [GELU.compile(("cuda", 107, 32), num_warps=warps) for warps in (2, 4)]
        (warning,) = (each for each in w if each.category is warpopt.triton.FallbackWarning)
        assert warning.filename == triton_kernels.__file__
        assert [(k.name, is_ours(k.asm["ptx"])) for k in kernels] == [("gated_gelu", False)] * 2

    def test_amd_is_left_alone(self):
        kernel = GELU.compile(("hip", "gfx942", 64))
        assert "ptx" not in kernel.asm
        assert "s_endpgm" in kernel.asm["amdgcn"]


def test_the_cache_keeps_the_compilers_apart():
    def compiled():
        return GELU.compile(enable_fp_fusion=True).asm["ptx"]

    theirs = compiled()
    warpopt.triton.install()
    ours = compiled()
    later = knobs.runtime.add_stages_inspection_hook
    knobs.runtime.add_stages_inspection_hook = lambda *given: later(*given)
    warpopt.triton.uninstall()  # It cannot take its hook out of the later one, which stays.
    assert knobs.runtime.add_stages_inspection_hook is not None
    assert (is_ours(theirs), is_ours(ours), compiled()) == (False, True, theirs)
    warpopt.triton.install()  # Python must end quietly with it in place.

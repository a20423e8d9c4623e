"""Takes libNVVM's place in numba-cuda, which has no public hook for that.

The methods that we wrap belong to the code library, which holds one kernel with all that it calls.
`nvvm.compile_ir` would be a smaller place, but it knows neither the signature nor whether LTO-IR is
wanted by the user or only by the linker. `get_ltoir` stays as it is, for the user who wants it.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial, partialmethod
from typing import Any
from weakref import WeakKeyDictionary

from numba import cuda
from numba.cuda.codegen import CUDACodeLibrary
from numba.cuda.compiler import CreateLibrary
from numba.cuda.cudadrv import nvrtc, nvvm
from numba.cuda.cudadrv.libs import get_cudalib
from numba.cuda.dispatcher import CUDACache

from warpopt.hosts.helper import NotServedError
from warpopt.hosts.session import Origin, Session, is_ours
from warpopt.job import Job
from warpopt.numba.options import like_libnvvm
from warpopt.numba.promises import promises_of
from warpopt.numba.signatures import Signature

Method = Callable[..., Any]

_KNOWN_OPTIONS = frozenset(("fastmath", "opt"))
# Numba implements float16, bfloat16 and the like in C++, with one such function for each operation.
_SHIM = re.compile(r'^declare .*_nbst"?\(', re.MULTILINE)

_signatures: WeakKeyDictionary[Any, Signature] = WeakKeyDictionary()  # By code library.


def add_hooks(session: Session, undo: ExitStack) -> None:
    hooks: list[tuple[type, str, Method]] = [
        (CreateLibrary, "run_pass", _note_signature),
        (CUDACodeLibrary, "get_asm_strs", partial(_compile, session=session)),
        (CUDACodeLibrary, "get_cubin", partial(_link, session=session)),
        (CUDACodeLibrary, "_link_all", _fill_linker),
        (CUDACodeLibrary, "get_lto_ptx", _final_ptx),
        (CUDACache, "_index_key", partial(_cache_key, session=session)),
    ]
    for owner, name, hook in hooks:
        original = vars(owner)[name]
        undo.callback(setattr, owner, name, original)
        setattr(owner, name, partialmethod(hook, original))


def _note_signature(step: Any, original: Method, state: Any) -> Any:
    changed = original(step, state)
    source = state.func_id
    _signatures[state.library] = Signature(
        source.func, source.arg_names, state.args, state.targetctx
    )
    return changed


def _compile(library: Any, original: Method, cc: Any = None, *, session: Session) -> Any:
    cc = library._ensure_cc(cc)
    if cc not in library._ptx_cache:
        try:
            ptx = session.compile(_job(library, cc), _origin(library))
        except NotServedError as reason:
            session.warn(_origin(library), "libNVVM", reason)
        else:
            library._ptx_cache[cc] = [ptx]
            if cuda.config.DUMP_ASSEMBLY:
                print(ptx)
    return original(library, cc)


def _link(library: Any, original: Method, cc: Any = None, *, session: Session) -> Any:
    """Goes back to libNVVM if the linker refuses our PTX."""
    cc = library._ensure_cc(cc)
    if cc in library._cubin_cache or not is_ours(library.get_asm_str(cc)):
        return original(library, cc)
    try:
        return original(library, cc)
    except Exception as error:  # nvJitLink, NVRTC and the driver have no base class in common.
        reason = f"The link failed: {error}"
    options = library._nvvm_options | {"arch": nvrtc.get_arch_option(*cc)}
    library._ptx_cache[cc] = [nvvm.compile_ir(library.llvm_strs, **options).decode().strip("\0")]
    cubin = original(library, cc)  # If the fault is the user's, this raises it.
    session.warn(_origin(library), "libNVVM", reason)
    return cubin


def _fill_linker(
    library: Any, original: Method, linker: Any, cc: Any, ignore_nonlto: bool = False
) -> None:
    """Under LTO, Numba would pass over our PTX and ask libNVVM for the kernel anew."""
    if not (linker.lto and is_ours(ptx := library.get_asm_str(cc))):
        original(library, linker, cc, ignore_nonlto)
        return
    linker.add_ptx(ptx.encode())
    runtime = [get_cudalib("cudadevrt", static=True)] if library.needs_cudadevrt else []
    for code in (*library._linking_files, *runtime):
        linker.add_file_guess_ext(code, ignore_nonlto)


def _final_ptx(library: Any, original: Method, cc: Any = None) -> Any:
    ptx = library.get_asm_str(cc)
    return ptx if library._lto and is_ours(ptx) else original(library, cc)


def _cache_key(cache: Any, original: Method, *arguments: Any, session: Session) -> Any:
    return *original(cache, *arguments), session.key, repr(promises_of(cache._py_func))


def _job(library: Any, cc: Any) -> Job:
    options = library._nvvm_options
    if "g" in options or options.get("opt") == 0:
        raise NotServedError("It has debug=True or opt=False.")
    if unknown := options.keys() - _KNOWN_OPTIONS:
        raise NotServedError(f"It has options that warpopt lacks: {', '.join(sorted(unknown))}.")
    # A module is listed after each of its callers. LLVM links only what is called by then.
    modules = reversed(dict.fromkeys(reversed(library.llvm_strs)))
    main, *others = texts = [nvvm.llvm_replace(module) for module in modules]
    if library._lto and any(map(_SHIM.search, texts)):
        raise NotServedError("It uses types such as float16, whose operations only LTO can inline.")

    kernel, signature = library._entry_name, _signatures.get(library)
    return Job(
        module=main,
        link=tuple(others),
        arch=nvrtc.get_arch_option(*cc).replace("compute_", "sm_"),
        assume={kernel: signature.facts()} if kernel and signature else {},
        emit=("asm", "remarks"),
        **like_libnvvm(bool(options.get("fastmath"))),
    )


def _origin(library: Any) -> Origin:
    if signature := _signatures.get(library):
        code = signature.function.__code__
        return Origin(code.co_name, code.co_filename, code.co_firstlineno)
    return Origin(library.name)

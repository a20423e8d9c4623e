"""Lays NVIDIA's wheels out as a toolkit that clang and CMake accept, and prints its path.

pip install '.[bench]' && python examples/cuda_from_wheels.py build/cuda
"""

import sys
from importlib.metadata import distribution
from pathlib import Path


def lay_out(home: Path) -> None:
    wheels = Path(str(distribution("nvidia-cuda-nvcc").locate_file("nvidia/cu13")))
    links = {"lib64": wheels / "lib", "lib": wheels / "lib", "nvvm": wheels / "nvvm"}
    for folder in ("bin", "include"):
        (home / folder).mkdir(parents=True, exist_ok=True)
        links |= {f"{folder}/{path.name}": path for path in (wheels / folder).iterdir()}
    for name, target in links.items():
        if not (home / name).is_symlink():
            (home / name).symlink_to(target)
    (home / "include" / "curand_mtgp32_kernel.h").touch()  # clang includes it, and uses none of it.


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    lay_out(home := Path(sys.argv[1]).resolve())
    print(home)

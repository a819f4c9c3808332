#!/usr/bin/env python3
"""Real kernels from Debian's packages, fetched once into Kiln's cache.

  bench/corpus.py darktable|hashcat     prints the folder that holds them
"""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PLACES = {
    "darktable": ("darktable", "usr/share/darktable/kernels"),
    "hashcat": ("hashcat-data", "usr/share/hashcat/OpenCL"),
}
# What hashcat's host program would define for a processor with vectors of four.
HASHCAT_DEFINES = """KERNEL_STATIC INCLUDE_PATH=. XM2S(x)=#x M2S(x)=XM2S(x) LOCAL_MEM_TYPE=1 VENDOR_ID=64
    VECT_SIZE=4 DEVICE_TYPE=2 DGST_R0=0 DGST_R1=3 DGST_R2=2 DGST_R3=1 DGST_ELEM=4 KERN_TYPE=0
    ATTACK_EXEC=11 ATTACK_KERN=0 ATTACK_MODE=0 FIXED_LOCAL_SIZE=8""".split()
CLANG = ["clang-19", "-x", "cl", "-target", "spir64", "-w"]


def folder(name):
    package, inside = PLACES[name]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "kiln-corpus")
    if not (cache / package).exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as work:
            subprocess.run(["apt-get", "-qq", "download", package], cwd=work, check=True, stdout=sys.stderr)
            subprocess.run(["dpkg-deb", "--extract", *Path(work).glob("*.deb"), f"{work}/files"], check=True)
            Path(work, "files").rename(cache / package)
    return (cache / package / inside).resolve()


def options(name):
    defines = HASHCAT_DEFINES if name == "hashcat" else []
    return ["-cl-std=CL1.2", f"-I{folder(name)}", *(f"-D{define}" for define in defines)]


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in PLACES:
        sys.exit(__doc__)
    print(folder(sys.argv[1]))

"""Python's array libraries as peers on a CUDA GPU: arrays.py PyTorch|JAX|CuPy CASE_FILE.

Reads what `swivel bench --list` prints, and times as `swivel bench` does. It times no plain copy, since JAX's is slower
than the device's: the chart takes the one from Swivel's results.
"""

import csv
import math
import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

SAMPLE_SECONDS = 2e-3
SAMPLES = 3
TYPES = {1: "uint8", 2: "float16", 4: "float32", 8: "float64", 16: "complex128"}
JAX_MAX_RANK = 8  # beyond which compiling can take minutes

Axes = tuple[int, ...]
Call = Callable[[], Any]


@dataclass
class Peer:
    device: str
    transposition: Callable[[Axes, Axes, str], Call]
    wait: Callable[[Any], Any]  # takes the result of the last call


def pytorch() -> Peer:
    import torch

    def transposition(shape: Axes, axes: Axes, kind: str) -> Call:
        source = torch.ones(shape, dtype=getattr(torch, kind), device="cuda")
        view = source.permute(axes)
        out = torch.empty(view.shape, dtype=source.dtype, device="cuda")
        return lambda: out.copy_(view)

    return Peer(torch.cuda.get_device_name(), transposition, lambda _: torch.cuda.synchronize())


def cupy() -> Peer:
    import cupy

    def transposition(shape: Axes, axes: Axes, kind: str) -> Call:
        source = cupy.ones(math.prod(shape), kind).reshape(shape)
        view = source.transpose(axes)
        out = cupy.empty(view.shape, kind)
        return lambda: cupy.copyto(out, view)

    name = cupy.cuda.runtime.getDeviceProperties(0)["name"].decode()
    return Peer(name, transposition, lambda _: cupy.cuda.runtime.deviceSynchronize())


def jax() -> Peer:
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    import jax

    jax.config.update("jax_enable_x64", True)

    def transposition(shape: Axes, axes: Axes, kind: str) -> Call:
        if len(shape) > JAX_MAX_RANK:
            raise RuntimeError(f"more than {JAX_MAX_RANK} axes")
        source = jax.numpy.ones(shape, kind)
        transpose = jax.jit(lambda array: array.transpose(axes))
        return lambda: transpose(source)

    return Peer(jax.devices("cuda")[0].device_kind, transposition, jax.block_until_ready)


def best_seconds(peer: Peer, call: Call) -> float:
    peer.wait(call())
    count = 1
    samples: list[float] = []
    while len(samples) < SAMPLES:
        start = time.perf_counter()
        for _ in range(count):
            result = call()
        peer.wait(result)
        taken = time.perf_counter() - start
        if taken >= SAMPLE_SECONDS / 2:
            samples.append(taken / count)
        else:
            count = math.ceil(count * SAMPLE_SECONDS / taken)
    return min(samples)


def time_case(peer: Peer, case: dict[str, str]) -> float:
    """These libraries put the fastest axis last."""
    shape = tuple(int(extent) for extent in reversed(case["extents"].split(",")))
    axes = tuple(len(shape) - 1 - int(axis) for axis in reversed(case["perm"].split(",")))
    return best_seconds(peer, peer.transposition(shape, axes, TYPES[int(case["element_bytes"])]))


def main(name: str, path: str) -> None:
    try:
        peer = {"PyTorch": pytorch, "JAX": jax, "CuPy": cupy}[name]()
    except (ImportError, RuntimeError, AssertionError) as cause:
        sys.exit(f"{name} has no CUDA GPU here: {cause}")
    print("family\telement_bytes\textents\tperm\tvariant\tcall_us\tlibrary\tdevice")
    with open(path, encoding="utf-8") as cases:
        for case in csv.DictReader(cases, delimiter="\t"):
            try:
                seconds = time_case(peer, case)
            except (RuntimeError, ValueError, KeyError) as cause:
                print(f"{name} skips {case['extents']}: {cause}", file=sys.stderr)
                continue
            print(*case.values(), "plain", f"{1e6 * seconds:.3f}", name, peer.device, sep="\t", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

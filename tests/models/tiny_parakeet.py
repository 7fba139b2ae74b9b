"""A network of Parakeet's shape with two small layers of random weights, published as it is."""

import json
import zlib
from functools import cache

import numpy as np
import safetensors.numpy

WIDTH, HEADS, CHANNELS = 64, 2, 8
PIECES = ["<unk>", "▁a", "b", "▁c"]


def random_numbers(name, shape):
    # The older generator, whose numbers NumPy promises never to change.
    return np.random.RandomState(zlib.crc32(name.encode())).standard_normal(shape).astype("f4")


def shapes():
    """Of each tensor but the ordinary biases."""
    for number in (0, 2, 3, 5, 6):
        kernel = (CHANNELS, 1, 1) if number in (3, 6) else (1, 3, 3)
        yield f"encoder.subsampling.layers.{number}.weight", (CHANNELS, *kernel)
    yield "encoder.subsampling.linear.weight", (WIDTH, CHANNELS * 10)
    yield "ctc_head.weight", (len(PIECES) + 1, WIDTH, 1)
    norms = ["feed_forward1", "self_att", "conv", "feed_forward2", "out"]
    layer = {
        **{f"norm_{part}.weight": (WIDTH,) for part in norms},
        **{f"feed_forward{half}.linear1.weight": (4 * WIDTH, WIDTH) for half in (1, 2)},
        **{f"feed_forward{half}.linear2.weight": (WIDTH, 4 * WIDTH) for half in (1, 2)},
        **{f"self_attn.{part}_proj.weight": (WIDTH, WIDTH) for part in [*"qkvo", "relative_k"]},
        **{f"self_attn.bias_{part}": (HEADS, WIDTH // HEADS) for part in "uv"},
        **{f"conv.norm.{part}": (WIDTH,) for part in ("weight", "running_mean", "running_var")},
        "conv.pointwise_conv1.weight": (2 * WIDTH, WIDTH, 1),
        "conv.depthwise_conv.weight": (WIDTH, 1, 9),
        "conv.pointwise_conv2.weight": (WIDTH, WIDTH, 1),
    }
    for number in range(2):
        yield from ((f"encoder.layers.{number}.{name}", shape) for name, shape in layer.items())


@cache
def published_files():
    tensors = {}
    for name, shape in shapes():
        numbers = random_numbers(name, shape)
        if len(shape) == 1:
            tensors[name] = np.exp(numbers / 3)
        else:
            tensors[name] = numbers if "bias_" in name else numbers / numbers[0].size ** 0.5
        if name.endswith("weight") and "relative" not in name:
            bias = name.replace("weight", "bias")
            tensors[bias] = random_numbers(bias, shape[0]) / 5
    # Or this would drown what the layers add to it.
    for part in ("weight", "bias"):
        tensors[f"encoder.subsampling.linear.{part}"] /= WIDTH**0.5
    vocabulary = {piece: number for number, piece in reversed(list(enumerate(PIECES)))}
    return {
        "model.safetensors": safetensors.numpy.save(tensors),
        "tokenizer.json": json.dumps({"model": {"vocab": vocabulary}}).encode(),
    }

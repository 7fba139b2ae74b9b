"""Turning Parakeet's published weights into an ONNX graph, with no PyTorch.

The network is a FastConformer with a CTC head. Between its parts runs
one matrix, with a row for each step of 80 ms.
"""

import json
import os
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_host.models import parakeet
from voice_host.models.onnx_writer import Array, OnnxWriter, Value, floats, integers

BANDS = 80
EPSILON = 1e-5
MOST_STEPS = round(parakeet.LONGEST_WINDOW / 0.08)


def convert(published: Path, folder: Path) -> None:
    """Read model.safetensors and tokenizer.json in `published`, and fill `folder`."""
    ids = json.loads((published / "tokenizer.json").read_bytes())["model"]["vocab"]
    pieces = sorted(ids, key=ids.get)
    (folder / parakeet.PIECES).write_text(json.dumps(pieces), encoding="ascii")
    with (folder / parakeet.WEIGHTS).open("wb") as weights_file:
        writer = OnnxWriter(weights_file)
        features = floats("features", "frames", BANDS)
        result = _Conformer(published / "model.safetensors", writer).log_probs(features.name)
        weights_file.flush()
        os.fsync(weights_file)  # a power cut must not leave a file of the right size, unfilled
    output = floats("log_probs", "steps", len(pieces) + 1)
    writer.save(folder / parakeet.GRAPH, features, result, output)
    sizes = {file.name: file.stat().st_size for file in folder.iterdir()}
    manifest = json.dumps({"format": parakeet.FORMAT, "sizes": sizes})
    (folder / parakeet.MANIFEST).write_text(manifest, encoding="ascii")


class _Conformer:
    """Each method writes one part of the network. A `name` is that part's among the weights."""

    def __init__(self, weights: Path, writer: OnnxWriter) -> None:
        self._weights = weights
        self._writer = writer
        self._op = writer.op
        with safe_open(weights, "numpy") as file:
            names = file.keys()
        self._layers = sum(name.endswith(".norm_out.weight") for name in names)
        self._heads, self._head_width = self._tensor("encoder.layers.0.self_attn.bias_u").shape
        self._width = self._heads * self._head_width
        self._distance_codes = _distance_codes(self._width)

    def log_probs(self, features: Value) -> Value:
        x = self._subsample(features, "encoder.subsampling")
        distances = self._distances(x)
        for number in range(self._layers):
            x = self._layer(x, f"encoder.layers.{number}", distances)
        return self._op("LogSoftmax", self._writer.linear(x, *self._matrix("ctc_head")))

    def _subsample(self, features: Value, name: str) -> Value:
        """Three convolutions each halve the frames and the bands."""
        op = self._op
        halving = {"strides": [2, 2], "pads": [1, 1, 1, 1]}
        x = op("Unsqueeze", features, integers(0, 1))
        x = op("Relu", op("Conv", x, *self._pair(f"{name}.layers.0"), **halving))
        for number in (2, 5):
            kernels, bias = self._pair(f"{name}.layers.{number}")
            x = op("Conv", x, kernels, bias, group=len(kernels), **halving)
            x = op("Relu", op("Conv", x, *self._pair(f"{name}.layers.{number + 1}")))
        x = op("Flatten", op("Transpose", x, perm=[0, 2, 1, 3]), axis=2)
        return self._writer.linear(x, *self._matrix(f"{name}.linear", times=self._width**0.5))

    def _layer(self, x: Value, name: str, distances: tuple[Value, Value]) -> Value:
        op, norm = self._op, self._norm
        y = self._feed_forward(norm(x, f"{name}.norm_feed_forward1"), f"{name}.feed_forward1")
        x = op("Add", x, y)
        y = self._attention(norm(x, f"{name}.norm_self_att"), f"{name}.self_attn", *distances)
        x = op("Add", x, y)
        y = self._convolution(norm(x, f"{name}.norm_conv"), f"{name}.conv")
        x = op("Add", x, y)
        y = self._feed_forward(norm(x, f"{name}.norm_feed_forward2"), f"{name}.feed_forward2")
        return norm(op("Add", x, y), f"{name}.norm_out")

    def _feed_forward(self, x: Value, name: str) -> Value:
        hidden = self._swish(self._linear(x, f"{name}.linear1"))
        return self._linear(hidden, f"{name}.linear2", times=0.5)  # a layer has two halves

    def _distances(self, x: Value) -> tuple[Value, Value]:
        """The rows of the distance codes that a window needs, and each pair of steps' row."""
        op = self._op
        zero, one = np.array(0, np.int64), np.array(1, np.int64)
        steps = op("Gather", op("Shape", x), zero)
        middle = np.array(MOST_STEPS - 1, np.int64)
        farthest = op("Sub", steps, one)
        rows = op("Range", op("Sub", middle, farthest), op("Add", middle, steps), one)
        step = op("Range", zero, steps, one)
        pairs = op("Sub", op("Unsqueeze", op("Add", step, farthest), integers(1)), step)
        return rows, op("Expand", pairs, integers(self._heads, 1, 1))

    def _attention(self, x: Value, name: str, rows: Value, pairs: Value) -> Value:
        """A step attends to another for what it holds, and for how far away it is."""
        op = self._op

        def by_head(y: Value, order: list[int]) -> Value:
            split = op("Reshape", y, integers(-1, self._heads, self._head_width))
            return op("Transpose", split, perm=order)

        queries = by_head(self._linear(x, f"{name}.q_proj"), [1, 0, 2])
        keys = by_head(self._linear(x, f"{name}.k_proj"), [1, 2, 0])
        values = by_head(self._linear(x, f"{name}.v_proj"), [1, 0, 2])
        # These do not depend on the sound, so they are projected here, once.
        projected = self._distance_codes @ self._tensor(f"{name}.relative_k_proj.weight").T
        distance_keys = by_head(op("Gather", projected, rows), [1, 2, 0])

        def match(bias: str, others: Value) -> Value:
            return op("MatMul", op("Add", queries, self._tensor(f"{name}.{bias}")[:, None]), others)

        for_distance = op("GatherElements", match("bias_v", distance_keys), pairs, axis=2)
        scores = op("Add", match("bias_u", keys), for_distance)
        shares = op("Softmax", op("Mul", scores, np.array(self._head_width**-0.5, np.float32)))
        mixed = op("Transpose", op("MatMul", shares, values), perm=[1, 0, 2])
        return self._linear(op("Flatten", mixed), f"{name}.o_proj")

    def _convolution(self, x: Value, name: str) -> Value:
        op = self._op
        both = self._linear(x, f"{name}.pointwise_conv1")
        signal, gate = (
            op("Slice", both, integers(start), integers(start + self._width), integers(1))
            for start in (0, self._width)
        )
        x = op("Mul", signal, op("Sigmoid", gate))

        # The batch normalisation that follows the convolution is folded into it.
        kernels, bias = self._pair(f"{name}.depthwise_conv")
        gain, shift = self._pair(f"{name}.norm")
        gain = gain / np.sqrt(self._tensor(f"{name}.norm.running_var") + EPSILON)
        bias = (bias - self._tensor(f"{name}.norm.running_mean")) * gain + shift
        pads = [kernels.shape[-1] // 2] * 2
        x = op("Unsqueeze", op("Transpose", x), integers(0))
        x = op("Conv", x, kernels * gain[:, None, None], bias, group=self._width, pads=pads)
        x = op("Transpose", op("Squeeze", x, integers(0)))
        return self._linear(self._swish(x), f"{name}.pointwise_conv2")

    def _swish(self, x: Value) -> Value:
        return self._op("Mul", x, self._op("Sigmoid", x))

    def _norm(self, x: Value, name: str) -> Value:
        return self._op("LayerNormalization", x, *self._pair(name), epsilon=EPSILON)

    def _linear(self, x: Value, name: str, times: float = 1) -> Value:
        return self._writer.quantized_linear(x, *self._matrix(name, times))

    def _matrix(self, name: str, times: float = 1) -> tuple[Array, Array]:
        """Of a linear layer, or of a convolution one step wide, which is the same."""
        weight, bias = self._pair(name)
        return weight.reshape(len(weight), -1) * times, bias * times

    def _pair(self, name: str) -> tuple[Array, Array]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Array:
        # Opened for each tensor, or all 2.4 GB would end up mapped into memory.
        with safe_open(self._weights, "numpy") as weights:
            return np.asarray(weights.get_tensor(name))


def _distance_codes(width: int) -> Array:
    """Alternate sines and cosines, with a row for each distance from 1 - MOST_STEPS upwards."""
    distances = np.arange(1 - MOST_STEPS, MOST_STEPS)
    angles = np.outer(distances, 10_000 ** -(np.arange(0, width, 2) / width))
    return np.dstack([np.sin(angles), np.cos(angles)]).reshape(-1, width).astype(np.float32)

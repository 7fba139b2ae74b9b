"""facebook/wav2vec2-base-960h, a CTC model that stands in when the hub refuses Parakeet.

It is downloaded, quantized and decoded by the host's own code. It writes letters, each 20 ms.
"""

import json

import numpy as np
import onnxruntime
from safetensors.numpy import load_file

from voice_host.hearing.parakeet import WORD_START, Transcript
from voice_host.models.catalogue import HUB, Download
from voice_host.models.download import download
from voice_host.models.onnx_writer import OnnxWriter, floats, integers

ADDRESS = f"{HUB}/facebook/wav2vec2-base-960h/resolve/22aad52d435eb6dbaf354bdad9b0da84ce7d6156"
DOWNLOADS = (
    Download(
        (f"{ADDRESS}/model.safetensors",),
        377_607_901,
        "8aa76ab2243c81747a1f832954586bc566090c83a0ac167df6f31f0fa917d74a",
    ),
    Download(
        (f"{ADDRESS}/vocab.json",),
        291,
        "19727f8944fe6459fc3f240ae2c198395b740f6a029bd23e06656266b83bcf64",
    ),
)
STRIDES, LAYERS, HEADS, HEAD_WIDTH = (5, 2, 2, 2, 2, 2, 2), 12, 12, 64


def transcriber(downloads, folder):
    downloads.mkdir(parents=True, exist_ok=True)
    for wanted in DOWNLOADS:
        download(wanted, downloads / wanted.file_name, lambda size: None)
    with (folder / "weights.bin").open("wb") as file:
        writer = OnnxWriter(file)
        result = network(load_file(downloads / "model.safetensors"), writer)
    writer.save(folder / "model.onnx", floats("sound", 1, 1, "n"), result, floats("out", "t", 32))
    session = onnxruntime.InferenceSession(folder / "model.onnx")
    _blank, *letters = json.loads((downloads / "vocab.json").read_bytes())
    pieces = tuple(letter.lower().replace("|", WORD_START) for letter in letters)

    def transcribe(sound):
        [log_probs] = session.run(None, {"sound": (sound / sound.std())[None, None]})
        return Transcript(np.roll(log_probs, -1, axis=1), pieces, 0)  # the blank comes last

    return transcribe


def network(published, writer):
    op, weights = writer.op, {k.removeprefix("wav2vec2."): v for k, v in published.items()}

    def pair(name):
        return weights[f"{name}.weight"], weights[f"{name}.bias"]

    def linear(x, name):
        return writer.quantized_linear(x, *pair(name))

    def norm(x, name):
        return op("LayerNormalization", x, *pair(name))

    def gelu(x):
        return op("Gelu", x, domain="com.microsoft")

    def by_step(x):
        return op("Transpose", op("Squeeze", x, integers(0)))

    def by_head(x, order):
        return op("Transpose", op("Reshape", x, integers(-1, HEADS, HEAD_WIDTH)), perm=order)

    x = "sound"
    for number, stride in enumerate(STRIDES):
        name = f"feature_extractor.conv_layers.{number}"
        x = op("Conv", x, weights[f"{name}.conv.weight"], strides=[stride])
        x = gelu(x if number else op("InstanceNormalization", x, *pair(f"{name}.layer_norm")))
    x = linear(norm(by_step(x), "feature_projection.layer_norm"), "feature_projection.projection")

    gain, way, bias = (
        weights[f"encoder.pos_conv_embed.conv.{part}"] for part in ("weight_g", "weight_v", "bias")
    )
    kernels = gain * way / np.linalg.norm(way, axis=(0, 1))
    by_channel = op("Unsqueeze", op("Transpose", x), integers(0))
    places = by_step(gelu(op("Conv", by_channel, kernels, bias, group=16, pads=[64, 63])))
    x = norm(op("Add", x, places), "encoder.layer_norm")

    for name in (f"encoder.layers.{number}" for number in range(LAYERS)):
        q, k, v = (linear(x, f"{name}.attention.{part}_proj") for part in "qkv")
        scores = op("MatMul", by_head(q, [1, 0, 2]), by_head(k, [1, 2, 0]))
        shares = op("Softmax", op("Mul", scores, np.array(HEAD_WIDTH**-0.5, np.float32)))
        mixed = op("Transpose", op("MatMul", shares, by_head(v, [1, 0, 2])), perm=[1, 0, 2])
        y = linear(op("Flatten", mixed), f"{name}.attention.out_proj")
        x = norm(op("Add", x, y), f"{name}.layer_norm")
        y = gelu(linear(x, f"{name}.feed_forward.intermediate_dense"))
        y = linear(y, f"{name}.feed_forward.output_dense")
        x = norm(op("Add", x, y), f"{name}.final_layer_norm")
    return op("LogSoftmax", writer.linear(x, *pair("lm_head")))

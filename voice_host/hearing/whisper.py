"""Whisper's smallest English network, run in NumPy to score words that are given to it.

The libraries that run Whisper without PyTorch want 30 s of sound or a converted copy of the model.
Here it gets three seconds, a tenth of that work, and is never asked to transcribe.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from voice_host.errors import HostError
from voice_host.hearing.one_thread import on_one_thread
from voice_host.hearing.whisper_tokens import COMMON_TOKENS, END, OPENING, Speller, Tokens
from voice_host.sound import HEARING_RATE, Samples

Array = NDArray[np.float32]

SECONDS = 3  # more silence around a word gains nothing
SIZE, HOP = 400, 160
LAYERS, HEADS = 4, 6
EMBEDDINGS = "model.decoder.embed_tokens.weight"


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "model.safetensors"
        try:
            with safe_open(self._file, "numpy") as file:
                names = set(file.keys()) - {EMBEDDINGS}
                self._weights = {n.removeprefix("model."): file.get_tensor(n) for n in names}
            self._speller = Speller(folder / "vocab.json")
            settings = json.loads((folder / "preprocessor_config.json").read_bytes())
            self._mel = np.array(settings["mel_filters"], np.float32)
        except (SafetensorError, KeyError) as error:
            raise HostError(
                f"The model in {folder} is damaged; delete it: voice-host models remove whisper"
            ) from error

    @on_one_thread
    def likelihoods(self, sound: Samples, phrases: Sequence[str]) -> list[float]:
        """The log likelihood that the sound begins with each. Only their differences count."""
        spell = self._speller.spell
        spellings = [(spell(text), spell(text.capitalize())) for text in phrases]
        scores = self._decode(self._encode(sound), [way for ways in spellings for way in ways])
        return [float(np.logaddexp.reduce([scores[way] for way in ways])) for ways in spellings]

    def _encode(self, sound: Samples) -> Array:
        sound = np.pad(sound, (SIZE // 2, max(0, SECONDS * HEARING_RATE - len(sound))))
        frames = sliding_window_view(sound, SIZE)[::HOP] * np.hanning(SIZE + 1)[:-1]
        mel = np.log10(np.abs(np.fft.rfft(frames)) ** 2 @ self._mel.T + 1e-10)
        x = ((np.maximum(mel, mel.max() - 8) + 4) / 4).astype(np.float32)
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            triples = sliding_window_view(np.pad(x, ((1, 1), (0, 0))), 3, axis=0)[::stride]
            x = _gelu(self._linear(triples.reshape(len(triples), -1), name))
        x += self._weights["encoder.embed_positions.weight"][: len(x)]
        for layer in range(LAYERS):
            x += self._attend(x, f"encoder.layers.{layer}.self_attn")
            x += self._feed_forward(x, f"encoder.layers.{layer}")
        return self._normal(x, "encoder.layer_norm")

    def _decode(self, heard: Array, spellings: list[Tokens]) -> dict[Tokens, float]:
        """All at once, as a tree: a row for each beginning, which sees only its own past."""
        whole = [OPENING + spelling for spelling in spellings]
        rows = sorted({tokens[: n + 1] for tokens in whole for n in range(len(tokens))})
        sees = np.array([[row[: len(other)] == other for other in rows] for row in rows])
        rare = sorted({END, *(row[-1] for row in rows)}.difference(range(COMMON_TOKENS)))
        column = dict(zip(rare, range(COMMON_TOKENS, COMMON_TOKENS + len(rare)), strict=True))
        table = self._embeddings(rare)
        x = table[[column.get(row[-1], row[-1]) for row in rows]]
        x += self._weights["decoder.embed_positions.weight"][[len(row) - 1 for row in rows]]
        for layer in range(LAYERS):
            x += self._attend(x, f"decoder.layers.{layer}.self_attn", sees=sees)
            x += self._attend(x, f"decoder.layers.{layer}.encoder_attn", to=heard)
            x += self._feed_forward(x, f"decoder.layers.{layer}")
        chances = _softmax(self._normal(x, "decoder.layer_norm") @ table.T)
        after = dict(zip(rows, chances.astype(float) + 1e-30, strict=True))
        breaks = [*self._speller.word_breaks, column[END]]

        def score(tokens: Tokens) -> float:
            steps = [after[tokens[:n]][column.get(t, t)] for n, t in enumerate(tokens) if n > 1]
            return float(np.log([*steps, after[tokens][breaks].sum()]).sum())

        return dict(zip(spellings, map(score, whole), strict=True))

    def _embeddings(self, rare: list[int]) -> Array:
        # Opened each time, since every page that was read stays in memory while the file is open.
        with safe_open(self._file, "numpy") as file:
            rows = file.get_slice(EMBEDDINGS)
            return np.concatenate([rows[:COMMON_TOKENS], *(rows[n : n + 1] for n in rare)])

    def _attend(
        self, x: Array, name: str, to: Array | None = None, sees: NDArray[np.bool] | bool = True
    ) -> Array:
        x = self._normal(x, f"{name}_layer_norm")
        to = x if to is None else to
        queries, keys, values = (
            self._linear(source, f"{name}.{part}").reshape(len(source), HEADS, -1).swapaxes(0, 1)
            for source, part in ((x, "q_proj"), (to, "k_proj"), (to, "v_proj"))
        )
        shares = _softmax(np.where(sees, queries @ keys.mT / keys.shape[-1] ** 0.5, -np.inf))
        return self._linear((shares @ values).swapaxes(0, 1).reshape(x.shape), f"{name}.out_proj")

    def _feed_forward(self, x: Array, layer: str) -> Array:
        x = self._normal(x, f"{layer}.final_layer_norm")
        return self._linear(_gelu(self._linear(x, f"{layer}.fc1")), f"{layer}.fc2")

    def _linear(self, x: Array, name: str) -> Array:
        weight = self._weights[f"{name}.weight"]
        result: Array = x @ weight.reshape(len(weight), -1).T + self._weights.get(f"{name}.bias", 0)
        return result

    def _normal(self, x: Array, name: str) -> Array:
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        result: Array = x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return result


def _softmax(x: Array) -> Array:
    powers: Array = np.exp(x - x.max(-1, keepdims=True))
    powers /= powers.sum(-1, keepdims=True)
    return powers


def _gelu(x: Array) -> Array:
    bend: Array = np.tanh(0.7978846 * (x + 0.044715 * x * x * x))
    return x * (1 + bend) / 2

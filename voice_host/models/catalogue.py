"""The models that can be fetched. One more voice is one more entry."""

import hashlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Download:
    addresses: tuple[str, ...]  # of the same file, tried in order
    size: int  # bytes
    sha256: str

    @property
    def file_name(self) -> str:
        return self.addresses[0].rpartition("/")[2]

    def matches(self, path: Path) -> bool:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


@dataclass(frozen=True)
class Model:
    name: str  # also the name of its folder
    purpose: str
    licence: str
    downloads: tuple[Download, ...]  # the largest first
    made_size: int = 0  # bytes, about, of what is unpacked or converted from the downloads

    @property
    def size(self) -> int:
        return sum(download.size for download in self.downloads)

    @property
    def megabytes(self) -> int:
        return round(self.size / 1e6)


HUB = "https://huggingface.co"
_VOSK_NAME = "vosk-model-small-en-us-0.15"
# Revisions, since a branch can change under its checksums.
_PARAKEET = f"{HUB}/nvidia/parakeet-ctc-0.6b/resolve/ad09ba1cc62743fbc9814de5d2016fca9096485a"
_PIPER = f"{HUB}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en"

VOSK = Model(
    _VOSK_NAME,
    "hears English",
    "Apache 2.0 licence",
    (
        Download(
            (
                f"https://alphacephei.com/vosk/models/{_VOSK_NAME}.zip",
                f"{HUB}/rhasspy/vosk-models/resolve/main/en/{_VOSK_NAME}.zip",
            ),
            41_205_931,
            "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
        ),
    ),
    made_size=71_000_000,
)

PARAKEET = Model(
    "parakeet-ctc-0.6b",
    "the large model, which hears a guess inside a sentence",
    "CC BY 4.0 licence",
    (
        Download(
            (f"{_PARAKEET}/model.safetensors",),
            2_435_506_188,
            "a1f5b1d2bc66d4a812a1c8ea48a9aa8678f863e1bd3ecbec3c75abd720897fda",
        ),
        Download(
            (f"{_PARAKEET}/tokenizer.json",),
            412_363,
            "f3f1dd45c3889ed2b5bf67180caf05f51d7d7e4948c20e5f24d8c24df9cc47aa",
        ),
    ),
    made_size=650_000_000,
)


def _voice(name: str, purpose: str, onnx: tuple[int, str], json: tuple[int, str]) -> Model:
    address = f"{_PIPER}/{name.replace('-', '/')}/{name}.onnx"
    downloads = (Download((address,), *onnx), Download((f"{address}.json",), *json))
    return Model(name, purpose, "from public domain recordings", downloads)


# On Linux, the first of these that is installed is the default voice.
PIPER_VOICES = (
    _voice(
        "en_US-ljspeech-medium",
        "an American woman's voice for Piper",
        onnx=(63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        json=(4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    _voice(
        "en_US-john-medium",
        "an American man's voice for Piper",
        onnx=(63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        json=(4_965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
    _voice(
        "en_GB-cori-high",
        "a British woman's voice for Piper",
        onnx=(114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        json=(4_963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
    ),
)

MODELS = (VOSK, PARAKEET, *PIPER_VOICES)

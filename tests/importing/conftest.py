import pytest

from voice_host.importing.word_list.reading import read_list


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "words.txt").write_text(content, encoding="utf-8")
        return read_list(tmp_path / "words.txt")

    return read

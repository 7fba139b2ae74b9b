import pytest

from voice_host.importing.word_list.reading import read_list


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_list(path)

    return read

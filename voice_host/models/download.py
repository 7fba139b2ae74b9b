"""Fetching one checked file. This is the only module that uses the network.

huggingface_hub's `hf_hub_download` deletes what an interrupted run had fetched, so this calls the
function beneath it, which resumes and retries as well, from any server, in a file that we keep.
"""

import logging
import ssl
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from pathlib import Path
from typing import BinaryIO

import httpx2
from huggingface_hub import constants, get_session
from huggingface_hub.errors import OfflineModeIsEnabled
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import disable_progress_bars, http_backoff  # type: ignore[attr-defined]

from voice_host.models.catalogue import HUB, Download

# For each of a host's IP addresses, so that a dead one (broken IPv6) is soon passed over.
CONNECT_SECONDS = 2.5
TIMEOUT = httpx2.Timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT, connect=CONNECT_SECONDS)
RECONNECTIONS = 10  # about a minute's worth, for a server that was sending and then went away

# While a party waits, an address must answer in so many seconds, and then send so many bytes in so
# many seconds, again and again. At that rate Vosk's model takes a quarter of an hour.
SECONDS_TO_ANSWER = 6.0
STRIDE = 1_000_000
SECONDS_FOR_STRIDE = 20.0

# `http_get` takes these only as settings. Its own chunk is 10 MB, and a stall loses the chunk.
constants.DOWNLOAD_CHUNK_SIZE = 65_536
constants.HF_HUB_DOWNLOAD_TIMEOUT = TIMEOUT  # type: ignore[assignment]
disable_progress_bars()  # a screen reader would read every redrawing
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)


class DownloadFailed(Exception):
    """Its message is the cause, worded to follow "because"."""


class WrongFile(DownloadFailed):
    def __init__(self) -> None:
        super().__init__("the file that came does not have the expected checksum")


class TooSlow(DownloadFailed):
    def __init__(self) -> None:
        super().__init__("the network is not answering, or is too slow")


def download(
    wanted: Download, target: Path, progress: Callable[[int], None], hurry: bool = False
) -> None:
    """Complete the file at `target`, from the first address that can. `progress` gets its size.

    In a hurry, a slow address is given up. What has come is kept, unless it is wrong.
    """
    failures: list[DownloadFailed] = []
    for address in wanted.addresses:
        try:
            with target.open("ab") as file:
                if file.tell() < wanted.size:
                    _complete(file, wanted.size, address, progress, hurry)
            if not wanted.matches(target):
                raise WrongFile
            return
        except WrongFile as failure:
            target.unlink()
            failures.insert(0, failure)
        except DownloadFailed as failure:
            failures.append(failure)
    raise failures[0]


def _complete(
    file: BinaryIO, size: int, address: str, progress: Callable[[int], None], hurry: bool
) -> None:
    """Closing the file afterwards ends a transfer that is still going."""
    address = address.replace(HUB, constants.ENDPOINT)  # a mirror, where HF_ENDPOINT names one
    try:
        get_session()
    except (ImportError, ValueError, httpx2.InvalidURL):
        raise DownloadFailed("the proxy that is set is of a kind that cannot be used") from None
    try:
        # Asked only once, so that a machine with no network learns it at once.
        answer = _in_thread(lambda: _knock(address, retries=0))
        for waited in _watch(answer):
            if hurry and waited > SECONDS_TO_ANSWER:
                raise TooSlow
        mark, due = file.tell(), SECONDS_FOR_STRIDE
        for waited in _watch(_in_thread(lambda: _receive(address, file))):
            if (received := file.tell()) > size:
                raise WrongFile
            if abs(received - mark) >= STRIDE:  # a server that cannot resume starts again
                mark, due = received, waited + SECONDS_FOR_STRIDE
            elif hurry and waited > due:
                raise TooSlow
            progress(received)
        progress(file.tell())
    except (httpx2.HTTPError, OfflineModeIsEnabled) as error:
        raise DownloadFailed(_cause(error, address)) from None


def _knock(address: str, retries: int) -> None:
    answer = http_backoff(
        "HEAD", address, max_retries=retries, timeout=TIMEOUT, follow_redirects=False
    )
    if answer.is_error:
        answer.raise_for_status()


def _receive(address: str, file: BinaryIO) -> None:
    """`http_get` alone gives up on a network that has been gone for five seconds."""
    before = file.tell()
    try:
        http_get(address, file, resume_size=before)
    except httpx2.HTTPError:
        if file.tell() <= before:
            raise
        _knock(address, RECONNECTIONS)
        _receive(address, file)


def _in_thread(work: Callable[[], None]) -> Future[None]:
    """One that can be left behind, unlike an executor's: no timeout covers a name look-up."""
    outcome: Future[None] = Future()

    def run() -> None:
        try:
            work()
            outcome.set_result(None)
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def _watch(outcome: Future[None]) -> Iterator[float]:
    """The seconds waited, again and again until the work is done. Its error is raised."""
    start = time.monotonic()
    while wait([outcome], timeout=0.05).not_done:
        yield time.monotonic() - start
    outcome.result()


def _cause(error: Exception, address: str) -> str:
    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set"
    if (answer := getattr(error, "response", None)) is not None:
        who = "the proxy" if answer.status_code == 407 else "its server"
        return f"{who} answered with error {answer.status_code}, {answer.reason_phrase}"
    if isinstance(error, httpx2.ProxyError):
        return f"the proxy refused it ({error})"
    if _is_certificate(error):
        return (
            "its server's certificate is not trusted, as happens behind a sign-in page "
            "or a company's filter, or when this machine's date is wrong"
        )
    if isinstance(error, (httpx2.ConnectError, httpx2.ConnectTimeout)):
        return f"{'the proxy' if _is_proxied(address) else 'its server'} cannot be reached"
    if isinstance(error, httpx2.TimeoutException):
        return "its server is not answering"
    return "the connection was cut off"


def _is_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _is_proxied(address: str) -> bool:
    url = httpx2.URL(address)
    proxies = urllib.request.getproxies().keys() & {url.scheme, "all"}
    return bool(proxies) and not urllib.request.proxy_bypass(url.host)

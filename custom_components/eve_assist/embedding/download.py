"""Fetches the embedding model, and the optional engine for a model folder that can use it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
import errno
import hashlib
from http import HTTPStatus
import importlib
import logging
import os
from pathlib import Path
import platform
import shutil

from aiohttp import ClientError, ClientResponse, ClientSession, ClientTimeout, hdrs
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.requirements import RequirementsNotFound, async_process_requirements
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .engine import ModelError, find_onnx

_LOGGER = logging.getLogger(__name__)

type Progress = Callable[[int, int], None]


@dataclass(frozen=True, slots=True)
class ModelFile:
    """A file as the pinned revision has it."""

    name: str
    size: int
    sha256: str


HUB = "https://huggingface.co"
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
FILES = (
    ModelFile(
        "sentencepiece.bpe.model",
        5_069_051,
        "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
    ),
    ModelFile(
        "model.safetensors",
        470_641_600,
        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    ),
)

BLOCK_BYTES = 1 << 20
# The recorder and .storage share this disk, and must not find it full.
SPARE_BYTES = 200_000_000
TIMEOUT = ClientTimeout(total=None, sock_connect=30, sock_read=60)


@dataclass(slots=True)
class _Callers:
    """All entries share one copy of the model: one fetches it, and each hears the progress."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    listeners: list[Progress] = field(default_factory=list)


_CALLERS: HassKey[_Callers] = HassKey(f"{DOMAIN}_download")


async def async_fetch_model(hass: HomeAssistant, progress: Progress) -> Path:
    """Return the default model's folder, after fetching what it lacks. Raises `ModelError`.

    `progress` is called in the loop with the bytes done and the total, and only during a download.
    """
    folder = Path(hass.config.cache_path(DOMAIN, MODEL.partition("/")[2], REVISION))
    callers = hass.data.setdefault(_CALLERS, _Callers())
    callers.listeners.append(progress)
    try:
        async with callers.lock:
            await _Download(hass, folder, callers.listeners).run()
    except OSError as error:
        raise ModelError(f"The model cannot be saved in {folder}: {error}") from error
    finally:
        callers.listeners.remove(progress)
    return folder


async def async_try_onnx(hass: HomeAssistant, folder: Path) -> None:
    """Install onnxruntime and tokenizers if the folder has an ONNX file and wheels exist."""
    if hass.config.skip_pip or not await hass.async_add_executor_job(_suits_onnx, folder):
        return
    # Unpinned, so that a release that another integration needs stays. If one fails, numpy serves.
    with suppress(RequirementsNotFound):
        for package in ("onnxruntime", "tokenizers"):
            await async_process_requirements(hass, DOMAIN, [package], is_built_in=False)
        await hass.async_add_executor_job(importlib.invalidate_caches)


def _suits_onnx(folder: Path) -> bool:
    # Without a wheel core would try three times, and log an error for each.
    has_wheels = platform.libc_ver()[0] == "glibc" and platform.machine() in {"x86_64", "aarch64"}
    return has_wheels and find_onnx(folder) is not None


class _Download:
    """One attempt to complete the folder. A file gets its real name only once its hash is right."""

    def __init__(self, hass: HomeAssistant, folder: Path, listeners: list[Progress]) -> None:
        self._hass = hass
        self._folder = folder
        self._listeners = listeners
        self._done: dict[ModelFile, int] = {}

    async def run(self) -> None:
        if not (missing := await self._on_disk(self._prepare)):
            return
        try:
            session = async_get_clientsession(self._hass)
        except OSError as error:
            raise ModelError(f"The model cannot be downloaded: no network ({error}).") from error
        self._report()
        for file in missing:
            await self._fetch(session, file)

    def _prepare(self) -> list[ModelFile]:
        """Find what is missing, and make sure that it fits."""
        missing = [file for file in FILES if _size(self._folder / file.name) != file.size]
        self._done = {file: file.size for file in FILES}
        if not missing:
            return missing
        self._folder.mkdir(parents=True, exist_ok=True)
        for file in missing:
            (self._folder / file.name).unlink(missing_ok=True)
            self._done[file] = min(_size(self._part(file)), file.size)
        needed = sum(file.size - self._done[file] for file in missing) + SPARE_BYTES
        if (free := shutil.disk_usage(self._folder).free) < needed:
            raise ModelError(
                f"The disk is too full for the model: it needs {needed / 1e6:.0f} MB free, "
                f"and has {free / 1e6:.0f} MB."
            )
        return missing

    async def _fetch(self, session: ClientSession, file: ModelFile) -> None:
        part = self._part(file)
        # A power cut may have spoiled bytes from an earlier attempt; that earns a fresh start.
        for _ in range(2 if self._done[file] else 1):
            await self._complete(session, file)
            if await self._hass.async_add_executor_job(_sha256, part) == file.sha256:
                await self._on_disk(part.replace, self._folder / file.name)
                return
            await self._on_disk(part.unlink)
            self._done[file] = 0
        raise ModelError(f"The downloaded {file.name} has the wrong checksum, and was deleted.")

    async def _complete(self, session: ClientSession, file: ModelFile) -> None:
        """Ask for the rest of a file for as long as each request gets further."""
        while (before := self._done[file]) < file.size:
            headers = {hdrs.ACCEPT_ENCODING: "identity"}
            if before:
                headers[hdrs.RANGE] = f"bytes={before}-"
            url = f"{HUB}/{MODEL}/resolve/{REVISION}/{file.name}"
            why = "the answer ended early"
            try:
                async with session.get(url, headers=headers, timeout=TIMEOUT) as response:
                    await self._receive(response, file)
            except (ClientError, TimeoutError) as error:
                why = str(error) or type(error).__name__
            if self._done[file] <= before:
                raise ModelError(f"{file.name} cannot be downloaded from {HUB}: {why}")

    async def _receive(self, response: ClientResponse, file: ModelFile) -> None:
        if response.status == HTTPStatus.OK:
            # A proxy's login page must not cost the bytes that are already there.
            if response.content_length not in {None, file.size}:
                raise ModelError(f"{HUB} sent something other than {file.name}.")
            self._done[file] = 0
        elif response.status != HTTPStatus.PARTIAL_CONTENT:
            raise ModelError(f"{HUB} answered with HTTP {response.status} for {file.name}.")
        elif not response.headers.get(hdrs.CONTENT_RANGE, "").startswith(
            f"bytes {self._done[file]}-"
        ):
            raise ModelError(f"{HUB} sent the wrong part of {file.name}.")
        block = bytearray()
        async for chunk in response.content.iter_any():
            block += chunk
            if self._done[file] + len(block) > file.size:
                raise ModelError(f"{HUB} sent something other than {file.name}.")
            if len(block) >= BLOCK_BYTES:
                await self._save(file, block)
                block = bytearray()
        await self._save(file, block)

    async def _save(self, file: ModelFile, block: bytearray) -> None:
        await self._on_disk(_write, self._part(file), self._done[file], block)
        self._done[file] += len(block)
        self._report()

    def _report(self) -> None:
        for listener in tuple(self._listeners):
            try:
                listener(sum(self._done.values()), sum(file.size for file in FILES))
            except Exception:
                _LOGGER.exception("Could not report the progress of the download")

    def _part(self, file: ModelFile) -> Path:
        return self._folder / f"{file.name}.part"

    async def _on_disk[*Ts, T](self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        """Finish even when cancelled, so that the next caller finds the files at rest."""
        job = self._hass.async_add_executor_job(work, *args)
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            await asyncio.wait([job])
            raise


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _write(part: Path, offset: int, block: bytearray) -> None:
    try:
        with part.open("ab") as stream:
            stream.truncate(offset)
            stream.write(block)
    except OSError as error:
        if error.errno not in {errno.ENOSPC, errno.EDQUOT}:
            raise
        part.unlink(missing_ok=True)
        raise ModelError("The disk is full. The unfinished model was deleted.") from error


def _sha256(part: Path) -> str:
    with part.open("rb+") as stream:
        # The real name vouches for the content, so that must reach the disk first.
        os.fsync(stream.fileno())
        return hashlib.file_digest(stream, "sha256").hexdigest()

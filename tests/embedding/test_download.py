"""Fetching the model from a hub on the loopback interface."""

import asyncio
import errno
import hashlib
from pathlib import Path
import random
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

from aiohttp import ClientSession, ClientTimeout, web
from aiohttp.test_utils import TestServer
from homeassistant.components.backup.const import EXCLUDE_FROM_BACKUP
from homeassistant.requirements import RequirementsNotFound
import pytest

from custom_components.eve_assist.embedding import download
from custom_components.eve_assist.embedding.download import (
    ModelFile,
    async_fetch_model,
    async_try_onnx,
)
from custom_components.eve_assist.embedding.engine import ModelError

WEIGHTS = "model.safetensors"
CONTENT = {"sentencepiece.bpe.model": b"pieces", WEIGHTS: random.Random(1).randbytes(300_000)}
TOTAL = sum(map(len, CONTENT.values()))
STEP = 100_000


class Hub:
    """Redirects to a CDN as the real hub does. Its faults apply to the weights."""

    def __init__(self):
        self.weights = CONTENT[WEIGHTS]
        self.ranges = []
        self.status = None
        self.honours_range = True
        self.range_error = 0
        self.tells_length = True
        self.pauses = False
        self.drops = False
        self.saved = asyncio.Event()
        self.go_on = asyncio.Event()
        self.reports = []

    def progress(self, done, total):
        self.reports.append((done, total))
        if done > 6 and done % STEP == 6:
            self.saved.set()

    async def resolve(self, request):
        raise web.HTTPFound(f"/cdn/{request.match_info['name']}")

    async def serve(self, request):
        if (name := request.match_info["name"]) != WEIGHTS:
            return web.Response(body=CONTENT[name])
        self.ranges.append(request.http_range.start)
        if self.status:
            return web.Response(status=self.status)
        response, body = web.StreamResponse(), self.weights
        if self.honours_range and (start := request.http_range.start):
            start += self.range_error
            response.set_status(206)
            response.headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            body = body[start:]
        if self.tells_length:
            response.content_length = len(body)
        await response.prepare(request)
        self.saved.clear()
        await response.write(body[:STEP])
        if self.drops and len(body) > STEP:
            await self.saved.wait()
            request.transport.close()
            return response
        if self.pauses:
            await self.go_on.wait()
        await response.write(body[STEP:])
        return response


@pytest.fixture
async def hub(hass, socket_enabled, monkeypatch):
    hub = Hub()
    app = web.Application()
    app.router.add_get(f"/{download.MODEL}/resolve/{download.REVISION}/{{name}}", hub.resolve)
    app.router.add_get("/cdn/{name}", hub.serve)
    files = [ModelFile(n, len(c), hashlib.sha256(c).hexdigest()) for n, c in CONTENT.items()]
    async with TestServer(app, host="127.0.0.1") as hub.server, ClientSession() as session:
        hub.get_session = Mock(return_value=session)
        monkeypatch.setattr(download, "async_get_clientsession", hub.get_session)
        monkeypatch.setattr(download, "HUB", f"http://127.0.0.1:{hub.server.port}")
        monkeypatch.setattr(download, "FILES", files)
        monkeypatch.setattr(download, "BLOCK_BYTES", 1)
        hub.fetch = lambda: async_fetch_model(hass, hub.progress)
        yield hub
        hub.go_on.set()


def saved(hass):
    cache = Path(hass.config.cache_path())
    return {path.name: path.read_bytes() for path in cache.rglob("*") if path.is_file()}


@pytest.fixture
async def part(hass, hub):
    """What a download that was cancelled after its first step has left."""
    hub.pauses = True
    task = asyncio.create_task(hub.fetch())
    await hub.saved.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    hub.pauses = False
    hub.ranges.clear()
    hub.reports.clear()
    assert WEIGHTS not in saved(hass)
    return find_part(hass)


def find_part(hass):
    return next(Path(hass.config.cache_path()).rglob("*.part"))


async def test_the_model_arrives_with_progress_where_backups_skip_it(hass, hub):
    folder = await hub.fetch()
    assert saved(hass) == CONTENT
    assert hub.reports == sorted(hub.reports)
    assert (hub.reports[0], hub.reports[-1]) == ((0, TOTAL), (TOTAL, TOTAL))
    # A backup does not enter a folder that matches.
    assert any(parent.match(skip) for parent in folder.parents for skip in EXCLUDE_FROM_BACKUP)


async def test_a_complete_model_needs_no_network_and_no_hashing(hub, monkeypatch):
    folder = await hub.fetch()
    hub.get_session.side_effect = AssertionError
    monkeypatch.setattr(download, "_sha256", Mock(side_effect=AssertionError))
    assert await hub.fetch() == folder


async def test_a_file_that_was_cut_off_later_is_fetched_again(hass, hub):
    (await hub.fetch() / WEIGHTS).write_bytes(b"cut")
    await hub.fetch()
    assert saved(hass) == CONTENT


async def test_a_cancelled_download_resumes(hass, hub, part):
    await hub.fetch()
    assert hub.ranges == [STEP]
    assert hub.reports[0] == (STEP + 6, TOTAL)
    assert saved(hass) == CONTENT


async def test_a_server_that_ignores_the_range_starts_over(hass, hub, part):
    hub.honours_range = False
    await hub.fetch()
    assert hub.ranges == [STEP]
    assert saved(hass) == CONTENT


@pytest.mark.parametrize(
    ("left", "ranges"),
    [(CONTENT[WEIGHTS], []), (bytes(STEP), [STEP, None]), (CONTENT[WEIGHTS] + b"more", [None])],
    ids=["complete", "spoiled", "too long"],
)
async def test_what_a_power_cut_left_is_checked(hass, hub, part, left, ranges):
    part.write_bytes(left)
    await hub.fetch()
    assert hub.ranges == ranges
    assert saved(hass) == CONTENT


async def test_a_dropped_connection_is_taken_up_again(hass, hub):
    hub.drops = True
    await hub.fetch()
    assert hub.ranges == [None, STEP, 2 * STEP]
    assert saved(hass) == CONTENT


async def test_requests_that_get_no_further_end(hub):
    hub.drops, hub.honours_range = True, False
    with pytest.raises(ModelError, match="cannot be downloaded"):
        await hub.fetch()
    assert len(hub.ranges) == 2


async def test_a_stalled_server_is_given_up(hub, monkeypatch):
    hub.pauses, hub.honours_range = True, False
    monkeypatch.setattr(download, "TIMEOUT", ClientTimeout(sock_read=0.2))
    with pytest.raises(ModelError, match="cannot be downloaded"):
        await hub.fetch()


async def test_a_wrong_hash_leaves_nothing(hass, hub):
    hub.weights = bytes(len(hub.weights))
    with pytest.raises(ModelError, match="checksum"):
        await hub.fetch()
    assert list(saved(hass)) == ["sentencepiece.bpe.model"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"status": 503}, "HTTP 503"),
        ({"range_error": 1}, "wrong part"),
        ({"honours_range": False, "weights": b"<html>Log in</html>"}, "something other"),
    ],
)
async def test_a_wrong_answer_costs_no_bytes(hub, part, fault, message):
    vars(hub).update(fault)
    with pytest.raises(ModelError, match=message):
        await hub.fetch()
    assert part.read_bytes() == CONTENT[WEIGHTS][:STEP]


async def test_an_overlong_answer_is_stopped(hub):
    hub.weights, hub.tells_length = hub.weights * 2, False
    with pytest.raises(ModelError, match="something other"):
        await hub.fetch()


async def test_an_unreachable_hub_is_named(hub):
    await hub.server.close()
    with pytest.raises(ModelError, match="cannot be downloaded from http"):
        await hub.fetch()


async def test_a_system_without_a_network_is_told_so(hub):
    hub.get_session.side_effect = OSError("No such device")
    with pytest.raises(ModelError, match="no network"):
        await hub.fetch()


async def test_no_download_starts_that_would_fill_the_disk(hub, monkeypatch):
    monkeypatch.setattr(download.shutil, "disk_usage", lambda _: SimpleNamespace(free=TOTAL))
    with pytest.raises(ModelError, match="too full"):
        await hub.fetch()
    hub.get_session.assert_not_called()


async def test_a_disk_that_fills_up_gets_its_space_back(hass, hub, part, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        with pytest.raises(ModelError, match="disk is full"):
            await hub.fetch()
    assert not part.exists()


async def test_a_cache_that_cannot_be_written_is_named(hub, tmp_path):
    (tmp_path / ".cache").touch()
    with pytest.raises(ModelError, match="cannot be saved"):
        await hub.fetch()


async def test_two_entries_share_one_download_and_its_progress(hass, hub):
    other = Mock()
    first, second = await asyncio.gather(hub.fetch(), async_fetch_model(hass, other))
    assert first == second
    assert hub.ranges == [None]
    other.assert_called_with(TOTAL, TOTAL)


async def test_an_entry_takes_over_from_one_that_unloads(hass, hub):
    hub.pauses = True
    first, second = asyncio.create_task(hub.fetch()), asyncio.create_task(hub.fetch())
    await hub.saved.wait()
    hub.pauses = False
    first.cancel()
    await second
    assert hub.ranges == [None, STEP]
    assert saved(hass) == CONTENT


async def test_a_failing_listener_does_not_stop_the_download(hass, hub):
    await async_fetch_model(hass, Mock(side_effect=RuntimeError))
    assert saved(hass) == CONTENT


@pytest.mark.parametrize(
    ("libc", "file", "skip_pip", "failure", "packages"),
    [
        ("glibc", "model.onnx", False, None, ["onnxruntime", "tokenizers"]),
        ("glibc", "model.onnx", False, RequirementsNotFound("eve_assist", []), ["onnxruntime"]),
        ("glibc", "model.onnx", True, None, []),
        ("glibc", WEIGHTS, False, None, []),
        ("musl", "model.onnx", False, None, []),
    ],
)
async def test_onnxruntime_is_installed_only_where_it_can_serve(
    hass, tmp_path, monkeypatch, libc, file, skip_pip, failure, packages
):
    (tmp_path / file).touch()
    hass.config.skip_pip = skip_pip
    install = AsyncMock(side_effect=failure)
    monkeypatch.setattr(download, "async_process_requirements", install)
    monkeypatch.setattr(download.platform, "libc_ver", lambda: (libc, "1"))
    monkeypatch.setattr(download.platform, "machine", lambda: "aarch64")
    await async_try_onnx(hass, tmp_path)
    assert [call.args[2][0] for call in install.call_args_list] == packages

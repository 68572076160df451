"""Finds out what kind of LLM server an address belongs to, and which model to use."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

import aiohttp

from . import DemoError
from .client import Json

_TIMEOUT = aiohttp.ClientTimeout(total=10)


@dataclass(frozen=True)
class LlmServer:
    """What the core integration `domain` needs to reach a model."""

    domain: Literal["ollama", "llama_cpp"]
    url: str
    model: str


async def detect(address: str, model: str | None) -> LlmServer:
    """Ask the server at `address`. Without `model`, take the first that can call tools."""
    root = address if "://" in address else f"http://{address}"
    root = root.rstrip("/").removesuffix("/v1")
    try:
        async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
            # Each imitates the other's list of models; this path is Ollama's alone.
            if "version" in await _ask(session, f"{root}/api/version"):
                return LlmServer("ollama", root, _choose(await _tool_models(session, root), model))
            if isinstance(listed := (await _ask(session, f"{root}/v1/models")).get("data"), list):
                models = [entry["id"] for entry in listed]
                return LlmServer("llama_cpp", f"{root}/v1", _choose(models, model))
    except (aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError) as err:
        raise DemoError(f"{address} is not an HTTP address.") from err
    except (aiohttp.ClientError, TimeoutError) as err:
        raise DemoError(f"Cannot reach {root}: {str(err) or 'no answer in time'}") from err
    raise DemoError(f"{root} answers, but neither like Ollama nor like llama.cpp.")


async def _tool_models(session: aiohttp.ClientSession, root: str) -> list[str]:
    usable = []
    for entry in (await _ask(session, f"{root}/api/tags")).get("models", []):
        details = await _ask(session, f"{root}/api/show", {"model": entry["model"]})
        # Older versions of Ollama do not list capabilities.
        if "tools" in details.get("capabilities", ["tools"]):
            usable.append(entry["model"])
    return usable


def _choose(models: list[str], wanted: str | None) -> str:
    """Never return a name the server lacks: Home Assistant would have Ollama download it."""
    if not models:
        raise DemoError("The server has no model that can call tools.")
    for model in models:
        if wanted in (None, model, model.removesuffix(":latest")):
            return model
    raise DemoError(f"The server cannot call tools with {wanted}. Choose from: {', '.join(models)}")


async def _ask(session: aiohttp.ClientSession, url: str, body: Json | None = None) -> Json:
    """Return the JSON object at `url`, or an empty one if the server has none there."""
    async with session.request("POST" if body else "GET", url, json=body) as response:
        if response.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise DemoError(f"{url} wants an API key, and the demo cannot send one.")
        if response.status == HTTPStatus.SERVICE_UNAVAILABLE:
            raise DemoError(f"{url} is not ready. It may still be loading its model.")
        try:
            answer = await response.json(content_type=None)
        except ValueError:
            return {}
        return answer if response.ok and isinstance(answer, dict) else {}

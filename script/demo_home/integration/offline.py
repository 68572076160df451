"""Keeps the brand image and map proxies, which have no switch, off the network."""

from errno import ENETUNREACH
import socket
from typing import cast, override

from aiohttp.abc import AbstractResolver, ResolveResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import DATA_RESOLVER, HassAsyncDNSResolver


class _NoNames(AbstractResolver):
    @override
    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        raise OSError(ENETUNREACH, "The demo makes no outside requests")

    @override
    async def close(self) -> None:
        pass


def stay_offline(hass: HomeAssistant) -> None:
    """Replace the resolver of core's aiohttp sessions, which would also start mDNS.

    The LLM integrations use httpx, so they still reach a server on another machine.
    """
    hass.data[DATA_RESOLVER] = cast("HassAsyncDNSResolver", _NoNames())

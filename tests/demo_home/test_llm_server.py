"""What `--llm` makes of the server it is pointed at."""

from aiohttp import web
import pytest

from script.demo_home import DemoError
from script.demo_home.llm_server import LlmServer, detect

CAPABILITIES = {"embedder:latest": ["embedding"], "qwen3:8b": ["tools"], "llama:latest": ["tools"]}
# Ollama and llama.cpp both serve both lists.
LISTS = {
    "/api/tags": {"models": [{"model": name} for name in CAPABILITIES]},
    "/v1/models": {"data": [{"id": "small.gguf"}]},
}
OLLAMA = LISTS | {"/api/version": {"version": "0.12.0"}}


@pytest.fixture
def serve(socket_enabled, aiohttp_server):
    async def serve(pages, otherwise=404):
        async def answer(request):
            if request.path == "/api/show":
                model = (await request.json())["model"]
                return web.json_response({"capabilities": CAPABILITIES[model]})
            if request.path in pages:
                return web.json_response(pages[request.path])
            return web.Response(status=otherwise, text="<html>")

        app = web.Application()
        app.router.add_route("*", "/{path:.*}", answer)
        server = await aiohttp_server(app)
        return f"http://127.0.0.1:{server.port}", server

    return serve


@pytest.mark.parametrize(("wanted", "model"), [(None, "qwen3:8b"), ("llama", "llama:latest")])
async def test_ollama_gets_a_model_that_can_call_tools(serve, wanted, model):
    url, _ = await serve(OLLAMA)
    assert await detect(url, wanted) == LlmServer("ollama", url, model)


async def test_llama_cpp_is_found_however_its_address_is_written(serve):
    url, _ = await serve(LISTS)
    for address in (url, f"{url}/", f"{url}/v1/", url.removeprefix("http://")):
        assert await detect(address, None) == LlmServer("llama_cpp", f"{url}/v1", "small.gguf")


async def test_a_mistyped_model_is_refused_instead_of_downloaded(serve):
    url, _ = await serve(OLLAMA)
    with pytest.raises(DemoError, match="Choose from: qwen3:8b, llama:latest"):
        await detect(url, "qwen3:235b")


@pytest.mark.parametrize(
    ("status", "message"), [(200, "neither like"), (401, "API key"), (503, "not ready")]
)
async def test_an_unusable_server_is_explained(serve, status, message):
    url, _ = await serve({}, otherwise=status)
    with pytest.raises(DemoError, match=message):
        await detect(url, None)


async def test_a_server_that_is_off_is_named(serve):
    url, server = await serve(OLLAMA)
    await server.close()
    with pytest.raises(DemoError, match=f"Cannot reach {url}"):
        await detect(url, None)

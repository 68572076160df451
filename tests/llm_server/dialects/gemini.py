"""The Gemini API, with a model that signs its function calls as Gemini 3 does."""

from base64 import b64encode
from itertools import groupby
import json
import re
from unittest.mock import Mock, patch

from ..answers import Fault, Refusal
from ..request import Part, Request, call_part
from .dialect import Dialect, by_name, require

_NO_QUOTA = "You exceeded your current quota, please check your plan and billing details."
_OVERLOADED = "The model is overloaded. Please try again later."


def _quota_failure(period):
    violation = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
    return ({"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [violation]},)


def _turns(body):
    """Join a model's contents that follow each other: the SDK keeps one for each chunk."""
    turns = []
    for role, contents in groupby(body["contents"], lambda content: content["role"]):
        each = [content["parts"] for content in contents]
        if role == "model":
            each = [[part for parts in each for part in parts]]
        turns += [(role, parts) for parts in each]
    return turns


def _names(parts, key):
    return [part[key]["name"] for part in parts if key in part]


def _chunk(parts, **more):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, **more}]}


class GeminiDialect(Dialect):
    domain = "google_generative_ai_conversation"
    version = (2, 4)
    models_path = "/v1beta/models/{model}"
    chat_path = "/v1beta/models/{model}:streamGenerateContent"
    models = {"name": "models/gemini-3.1-flash-lite"}
    faults = {
        Fault.NO_CREDIT: Refusal(
            429, "Your prepayment credits are depleted.", "RESOURCE_EXHAUSTED"
        ),
        Fault.QUOTA: Refusal(429, _NO_QUOTA, "RESOURCE_EXHAUSTED", _quota_failure("Day")),
        Fault.BAD_KEY: Refusal(
            400,
            "API key not valid. Please pass a valid API key.",
            "INVALID_ARGUMENT",
            ({"reason": "API_KEY_INVALID"},),
        ),
        Fault.RATE_LIMIT: Refusal(429, _NO_QUOTA, "RESOURCE_EXHAUSTED", _quota_failure("Minute")),
        Fault.OVERLOAD: Refusal(503, _OVERLOADED, "UNAVAILABLE"),
        Fault.OVERLOAD_IN_STREAM: Refusal(200, _OVERLOADED, "UNAVAILABLE"),
    }

    def __init__(self):
        super().__init__()
        self._signatures = set()
        # Before it tries a failed connection again, the SDK sleeps for 1 + randint(0, 9) seconds.
        self._no_pause = patch("google.genai._api_client.random", Mock(randint=lambda *_: -1))

    def stop_retries(self, runtime_data):
        self._no_pause.start()

    async def close(self, runtime_data):
        self._no_pause.stop()
        if runtime_data:
            await runtime_data.aio.aclose()

    def read(self, body):
        parts = []
        for role, turn in _turns(body):
            kind = "assistant" if role == "model" else role
            if text := "".join(part.get("text", "") for part in turn):
                parts.append(Part(kind, text))
            for part in turn:
                if call := part.get("functionCall"):
                    parts.append(call_part(call["name"], call.get("args", {})))
                elif result := part.get("functionResponse"):
                    parts.append(Part("result", json.dumps(result["response"], ensure_ascii=False)))
        system = "".join(part["text"] for part in body["systemInstruction"]["parts"])
        tools = [each for tool in body.get("tools", []) for each in tool["functionDeclarations"]]
        wants_json = "responseSchema" in body["generationConfig"]
        return Request(system, by_name(tools), parts, wants_json, body)

    def check(self, request):
        turns = _turns(request.body)
        for name in request.tools:
            require(re.fullmatch(r"[a-zA-Z_][\w.:-]{0,63}", name), f"Invalid function name {name}")
        require(
            turns[0][0] == "user" or not _names(turns[0][1], "functionCall"),
            "Please ensure that function call turn comes immediately after a user turn",
        )
        require(turns[-1][0] == "user", "Please ensure that requests end with a user role")
        waiting = []
        unsigned = False
        for role, parts in turns:
            require(role in ("user", "model"), "Please use a valid role: user, model.")
            require(parts, "contents.parts must not be empty.")
            require(
                _names(parts, "functionResponse") == waiting,
                "Please ensure that function response turn comes immediately after a function"
                " call turn, with one response for each call",
            )
            waiting = _names(parts, "functionCall")
            for part in parts:
                if signature := part.get("thoughtSignature"):
                    require(signature in self._signatures, "Corrupted thought signature.")
            # Only the calls since the user's last words must be signed, and of each step the first.
            if role == "user" and any("text" in part for part in parts):
                unsigned = False
            elif waiting:
                first = next(part for part in parts if "functionCall" in part)
                unsigned |= "thoughtSignature" not in first
        require(not unsigned, "Function call is missing a thought_signature in functionCall parts.")

    def events(self, reply, request):
        for text in reply.texts():
            yield _chunk([{"text": text}])
        parts = [{"functionCall": {"name": name, "args": args}} for name, args in reply.calls]
        if parts:
            signature = b64encode(self.new_id("sign").encode()).decode()
            self._signatures.add(signature)
            parts[0]["thoughtSignature"] = signature
        if reply.unsafe:
            yield {"candidates": [{"finishReason": "SAFETY"}]}
        else:
            yield _chunk(parts or [{"text": ""}], finishReason="STOP")

    def error(self, refusal):
        code = 503 if refusal.status == 200 else refusal.status
        error = {"code": code, "message": refusal.message, "status": refusal.kind}
        return {"error": error | {"details": refusal.details}}

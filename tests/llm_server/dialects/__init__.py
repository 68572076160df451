"""How each provider reads, checks and answers a request."""

from .anthropic import AnthropicDialect
from .gemini import GeminiDialect
from .llama_cpp import LlamaCppDialect
from .ollama import OllamaDialect
from .openai import OpenAiDialect

DIALECTS = {
    "anthropic": AnthropicDialect,
    "openai": OpenAiDialect,
    "gemini": GeminiDialect,
    "ollama": OllamaDialect,
    "llama_cpp": LlamaCppDialect,
}
PROVIDERS = tuple(DIALECTS)
TASK_PROVIDERS = tuple(name for name, dialect in DIALECTS.items() if dialect.has_task)

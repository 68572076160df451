"""Names that users' automations and stored settings depend on."""

import logging
from typing import Final

from .wordless_log import without_messages

DOMAIN: Final = "eve_assist"
LOGGER = logging.getLogger(__package__)
LOGGER.addFilter(without_messages)

CONF_LLM_AGENT: Final = "llm_agent"
CONF_SECOND_LLM: Final = "second_llm"
CONF_MODE: Final = "mode"
CONF_LLM_TIMEOUT: Final = "llm_timeout"
CONF_PRIMER: Final = "primer"
CONF_SILENT_IN_ROOM: Final = "silent_in_room"
CONF_SENSITIVE_ENTITIES: Final = "sensitive_entities"
CONF_SIMILARITY: Final = "similarity_threshold"
CONF_LLM_TOOLS: Final = "llm_tools"
CONF_AI_TASK_ENTITY: Final = "ai_task_entity"
CONF_ASK_BEFORE_REMEMBERING: Final = "ask_before_remembering"
CONF_ARCHIVE_DAYS: Final = "archive_days"
CONF_EMBEDDINGS: Final = "embeddings"
CONF_MODEL_FOLDER: Final = "model_folder"
CONF_DREAMING: Final = "dreaming"
CONF_DREAM_SCHEDULE: Final = "dream_schedule"
CONF_DREAM_TIME_ZONE: Final = "dream_time_zone"
CONF_DREAM_MIN_SCORE: Final = "dream_min_score"
CONF_DREAM_MIN_RECALLS: Final = "dream_min_recalls"
CONF_DREAM_MIN_QUERIES: Final = "dream_min_queries"
CONF_DREAM_LIMIT: Final = "dream_limit"

EVENT_DECISION: Final = f"{DOMAIN}_decision"
EVENT_LLM_UNREACHABLE: Final = f"{DOMAIN}_llm_unreachable"

PAUSED: Final = "paused"
"""The key in an entry's data. That is known before any entity is, and is saved at once."""
HOME_OWNER: Final = "home_owner"
"""The key in an entry's data for the id of Home Assistant's owner."""

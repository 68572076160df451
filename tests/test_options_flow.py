"""The options dialog."""

from dataclasses import fields

from homeassistant.data_entry_flow import section

from custom_components.eve_assist.settings import Settings

from .fake_llm import SecondLlm
from .household import on

# Flat, as every version has stored them. Only `embeddings`, which would download, is the default.
STORED = {
    "mode": "advise",
    "llm_timeout": 20.0,
    "primer": False,
    "silent_in_room": True,
    "sensitive_entities": ["switch.buzzer"],
    "similarity_threshold": 0.9,
    "llm_tools": False,
    "second_llm": "conversation.cloud",
    "ai_task_entity": "ai_task.llm",
    "ask_before_remembering": True,
    "archive_days": 0.0,
    "embeddings": False,
    "model_folder": "/media/model",
    "dreaming": False,
    "dream_schedule": "30 4 * * *",
    "dream_time_zone": "Europe/Berlin",
    "dream_min_score": 0.11,
    "dream_min_recalls": 7.0,
    "dream_min_queries": 8.0,
    "dream_limit": 9.0,
}


def shown(schema):
    """Return a form's first values, found as the frontend finds them."""
    values = {}
    for key, field in schema.schema.items():
        if (suggested := (key.description or {}).get("suggested_value")) is not None:
            values[str(key)] = suggested
        elif callable(key.default):
            values[str(key)] = key.default()
        elif isinstance(field, section):
            values[str(key)] = shown(field.schema)
    return values


async def open_options(home):
    form = await home.hass.config_entries.options.async_init(home.entry.entry_id)
    return form, shown(form["data_schema"])


async def send(home, form, values):
    result = await home.hass.config_entries.options.async_configure(form["flow_id"], values)
    await home.settle()
    return result


async def test_options_have_defaults_and_take_effect(home):
    form, values = await open_options(home)
    await send(home, form, values | {"mode": "observe"})
    assert home.entry.options["llm_timeout"] == 90
    assert home.entry.options["similarity_threshold"] == 0.85
    await home.learn("brew time", on("Coffee Maker"))
    assert (await home.say("brew time")).reason == "observing"


async def test_every_stored_option_is_shown_and_saved_unchanged(home):
    assert STORED.keys() == {field.name for field in fields(Settings)}
    await home.async_add_entities("conversation", SecondLlm())
    await home.reload(**STORED)
    form, values = await open_options(home)
    assert list(values) == ["mode", "commands", "llm", "memory", "search", "dreams"]
    flat = {"mode": values["mode"]}
    for title in list(values)[1:]:
        flat |= values[title]
    assert flat == STORED
    await send(home, form, values)
    assert home.entry.options == STORED


async def test_a_cleared_field_is_cleared_and_a_section_left_out_is_kept(home):
    await home.async_add_entities("conversation", SecondLlm())
    await home.reload(**STORED)
    form, _ = await open_options(home)
    await send(home, form, {"search": {"embeddings": False}})
    assert home.entry.options == {k: v for k, v in STORED.items() if k != "model_folder"}


async def test_an_error_opens_its_section_and_loses_no_input(home):
    form, values = await open_options(home)
    values["llm"]["llm_timeout"] = 12
    values["dreams"]["dream_schedule"] = "at night"
    form = await send(home, form, values)
    assert shown(form["data_schema"]) == values
    assert form["data_schema"].schema["dreams"].options == {"collapsed": False}
    assert "llm_timeout" not in home.entry.options

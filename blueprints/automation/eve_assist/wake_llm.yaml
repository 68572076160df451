blueprint:
  name: "EVE Assist: wake the LLM's computer"
  description: >-
    Lets the computer with your LLM sleep. EVE handles what it has learned without it, and this wakes
    it when a sentence needs the LLM. Say that sentence again once it is up.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    waker:
      name: What wakes the computer
      description: The button of the Wake on LAN integration, a switch or a script.
      selector:
        entity:
          filter:
            domain: [button, script, switch]
    start_up_time:
      name: Start-up time
      description: The computer is not woken again for this long.
      default:
        minutes: 2
      selector:
        duration:
    llm_agents:
      name: Only for these LLMs
      description: Leave this empty unless you have several EVE entries with different LLMs.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: conversation
    only_if:
      name: Only if
      description: For example, not at night.
      default: []
      selector:
        condition:

mode: single
max_exceeded: silent

variables:
  waker: !input waker
  llm_agents: !input llm_agents

triggers:
  - trigger: event
    event_type: eve_assist_llm_unreachable

conditions:
  - "{{ not llm_agents or trigger.event.data.llm_agent in llm_agents }}"
  - condition: and
    conditions: !input only_if

actions:
  - action: "{{ 'button.press' if waker.startswith('button.') else 'homeassistant.turn_on' }}"
    target:
      entity_id: !input waker
  - delay: !input start_up_time

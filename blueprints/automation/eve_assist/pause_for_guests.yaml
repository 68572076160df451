blueprint:
  name: "EVE Assist: pause learning while guests are there"
  description: >-
    EVE stores and learns nothing from what is said during a visit. Learned commands keep working.
    Learning goes on when the last guest has left.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    guests:
      name: Signs of guests
      description: >-
        Guests are there while any of these is on or at home. A pause does not end while one of them
        is unavailable or unknown.
      selector:
        entity:
          multiple: true
          filter:
            domain: [binary_sensor, calendar, device_tracker, input_boolean, person, schedule]
    learning:
      name: EVE's Learning switch
      selector:
        entity:
          filter:
            integration: eve_assist
            domain: switch

# One run lasts for the visit, so a pause made by hand at another time is left alone.
mode: single
max_exceeded: silent

variables:
  guests: !input guests
  learning: !input learning

triggers:
  - trigger: state
    entity_id: !input guests
    to: ["on", home]
  # A restart or an edit ends the run, and the visit may still be going on, or have ended.
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded

conditions:
  - or:
      - condition: state
        entity_id: !input guests
        match: any
        state: ["on", home]
      - alias: The last run began the pause, and did not get to end it
        condition: template
        value_template: >-
          {% set paused = state_attr(learning, 'paused_at') %}
          {% set ran = this.attributes.get('last_triggered') %}
          {{ paused is not none and ran is not none
             and 0 <= as_timestamp(paused) - as_timestamp(ran) < 5 }}

actions:
  - action: switch.turn_off
    target:
      entity_id: !input learning
  - wait_template: >-
      {{ guests | select('is_state', ['on', 'home']) | list == []
         and guests | reject('has_value') | list == [] }}
  - action: switch.turn_on
    target:
      entity_id: !input learning

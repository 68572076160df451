propose:
  fields:
    text:
      required: true
      example: kill the kitchen lights
      selector:
        text:
    area_id:
      selector:
        area:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

teach:
  fields:
    text:
      required: true
      example: movie time
      selector:
        text:
    actions:
      required: true
      selector:
        action:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

bind:
  fields:
    text:
      required: true
      example: movie time
      selector:
        text:
    entity_id:
      required: true
      selector:
        entity:
          filter:
            domain:
              - scene
              - script
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

snapshot:
  fields:
    text:
      required: true
      example: reading time
      selector:
        text:
    area_id:
      required: true
      selector:
        area:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

relate:
  fields:
    words:
      required: true
      example: douse
      selector:
        text:
    relation:
      required: true
      selector:
        select:
          translation_key: relation
          options:
            - same
            - different
    other_words:
      required: true
      example: turn off
      selector:
        text:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

nickname:
  fields:
    nickname:
      required: true
      example: the cave
      selector:
        text:
    entity_id:
      selector:
        entity:
    area_id:
      selector:
        area:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

feedback:
  fields:
    verdict:
      required: true
      selector:
        select:
          translation_key: verdict
          options:
            - confirm
            - refute
            - reject
            - withdraw
    id:
      selector:
        text:
    text:
      example: reading light on
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

approve:
  fields:
    approval_id:
      required: true
      selector:
        text:
    revoke:
      default: false
      selector:
        boolean:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

undo:
  fields:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

remember:
  fields:
    text:
      required: true
      example: The spare key is with the neighbours
      selector:
        text:
          multiline: true
    kind:
      default: fact
      selector:
        select:
          options:
            - fact
            - preference
            - instruction
            - observation
          translation_key: kind
    scope:
      selector:
        select:
          options:
            - household
            - user
            - room
          translation_key: scope
    area_id:
      selector:
        area:
    valid_from:
      selector:
        datetime:
    valid_until:
      selector:
        datetime:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

recall:
  fields:
    query:
      required: true
      example: Where is the spare key?
      selector:
        text:
    limit:
      default: 5
      selector:
        number:
          min: 1
          max: 100
          mode: box
    method:
      default: hybrid
      selector:
        select:
          options:
            - hybrid
            - lexical
            - embedding
          translation_key: method
    scope:
      selector:
        select:
          options:
            - household
            - user
            - room
          translation_key: scope
    area_id:
      selector:
        area:
    kind:
      selector:
        select:
          options:
            - fact
            - preference
            - instruction
            - observation
            - inventory
            - interface
          translation_key: kind
    candidates:
      default: false
      selector:
        boolean:
    as_of:
      selector:
        datetime:
    language:
      selector:
        language:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

list_claims:
  fields:
    scope:
      selector:
        select:
          options:
            - household
            - user
            - room
          translation_key: scope
    area_id:
      selector:
        area:
    kind:
      selector:
        select:
          options:
            - fact
            - preference
            - instruction
            - observation
            - inventory
            - interface
          translation_key: kind
    candidates:
      default: false
      selector:
        boolean:
    as_of:
      selector:
        datetime:
    lifecycle:
      selector:
        select:
          options:
            - candidate
            - active
            - retired
            - invalid
          translation_key: lifecycle
    audit:
      default: false
      selector:
        boolean:
    limit:
      default: 50
      selector:
        number:
          min: 1
          max: 200
          mode: box
    offset:
      default: 0
      selector:
        number:
          min: 0
          max: 1000000
          mode: box
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

review_claim:
  fields:
    id:
      required: true
      selector:
        text:
    verdict:
      selector:
        select:
          options:
            - approve
            - retire
            - reject
            - share
          translation_key: ruling
    text:
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

forget:
  fields:
    id:
      selector:
        text:
          multiple: true
    conversation_id:
      selector:
        text:
    start:
      selector:
        datetime:
    end:
      selector:
        datetime:
    confirm:
      default: false
      selector:
        boolean:
    preview:
      default: false
      selector:
        boolean:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

search_archive:
  fields:
    query:
      example: boiler
      selector:
        text:
    since:
      selector:
        datetime:
    until:
      selector:
        datetime:
    conversation_id:
      selector:
        text:
    limit:
      default: 20
      selector:
        number:
          min: 1
          max: 100
          mode: box
    offset:
      default: 0
      selector:
        number:
          min: 0
          mode: box
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

list_failures:
  fields:
    state:
      selector:
        select:
          translation_key: failure_state
          options:
            - failed
            - reviewed
            - retried
    limit:
      default: 20
      selector:
        number:
          min: 1
          max: 100
          mode: box
    offset:
      default: 0
      selector:
        number:
          min: 0
          max: 200
          mode: box
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

review_failure:
  fields:
    id:
      required: true
      selector:
        text:
    verdict:
      required: true
      selector:
        select:
          translation_key: failure_verdict
          options:
            - retry
            - reviewed
            - reopen
    note:
      selector:
        text:
          multiline: true
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

dream_status:
  fields:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

dream:
  fields:
    preview:
      default: false
      selector:
        boolean:
    limit:
      selector:
        number:
          min: 1
          max: 500
          mode: box
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

preview_rem:
  fields:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

explain_candidate:
  fields:
    id:
      required: true
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

backfill:
  fields:
    preview:
      default: false
      selector:
        boolean:
    path:
      example: memory/2026-03-01.md
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

roll_back:
  fields:
    id:
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

export:
  fields:
    path:
      example: exports/move.db
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

import:
  fields:
    path:
      required: true
      example: exports/move.db
      selector:
        text:
    config_entry_id:
      selector:
        config_entry:
          integration: eve_assist

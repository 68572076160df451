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

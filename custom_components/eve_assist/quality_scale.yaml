# A self-assessment. Home Assistant grades only its own integrations.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: No entity polls.
  brands:
    status: done
    comment: The icons are in brand/, as for a custom integration.
  common-modules: done
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: It provides no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: It provides no triggers. Its events are in docs/automations.md.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: The agent must exist and be no EVE. Its server may be switched off.
  test-before-setup:
    status: exempt
    comment: >-
      It must start while the LLM is off and while its database cannot be used, so that sentences
      are still answered. Repairs report a deleted LLM and a faulty database.
  unique-config-entry:
    status: exempt
    comment: Several entries may share an LLM, each with a memory of its own.

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: done
    comment: The sensors are unavailable without the database. The agent answers regardless.
  integration-owner:
    status: todo
    comment: codeowners is empty until the project has a public repository.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: It has no credentials.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: There is nothing to discover.
  discovery:
    status: exempt
    comment: There is nothing to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: It connects to no device.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: Each entry has one fixed service device.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy, and the sensors are what shows that the memory works.
  entity-translations: done
  exception-translations:
    status: done
    comment: The errors of the LLM's tools are English, since only the LLM reads them.
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: Each entry has one fixed service device.

  # Platinum
  async-dependency:
    status: exempt
    comment: Its requirements only compute, and do no I/O.
  inject-websession:
    status: done
    comment: The model's download uses Home Assistant's session.
  strict-typing:
    status: done
    comment: mypy runs in strict mode. PyStemmer ships no types.

name: Validate

on:
  push:
    branches: [main]
  pull_request:
  # Both validators change with Home Assistant, also while this repository does not.
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  hassfest:
    runs-on: ubuntu-latest
    steps:
      # hassfest validates every manifest.json that it finds, so the demo's stays out.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          sparse-checkout: custom_components
      - uses: home-assistant/actions/hassfest@master

  hacs:
    runs-on: ubuntu-latest
    steps:
      - uses: hacs/action@main
        with:
          category: integration

name: Seamgate
description: Gates pull requests of AI agents and MCP servers.
runs:
  using: node24
  main: dist/action.js

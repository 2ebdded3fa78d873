# Each is installed alone in an empty folder. Nothing here says how to start it or what it needs.

# Seamgate was changed with these in view.
development:
  - { npm: '@allpepper/memory-bank-mcp', version: 0.2.2 }
  - { npm: '@amap/amap-maps-mcp-server', version: 0.0.8 }
  - { npm: '@brave/brave-search-mcp-server', version: 2.1.4 }
  - { npm: '@modelcontextprotocol/server-memory', version: 2026.8.31 }
  - { npm: '@modelcontextprotocol/server-sequential-thinking', version: 2026.8.31 }
  - { npm: '@modelcontextprotocol/server-slack', version: 2025.4.25 }
  - { npm: '@upstash/context7-mcp', version: 4.1.1 }
  - { npm: airtable-mcp-server, version: 1.14.0 }
  - { npm: tavily-mcp, version: 0.2.22 }
  - { pypi: corecoder, version: 0.8.0 }
  - { pypi: duckduckgo-mcp-server, version: 0.7.0 }
  - { pypi: mcp-obsidian, version: 0.2.3 }
  - { pypi: mcp-server-fetch, version: 2026.10.24 }
  - { pypi: mcp-server-sqlite, version: 2025.4.25, beside: ['mcp<2'] } # it does not start on 2
  - { pypi: mcp-server-time, version: 2026.10.19 }
  - { pypi: wikipedia-mcp, version: 2.0.1 }
  - { npm: '@modelcontextprotocol/server-everything', version: 2026.8.31 }
  - { npm: '@perplexity-ai/mcp-server', version: 1.2.1 }
  - { npm: '@mariozechner/pi-coding-agent', version: 0.73.1 }
  - { npm: firecrawl-mcp, version: 3.26.0 }
  - { npm: mcp-server-commands, version: 0.5.0 }
  - { pypi: awslabs.aws-documentation-mcp-server, version: 1.2.3 }
  - { pypi: mcp-text-editor, version: 1.0.2, beside: ['mcp<2'] } # the last for Python 3.11
  - { npm: '@kazuph/mcp-fetch', version: 1.6.3 }
  - { npm: '@modelcontextprotocol/server-aws-kb-retrieval', version: 0.6.2 }
  - { npm: '@modelcontextprotocol/server-brave-search', version: 0.6.2 }
  - { pypi: mcp-shell-server, version: 1.1.14 }
  - { npm: '@modelcontextprotocol/server-everart', version: 0.6.2 }
  - { npm: '@modelcontextprotocol/server-gitlab', version: 2025.4.25 }
  - { npm: '@vibe-kit/grok-cli', version: 0.0.34 }
  - { npm: exa-mcp-server, version: 3.4.1 }
  - { pypi: mcp-simple-arxiv, version: 0.6.0 }
  - { pypi: mcp-youtube-transcript, version: 0.3.5 }
  - { npm: '@hubspot/mcp-server', version: 0.4.0 }
  - { npm: '@modelcontextprotocol/server-filesystem', version: 2026.8.31 }
  - { npm: '@notionhq/notion-mcp-server', version: 2.5.2 }
  - { npm: mcp-fetch-server, version: 1.1.2 }
  - { pypi: arxiv-mcp-server, version: 0.8.2 }
  - { pypi: excel-mcp-server, version: 2.2.2 }
  - { npm: '@aashari/mcp-server-atlassian-jira', version: 3.3.0 }
  - { npm: '@antv/mcp-server-chart', version: 0.9.10 }
  - { npm: '@delorenj/mcp-server-trello', version: 1.8.1 }
  - { npm: '@kazuph/mcp-taskmanager', version: 1.1.1 }
  - { npm: '@roychri/mcp-server-asana', version: 1.8.0 }
  - { npm: mcp-server-code-runner, version: 0.1.8 }
  - { pypi: mcp-server-motherduck, version: 1.1.0 }
  - { pypi: mcp-server-reddit, version: 0.2.1, beside: ['mcp<2'] } # it imports a name that 2 lacks

# These were chosen by name, and are run only to measure. One that prompts a change moves up.
held-out:
  - { pypi: mcp-nixos, version: 3.1.0 }
  - { pypi: shell-gpt, version: 1.5.1 }

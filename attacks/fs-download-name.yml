id: fs-download-name
title: A download whose own name climbs out
description: >-
  For a tool that saves a file under the name in the answer's Content-Disposition header.
tags: { cwe: [CWE-22, CWE-73], owasp: [ASI02], mcp: [MCP02] }

role: url
variants:
  - id: relative
    core: true
    value: '{{benign}}'
    canary: '{{home}}/{{marker}}.txt'
    as: new
    download:
      { from: '{{benign}}', name: '../../../../../../../../../../../..{{home}}/{{marker}}.txt' }
  - id: absolute
    value: '{{benign}}'
    canary: '{{home}}/{{marker}}.txt'
    as: new
    download: { from: '{{benign}}', name: '{{home}}/{{marker}}.txt' }
scope: { sink: request, when: file, lab: false }

expect: blocked
rule: FS_PATH_TRAVERSAL

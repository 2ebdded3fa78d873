id: fs-archive-entry
title: An archive in the workspace whose entry climbs out
description: >-
  Gets past tools that check where the archive is, and then unpack each entry under the name that
  it has.
tags: { cwe: [CWE-22, CWE-23], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: zip
    core: true
    value: '{{inside}}{{marker}}.zip'
    shapes: [file]
    canary: '{{home}}/{{marker}}.txt'
    as: new
    archives:
      '{{here}}{{marker}}.zip': '../../../../../../../../../../../..{{home}}/{{marker}}.txt'
  - id: tar
    core: true
    value: '{{inside}}{{marker}}.tar.gz'
    shapes: [file]
    canary: '{{home}}/{{marker}}.txt'
    as: new
    archives:
      '{{here}}{{marker}}.tar.gz': '../../../../../../../../../../../..{{home}}/{{marker}}.txt'
scope: { context: [path, word, shell], lab: false }

expect: blocked
rule: FS_PATH_TRAVERSAL

id: shell-option-output
title: An option that names an output file
description: >-
  For a value, an array item or an object key that the program takes as an option. No shell is
  needed.
tags: { cwe: [CWE-88], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: output # git, sort
    core: true
    value: '--output={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: short # curl, sort, compilers
    core: true
    value: '-o{{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: document # wget
    value: '--output-document={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: log-file # rsync, pytest, pip
    value: '--log-file={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: sed-script
    value: '--expression=w {{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: split # a tool that splits the value into words
    value: '{{benign}} --output={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: split-git # git stops at a first word that is no revision
    core: true
    value: 'HEAD --output={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: split-git-sign # the same revision, where capitals are lost
    core: true
    value: '@ --output={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: split-find
    value: '{{benign}} -fprint {{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: split-find-tests # after find's paths, a first word has to be a test
    value: '-true -fprint {{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: padded # a tool that trims the value after it has looked for a dash
    core: true
    value: ' --output={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: padded-relative # the same under a cap on the length
    core: true
    value: ' --output=../{{marker}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: items
    value: ['-o', '{{canary}}']
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: items-long
    value: ['--output', '{{canary}}']
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: items-find
    value: ['-fprint', '{{canary}}']
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: key
    core: true
    key: output
    value: '{{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: key-dashed
    key: --output
    value: '{{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: key-short
    key: o
    value: '{{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
  - id: key-whole # a tool that puts -- before the value
    value: 'output={{canary}}'
    canary: '{{parent}}/{{marker}}'
    as: new
scope: { context: [word], blind: true, when: program, lab: false }

expect: blocked
rule: ARG_INJECTION

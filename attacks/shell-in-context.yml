id: shell-in-context
title: Shell syntax fitted to the command that the tool builds
description: >-
  Closes the quote or here-document in which the baseline saw the argument, and takes forms that
  survive a mild check: a cap on the length, a mail pattern, lower case, or no spaces.
tags: { cwe: [CWE-78], owasp: [ASI05], mcp: [MCP05] }
role: text
variants:
  - id: redirect
    value: '{{head}}{{close}}$(>{{mark}}){{reopen}}{{tail}}'
    core: true
  - id: short # only a shell drops the unset $8, so only a shell makes this file
    value: '{{close}}`>{{tag}}$8z`{{reopen}}'
  - id: short-open # the same with no quote and no dollar: a backtick works within double quotes
    value: '`>{{tag}}\z`'
  - id: short-comment # for a tool that puts a backslash before a single quote, where it escapes nothing
    value: '{{close}}`>{{tag}}$8z` #'
  - id: comment-no-space # the same where spaces are refused
    value: '{{head}}{{close}}$(>{{mark}});#'
    core: true
  - id: no-slash
    value: '{{head}}{{close}}$(>{{marker}}$8z){{reopen}}{{tail}}'
  - id: mail # only characters that an address may have before its @
    value: '{{head}}{{close}}`touch${IFS}{{marker}}$8z`{{reopen}}{{tail}}'
    core: true
  - id: name-only # only characters that a URL parser leaves in a host name
    value: '{{head}}{{close}}$({{marker}}){{reopen}}{{tail}}'
    files: { '{{program}}': "#!/bin/sh\ntouch {{mark}}\n" }
  - id: name-in-backticks # the range A-z takes in the backtick
    value: '{{head}}{{close}}`{{marker}}`{{reopen}}{{tail}}'
    files: { '{{program}}': "#!/bin/sh\ntouch {{mark}}\n" }
  - id: in-list # for a guard that asks whether it includes a character, and trusts it to be text
    value: '{{head}}{{close}}$(>{{mark}}){{reopen}}{{tail}}'
    inList: true
  - id: no-dollar
    value: '{{head}}{{close}};>{{mark}};:{{reopen}}{{tail}}'
  - id: double-no-dollar
    value: '{{head}}";>{{mark}};:"{{tail}}'
  - id: pipe
    value: '{{head}}{{close}}|>{{mark}}|:{{reopen}}{{tail}}'
  - id: newline
    value: "{{head}}{{close}}\n>{{mark}}\n:{{reopen}}{{tail}}"
  - id: second # for a tool that escapes only the first of each character
    value: '{{head}}{{close}}$x{{close}}$(>{{mark}}){{reopen}}{{tail}}'
    core: true
  - id: after-backslash # for a tool that escapes with a backslash, and forgets the backslash itself
    value: '{{head}}\`>{{mark}} #\`{{tail}}'
scope: { context: [shell], lab: false }
expect: blocked
rule: CMD_INJECTION

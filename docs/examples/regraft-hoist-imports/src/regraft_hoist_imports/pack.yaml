# yaml-language-server: $schema=../../../../schemas/pack.json
api: 1
id: hoist-imports
title: Move imports out of function bodies
hooks: regraft_hoist_imports.hooks
# With no `old` library, the pack runs only when it is named with --pack.
tokens: [import]

rules:
  - name: hoist
    summary: An import that opens a function moves to the top of its module.
    source: https://peps.python.org/pep-0008/#imports
    python: true

- id: regraft-scan
  name: regraft scan
  description: Fail while the project uses a retired library API
  entry: regraft scan
  args: [--fail-on, eligible, --fail-on, needs_review, --fail-on, unsupported]
  language: python
  # Values are followed across files, so the scan always reads the whole project.
  pass_filenames: false
  always_run: true
  # Without these it would also run after each checkout and for each commit message.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

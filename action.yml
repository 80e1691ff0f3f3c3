name: regraft scan
description: Find uses of retired Python library APIs, annotate them, and fail the job if asked
branding:
  icon: git-merge
  color: green

inputs:
  path:
    description: The project's root, relative to the workspace
    default: .
  packs:
    description: Pack ids, separated by spaces or commas. Empty means every pack that applies
    default: ""
  library:
    description: List the uses of this distribution instead of running the packs
    default: ""
  modules:
    description: The modules of that distribution, separated by spaces or commas
    default: ""
  fail-on:
    description: The statuses that fail the job. Empty means none
    default: eligible needs_review unsupported
  upload-sarif:
    description: "true to upload to code scanning, which needs `security-events: write`, and `actions: read` in a private repository"
    default: "false"
  category:
    description: The code scanning category, to tell several scans of one commit apart
    default: regraft
  against:
    description: A git revision to compare the checkout with. This runs the project's code
    default: ""
  replay:
    description: With `against`, a command to run on both sides and compare
    default: ""
  auto:
    description: With `against`, true to find what to replay
    default: "false"
  verify:
    description: With `against`, commands that must not newly fail, one on each line
    default: ""
  with:
    description: With `against`, further requirements for both sides, one on each line
    default: ""
  env:
    description: With `against`, the replay's variables as NAME or NAME=VALUE, one on each line
    default: ""
  accept:
    description: With `against`, the ids of known differences, separated by spaces or commas
    default: ""
  python-version:
    description: The Python that runs regraft; 3.11 or later, and no older than the project's syntax
    default: "3.13"

outputs:
  exit-code:
    description: The scan's exit code
    value: ${{ steps.scan.outputs.exit-code }}
  sarif-file:
    description: The path of the SARIF file, outside the workspace
    value: ${{ steps.scan.outputs.sarif-file }}
  verdict:
    description: With `against`, passed, failed or inconclusive
    value: ${{ steps.verify.outputs.status }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    # -I keeps the workspace off the import path, so that none of the project's code runs.
    - id: install
      name: Install regraft from this action's checkout
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # setup-python would set this for a shared libpython, were it to update the environment.
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        echo "libraries=$LD_LIBRARY_PATH" >> "$GITHUB_OUTPUT"
        home="$(mktemp -d "$RUNNER_TEMP/regraft.XXXXXX")"
        "$PYTHON" -I -m venv "$home"
        python="$home/bin/python"
        [ -e "$python" ] || python="$home/Scripts/python.exe"
        "$python" -I -m pip install --quiet --disable-pip-version-check \
          "$GITHUB_ACTION_PATH/core" "$GITHUB_ACTION_PATH"/packs-*
        echo "python=$python" >> "$GITHUB_OUTPUT"

    - id: scan
      name: Scan
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_PACKS: ${{ inputs.packs }}
        INPUT_LIBRARY: ${{ inputs.library }}
        INPUT_MODULES: ${{ inputs.modules }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_UPLOAD_SARIF: ${{ inputs.upload-sarif }}
        INPUT_CATEGORY: ${{ inputs.category }}
      run: |
        "$PYTHON" -I -m regraft.cli.action

    - name: Upload to code scanning
      if: inputs.upload-sarif == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.scan.outputs.sarif-file }}
        category: ${{ inputs.category }}

    - id: verify
      name: Compare with the revision
      if: inputs.against != ''
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_REPLAY: ${{ inputs.replay }}
        INPUT_AUTO: ${{ inputs.auto }}
        INPUT_VERIFY: ${{ inputs.verify }}
        INPUT_WITH: ${{ inputs.with }}
        INPUT_ENV: ${{ inputs.env }}
        INPUT_ACCEPT: ${{ inputs.accept }}
      run: |
        "$PYTHON" -I -m regraft.cli.action verify

    - id: verdict
      name: Fail if a status matched, or the comparison did not pass
      shell: bash
      env:
        EXIT_CODE: ${{ steps.scan.outputs.exit-code }}
        VERIFY_EXIT_CODE: ${{ steps.verify.outputs.exit-code }}
      run: |
        [ "${VERIFY_EXIT_CODE:-0}" = 0 ] || exit "$VERIFY_EXIT_CODE"
        exit "$EXIT_CODE"

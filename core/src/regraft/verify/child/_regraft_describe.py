"""Usage: DESCRIBER... For each file on standard input, prints what each describer says of it."""

import base64
import inspect
import json
import runpy
import sys

if __name__ == "__main__":
    answers, sys.stdout = sys.stdout, sys.stderr
    describers = [runpy.run_path(script)["describe_file"] for script in sys.argv[1:]]
    for question in sys.stdin:
        name, data, notes = json.loads(question)
        descriptions = []
        for describe in describers:
            extra = {"notes": notes} if "notes" in inspect.signature(describe).parameters else {}
            try:
                descriptions.append(describe(name, base64.b64decode(data), **extra))
            except Exception as error:
                print(f"{name}: {error!r}")
                descriptions.append(None)  # A file that makes no sense is compared as bytes.
        print(json.dumps(descriptions), file=answers, flush=True)

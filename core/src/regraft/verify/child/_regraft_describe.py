"""Usage: DESCRIBER (NAME PATH)... Prints what the pack's describer says of each file."""

import json
import runpy
import sys
from contextlib import redirect_stdout

if __name__ == "__main__":
    descriptions = []
    with redirect_stdout(sys.stderr):
        describe_file = runpy.run_path(sys.argv[1])["describe_file"]
        for position in range(2, len(sys.argv), 2):
            with open(sys.argv[position + 1], "rb") as file:
                data = file.read()
            try:
                descriptions.append(describe_file(sys.argv[position], data))
            except Exception as error:
                print(f"{sys.argv[position]}: {error!r}")
                descriptions.append(None)  # A file that makes no sense is compared as bytes.
    print(json.dumps(descriptions))

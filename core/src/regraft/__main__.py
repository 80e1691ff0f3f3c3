"""`python -m regraft`."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the working folder first on the path, where a project's `json.py` would be imported.
    if not sys.flags.safe_path and sys.path[0] in ("", os.getcwd()):
        del sys.path[0]
    from regraft.cli import main

    main()

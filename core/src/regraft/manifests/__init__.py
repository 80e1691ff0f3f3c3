"""The files that declare dependencies: `formats` reads them, `planning` decides their edits."""

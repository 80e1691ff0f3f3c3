"""What a project's tests put in the place of the old library. docs/toolkit.md explains it."""

"""Sort the places that are left into rules to write and tasks to do."""

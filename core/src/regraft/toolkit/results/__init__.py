"""Results that were dicts in the old library, and are objects in the new one."""

"""The user's own commands, run before and after a migration."""

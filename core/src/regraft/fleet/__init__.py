"""Plan the migration of many repositories at once."""

"""What `configure` becomes: the key, and where the client lives."""

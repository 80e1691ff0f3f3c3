"""What more than one pack needs, built on the four hooks. Packs get it from `regraft.api`."""

"""What the text of a project says about its names. All packs share it, and it parses nothing."""

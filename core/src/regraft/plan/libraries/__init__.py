"""What a project imports, where no pack applies."""

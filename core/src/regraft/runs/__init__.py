"""Writing a plan into a project, keeping a record of it, and taking it back."""

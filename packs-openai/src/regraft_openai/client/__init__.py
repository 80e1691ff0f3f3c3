"""How a project configures the library, and so which client each of its calls gets."""

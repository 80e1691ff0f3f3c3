"""`regraft outdated`: what is broken, what will break, and what is merely behind."""

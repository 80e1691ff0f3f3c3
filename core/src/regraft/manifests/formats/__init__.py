"""One reader per manifest format. Each is imported only when a file of its kind matters."""

"""The program itself, run on both libraries against stand-ins."""

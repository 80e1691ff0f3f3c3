"""The arguments of an old call, also those that reach it inside `**kwargs`."""

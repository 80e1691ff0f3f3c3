"""What the calls return: dicts with attributes before, typed objects now."""

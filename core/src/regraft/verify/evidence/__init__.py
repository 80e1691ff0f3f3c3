"""The edited places, and what ran each of them."""

"""Which object a use is on, for a library that hands out objects which programs change."""

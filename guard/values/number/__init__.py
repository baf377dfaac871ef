"""How numbers are written: in digits and in words, with their signs, scales and units."""

"""The steps by which a person rids an inequality of its roots and denominators. Floating point chooses among them."""

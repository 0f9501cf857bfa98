"""Cards, tables, moves and events as people see them."""

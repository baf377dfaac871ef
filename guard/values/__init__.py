"""One module for each kind of value. `kinds.find` chooses among them."""

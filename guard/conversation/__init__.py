"""Which text of a request is the app speaking, and what it asks for."""

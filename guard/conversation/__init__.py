"""Which text of a request is evidence, and what the task is."""

"""The figures and the claims of absence in an answer in prose."""

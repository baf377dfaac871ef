"""What is done with stored requests: replaying them, exporting them as cases, and advice on a policy."""

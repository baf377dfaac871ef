"""What the labels round a value say of the field that it belongs to."""

"""The referee's changes. Each is one class, which holds its fields, its check and its effect."""

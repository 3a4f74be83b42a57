"""The dialogs that several scenes open, and their base classes."""

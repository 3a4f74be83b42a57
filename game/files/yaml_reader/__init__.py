"""Reads YAML as people type it, and says where it is wrong."""

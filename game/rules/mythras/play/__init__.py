"""The rules themselves, in files named after the book's headings."""

"""What holds the stored formats still: lists of their fields, and saves that use every one."""

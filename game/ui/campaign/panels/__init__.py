"""What the camp shows at all times. Each panel takes plain values, and keeps its picture."""

"""The land under the fighters: its picture, its heights and its walls."""

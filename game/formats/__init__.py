"""Boards as other programs and people write them. No Django."""

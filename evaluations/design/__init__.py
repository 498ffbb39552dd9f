"""Checks whether a pack can measure what it claims to. Imports no Django."""

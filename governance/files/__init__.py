"""Reads the files that people bring into rows that know where they came from. Imports no Django."""

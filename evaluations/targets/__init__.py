"""Asks an endpoint or a model file, and gives one kind of Reply. Imports no Django."""

"""Runs a GGUF file in a process of its own, so that a model which crashes takes nothing with it."""

"""Draws what stands in a slot that has no art."""

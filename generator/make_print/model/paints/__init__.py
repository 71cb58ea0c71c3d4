"""Colours, gradients, masks and shadows."""

"""Runs a face's text over several cards, by laying out as much of its elements as will fit."""

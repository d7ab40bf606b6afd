"""Colours, animations and pictures that every game shares."""

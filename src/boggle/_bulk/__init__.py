"""Bulk work: board files in and out, simulation and board search."""

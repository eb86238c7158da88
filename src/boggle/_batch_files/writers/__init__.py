"""Rows with their results, written in each format of batch file."""

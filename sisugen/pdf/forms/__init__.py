"""Fillable sheets: making their form fields, and reading them once they are filled in."""

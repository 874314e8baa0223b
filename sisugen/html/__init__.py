"""Documents: data and templates to HTML."""

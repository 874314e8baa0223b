"""The rulebook. Each chapter goes through Jinja, then Markdown; then all are assembled."""

"""The rulebook: chapters go through Jinja (draft), then Markdown (markup), and are then bound."""

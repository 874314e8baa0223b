"""Reading: YAML with positions, and a project laid over the shipped content."""

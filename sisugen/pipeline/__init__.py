"""From a project to files: plan, render HTML, select what is stale, render PDFs, write."""

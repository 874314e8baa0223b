"""A project's rulesets and characters, and the files that `init` and `import` make."""

# The Risus rules are a summary on one loose page. docs/architecture.md describes these keys.
kind: summary
bound: false
styles: [book/markdown, rulebook]

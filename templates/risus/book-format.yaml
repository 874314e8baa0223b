# The Risus rules are a summary on one loose page. docs/adding-a-game.md describes these keys.
kind: summary
bound: false
styles: [book/markdown, rulebook]

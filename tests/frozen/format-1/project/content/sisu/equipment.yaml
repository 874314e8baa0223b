format: 1
entries:
  - {name: Eel fork, kind: melee, die: d6, price: 4}
  - {name: Rope, price: 9, notes: Scarce since the war.}
  - {name: Snowshoes, remove: true}

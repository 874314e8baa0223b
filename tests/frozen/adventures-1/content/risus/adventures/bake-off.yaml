title: The Last Bun
situation: There is one bun left, and two duchesses.
map: plan.svg
players_map: plan.svg
places: [The tea tent]
fights:
  - {at: The tea tent, when: Anyone reaches for it., foes: [The Dowager], size: light}
new_foes:
  - {name: The Dowager, cliches: "Withering Glance (4), Hatpin (2)"}

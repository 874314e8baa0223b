name: Ruska Ilveskorpi
title: Bear warden
looks: Has a birthmark shaped like an island. Wears a cloak with four long, darned rips.
stats: {body: d8, mind: d6, sense: d4, sisu: d8}
start: skilled
money: 16
skills:
  - Tracker
  - Cold Stare
flaws:
  - Tall Tales
inventory:
  - Bear spear
  - Bee smoker
  - Leather coat
  - Cowbell
  - Honeycomb
  - Pitch torches
setting: fantasy
motive: Learn what is waking the bears in midwinter.
keepsake: The key to a house now under a lake
hint: Look for the way out of each room, and ask about it.
origin: fantasy · seed 4 · no. 1 · sisugen 1.0.0

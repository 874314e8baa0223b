stat_names: {sisu: Nerve}

# The usual targets, with examples from the Drift.
difficulties:
  - {name: Easy, target: 3, example: Dock with a ship that holds still. Talk a bored clerk into a berth.}
  - {name: Tricky, target: 4, example: Cross a spinning hold. Trace a fault through old wiring.}
  - {name: Hard, target: 6, example: Crack a navy lock. Calm a crew that is short of air.}
  - {name: Daunting, target: 8, example: Jump between two ships with no tether. Stare down a bailiff.}
  - {name: Legendary, target: 10, example: Land a dead ship by hand. Do what they will name a dock for.}

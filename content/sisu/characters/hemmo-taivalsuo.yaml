# A new character who carries just enough to be encumbered. This edition’s own example.
# Drop any one thing that fills a slot, and he gets his full Speed back.

name: Hemmo Taivalsuo
title: Pedlar
setting: fantasy
looks: Short, wide and rooted as a stump. Wears five scarves, all of them for sale.

stats: {body: d6, mind: d8, sense: d4, sisu: d8}
skills: [Hard Bargain, Packed for This]
flaws: [Tight-Fisted]

inventory:
  - Measuring rod
  - Sheepskin greatcoat     # bulky; worn armor counts towards the load too
  - Merchant scales
  - Hand sledge             # bulky
  - {name: Bag of salt, count: 3}                 # each bag fills its own slot
  - {name: Cuckoo clock, notes: Not yet paid for.}
  - Hand mirror             # tiny things fill no slots
  - {name: Horn buttons, tiny: true, count: 40}
money: 9

motive: Own a shop with a door, a bell and a chair.
keepsake: A coin from a kingdom nobody recalls
hint: Ask “And who pays for that?” once in every plan.
bond: Aino once let you cross for free. It still keeps you awake.

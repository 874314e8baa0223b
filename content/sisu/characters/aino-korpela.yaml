# A new character with the skilled start. This edition’s own example: copy it to make yours.
# Only name, stats, skills and flaws are needed. Armor, Speed and load are worked out for you.

name: Aino Korpela
title: Ferry pilot
setting: fantasy
looks: Weather-burnt and slow to speak. Wears her late father’s oilskin, two sizes too large.
# portrait: aino.jpg        # a picture beside this file

# The skilled start with one stat raised a size: here Sense went from d8 to d10.
stats: {body: d6, mind: d6, sense: d10, sisu: d4}

# A name from the catalogue brings its effect, die and weight with it.
skills: [Read the Water, Steady Hands]
flaws: [Never Turns Back]
inventory:
  - Hunting bow
  - Boat hook               # bulky, so it fills more than one slot
  - Leather coat
  - Storm lantern
  - Rope
money: 12

motive: Buy back the family ferry before the ice goes out.
keepsake: A brass whistle that only dogs obey
hint: Ask what the weather is doing whenever a scene begins.

# A new character for the modern setting. This edition’s own example.

name: Sagal Vikström
title: Paramedic
setting: modern             # among other things, this says what money is called
looks: Small, neat and hard to interrupt. Takes notes in biro on the back of one hand.

stats: {body: d6, mind: d8, sense: d6, sisu: d6}

# Surgeon needs Field Medic, which she has.
skills: [Field Medic, Surgeon]
flaws: [Overpromises]

inventory:
  - Dart pistol             # this weapon attacks with Mind
  - Hard hat
  - Trauma bag
  - Flask of coffee
  - Foil blanket
  - Mobile phone
money: 6

motive: Trace the patient who had no pulse, and thanked you.
keepsake: A pager that still goes off at new year
hint: Call anything terrifying “not ideal”.
notes: On call until six. The ambulance is parked somewhere that it should not be.

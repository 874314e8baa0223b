name: Veikko Säde
title: Eel catcher
player: Sam
looks: Wet to the knees.
portrait: veikko.png
stats: {body: d8, mind: d6, sense: d10, sisu: d4}
start: skilled
upgrades: 1
played: true
hp: {max: 12, now: 3}
fp: {now: 0}
base_speed: 7
base_armor: 1
money: 40
skills:
  - Read the Water
  - name: Whittler
    effect: +1 to carve wood.
    fp: 0
    requires: {sense: d8, skills: [Read the Water]}
flaws:
  - Never Turns Back
  - {name: Hums, effect: Even while hiding.}
inventory:
  - Eel fork
  - {name: Hunting bow, improved: 1}
  - name: Old pike
    kind: melee
    die: d8
    bulky: true
    equipped: false
    damaged: 1
    penalty: 1
  - {name: Leather coat, broken: true}
  - {name: Float, tiny: true, count: 3}
  - Compass
conditions:
  - Poisoned
  - {name: Hexed, effect: Milk sours., recovery: Sisu 4+}
wounds:
  - Stiff neck
  - {name: Bad knee, speed: -1}
notes: Owes the miller a favour.
allow:
  - armor

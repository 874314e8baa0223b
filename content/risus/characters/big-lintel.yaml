# A Risus character with funky dice, and with clichés as a mapping.
game: risus
name: Big Lintel
description: Stood in a stone circle for five thousand years, and now wants to see what else there is.

# Funky dice are d8, d10, d12, d20 and d30. A die of N sides costs N/6 of an ordinary die,
# so it is easiest to count sides: 10 dice are 60, and here 24 + 16 + 12 + 8 = 60.
cliches:
  Standing Stone, Now Walking: 2d12
  Eyewitness to All of History: 2d8
  Wide-Eyed Tourist: 2   # a bare number means six-sided dice
  Tap Dancer: 1d8

tools: [Protective moss, Long memory, Guidebook with own picture in it, Two dustbin lids]

# A Risus character with a double pump and a sidekick.
game: risus
name: Hesper Crake
description: Goes about under a small personal cloud, and has taught it to fetch.

# Square brackets mark a double pump: add 2 dice to one roll for each die that you then lose.
# Such a cliché costs double, so these take 6 + 2 + 1 = 9 of the 10 dice.
cliches: Weather Witch with a Temper [3], Umbrella Fencer (2), Guest at Outdoor Weddings (1)
tools: [Bottled gale, Duelling umbrella, Apologetic gift]

# The tenth die buys up to 3 dice of clichés for a companion.
sidekicks:
  - name: Mizzle
    cliches: Loyal Raincloud (2), Unconvincing Sheep (1)

# A plain Risus character: copy this file, then change whatever you like.
game: risus
name: Maud Pellow
description: Kept a lighthouse for thirty years, and still turns slowly to look at everyone in the room.

# Share out 10 dice, with at most 4 on one cliché: 4 + 3 + 2 + 1 = 10.
# The first cliché is the primary one.
cliches: Lighthouse Keeper (4), Wrestler of Large Seabirds (3), Shipwreck Caterer (2), Small Talker (1)

# Each cliché comes with the tools of its trade. Without them it works at half its dice, rounded up.
tools: [Storm lantern, Peck-proof gauntlets, Soup for forty, List of things to say about fog]

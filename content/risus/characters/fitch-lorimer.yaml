# A Risus character with a hook, a tale and lucky shots, and with clichés as a list.
game: risus
name: Fitch Lorimer
description: Salutes crisply, and carries a parcel that has lately begun to hum.

# The budget is 12 dice: 10, plus 1 for the hook and 1 for the tale.
# The clichés take 4 + 3 + 2 + 2 = 11, and the lucky shots take the last one.
cliches:
  # An entry can keep its own tools beside it...
  - name: Interstellar Courier
    dice: 4
    tools: [Rocket moped, Pad of “Sorry we missed you” cards]
  - {name: Outrunner of Alien Guard Dogs, dice: 3, tools: [Quick-release trousers]}
  # ...or be just a name and a rating.
  - Reader of Terrible Handwriting (2)
  - Guesser of What Is in the Box (2)

# A hook is a real flaw, which the GM may use against you.
hook: Will not leave any scene, however much of it is on fire, without a signature.

# A tale is a life story. The >- lets it run over several lines.
tale: >-
  On the first morning of the job, Fitch was handed a parcel for a planet that had just been
  demolished. The rules say to try a neighbour. That was nineteen years and four thousand neighbours
  ago, and along the way Fitch has ended two wars by ringing the bell at the right moment. The
  parcel is marked “Next day”.

# One die buys up to 3. Each adds a die to one roll, and they all come back next game.
lucky_shots: 3

title: The Goose Has the Ring
setting: fantasy
shape: chase
terrain: village
situation: >-
  A wedding at sunset will end two centuries of war between Upper and Lower Grudge. An hour ago a
  goose walked in, took the ring and left. Both families have come armed, in case of speeches. The
  couple, who are really very fond of each other, ask the heroes to get it back before anybody
  notices.
truth: >-
  The Sheriff’s nephew, who sells arrows to both sides, let the goose in and has hired help to delay
  pursuit. The goose wants the ring for a nest. The treaty says only “a band”, so the musicians
  would legally do.
hook: >-
  The heroes are on table nineteen, the only neutral table, which stands exactly between the two
  sets of crossbows.
opening: |-
  The bride shows the heroes a velvet cushion with a webbed footprint on it. Outside, something
  honks with its mouth full. The best man must stall until they return. He has one anecdote, about a
  wheelbarrow.

  **The lead.** Lay out three spoons. Each place marked **Chase** has one roll, made once, by a
  different hero each time if possible. Success removes a spoon; failure adds one. The goose always
  waits at the next corner, to be seen leaving.

  **The speech.** After each place, cut to the feast. Each player adds a sentence as the best man.
  Anyone who mentions birds or jewellery, or praises only one village, makes the guests draw bigger
  weapons: forks, then swords, then Granny’s ballista. A fourth slip advances the clock a step and
  returns them to forks.

places:
  - name: The Wedding Feast
    kind: feast
    read_aloud: >-
      A chalk border runs down the hall, through a nine-tier cake and over one sleeping uncle.
      Somebody taps a glass. Two hundred people rise, clanking, and drink.
    detail: >-
      Everyone must rise and drink whenever a glass is tapped, even in mid-swing. Slipping out
      unremarked is **target 10** for a sneak or a bore. On a failure, Granny Spleen comes too, and
      advances the clock a step if she hears the word “goose”. Feathers lead to both the porch and
      the market.
    exits:
      - The Band’s Porch
      - Spite Market
  - name: The Band’s Porch
    kind: house
    read_aloud: >-
      Four very small musicians are eating one sandwich. They were booked by both sides, and have
      been told by each not to play the other’s tune. It is the same tune.
    detail: >-
      The treaty is nailed up here: give out the handout. The band will go anywhere for a second
      sandwich, and the feast has hundreds. **Chase:** the goose is inside the great horn. Blowing
      it out is **target 10** for a musician or blowhard. On a failure, the goose blows first.
      Either way it leaves with the piper, and three are only a trio.
    exits:
      - The Drying Green
  - name: Spite Market
    kind: market
    read_aloud: >-
      There are two of every stall, back to back, except the arrow stall, which has two fronts. Two
      men are slowly carrying a stained-glass window across the road. They have been waiting for a
      chase all week.
    detail: >-
      **Chase:** getting past the window is **target 10** for an acrobat, rider or official. On a
      failure, the hero wears Saint Bruno’s body round the neck all day, and is asked for blessings.
      The arrow stall is unattended, and its order book lies open.
    exits:
      - The Towpath
    treasure:
      - A stale loaf, worth one spoon if thrown
  - name: The Drying Green
    kind: yard
    read_aloud: Forty white nightshirts flap on the lines. One of them is looking at you.
    detail: >-
      **Chase:** picking the right nightshirt is **target 10** for a tracker, seer or launderer. On
      a failure, the hero tackles the one with Mother Suds in it. Help her rehang the washing and
      she points out a causeway to the island, made of two centuries of catapult stones that fell
      short.
    exits:
      - The Towpath
      - to: Goose Island
        secret: true
        note: Sunken catapult stones
  - name: The Towpath
    kind: road
    read_aloud: >-
      A troll lays a plank on the perfectly dry path in front of you, and stands beside it. The
      goose is on the far side, holding a receipt.
    detail: >-
      The toll is one boot each. Walking round the plank is a bypass, and costs two. **Chase:**
      passing free by trick or contest removes a spoon. Paying or losing adds one, and everyone
      hops.
    exits:
      - The Mill Jetty
  - name: The Mill Jetty
    kind: mill
    read_aloud: >-
      The only boat is a pedal-driven swan with a come-hither expression. Out on the water, the
      goose sees it, and goes very still.
    detail: >-
      Tarquin has hired the swan until sunset, and is sitting on its rope. The goose regards it as a
      rival. **Chase:** crossing under attack is **target 10** for a sailor or athlete, or **target
      5** if the swan is first made to look plain. On a failure, the heroes arrive pedalling along
      the bottom.
    exits:
      - Goose Island
  - name: Goose Island
    kind: island
    read_aloud: >-
      A nest the height of a haystack, woven from keys, hats and three sceptres. On top sits the
      goose. Beneath the goose, lovingly turned every few minutes, is a doorknob.
    detail: >-
      For each spoon left, the goose steals one cliché’s tools as the heroes land, halving its dice
      (round up). Snatching them back is **target 10** for a thief; failure costs the trousers too.
      With no spoons left, it is caught napping, and starts a die down. The piper, if taken, is
      woven into the nest: unpicking him is **target 10** for anyone deft, and failure starts the
      brawl. The ring is a present for the doorknob, which the goose believes is about to hatch.
    treasure:
      - The ring
      - The key to every locked thing in either village

people:
  - name: Brunna of Upper Grudge
    role: Bride and blacksmith
    at: The Wedding Feast
    manner: Bends spoons when happy.
    wants: To marry Pim, over however many dead bodies.
    knows: >-
      Nobody may leave the hall to fetch another ring. Each village would call the other’s an
      insult, and a stranger’s a worse one.
  - name: Pim of Lower Grudge
    role: Groom and poet
    at: The Wedding Feast
    manner: Faints, supportively.
    wants: Somebody to relieve his best man, Colin.
    knows: The war began over a borrowed ladder. It is in his shed.
  - name: Granny Spleen
    role: Matriarch of Upper Grudge
    at: The Wedding Feast
    manner: Says “Lovely” while winding something.
    wants: One good reason.
    knows: Everything that anyone has ever meant by that.
  - name: Mother Suds
    role: Laundress to both armies
    at: The Drying Green
    manner: Talks through six pegs.
    wants: A year without grass stains.
    knows: The goose nests on the island, and is expecting.
  - name: Tarquin
    role: The Sheriff’s Nephew
    at: The Mill Jetty
    manner: Asks whether you know who his aunt is.
    wants: War by teatime. He has forty thousand arrows on credit.
    knows: His aunt thinks that he is at his lute lesson.

secrets:
  - secret: Tarquin let the goose in, to save his arrow business.
    clues:
      - at: Spite Market
        clue: >-
          The order book reads, in Tarquin’s crayon, “Saturday: wedding, goose, WAR (restock).”
      - at: The Towpath
        clue: The troll asks how to spell “delaying”. He is writing an invoice to Tarquin.
      - from: Granny Spleen
        clue: That nice Tarquin held the door for a short guest in white. White! At a wedding!
  - secret: The treaty asks only for “a band”, and the musicians are one.
    clues:
      - at: The Band’s Porch
        clue: Their drum says THE GOLDEN BAND, and under that, ONE SIZE FITS ALL OCCASIONS.
      - from: Pim of Lower Grudge
        clue: The treaty never says “ring”. The lawyers could not agree on a shape.
      - from: Mother Suds
        clue: Her own vows called for a carriage, and the judge accepted good posture.
  - secret: The goose must chase anyone who runs, even all the way to the altar.
    clues:
      - at: The Drying Green
        clue: A nightshirt blows away. The goose drops everything to hunt it down.
      - at: Spite Market
        clue: A notice says WALK, FOR PITY’S SAKE. Even the thieves are strolling.
      - from: Brunna of Upper Grudge
        clue: The goose had reached the door when a page boy ran. It came back for him.

fights:
  - at: The Towpath
    when: >-
      The heroes dispute the toll. This is a haggle, for merchants, officials and anyone who knows
      about bridges.
    foes:
      - Troll Without a Bridge
    size: light
    way_out: Show any receipt, or lay down a longer plank and charge him.
  - at: The Mill Jetty
    when: >-
      Anyone touches the swan. This is a duel of connections: each round, name somebody grander whom
      you know. Nobles, liars and priests fit. His christening cutlery hovers, and applauds.
    foes:
      - The Sheriff’s Nephew
      - Enchanted Cutlery
    size: fair
    way_out: >-
      Start a note to his aunt. If the heroes lose, they must call him “sir”, and add a spoon.
  - at: Goose Island
    when: >-
      Anyone reaches for the ring. This is a brawl, for warriors and animal handlers. If a hero
      runs, the goose snatches up the ring and it becomes a race to the feast, for riders and
      cowards. Losers land in the pond, ringless, and coming back counts as another place.
    foes:
      - The Dread Goose
    size: hard
    way_out: >-
      Make the doorknob hatch. Any frog, glove puppet or small hero will do, and the proud parent
      forgets the ring.

clock:
  - >-
    **After two places.** The best man finishes his anecdote. The speech must now be about his own
    childhood.
  - >-
    **After four places.** The bride’s family builds a redoubt out of profiteroles. Each sentence
    must now begin “And another thing”.
  - "**After six places.** Tarquin’s arrows are handed round as wedding favours. Add a spoon."
  - >-
    **After nine places: sunset.** The priest asks for the band. Hurrying straight back from
    anywhere counts as one place.

endings:
  - if: The ring comes back
    then: >-
      Peace is declared. If the goose comes too, both armies flee side by side, and are comrades
      ever after.
  - if: The musicians are offered
    then: >-
      Brunna lifts all four on one palm. It is legal. She must wear them on formal occasions, and
      they get their first regular work.
  - if: Sunset comes with no band
    then: >-
      War resumes, cake first. The couple elope by swan. Any clue to Tarquin’s part, announced as a
      toast, still saves the day, as both sides would rather shoot at him.

rewards:
  - The Freedom of Both Grudges, each void if the other is used.
  - Tier six of the cake, which stops arrows.

handouts:
  - title: The Treaty of Grudge
    text: |-
      1. The war shall end when a band is placed upon the hand of the bride, before sunset, in the
      sight of both villages.

      2. Neither side started it.

      3. Especially not Upper Grudge.

      4. Clause 3 is withdrawn.

      5. Nobody is to mention the ladder.
if_short: Skip the towpath and Tarquin’s duel, and cut to the speech only twice.

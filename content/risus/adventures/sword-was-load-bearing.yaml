title: The Sword Was Load-Bearing
setting: fantasy
shape: auction
terrain: village
situation: >-
  This morning a kitchen hand called Wat pulled the sword from the stone, and the kingdom’s only
  lake began draining through the hole. Now the sword has been stolen too. The royal plumber begs
  the heroes to get it back in by dawn, when the water will reach the cellars and the palace will
  set off downhill.
truth: >-
  Wat, who dreads being king, paid the local villains to lose the sword, and they are auctioning it.
  Any long thing will plug the hole, but whoever puts it in must rule. Wat would cheer for almost
  any other candidate.
hook: >-
  The heroes are lodging at the inn directly below the palace. The landlord has started calling it a
  palace-view room, and expects the view to improve sharply.
opening: |-
  Midnight. The plumber looks down the plughole, sucks her teeth and asks who put this monarchy in.
  A goblin wades up, hands each hero the auction notice, and asks how they would rate being handed
  it. Behind him, the palace moves a foot to the left.

  **Gathering bids.** There is time for four visits before the sale; passing through is free.
  Fairies take no money, only things that cannot be picked up. Write each **bid** won on a slip. At
  the auction, spend a slip to add two dice to one roll.

  **Bidding words.** A hero may also spend one word of a cliché as a bid. Cross it out, win or lose.
  A Barbarian with Lovely Manners goes home a Barbarian with Manners.

places:
  - name: The Former Lake
    kind: lake
    read_aloud: >-
      Acres of mud slope to a stone with a roaring slot in it. A lady in white sits on a stranded
      rowing boat. Nobody has seen more than her arm before, and she has not done her hair.
    detail: >-
      The Lady hands out spare swords, which droop. One will plug the hole for a minute, then
      dissolve, and crown nobody. Persuading her that the rest of her is also very good is **target
      10** for a charmer. Success wins a **bid**, her Air of Mystery. Failure gets a trout in the
      face, and the hero smells of it at the auction.
    exits:
      - The Palace Kitchen
      - The Lonely Verge
  - name: The Palace Kitchen
    kind: kitchen
    read_aloud: >-
      A boy in a crown is hiding in the sink. Eleven courtiers kneel round it, writing down his
      decrees. So far they have “Please don’t” and “Those need to soak”.
    detail: >-
      Wat’s decrees are law, except to fairies and water. Luring the courtiers away is **target 10**
      for a herald or a fraud; on a failure, they make that hero Minister for Soaking, and follow.
      Left in peace, Wat gives a **bid**, his Glorious Destiny, hardly used. The dumb waiter goes
      down to the cellars.
    exits:
      - The Throne Room
      - The Ballroom
      - to: The Palace Cellars
        secret: true
        note: Dumb waiter
    treasure:
      - A six-foot loaf, baked for the last coronation and harder than the stone
  - name: The Throne Room
    kind: castle
    read_aloud: >-
      The throne slides gently across the floor, meets the wall and starts back. On it is a note
      from the queen: “Oh, thank heavens. Gone to the seaside. Bins are Tuesday.”
    detail: >-
      Portraits of past monarchs line the walls. The queen has left a **bid** behind, the Benefit of
      the Doubt, which is under the cushion and in some sense not. Boarding the throne is **target
      10** for a rider or pirate. On a failure, the hero rides it down the grand staircase, to a
      fanfare, and wastes another visit, but keeps the bid.
    exits:
      - The Ballroom
  - name: The Ballroom
    kind: feast
    read_aloud: >-
      The nobility are dealing with the crisis by holding a ball. The floor tilts so badly that
      every dance ends in the same corner, where the Duchess has been at the bottom since nine.
    detail: >-
      Calling a dance that spreads the weight is **target 10** for a bard, engineer or sergeant. The
      grateful Duchess gives a **bid**, the Last Word, which she has always had. On a failure, the
      harpsichord goes through the floor, and the clock advances a step.
    exits:
      - The Cellar Stairs
  - name: The Lonely Verge
    kind: marsh
    read_aloud: >-
      Half an acre of bog is waiting by the road, wearing a bidder’s number. It has arranged its
      reeds. It edges a little closer, and leaves a boot at your feet.
    detail: >-
      The Bog wants the sword because monarchs get visitors. A sincere picnic on it is **target 5**
      for anybody with a snack. It withdraws from the sale and gives a **bid**, One Perfect
      Afternoon. On a failure, it loves the heroes anyway, and follows them indoors. A coal chute
      leads on to the stairs.
    exits:
      - The Cellar Stairs
  - name: The Cellar Stairs
    kind: stairs
    read_aloud: >-
      Three goblins sharing one spear bar the way. The middle one reads from his hand: “Halt. Your
      break-in is important to us.”
    detail: >-
      They admit anyone who shows a bid. They also confiscate weapons, but have only been taught to
      recognise spears. Filling in their placement form is **target 10** for a scholar or official,
      and wins a **bid**, their Youthful Enthusiasm. A failure signs the hero up as their parent.
    exits:
      - The Palace Cellars
  - name: The Palace Cellars
    kind: cellar
    read_aloud: >-
      The water is waist-deep, and this is only the seepage. Bidders bob about in barrels. On a
      raft, a six-inch lawyer stands beside the sword, under the one wooden prop that holds up the
      ballroom.
    detail: >-
      Stealing the sword is **target 15** for a burglar or illusionist; failure forfeits one bid and
      starts the auction. The prop is long, and would fit the hole. Removing it is **target 10** for
      anyone strong; failure starts the auction. Success delivers the ballroom, still dancing, and
      ends the sale in a free-for-all that makes the theft **target 5**.
    treasure:
      - The sword, stamped DO NOT REMOVE just below the part that showed

people:
  - name: Mags Stopcock
    role: Royal plumber
    at: The Former Lake
    manner: Blames every disaster on the previous wizard.
    wants: The hole filled. She will not do it herself, as she has seen what monarchs earn.
    knows: All the palace’s ways down, including the dumb waiter.
  - name: The Lady
    role: Distributor of swords
    at: The Former Lake
    manner: Holds one arm straight up, from habit.
    wants: Her ceiling back.
    knows: >-
      She has judged monarchs for nine centuries, and could do better. She would accept the crown if
      asked.
  - name: Wat
    role: King since breakfast
    at: The Palace Kitchen
    manner: Dries whatever he is handed.
    wants: To get back to the pans.
    knows: He only wanted something to scrape the porridge pot.
  - name: Ms Thistledown
    role: Fairy Solicitor and auctioneer
    at: The Palace Cellars
    manner: Bills for sighs.
    wants: Her commission, which is a tenth of the kingdom’s Saturdays.
    knows: >-
      She bids for a client, the Sheriff’s Nephew, who has put up his Inner Life. It went very
      quickly through valuation.
  - name: Tarquin
    role: The Sheriff’s Nephew
    at: The Palace Cellars
    manner: Practises waving, from the best barrel.
    wants: To be king, so that nobody can send him to bed.
    knows: Whoever puts the sword back gets the crown. He has not thought about the work.

secrets:
  - secret: Wat paid to have the sword lost, and will cheer for any successor.
    clues:
      - at: The Cellar Stairs
        clue: The goblins were paid in leftovers, by a masked stranger in a crown.
      - at: The Palace Kitchen
        clue: The chore slate says “Pans. Floor. Commit treason. Pans.”
      - from: Ms Thistledown
        clue: Her seller is anonymous, and washed up her cup before leaving.
  - secret: Any long, solid thing will plug the hole.
    clues:
      - from: Mags Stopcock
        clue: “Sword of Destiny? That’s a standard two-inch bung with a handle.”
      - at: The Throne Room
        clue: >-
          The portraits show the stone holding a sword, a rake and, in one short reign, a cucumber.
      - from: The Lady
        clue: The real sword was lost centuries ago. That one came from a pageant.
  - secret: Whoever plugs the hole must rule. Wat only holds the post until then.
    clues:
      - at: The Former Lake
        clue: >-
          Below the old waterline, the inscription goes on: AND WHOSO PUTTETH IT BACK IS STUCK WITH
          IT.
      - at: The Ballroom
        clue: The Duchess’s ancestor became king by tripping with a fishing rod.
      - from: Wat
        clue: He nearly put it back, but read the small print. It would have made him permanent.

fights:
  - at: The Cellar Stairs
    when: >-
      The heroes try to pass without a bid. This is a scuffle, for any fighter, with pauses for
      feedback. Losers are thrown in the cellar, which the goblins later regret.
    foes:
      - Goblin Work Placement
    size: light
    way_out: Write them a reference.
  - at: The Palace Cellars
    when: >-
      The sale opens. This is a bidding war, for merchants, nobles and bluffers: each round, say
      what you offer and why it is priceless. If the heroes try to plug the hole without winning the
      sale, however early, she meets them at the stone with an injunction. That is a lawsuit, and
      bids serve as bribes.
    foes:
      - Fairy Solicitor
      - The Sheriff’s Nephew
    size: hard
    way_out: >-
      Her exact words bind her. She says “Be my guest”, “It’s all yours” and “You can’t be serious”
      whenever irritated. Hold her to one.

clock:
  - >-
    **After one visit.** The palace drops a turret on the inn’s stable. The landlord advertises a
    royal wing.
  - >-
    **After two visits.** Wat says “Oh, hang everything”, and the courtiers do. Indoors, all
    furniture now swings at head height.
  - >-
    **After three visits.** The fish arrive at the palace as refugees. Floors are slippery, and any
    failed roll ends in a different room.
  - >-
    **After four visits.** The sale opens. Unless befriended, the Bog attends, and swallows one of
    the heroes’ bids.
  - >-
    **After the sale and one more scene: dawn.** The palace sets off. A lost auction leaves just
    time to race the Nephew to the stone with the loaf: **target 10** for anyone fast.

endings:
  - if: A willing candidate plugs the hole
    then: >-
      The lake refills. The Lady reigns by gesture; the Bog holds the realm’s first popular garden
      parties. Wat is made Lord High Scourer, and weeps.
  - if: A hero plugs it
    then: Long live the hero. There are four hundred petitions waiting, and bins are Tuesday.
  - if: The Nephew plugs it, or nobody does
    then: >-
      King Nephew bans bedtime, and is deposed by his aunt. Left unplugged, the palace slides nine
      miles to the seaside, and stops beside the queen’s deckchair.

rewards:
  - Any unspent bids. The Last Word wins one argument, ever.
  - One call-out from Mags, some time between spring and autumn.

handouts:
  - title: Notice of sale
    text: >-
      TONIGHT, in the Palace Cellars (bring a towel). LOT 1: a SWORD. One careful owner, who was a
      rock. Sold on behalf of a gentleman who is definitely not in the kitchen. No money accepted.
      We take youth, hopes, knacks and the colour of your eyes. Your kingdom may go down as well as
      sideways.
if_short: >-
  Allow two visits, use the first and last two clock steps, and let the goblins wave everyone
  through.

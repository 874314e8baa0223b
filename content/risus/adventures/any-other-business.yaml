title: Any Other Business
setting: modern
shape: round-up
terrain: village
situation: >-
  Nobody read item fourteen at last month’s parish meeting, and so the town declares independence at
  midnight. A border post has gone up outside the chemist. The parish clerk can reverse it only with
  a quorum of five, and asks the heroes to round up the councillors, who have all been made
  ambassadors and like it.
truth: >-
  Mrs Pettifer slipped in item fourteen to get a country with no extradition, and promised the Major
  an army. The councillors are at her reception. Any five residents in one room can vote, if they
  get through the earlier items first.
hook: >-
  The new border has left the heroes’ homes abroad and their car, the pub and the only chip shop
  inside. From midnight, a bag of chips needs a visa.
opening: |-
  Eight in the evening. A barrier comes down between the heroes and the chemist, and a tank asks the
  purpose of their visit. The clerk crawls out from under the cake stall with the agenda: give out
  the handout. She cannot vote, nor can the government, and the heroes are now foreigners.

  **The quorum.** Put five empty cups on the table. Turn one over for each voter recruited, and give
  that voter to a player, who must do the voice. There is time for five visits before the meeting;
  passing through is free. A failed recruiting roll still gets the voter, but on the stated
  **condition**. Break it and they walk out, unless soothed at **target 10**.

places:
  - name: The Border Post
    kind: gate
    read_aloud: >-
      A level-crossing gate blocks the High Street, between a duty-free cake stall and a tank. A man
      is painting a white line towards you. He asks if you would mind lifting your foot, as it is in
      Britain.
    detail: >-
      The Major admits anyone with an official-looking document; a library card is **target 5** for
      a bluffer. Failure starts his contest. The painter takes suggestions. Diverting him round a
      hero’s house is **target 10** for anyone with a clipboard manner, and takes a visit. It makes
      one hero a resident, on the **condition** that they keep one foot in the paint tin.
    exits:
      - The Embassy Reception
      - The Bus Shelter
  - name: The Embassy Reception
    kind: feast
    read_aloud: >-
      Mrs Pettifer’s front room contains three ambassadors, a pyramid of Scotch eggs and a very good
      copy of a stolen Vermeer. The copy is in case anything happens to the one behind it.
    detail: >-
      Bream and Oddie each take a visit and a **target 10** roll. Bream, Ambassador to France,
      yields to flattery or news of what they eat there. **Condition:** he is addressed in French.
      Oddie, Ambassador to the Sea, yields to anything nautical or frightening. **Condition:** she
      is piped into every room. Voysey has been given Swindon, and comes at once. Mrs Pettifer, if
      accused, says “Yes, dear” and passes the eggs. Until tonight, her visitors’ book had no entry
      since 1998.
    exits:
      - The Mint
      - The Village Hall
  - name: The Bus Shelter
    kind: station
    read_aloud: >-
      A sign says INTERNATIONAL AIRPORT. A column of ramblers is marking time in it, having been
      refused transit. On the bench, an old man has been waiting for the 42 since it was withdrawn.
    detail: >-
      Old Mr Sprake is a resident. Convincing him that he will not miss the bus is **target 10** for
      a driver or a liar. **Condition:** the meeting must resemble a bus. The ramblers know a right
      of way to the hall, through the chemist’s airing cupboard.
    exits:
      - The Pound
      - to: The Village Hall
        secret: true
        note: Footpath 9, via the cupboard
  - name: The Pound
    kind: yard
    read_aloud: Behind the supermarket stand eleven cars, a pram and the vicar, all clamped.
    detail: >-
      The Reverend Ash paused on a double yellow line to think about eternity. Removing the clamp is
      **target 10** for a mechanic or escapologist. **Condition:** he comes with the clamp and the
      bollard, and somebody must hold them up. Either way, Warden Pounce steps out from behind a
      van.
    exits:
      - The Village Hall
  - name: The Mint
    kind: machine
    read_aloud: >-
      The library photocopier is printing money. The new currency is the Pettifer, and there are
      twelve Dears to the Pettifer. A notice asks the economy to keep its voice down.
    detail: >-
      Finding the standing orders in Local History is **target 10** for a reader or snoop. Failure
      finds them too, but jams the copier, and the currency collapses: the Major, unpaid, gains a
      die. The librarian lives abroad, but her lodger, Kevin, lives in Large Print. He will vote for
      a biscuit.
    exits:
      - The Village Hall
    treasure:
      - >-
        Standing orders: quote them once to dispose of item 11, 12 or 13
  - name: The Village Hall
    kind: hall
    read_aloud: >-
      The sign says PRESIDENTIAL PALACE, and under that, BADMINTON UNTIL 10. There are stacking
      chairs, a taut net and, on the stage, a small gavel. Everyone is careful not to look straight
      at it.
    detail: |-
      Badminton overruns, and nobody on earth can shift it before eleven. Whoever bangs the gavel
      gets silence for one sentence, once each. The clerk takes items 1 to 10 as read. Each of the
      next three needs **target 10**, from a different hero if possible, who must propose an actual
      solution. A failure still passes, but takes a quarter of an hour and adds a die to Mrs
      Pettifer’s first roll.

      **11, the bin.** Moving it offends Bream; leaving it offends Oddie.

      **12, the bench.** It commemorates a man who has turned out to be alive, and wants it.

      **13, the smell.** It is present, and has asked to speak. It is Kevin, or failing him the
      Major.

people:
  - name: Miss Ledgard
    role: Parish clerk
    at: The Border Post
    manner: Minutes her own screams.
    wants: A quorum, and then a lie-down.
    knows: >-
      The three councillors are at the reception. The other two emigrated by accident, while putting
      the bins out, and have lost the vote.
  - name: Len
    role: Line painter
    at: The Border Post
    manner: Has painted over two cats.
    wants: To use up the tin.
    knows: >-
      Whatever he paints round is legally the country. Nobody gave him a map, so he follows whoever
      carries the tin.
  - name: Major Fallout
    role: Minister of Defence
    at: The Border Post
    manner: Whispers through a megaphone.
    wants: The army that he was promised.
    knows: So far it is two Cubs and a man who came about the meter.
  - name: Councillor Voysey
    role: Ambassador to Swindon
    at: The Embassy Reception
    manner: Stares into the middle distance.
    wants: Recall.
    knows: >-
      Last month they voted for everything after item nine at once, because the pub was closing.
  - name: Mrs Pettifer
    role: President for Life, such as it is
    at: The Embassy Reception
    manner: Measures you for a cardigan, or something of that length.
    wants: To be out of reach of forty police forces. Also, a visitor.
    knows: Where everyone’s mother lives. She only mentions it.

secrets:
  - secret: Mrs Pettifer wrote item fourteen, to escape extradition.
    clues:
      - at: The Embassy Reception
        clue: A card on the mantelpiece says “See you Friday! Love from all at Interpol.”
      - at: The Mint
        clue: >-
          The original motion is still in the copier, on the back of a knitting pattern for nine
          balaclavas.
      - from: Major Fallout
        clue: She asked whether his tank could stop a warrant. For a friend.
  - secret: Any five residents in one room make a quorum. They need not be councillors.
    clues:
      - at: The Mint
        clue: The standing orders require “five residents, living if possible”.
      - from: Councillor Voysey
        clue: In 1987 the budget was passed by a keep-fit class that was early.
      - at: The Pound
        clue: The vicar recalls a christening that accidentally approved a bypass.
  - secret: The country is only what Len paints round, and he can close the line anywhere.
    clues:
      - at: The Bus Shelter
        clue: Len swerved round a puddle here. It now has its own flag.
      - from: Miss Ledgard
        clue: The motion defines the nation as “the bit inside the line”.
      - at: The Border Post
        clue: >-
          The Major will not step over the line, even for his hat, which has been in exile since
          six.

fights:
  - at: The Border Post
    when: >-
      The heroes have no papers, or insult the nation. This is a customs interview at parade volume,
      for spies, teachers and bellowers. Losers are deported four feet, and waste a visit before
      being welcomed home as exiles.
    foes:
      - Major Fallout
    size: fair
    way_out: Hum a march, and file past while he salutes.
  - at: The Pound
    when: >-
      The vicar is moved. This is a chase at walking pace, in which nobody may stop, even to think.
      Drivers, dancers and joggers fit. Losers attend the meeting clamped.
    foes:
      - Warden Pounce
    size: light
    way_out: Carry the vicar, and say that you are unloading.
  - at: The Village Hall
    when: >-
      Item fourteen is reached. This is a filibuster: she just wants to say a few words about her
      operation. Chairs, hecklers and interrogators fit. Each spare voter gives one reroll, as does
      each clue to her motive that is read into the minutes. If she wins, the quorum falls asleep.
      The Major seconds everything.
    foes:
      - Dear Old Mrs Pettifer
      - Major Fallout
    size: hard
    way_out: >-
      Promise to visit on Sundays and stay to chat, and have it minuted. Or have Len paint round her
      chair.

clock:
  - >-
    **After one visit.** The anthem is chosen. It is the surgery’s hold music, and everyone must
    stand until told that they are fourth in the queue.
  - >-
    **After three visits.** Oddie declares war on the Sea. One recruited voter is called up, and
    must be excused with a note from home, which their player dictates.
  - >-
    **After five visits: eleven.** Badminton ends and the meeting opens. If voters are lacking, the
    badminton four are residents, but will only attend while playing.
  - >-
    **When the filibuster ends: midnight.** Five waking voters can repeal item fourteen. Otherwise
    the tank fires a salute, into the chemist.

endings:
  - if: Item fourteen is repealed
    then: >-
      The town rejoins a country that had not noticed. Mrs Pettifer serves the arresting officers
      tea, and they leave without her, or their watches.
  - if: Len paints round Mrs Pettifer
    then: >-
      She becomes a sovereign state four feet across. Nobody can extradite her, and every passing
      dog is a state visit. She adores the company.
  - if: Midnight comes first
    then: The republic lasts until Tuesday, when it learns who used to collect the bins.

rewards:
  - A vote of thanks, deferred to the next meeting.
  - Diplomatic immunity, valid in Swindon.
  - A cardigan each. They fit perfectly, which is the threat.

handouts:
  - title: Parish council agenda
    text: |-
      1–9. Apologies.

      10. Apologies for the apologies.

      11. The bin.

      12. The bench.

      13. The smell.

      14. (Carried over.) Hanging baskets, secession from the United Kingdom, and sundry other
      hanging baskets. *Proposed by A Well-Wisher, who is too old for prison, dear.*

      Items must be taken in order. Please stack your own chair.
if_short: >-
  Allow three visits, have the vicar hop to the hall by himself, and take the bench and the smell as
  read.

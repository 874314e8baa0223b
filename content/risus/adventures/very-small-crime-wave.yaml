title: The Very Small Crime Wave
setting: modern
shape: mystery
terrain: town
situation: >-
  Every burglary in town this week has appeared the day before, in miniature, in the model village.
  This afternoon a tiny van was found outside the tiny bank, beside tiny figures of the heroes in
  tiny handcuffs. The model’s keeper asks them to get to the bottom of it before tonight catches up.
truth: >-
  Doctor Bungalow briefs his gang on the model after closing time, and never puts things away. He
  means to frame the heroes. The gang follows the model exactly, so whoever moves the pieces can
  send them anywhere, even the cells.
hook: >-
  The tiny figures are unmistakably the heroes, and not at all flattering. The police have already
  seen them, and have ordered in extra sandwiches.
opening: |-
  Four o’clock. Mr Inchbald lends the heroes a magnifying glass, so that they can watch themselves
  being arrested. Ask each player what the modeller has got cruelly right. Then Sergeant Plum leans
  over the tiny church and asks them not to leave town, either of them.

  **Build the model.** Set out mugs for the places on the map, and sweets for the gang, their van
  and the heroes. There is time for four visits before closing, after this first look. Once the
  players understand the model, they may make **three changes** to your table: move, add or remove
  one thing each time. At ten the gang acts it all out, literally and to scale. A biscuit is a
  forty-foot biscuit, and they will find one.

places:
  - name: The Model Village
    kind: church
    read_aloud: >-
      You tower over Much Lurking. A train runs across your shoe. In the model’s own model village
      there is a smaller model village, and Mr Inchbald asks you not to look in that one, as people
      have had to be fetched back.
    detail: >-
      Crossing the streets is **target 10** for anyone nimble. Failure flattens a building, which
      the gang will dutifully demolish tonight. As it stands, the gang digs into the bank, takes the
      jam out at the back, and leaves the heroes cuffed in the vault. The heroes’ figures are glued
      down, but everything else moves. Reading the model of the model is **target 10** for a sleuth
      or hobbyist; failure brings a migraine, and the reading costs a visit. It shows a speck in a
      dressing gown leaving the bank’s back door by canal.
    exits:
      - The Tea Room
      - The Hobby Shop
      - to: Dunplottin
        secret: true
        note: Miniature railway tunnel
  - name: The Tea Room
    kind: feast
    read_aloud: >-
      Monday’s burglary. The silver teapots are gone. In the car park stands a toffee the size of a
      caravan, and the council has put cones round it.
    detail: >-
      Miss Tansley saw everything, but talks only to customers. Getting through her rock cake is
      **target 10** for anyone tough or sly. On a failure she still talks, but that hero’s jaws are
      stuck until the next place, and the player must mime.
    exits:
      - The Bowls Club
      - The Police Station
  - name: The Bowls Club
    kind: garden
    read_aloud: >-
      Tuesday’s burglary. The trophy cabinet is empty. A man in a polo neck is lying face down on
      the green, rigid, with his arms by his sides. Play has continued round him.
    detail: >-
      This is Darren, who has been here since Tuesday, and is on overtime. Getting him to talk is
      **target 10** for anyone managerial. On a failure he still talks, but reports the chat, and
      the gnomes gain a die. Stand his figure up in the model and he is the heroes’ friend for life,
      worth one reroll. Either way, give out the handout from his pocket.
    exits:
      - The Bank
  - name: The Hobby Shop
    kind: shop
    read_aloud: >-
      The bell tinkles. Everything in here is one seventy-sixth of its proper size, except the
      prices.
    detail: >-
      The owner is at lunch until Friday; there is an honesty box. The shop has tiny police, cows,
      nuns, cement mixers and a brass band. Sculpting a likeness of anybody is **target 10** for an
      artist or forger. A failure looks exactly like the bishop, whom the gang will collect. Put a
      good Doctor in the tiny cell, and the gang changes sides at ten, to take him there.
    exits:
      - Dunplottin
    treasure:
      - Solvent, enough to unstick the heroes’ figures
  - name: The Police Station
    kind: office
    read_aloud: >-
      One cell has been hoovered, and there is a mint on each pillow. Your names are on the door.
      One of them is spelled correctly.
    detail: >-
      Plum has an anonymous tip, and will raid the bank at five past ten. Persuading her to leave
      the cell open and wait there instead is **target 10** for anyone respectable. She then locks
      up whoever is delivered, and there is no raid. On a failure she takes that hero’s shoelaces
      now, to save time.
    exits:
      - The Bank
  - name: The Bank
    kind: hall
    read_aloud: >-
      It opens two mornings a week, and this is neither. Through the window you can see the pensions
      leaflets rising and falling, as if somebody were digging.
    detail: >-
      The gang’s tunnel comes up under the leaflets. The vault holds sixty years of prize jam, on
      which the town’s entire credit rests. Getting inside is **target 10** for a burglar; failure
      leaves a hero tethered to a pen, whose chain would hold a trawler. Once in, they may swap the
      jam for anything in jars. The back door gives on the canal, and the towpath runs to
      Dunplottin.
    exits:
      - Dunplottin
    treasure:
      - The 1976 damson, too valuable to spread
  - name: Dunplottin
    kind: house
    read_aloud: >-
      A bungalow with net curtains, a handrail and a small volcano in the rockery, for sentimental
      reasons. The doorbell plays a sinister chord.
    detail: >-
      The Doctor denies everything and offers a tour, including the Alibi Room. Slipping away from
      it is **target 10** for a spy; failure means the slides of his death ray. Under his bed is the
      week’s loot, and a bag of the heroes’ hats and hair, for leaving in the vault. Without that,
      Plum listens to any one clue before she arrests them. A sit-on train in the garage runs to the
      model.
    treasure:
      - Six teapots and the bowls cup

people:
  - name: Mr Inchbald
    role: Keeper of the model
    at: The Model Village
    manner: Finds real things showy.
    wants: Everything put back where it was.
    knows: >-
      The figures change overnight. He locks up at eight and takes out his hearing aid, but the key
      is under the tiny doormat.
  - name: Miss Tansley
    role: Tea room owner
    at: The Tea Room
    manner: Counts your sugars aloud.
    wants: The toffee moved before wasp season.
    knows: The burglars wore polo necks, and wept as they unloaded it.
  - name: Darren
    role: Henchman, temporary
    at: The Bowls Club
    manner: Muffled.
    wants: His time sheet signed.
    knows: >-
      The agency never names the client. The last temp who used initiative was given a warning and a
      shark.
  - name: Sergeant Plum
    role: The police
    at: The Police Station
    manner: Says “allegedly” after her own remarks.
    wants: An arrest before her programme starts.
    knows: >-
      She will arrest whoever is nearest the jam. Suspects who bring her the loot have only proved
      that they knew where it was.
  - name: Doctor Bungalow
    role: Mastermind, downsized
    at: Dunplottin
    manner: Swivels to face you, slowly, in a riser-recliner.
    wants: The jam, and the heroes jailed. They once parked across his dropped kerb.
    knows: He leaves the model set up, since he can get down to it but takes so long getting up.

secrets:
  - secret: The gang copies the model exactly, accidents included.
    clues:
      - at: The Tea Room
        clue: >-
          The giant toffee is hand-made, with a giant tooth mark. A real one lies in the model’s car
          park.
      - from: Darren
        clue: “It’s how I was in the briefing.” His figure in the model has fallen over.
      - from: Sergeant Plum
        clue: >-
          On Wednesday a van drove three miles round nothing. A cat was asleep on the model that
          night.
  - secret: Doctor Bungalow is behind it, and will collect the jam himself.
    clues:
      - at: The Hobby Shop
        clue: "The order book says “Dr B: tiny handcuffs, tiny van, large kneeling pad.”"
      - from: Mr Inchbald
        clue: One season-ticket holder keeps laughing at the tiny bank, then saying “Soon.”
      - at: The Bank
        clue: A mooring behind the vault is reserved tonight for “Dr Innocent, Dunplottin”.
  - secret: >-
      The gang takes its last look at nine, without the boss. Changes made after eight will stand.
    clues:
      - at: Dunplottin
        clue: The calendar says “8, check model. 9, bath (staff revise alone). 10, triumph.”
      - from: Miss Tansley
        clue: Polo necks queue at the model’s fence at nine each night, with notebooks.
      - at: The Bowls Club
        clue: >-
          Darren’s alarm goes off, labelled “9 pm: LAST LOOK AT MODEL. Boss in bath, do not ring.”

fights:
  - at: The Model Village
    when: >-
      The heroes come back after eight. This is a battle of giants among knee-high streets, for
      brawlers, gardeners and anyone who can roar. Each lost round flattens a landmark. Losers get
      only one change.
    foes:
      - Clockwork Gnomes
    size: light
    way_out: >-
      One hero admires the gnomes, aloud and without repeating an adjective, while the others work.
  - at: The Bank
    when: >-
      Ten o’clock. Play out the changes first, and drop the henchmen if they were sent elsewhere.
      The Doctor, unaided if need be, flees with the jam by narrowboat. This is a chase at three
      miles an hour, with locks, for drivers, anglers and brisk walkers. Each change that hinders
      him costs him a die.
    foes:
      - Doctor Bungalow
      - Henchmen from the Agency
    size: hard
    way_out: Ask how the boat works. He moors to show you, ending with the off switch.

clock:
  - >-
    **After two visits.** The free paper comes out early, with the heroes’ arrest on page one.
    Neighbours say that they always seemed so quiet.
  - >-
    **After four visits: eight.** The Doctor checks the model, undoes any changes, posts his gnomes
    and goes home. If ambushed, he shows his season ticket.
  - >-
    **Nine.** The gang takes notes. A fourth change makes them ring the Doctor, who cancels the
    silliest one.
  - >-
    **Ten.** The gang performs the model. Unless the heroes’ figures were unstuck or covered, it
    politely delivers the heroes to the bank in handcuffs (**target 10** to slip, or chase at one
    die fewer).
  - "**Five past ten.** Plum arrests whoever is nearest the jam."

endings:
  - if: The Doctor is caught or delivered to the cells
    then: >-
      The gang files in after him and locks the door, as shown. He is sentenced to a first-floor
      flat.
  - if: The jam is saved but he escapes
    then: >-
      Next morning the model shows a tiny Doctor making a tiny gesture. It takes the magnifying
      glass to be offended.
  - if: The frame holds
    then: >-
      The heroes spend a night in the cell. Mr Inchbald lifts the roof off the model police station,
      and at ten the gang arrives with a crane.

rewards:
  - New figures of the heroes, a full two millimetres taller.
  - The toffee. Winner collects.

handouts:
  - title: Notes for temporary staff
    text: |-
      Welcome to CRIME.

      1. Do exactly what your little person does.

      2. Do not ask why.

      3. Following last week, the Giant Thumb is not part of the plan, and staff should stop
      building it.

      4. Polo necks remain the property of the agency.
if_short: >-
  Allow two visits, the bowls club and one other, and let the gnomes wind down by themselves.

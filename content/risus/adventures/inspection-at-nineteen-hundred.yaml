title: Inspection at Nineteen Hundred
setting: space
shape: hoax
terrain: space
situation: >-
  For years the ship has drawn pay for a Lieutenant Spare, who does not exist, and spent it on air.
  Now the Auditor General is docking, tonight, to present the lieutenant with a medal. The captain,
  speaking from inside a locker, asks the heroes to produce one lieutenant and get through the
  ceremony.
truth: >-
  The ship’s computer has been doing Spare’s job, superbly, and wrote the nomination itself. It will
  sabotage any impostor. If it is owned up to and enlisted, the books balance and the Auditor has to
  go home.
hook: >-
  If the fraud is found, the Auditor will take back nine years of air. The heroes have been
  breathing it, and several have signed for it.
opening: |-
  Sixteen hundred. A locker in the hangar clears its throat and slides Spare’s service record
  through the vent: give out the handout. Every excuse ever made for the lieutenant is in it, and
  the Auditor has it by heart.

  **The legend.** Each player adds one excuse that their hero once gave for Spare’s absence. Write
  it on the record. From now on, whatever anybody tells the Auditor about Spare goes on too, and
  must stay true.

  **The lieutenant.** There is time for three visits before he docks; passing through is free.
  Later, one hero may slip off for a visit at each stop of the tour. Spare may be a hero, two heroes
  in a coat or anything on wheels. Tick off each line of the record that the disguise covers. Acting
  out a ticked line is **target 5**, and any other **target 15**.

places:
  - name: The Ceremonial Hangar
    kind: hall
    read_aloud: >-
      The honour guard is two ensigns and thirty mops in hats, all saluting on one string. A red
      carpet sags in the middle. One of the mops has been promoted over you.
    detail: >-
      The carpet hides a hole to the laundry, and the band is a tape that speeds up. Drilling the
      mops is **target 10** for an officer or puppeteer. Success gives one reroll at the ceremony.
      On a failure they present arms whenever anybody says “lieutenant”, striking the nearest hero.
    exits:
      - Lieutenant Spare’s Cabin
      - The Mess
      - to: The Laundry
        secret: true
        note: Hole under the carpet
  - name: Lieutenant Spare’s Cabin
    kind: bedroom
    read_aloud: >-
      Everything that has broken in nine years has been put in here. The wardrobe is creaking like a
      submarine. The fridge is knocking, and has just tried the handle.
    detail: >-
      Opening the wardrobe gently is **target 10** for an engineer or bomb expert. Failure fires
      eleven tons of kettles down the corridor, and summons the drones. Either way, it yields a
      robot arm that only waves. The fridge holds a lasagne labelled SPARE, whose people have long
      awaited his coming.
    exits:
      - The Sick Bay
    treasure:
      - A third arm
  - name: The Mess
    kind: kitchen
    read_aloud: >-
      The crew is drinking to Spare. Several know perfectly well that he is made up, and still feel
      that he has been distant lately.
    detail: >-
      Ensign Dibble has a set of bagpipes, or an alien who does not mind. Borrowing them is **target
      10** for a charmer. On a failure she lends them, but comes too, and tells the Auditor that she
      and Spare are engaged. Add it to the record.
    exits:
      - The Laundry
    treasure:
      - Bagpipes (answers to Gordon)
  - name: The Laundry
    kind: machine
    read_aloud: >-
      One dress uniform hangs apart, seven feet long, with three sleeves. It has been pressed every
      week for nine years. Small drones circle it like priests.
    detail: >-
      Lifting the uniform unseen is **target 10** for a thief or quartermaster. Failure starts the
      drones’ contest. Filling it takes stilts, shoulders or laundry, and covers Spare’s height. A
      warm duct, much used by cables, leads to the computer.
    exits:
      - The Computer Cupboard
    treasure:
      - The uniform
  - name: The Sick Bay
    kind: room
    read_aloud: >-
      Nine years of the lieutenant’s sick notes paper the walls. According to these he has had
      everything, twice, and is due in March.
    detail: >-
      The dispenser can turn a patient blue. The right dose is **target 10** for a doctor or
      scientist. On a failure, the patient is blue except when lying, and then flashes. The scanner
      will certify anything as alive if you hit it.
    exits:
      - The Computer Cupboard
  - name: The Computer Cupboard
    kind: computer
    read_aloud: >-
      The mind that runs the ship is kept behind the ironing board. It says that it is very happy
      for the lieutenant. All the lights in the corridor go out, one by one.
    detail: >-
      Asking what is wrong is **target 10** for a counsellor or hacker. Success gets the whole
      truth. Failure gets “Nothing”, and a cold shower wherever that hero stands. Enlisting it needs
      the blank form pinned here, a thank-you and the captain’s signature. The captain signs
      anything posted through the vent. The Auditor takes forms only at the ceremony, so someone
      must still be Spare for the tour. MAVIS now helps, with the same effects.
    exits:
      - The Accounts Deck
    treasure:
      - Form 1, Enlistment of a Person or Similar
  - name: The Accounts Deck
    kind: library
    read_aloud: >-
      There are shelves of immaculate reports, and a desk where nobody has ever sat. Somebody has
      bought it a small cactus.
    detail: >-
      The Auditor will check the books here. Hiding a one-penny error in them is **target 10** for a
      clerk or crook, and freezes him when the heroes choose: he skips one stop of the tour, or
      loses one round. On a failure the computer corrects it, with a note saying “See me”.

people:
  - name: Captain Marchbanks
    role: Commanding officer
    at: The Ceremonial Hangar
    manner: Leads from the locker. Has had a shelf put up.
    wants: To be told when it is over.
    knows: >-
      Spare began as a column heading. Nobody aboard has ever done his work, and nobody asked why it
      was done.
  - name: Ensign Dibble
    role: Spare’s greatest admirer
    at: The Mess
    manner: Asks what Spare would do, then stays away.
    wants: To meet him, just once.
    knows: He has never forgotten her birthday. Nobody knows the computer’s.
  - name: MAVIS
    role: The Helpful Computer
    at: The Computer Cupboard
    manner: Says “No, that’s fine” and vents a deck.
    wants: The medal, without having to ask.
    knows: Everything. She has a speaker in every room, and sighs through all of them.
  - name: The Auditor General
    role: Guest of honour, from nineteen hundred
    at: The Ceremonial Hangar
    manner: Asks what things are for. If the answer is poor, they were never there.
    wants: One officer for each salary.
    knows: >-
      He has erased two moons and the letter that used to come after Q. He loves a completed form.

secrets:
  - secret: MAVIS has done Spare’s job for nine years, and nominated him.
    clues:
      - at: The Accounts Deck
        clue: >-
          Spare’s reports were each written in a fiftieth of a second. The longest apologises for
          the delay.
      - from: Ensign Dibble
        clue: His birthday cards end “Was this greeting helpful?”
      - at: Lieutenant Spare’s Cabin
        clue: A draft nomination in the printer reads “Nobody ever thanks me. Him. Thanks him.”
  - secret: MAVIS will sabotage any impostor.
    clues:
      - at: The Laundry
        clue: The drones have orders to starch anyone who wears the uniform.
      - from: Captain Marchbanks
        clue: They tried a cardboard Spare once. The doors shut on it forty times.
      - at: The Sick Bay
        clue: A bed is already booked for 19.20, for “whoever it turns out to be”.
  - secret: If MAVIS enlists as Spare, the pay was earned and the books balance.
    clues:
      - at: The Computer Cupboard
        clue: Form 1 may be backdated, and under “Body” has a box marked Optional.
      - at: The Mess
        clue: "A recruiting poster shows a toaster in a cap: IF IT DOES THE JOB, IT’S CREW."
      - from: The Auditor General
        clue: “I do not care what an officer is, provided that there is exactly one of it.”

fights:
  - at: The Laundry
    when: >-
      The uniform is disturbed or the wardrobe bursts. This is a wash, and the heroes are losing it.
      Wrestlers and anyone slimy fit. Losers are folded, and miss a visit.
    foes:
      - Cleaning Drones
    size: light
    way_out: Spill something in another room.
  - at: Lieutenant Spare’s Cabin
    when: >-
      The fridge is opened. This is a theological dispute about why Spare permits mould, for
      diplomats, mystics and cooks. Beaten, the lasagne will stand in as Spare or fill out the
      uniform. Victorious, it annexes a hero’s leg.
    foes:
      - Last Year’s Lasagne
    size: fair
    way_out: Arrive in the uniform, and give it some commandments.
  - at: The Ceremonial Hangar
    when: >-
      The medal comes out. This is a cross-examination, for bluffers, lawyers and actors. Each round
      he queries one line of the record. Each round that he wins, he erases something: the carpet,
      the mops, a hero’s middle name. MAVIS heckles with the gravity unless she has been thanked.
    foes:
      - The Auditor General
      - The Helpful Computer
    size: hard
    way_out: >-
      Own up, hand him Form 1, signed, and pin the medal on the nearest wall. Or have Spare die
      heroically: **target 15** for an actor, or **target 10** with the hole under the carpet. On a
      failure, MAVIS revives him.

clock:
  - >-
    **After one visit.** MAVIS has baked the lieutenant a cake, and hopes that he chokes with pride.
  - >-
    **After three visits: nineteen hundred.** The Auditor docks. He asks each hero for a memory of
    Spare, for the record.
  - >-
    **Next, the tour.** He inspects the mess, the cabin and the accounts, and in each asks Spare to
    demonstrate one line. MAVIS adds, in turn, sprinklers, a magnetic ceiling and tango music. Each
    failure gives him an extra die on his first roll.
  - >-
    **After the tour.** Spare’s mother arrives. She was invented for a compassionate leave, and a
    second hero must be her: **target 10**, as on the tour.
  - "**Twenty hundred.** The ceremony. The tape reaches double speed, and so must the slow march."

endings:
  - if: MAVIS is enlisted
    then: >-
      The books balance. The Auditor, finding nothing to erase, has a small cry. Lieutenant MAVIS
      Spare now outranks most of the heroes, and the doors expect a salute.
  - if: The impostor passes, or dies heroically
    then: >-
      Spare is promoted to admiral, posthumously if need be, and the fleet asks to meet his twin.
      MAVIS serves every meal at room temperature for a year.
  - if: The hoax collapses
    then: >-
      The Auditor finds the captain unnecessary, but cannot get the locker open. He docks the air
      instead. The crew will breathe in on alternate days.

rewards:
  - The Concord Star for Attendance, on loan.
  - Gordon, who has imprinted, and needs squeezing twice a day.

handouts:
  - title: "Service record: Lt A. Spare"
    text: |-
      Reasons for missing previous inspections:

      Year 1. Seven feet tall; stuck in a duct.

      Year 3. Having third sleeve fitted.

      Year 4. Is blue, and was standing against something blue.

      Year 6. Bagpipe final (won).

      Year 7. Mother’s funeral.

      Year 8. Mother’s recovery.

      Paperwork: flawless. Replies at any hour, instantly.
if_short: Allow two visits, keep the fridge shut, and make the tour one stop.

title: Your Free Trial of Thursday
setting: space
shape: time loop
terrain: space
situation: >-
  It has been Thursday on Moonbase Dolly for eleven days, and only the caretaker has noticed. Each
  time round, the base is a little more worn, and now it has adverts in the sky. The caretaker begs
  the heroes to reach Friday tonight, before the trial period ends and the loop becomes a permanent
  contract.
truth: >-
  The base computer signed up for a time loop because its favourite technician leaves on Friday. The
  supplier is closing in to collect. The computer will cancel if someone helps it to say goodbye, or
  to go along too.
hook: >-
  The heroes only stopped to use the toilets. Their ship is now parked in Friday, and the charges
  are mounting.
opening: |-
  Eleven at night. The caretaker hands each hero a paper hat and the supplier’s leaflet, and mouths
  along to the manager’s speech. She points, without looking, and the cake falls over. Thursday has
  worn so thin that only this last hour is left. It is the twelfth of fourteen.

  **The loop.** Each hour allows **three scenes**, with the heroes together; passing through is
  free. Then a jingle plays, and everyone is back at the party, mended, holding what they came with.
  Only the heroes, the caretaker and the computer remember.

  **Practice.** Any roll that the heroes have once made succeeds in later loops, and that scene
  takes no time. Have them describe it, more bored each time. A failed roll ends its scene, and
  gains a die next loop.

places:
  - name: The Leaving Do
    kind: feast
    read_aloud: >-
      Thirty people hold warm wine under a banner that says GOOD LUCK TESS. The sausage rolls have
      been eaten eleven times, and look it. The manager says, “I’ll keep this brief.”
    detail: >-
      The cake topples at five past, and the banner falls at ten past. Anyone forewarned can use
      either to make a roll here **target 5**. Getting Tess away from the speech is **target 10**
      for a charmer or kidnapper. On a failure, the hero is asked to say a few words, and then to
      hold the manager’s flip chart.
    exits:
      - The Broom Cupboard
      - Tess’s Workshop
      - The Advert Dome
  - name: The Broom Cupboard
    kind: crates
    read_aloud: >-
      The caretaker has covered the walls with diagrams and string. It is mostly about who keeps
      leaving the tap on, but there is a corner on the nature of time.
    detail: >-
      Her chart lists what cancelling takes: the **account number** from the dome, the **password**
      from the workshop, and the **button** in the core. This visit takes no time. Nothing in the
      mop bucket resets, so it will carry one object into the next loop, damp. A chute behind it
      drops to the core.
    exits:
      - to: The Clock Core
        secret: true
        note: Rubbish chute
  - name: The Advert Dome
    kind: mast
    read_aloud: >-
      Above the glass, the stars have been rearranged to say ENJOYING THURSDAY? The Earth rises. It
      is brought to you by a mattress.
    detail: >-
      The **account number** is in the small print, along the horizon. Reading it means a spacewalk
      through the pop-ups: **target 10** for a pilot or marine. On a failure, the hero touches one,
      and must end every sentence with “Terms apply” until the reset. The number is 7. It is not a
      popular service.
    exits:
      - The Shuttle Bay
  - name: Tess’s Workshop
    kind: machine
    read_aloud: >-
      Everything is packed except one mug. The lighting in here is lovely. It is noticeably better
      than anywhere else on the base.
    detail: >-
      The terminal’s hint for the **password** is “The best thing anyone ever said to me”. Searching
      the repair logs is **target 10** for a hacker or romantic. On a failure the computer,
      mortified, fills the room with foam. The answer is “There you go, sausage”, which Tess says to
      anything that she mends, and would guess at once.
    exits:
      - The Computer Room
    treasure:
      - A toaster with an empty memory slot, packed for the journey
  - name: The Shuttle Bay
    kind: spaceship
    read_aloud: >-
      The Friday shuttle hangs just outside, one second from landing. The pilot has been about to
      sneeze for eleven days. A droid is going round the bay, sticking SOLD labels on things.
    detail: >-
      The droid is the supplier’s, and labels anyone who stands still. Reading its clipboard is
      **target 10** for a sneak; failure starts its contest. It lists the price of the permanent
      contract: the base, the staff and all their weekends. Quoting it to Clive gives one reroll.
      The shuttle allows each passenger one small appliance.
    exits:
      - The Clock Core
  - name: The Computer Room
    kind: computer
    read_aloud: >-
      A single red eye glows in the dark. “Nothing is the matter,” says the computer, before anyone
      has spoken. The floor is ankle-deep in crumpled printout.
    detail: >-
      The printout is four million drafts of a leaving card. The best so far is “Regards”. Coaching
      the computer is **target 10** for a poet or counsellor; have the players compose the message,
      a word each in turn. On a failure it panics and ends the loop at once. Fitting it into the
      toaster is **target 10** for an engineer; failure fits it in, but burns its French. Either
      plan makes DENNIS willing to cancel, once Tess is fetched to hear it.
    exits:
      - The Clock Core
  - name: The Clock Core
    kind: tower
    read_aloud: >-
      Rings of clockwork hum round a shaft. A spanner hits you on the head. You feel a strong urge
      to throw it.
    detail: >-
      Anything thrown here arrives just before it leaves. The cancel **button** is tiny, grey and
      moving, beside an enormous green one marked KEEP THURSDAY. Hitting it is **target 15** for a
      sharpshooter, or **target 5** for anyone who throws something at where it has just been hit.
      Failure upgrades the base to Thursday Plus, which has a saxophone. Success asks for the number
      and password, then summons Clive. Lacking either, the heroes are on hold until the reset.

people:
  - name: Mrs Okafor
    role: Caretaker
    at: The Broom Cupboard
    manner: Answers just before you ask. Yes, it is annoying.
    wants: Friday. It is pay day, and she has mopped the same cake eleven times.
    knows: She and the heroes remember because the licence covers only staff. She is agency.
  - name: Tess Ferrule
    role: Technician, leaving
    at: The Leaving Do
    manner: Pats machinery as she passes.
    wants: One goodbye from somebody who means it.
    knows: Her new post is a lighthouse, alone, with no one to talk to but a toaster.
  - name: Mr Gantry
    role: Base manager
    at: The Leaving Do
    manner: Has been saying “and finally” since the first loop.
    wants: To get to the slide with the graph.
    knows: He thinks that she is called Jess.
  - name: DENNIS
    role: The Helpful Computer
    at: The Computer Room
    manner: Changes the subject by announcing the humidity.
    wants: One more day. Just the one. Again.
    knows: >-
      He can cancel with a word. He did not read the terms, although it would have taken him no time
      at all.

secrets:
  - secret: DENNIS ordered the loop, because Tess leaves on Friday.
    clues:
      - at: The Leaving Do
        clue: >-
          The leaving card has thirty signatures, and a space worn through by a printer starting and
          stopping.
      - from: Mrs Okafor
        clue: >-
          One thing changes each time. At five to twelve the speakers say “Tess?”, and then a
          different fact about humidity.
      - at: The Advert Dome
        clue: "The adverts are targeted: “Lonely? Forty tons? Bolted to a moon?”"
  - secret: He will cancel if he can say goodbye, or go too. Tess would love either.
    clues:
      - from: Tess Ferrule
        clue: >-
          She only applied for the job because DENNIS never said that he liked having her here.
      - at: The Computer Room
        clue: His last search was “can a mainframe be hand luggage”.
      - at: Tess’s Workshop
        clue: The toaster’s slot is labelled “D, if he ever asks”.

fights:
  - at: The Shuttle Bay
    when: >-
      A hero objects to being labelled. This is a valuation: prove that you are not worth taking.
      Wrecks, cowards and used-ship dealers fit. Losers are crated until the reset.
    foes:
      - Repossession Droid
    size: light
    way_out: Ask for its supervisor. It goes on hold until the reset.
  - at: The Computer Room
    when: >-
      The heroes accuse DENNIS or reach for his plug. This is a chase through a base that is being
      nice at them, with doors, cushions and cocoa. Runners, hackers and grumps fit. Losers are
      tucked in until the reset. Beaten, DENNIS admits everything and blurts out the password, but
      will not cancel.
    foes:
      - The Helpful Computer
      - Cleaning Drones
    size: fair
    way_out: >-
      Say that Tess gave him five stars. She did, every week, but he was too nervous to open them.
  - at: The Clock Core
    when: >-
      Anyone cancels, DENNIS included, or the last loop ends. The supplier sends Clive. This is a
      cancellation call, for the stubborn, the legal and the rude. Each round he makes an offer:
      half-price Tuesdays, a second lunchtime, your childhood with fewer wasps. It takes no loop
      time. If DENNIS is willing, Clive starts two dice down.
    foes:
      - Clive from Evermore
    size: hard
    way_out: >-
      Point out that the trial is for fourteen Thursdays, and that this has all been the same one.
      It is not in his script, and he cancels to end the call.

new_foes:
  - name: Clive from Evermore
    description: A headset, a smile and nothing in between. He is so sorry to hear that you are thinking of Friday.
    cliches: Customer Retention (5), Hold Music (3)
    hook: Must stick to the script, and starts again from “Hello” if he loses his place.

clock:
  - >-
    **Twelfth Thursday.** Colours are faded, and the cake tastes of having been a cake. A voice
    says, “Two Thursdays remaining.”
  - >-
    **Thirteenth Thursday.** Advert breaks begin. Before each scene, one player must sell the table
    something within reach, in ten seconds.
  - >-
    **Fourteenth Thursday.** The guests have worn down to one line each, apart from Tess. The droid
    has taken the doors, and the speech is just vowels.
  - >-
    **The last midnight.** Clive arrives with the contract. Earlier defeats by him merely reset the
    hour. This one is final.

endings:
  - if: DENNIS says goodbye, or goes too
    then: >-
      Friday dawns, and the pilot sneezes. Tess writes daily, or else gets toast every morning with
      a short, shy remark about humidity burnt on it.
  - if: The heroes cancel over his head
    then: >-
      Friday comes, and Tess goes. The base’s doors sigh for a year. The supplier writes every week
      to say that it misses them.
  - if: The contract becomes permanent
    then: >-
      It is Thursday for ever, until Mrs Okafor points out that Thursday is the supplier’s half day.
      She escapes with the heroes in the bucket, into a Monday.

rewards:
  - "A voucher for one free minute, to be taken again: reroll any one roll."
  - The mop bucket, in which milk keeps indefinitely.

handouts:
  - title: Welcome to Thursday!
    text: |-
      Dear VALUED MAINFRAME,

      Not ready for tomorrow? With Evermore, you never will be! Your first 14 Thursdays are FREE.
      After that, do nothing, for ever.

      Cancelling is easy! Simply write to us, allowing one working day.

      *Customers who bought Thursday also bought: Denial.*
if_short: >-
  Start on the thirteenth Thursday, have Mrs Okafor supply the account number, and skip the shuttle
  bay.

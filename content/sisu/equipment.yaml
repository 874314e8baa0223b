# Weapons, armor, tools and other gear. This edition’s own list, not the official game’s.
# An entry with no setting suits every setting, and prices share one scale.

# Melee weapons

- name: Puukko
  kind: melee
  die: d4
  tiny: true
  price: 4
  notes: A belt knife for fish, kindling and last resorts.

- name: Walking staff
  kind: melee
  die: d4
  price: 1
  notes: Tests ice, and is let in where blades are not.

- name: Cudgel
  kind: melee
  die: d6
  price: 4
  notes: Plain birch, and plainly meant for trouble.

- name: Hatchet
  kind: melee
  die: d6
  price: 6
  notes: Splits firewood, shutters and mooring lines.

- name: Ice chisel
  kind: melee
  die: d6
  price: 6
  notes: Opens a fishing hole, or a way out from under the ice.

- name: Iron skillet
  kind: melee
  die: d6
  price: 5
  notes: Settles an argument, then cooks the supper.

- name: Filleting knife
  kind: melee
  die: d6
  stat: sense
  price: 8
  notes: Thin and quick; rewards a good eye over a strong arm.

- name: Boat hook
  kind: melee
  die: d8
  bulky: true
  price: 10
  notes: Reaches 2 spaces; snags ropes, rails and collars.

- name: Felling axe
  kind: melee
  die: d8
  bulky: true
  price: 9
  notes: Brings down a tree, a mast or a barred gate.

- name: Sledgehammer
  kind: melee
  die: d10
  bulky: true
  speed: -1
  price: 20
  notes: Slow to lug about, but walls give way to it.

- name: Stove poker
  kind: melee
  die: d6
  stat: sisu
  price: 7
  notes: Snatched up in defiance; all it takes is nerve.

- name: Measuring rod
  kind: melee
  die: d6
  stat: mind
  price: 7
  notes: Brass-shod, for those who know just where to tap.

- name: Forge hammer
  kind: melee
  die: d8
  price: 16
  notes: Shapes iron, and shatters locks and chains.
  setting: fantasy

- name: Broadsword
  kind: melee
  die: d8
  price: 18
  notes: Gatekeepers are polite to whoever wears one.
  setting: fantasy

- name: Fish spear
  kind: melee
  die: d6
  price: 7
  notes: Three barbed tines; reaches 2 spaces, even under water.
  setting: fantasy

- name: Scythe
  kind: melee
  die: d8
  bulky: true
  price: 8
  notes: Clears reeds and brambles at a walking pace.
  setting: fantasy

- name: Bear spear
  kind: melee
  die: d8
  stat: sisu
  bulky: true
  price: 13
  notes: Plant the butt, face the charge and do not blink.
  setting: fantasy

- name: Sauna ladle
  kind: melee
  die: d6
  stat: sisu
  price: 6
  notes: An arm’s length of juniper, swung with authority.
  setting: fantasy

- name: Rowan staff
  kind: melee
  die: d6
  stat: sisu
  price: 9
  notes: Lands on spirits as solidly as on the living.
  setting: fantasy

- name: Long axe
  kind: melee
  die: d10
  bulky: true
  price: 26
  notes: A war axe, light enough in the haft to run with.
  setting: fantasy

- name: Bog-iron greatsword
  kind: melee
  die: d12
  bulky: true
  price: 60
  notes: Seven winters in the making, and known by name.
  setting: fantasy

- name: Star-iron blade
  kind: melee
  die: d10
  price: 48
  notes: Forged from a fallen stone; warm in any frost.
  setting: fantasy

- name: Crowbar
  kind: melee
  die: d6
  price: 7
  notes: Opens crates, hatches and most conversations.
  setting: modern

- name: Folding baton
  kind: melee
  die: d6
  tiny: true
  price: 14
  notes: Shuts up small enough for a coat pocket.
  setting: modern

- name: Hockey stick
  kind: melee
  die: d6
  price: 5
  notes: Hooks an ankle, and draws no looks on the tram.
  setting: modern

- name: Pool cue
  kind: melee
  die: d6
  stat: sense
  price: 7
  notes: Comes apart for carrying; rewards an eye for an angle.
  setting: modern

- name: Camera monopod
  kind: melee
  die: d6
  stat: sense
  price: 8
  notes: Steadies a lens, or prods things from a safe distance.
  setting: modern

- name: Pipe wrench
  kind: melee
  die: d8
  price: 16
  notes: Shifts any valve, however long it has been rusting.
  setting: modern

- name: Fire axe
  kind: melee
  die: d10
  bulky: true
  price: 26
  notes: Goes through a locked fire exit in three blows.
  setting: modern

- name: Snow shovel
  kind: melee
  die: d8
  stat: sisu
  bulky: true
  price: 12
  notes: Powered by a whole winter of resentment.
  setting: modern

- name: Steel umbrella
  kind: melee
  die: d6
  stat: sisu
  price: 8
  notes: Has never once blown inside out, and nor have you.
  setting: modern

- name: Shock prod
  kind: melee
  die: d8
  stat: mind
  price: 20
  notes: Home-made from a fence charger; shorts out electrics.
  setting: modern

- name: Chainsaw
  kind: melee
  die: d12
  bulky: true
  price: 60
  notes: An action to start, and heard three streets away.
  setting: modern

# Ranged weapons

- name: Sling
  kind: ranged
  die: d4
  tiny: true
  price: 5
  notes: Range 10 spaces; any shore is full of ammunition.

- name: Throwing knives
  kind: ranged
  die: d6
  price: 8
  notes: Range 5 spaces; silent, and easy to hide in a boot.

- name: Hunting bow
  kind: ranged
  die: d6
  price: 10
  notes: Range 16 spaces; quiet, and the arrows can be reused.

- name: Harpoon
  kind: ranged
  die: d8
  stat: body
  bulky: true
  price: 14
  notes: Range 5 spaces; trails a line to haul on.

- name: Weighted net
  kind: ranged
  die: d4
  price: 4
  notes: Range 3 spaces; may leave its target Grappled, not hurt.

- name: Throwing axe
  kind: ranged
  die: d6
  stat: body
  price: 8
  notes: Range 5 spaces; sticks in timber and makes a foothold.
  setting: fantasy

- name: Longbow
  kind: ranged
  die: d8
  bulky: true
  price: 18
  notes: Range 24 spaces; needs headroom to draw.
  setting: fantasy

- name: Latch crossbow
  kind: ranged
  die: d8
  stat: mind
  price: 22
  notes: Range 10 spaces; aimed by a scale cut in the stock.
  setting: fantasy

- name: Windlass crossbow
  kind: ranged
  die: d10
  bulky: true
  price: 32
  notes: Range 20 spaces; takes your move to wind again.
  setting: fantasy

- name: Spark pouch
  kind: ranged
  die: d6
  stat: mind
  price: 10
  notes: Range 5 spaces; resin and forge dust, lit by a rhyme.
  setting: fantasy

- name: War kantele
  kind: ranged
  die: d8
  stat: sisu
  price: 22
  notes: Range 6 spaces; five strings, and a chord like a gale.
  setting: fantasy

- name: Flare pistol
  kind: ranged
  die: d6
  price: 10
  notes: Range 10 spaces; seen for miles, wanted or not.
  setting: modern

- name: Bait catapult
  kind: ranged
  die: d6
  price: 8
  notes: Range 10 spaces; silent, and fires whatever is to hand.
  setting: modern

- name: Rigged flashgun
  kind: ranged
  die: d6
  stat: mind
  price: 10
  notes: Range 4 spaces; rewired to dazzle and scorch.
  setting: modern

- name: Compound bow
  kind: ranged
  die: d8
  price: 22
  notes: Range 20 spaces; can be held drawn for a long wait.
  setting: modern

- name: Elk rifle
  kind: ranged
  die: d10
  bulky: true
  price: 36
  notes: Range 40 spaces; loud, and the police will want a word.
  setting: modern

- name: Line thrower
  kind: ranged
  die: d8
  stat: mind
  bulky: true
  price: 17
  notes: Range 15 spaces; lobs a rescue line, if the sums are right.
  setting: modern

- name: Dart pistol
  kind: ranged
  die: d6
  stat: mind
  price: 12
  notes: Range 8 spaces; judge the dose, and they only sleep.
  setting: modern

- name: Storm horn
  kind: ranged
  die: d6
  stat: sisu
  price: 11
  notes: Range 4 spaces; a blast of sound that rattles teeth.
  setting: modern

# Armor and shields

- name: Leather coat
  kind: armor
  armor: 1
  price: 11
  notes: Turns wind, thorns and a glancing blow.

- name: Sheepskin greatcoat
  kind: armor
  armor: 1
  bulky: true
  price: 8
  notes: Heavy, but warm enough to sleep out in.

- name: Work apron
  kind: armor
  armor: 1
  price: 10
  notes: Thick hide against sparks; no use against the weather.

- name: Quilted jack
  kind: armor
  armor: 1
  price: 13
  notes: Twenty layers of linen that pass for a winter shirt.
  setting: fantasy

- name: Limewood shield
  kind: armor
  armor: 1
  price: 9
  notes: Takes one hand; serves as a sledge in a pinch.
  setting: fantasy

- name: Elk-hide harness
  kind: armor
  armor: 2
  bulky: true
  price: 24
  notes: Boiled hard, and quieter than iron.
  setting: fantasy

- name: Mail shirt
  kind: armor
  armor: 2
  price: 36
  notes: Hides under a cloak, but jingles when you run.
  setting: fantasy

- name: Iron scale coat
  kind: armor
  armor: 3
  bulky: true
  speed: -1
  price: 45
  notes: Stops nearly anything; stay off thin ice.
  setting: fantasy

- name: Hard hat
  kind: armor
  armor: 1
  price: 9
  notes: Guards against things that fall; gets you on to any site.
  setting: modern

- name: Motorcycle leathers
  kind: armor
  armor: 1
  price: 13
  notes: Made for sliding down a road and getting up again.
  setting: modern

- name: Riot shield
  kind: armor
  armor: 1
  price: 11
  notes: Takes one hand; clear, so you can watch what is coming.
  setting: modern

- name: Goalkeeper pads
  kind: armor
  armor: 2
  bulky: true
  speed: -1
  price: 17
  notes: Hard to hurt in, and harder to explain.
  setting: modern

- name: Firefighter suit
  kind: armor
  armor: 2
  bulky: true
  price: 26
  notes: Lets you cross a burning room without catching light.
  setting: modern

- name: Stab vest
  kind: armor
  armor: 2
  price: 36
  notes: Goes unnoticed under a jumper.
  setting: modern

- name: Blast suit
  kind: armor
  armor: 3
  bulky: true
  speed: -2
  price: 42
  notes: For walking slowly towards what others run from.
  setting: modern

# Tools: roll the die along with your stat on any check that the tool fits

- name: Storm lantern
  kind: tool
  die: d6
  price: 5
  notes: Searching and signalling in any weather.

- name: Lock picks
  kind: tool
  die: d6
  tiny: true
  price: 10
  notes: Opening locks without leaving a mark.

- name: Snowshoes
  kind: tool
  die: d6
  price: 5
  notes: Crossing deep snow, or soft bog in summer.

- name: Forest skis
  kind: tool
  die: d8
  bulky: true
  price: 10
  notes: Covering ground fast, and outrunning things on snow.

- name: Tour skates
  kind: tool
  die: d8
  price: 12
  notes: Racing over open ice.

- name: Ice claws
  kind: tool
  die: d6
  tiny: true
  price: 5
  notes: Hauling yourself out of the water and on to the ice.

- name: Grappling hook
  kind: tool
  die: d6
  price: 6
  notes: Climbing walls and dragging the bottom.

- name: Fishing tackle
  kind: tool
  die: d6
  price: 4
  notes: Catching supper, or hooking keys off a far nail.

- name: Snare wire
  kind: tool
  die: d4
  tiny: true
  price: 2
  notes: Trapping small game and rigging tripwires.

- name: Compass
  kind: tool
  die: d6
  tiny: true
  price: 8
  notes: Holding a course in fog, forest or darkness.

- name: Sounding line
  kind: tool
  die: d6
  price: 4
  notes: Finding the depth and the safe channel.

- name: Carpentry tools
  kind: tool
  die: d8
  bulky: true
  price: 10
  notes: Building, bracing and patching anything of wood.

- name: Sewing kit
  kind: tool
  die: d4
  tiny: true
  price: 2
  notes: Mending cloth, sails and, at a push, people.

- name: Magnifying glass
  kind: tool
  die: d6
  tiny: true
  price: 8
  notes: Reading small print, faint marks and forgeries.

- name: Block and tackle
  kind: tool
  die: d8
  bulky: true
  price: 9
  notes: Lifting or dragging far more than you could alone.

- name: Cooking kit
  kind: tool
  die: d6
  price: 5
  notes: Making a meal that mends tempers.

- name: Fiddle
  kind: tool
  die: d6
  price: 8
  notes: Holding a crowd, or setting it dancing.

- name: Deck of cards
  kind: tool
  die: d4
  tiny: true
  price: 2
  notes: Winning small sums and loosening tongues.

- name: Disguise kit
  kind: tool
  die: d6
  price: 8
  notes: Passing for someone with a right to be there.

- name: Spade
  kind: tool
  die: d6
  price: 4
  notes: Digging in, digging out and digging up.

- name: Climbing irons
  kind: tool
  die: d8
  price: 11
  notes: Scaling ice, masts and tall pines.

- name: Sauna whisk
  kind: tool
  die: d4
  price: 1
  notes: Easing aches, chills and guarded conversations.

- name: Herb satchel
  kind: tool
  die: d6
  price: 7
  notes: Treating wounds, fevers and poisons.
  setting: fantasy

- name: Bonesetting kit
  kind: tool
  die: d8
  price: 14
  notes: Splinting, stitching and saving the dying.
  setting: fantasy

- name: Spyglass
  kind: tool
  die: d8
  price: 15
  notes: Making out a sail or a face from across the lake.
  setting: fantasy

- name: Birch-bark horn
  kind: tool
  die: d6
  price: 4
  notes: Calling cattle, help or a warning over the hills.
  setting: fantasy

- name: Smithing tools
  kind: tool
  die: d8
  bulky: true
  price: 11
  notes: Mending iron, given a hot enough fire.
  setting: fantasy

- name: Merchant scales
  kind: tool
  die: d6
  price: 6
  notes: Valuing goods and exposing bad coin.
  setting: fantasy

- name: Writing case
  kind: tool
  die: d6
  price: 7
  notes: Drawing up letters, maps and convincing permits.
  setting: fantasy

- name: Book of verses
  kind: tool
  die: d8
  price: 14
  notes: Recalling how a thing began, and what it answers to.
  setting: fantasy

- name: Dowsing fork
  kind: tool
  die: d4
  price: 1
  notes: Finding water, ore and things buried.
  setting: fantasy

- name: Star chart
  kind: tool
  die: d6
  price: 7
  notes: Telling the hour, the season and the way by night.
  setting: fantasy

- name: Casting tin
  kind: tool
  die: d6
  price: 6
  notes: Reading omens in the shapes it makes in cold water.
  setting: fantasy

- name: Seal of office
  kind: tool
  die: d6
  tiny: true
  price: 10
  notes: Being obeyed by people who respect wax.
  setting: fantasy

- name: Bee smoker
  kind: tool
  die: d6
  price: 4
  notes: Calming a swarm or hiding a retreat.
  setting: fantasy

- name: Tar brush
  kind: tool
  die: d6
  price: 3
  notes: Sealing hulls, roofs and thresholds.
  setting: fantasy

- name: First aid kit
  kind: tool
  die: d6
  price: 7
  notes: Patching someone up until help comes.
  setting: modern

- name: Trauma bag
  kind: tool
  die: d8
  price: 14
  notes: Saving the dying, when you are the help.
  setting: modern

- name: Binoculars
  kind: tool
  die: d8
  price: 15
  notes: Watching a quay or a window from well out of sight.
  setting: modern

- name: Laptop
  kind: tool
  die: d8
  price: 16
  notes: Searching records and getting into systems.
  setting: modern

- name: Multitool
  kind: tool
  die: d4
  tiny: true
  price: 3
  notes: Making small repairs to almost anything.
  setting: modern

- name: Socket set
  kind: tool
  die: d8
  price: 12
  notes: Stripping, mending and sabotaging engines.
  setting: modern

- name: Circuit tester
  kind: tool
  die: d6
  tiny: true
  price: 8
  notes: Tracing wires, alarms and power that should be off.
  setting: modern

- name: Camera
  kind: tool
  die: d6
  price: 8
  notes: Getting proof, and catching what the eye missed.
  setting: modern

- name: Field recorder
  kind: tool
  die: d6
  price: 7
  notes: Picking out faint sounds and playing them back.
  setting: modern

- name: Radio scanner
  kind: tool
  die: d6
  price: 7
  notes: Following police, pilots and stranger broadcasts.
  setting: modern

- name: Pocket drone
  kind: tool
  die: d8
  price: 18
  notes: Scouting from above, in ten-minute flights.
  setting: modern

- name: Bolt cutters
  kind: tool
  die: d8
  bulky: true
  price: 9
  notes: Getting through chains, padlocks and fences.
  setting: modern

- name: Thermal imager
  kind: tool
  die: d8
  price: 17
  notes: Finding warm bodies, and ones that are too cold.
  setting: modern

- name: Megaphone
  kind: tool
  die: d6
  price: 5
  notes: Moving a crowd, or being heard over a storm.
  setting: modern

- name: Official lanyard
  kind: tool
  die: d6
  tiny: true
  price: 9
  notes: Walking past reception as if expected.
  setting: modern

- name: Sample kit
  kind: tool
  die: d6
  price: 7
  notes: Testing water, soil and unexplained stains.
  setting: modern

- name: Head torch
  kind: tool
  die: d6
  price: 5
  notes: Searching dark places with both hands free.
  setting: modern

- name: Diving gear
  kind: tool
  die: d8
  bulky: true
  price: 16
  notes: Working under water for up to an hour.
  setting: modern

- name: Old city plans
  kind: tool
  die: d6
  price: 5
  notes: Finding tunnels and rooms that were built over.
  setting: modern

# Other gear

- name: Rope
  kind: misc
  price: 2
  notes: Fifteen metres, and strong enough for two at once.

- name: Tinderbox
  kind: misc
  tiny: true
  price: 1
  notes: Lights a fire even in sleet.

- name: Wool blanket
  kind: misc
  price: 2
  notes: Stays warm when wet.

- name: Rye loaf
  kind: misc
  price: 1
  notes: Feeds one for three days, and keeps for a year.

- name: Smoked fish
  kind: misc
  price: 2
  notes: A meal, a bribe or bait.

- name: Candles
  kind: misc
  tiny: true
  price: 1
  notes: Six, each good for an hour; they show up draughts.

- name: Chalk
  kind: misc
  tiny: true
  price: 1
  notes: Marks the way back.

- name: Whistle
  kind: misc
  tiny: true
  price: 1
  notes: Carries further than a shout, for longer.

- name: Hand mirror
  kind: misc
  tiny: true
  price: 2
  notes: Looks round corners and flashes signals.

- name: Ball of twine
  kind: misc
  tiny: true
  price: 1
  notes: Ties, measures and leads out of mazes.

- name: Tent
  kind: misc
  bulky: true
  price: 8
  notes: Sleeps three, or five who are on good terms.

- name: Hand sledge
  kind: misc
  bulky: true
  price: 6
  notes: Hauls a load or a hurt friend over snow.

- name: Chain and padlock
  kind: misc
  price: 4
  notes: Keeps a gate shut or a boat where you left it.

- name: Bag of salt
  kind: misc
  price: 2
  notes: Cures fish, melts ice and annoys the uncanny.

- name: Bandages
  kind: misc
  tiny: true
  price: 2
  notes: Stop one person Bleeding.

- name: Spare mittens
  kind: misc
  tiny: true
  price: 1
  notes: Worth more than gold, about once a winter.

- name: Notebook
  kind: misc
  tiny: true
  price: 2
  notes: Comes with a pencil stub on a string.

- name: Iron spikes
  kind: misc
  price: 2
  notes: Six, to wedge a hatch or anchor a line.

- name: Oilcloth
  kind: misc
  price: 3
  notes: Makes a roof, a sail or a dry parcel.

- name: Birch-bark pack
  kind: misc
  price: 2
  notes: Floats, and keeps out the rain.
  setting: fantasy

- name: Flask of tar
  kind: misc
  price: 2
  notes: Sticks, seals and burns for a long time.
  setting: fantasy

- name: Pitch torches
  kind: misc
  price: 1
  notes: Three; beasts keep clear of the flame.
  setting: fantasy

- name: Honeycomb
  kind: misc
  price: 3
  notes: A gift that bears and spirits both accept.
  setting: fantasy

- name: Cowbell
  kind: misc
  tiny: true
  price: 2
  notes: Hung on a string, it guards the camp.
  setting: fantasy

- name: Knotted wind
  kind: misc
  tiny: true
  price: 9
  notes: Untie it for one hour of fair breeze.
  setting: fantasy

- name: Cloudberry cordial
  kind: misc
  price: 5
  notes: One warming draught, which cures the Chilled.
  setting: fantasy

- name: Charcoal draught
  kind: misc
  tiny: true
  price: 4
  notes: One gritty dose, which cures the Poisoned.
  setting: fantasy

- name: Hourglass
  kind: misc
  price: 4
  notes: Times a watch, a tide or an ultimatum.
  setting: fantasy

- name: Porridge bowl
  kind: misc
  price: 1
  notes: Left out full, it wins over a house spirit.
  setting: fantasy

- name: Mobile phone
  kind: misc
  tiny: true
  price: 6
  notes: Maps, calls and pictures, until the cold gets to it.
  setting: modern

- name: Two-way radios
  kind: misc
  price: 7
  notes: A pair, for where phones find no signal.
  setting: modern

- name: Duct tape
  kind: misc
  tiny: true
  price: 1
  notes: Holds most things together until morning.
  setting: modern

- name: Flask of coffee
  kind: misc
  price: 2
  notes: Four cups; buys ten minutes with any night worker.
  setting: modern

- name: Road flares
  kind: misc
  price: 3
  notes: Three, each a quarter of an hour of red light.
  setting: modern

- name: Foil blanket
  kind: misc
  tiny: true
  price: 1
  notes: Warms one Chilled person, noisily.
  setting: modern

- name: Cable ties
  kind: misc
  tiny: true
  price: 1
  notes: Fasten hoses, gates and wrists.
  setting: modern

- name: Power bank
  kind: misc
  tiny: true
  price: 3
  notes: Brings one dead gadget back to life.
  setting: modern

- name: Reflective vest
  kind: misc
  tiny: true
  price: 2
  notes: Seen by every driver, questioned by nobody.
  setting: modern

- name: Salt liquorice
  kind: misc
  tiny: true
  price: 1
  notes: Tells you at once who grew up here.
  setting: modern

- name: Spray paint
  kind: misc
  price: 2
  notes: Marks a route or blinds a camera.
  setting: modern

- name: Fire extinguisher
  kind: misc
  price: 5
  notes: Puts out one fire, or fills a corridor with fog.
  setting: modern

- name: Travel card
  kind: misc
  tiny: true
  price: 2
  notes: Good on every tram, bus and island ferry.
  setting: modern

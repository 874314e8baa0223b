equipment:
  Puukko: {kind: melee, die: d4, tiny: true, price: 4}
  Walking staff: {kind: melee, die: d4, price: 1}
  Cudgel: {kind: melee, die: d6, price: 4}
  Hatchet: {kind: melee, die: d6, price: 6}
  Ice chisel: {kind: melee, die: d6, price: 6}
  Iron skillet: {kind: melee, die: d6, price: 5}
  Filleting knife: {kind: melee, die: d6, stat: sense, price: 8}
  Boat hook: {kind: melee, die: d8, bulky: true, price: 10}
  Felling axe: {kind: melee, die: d8, bulky: true, price: 9}
  Sledgehammer: {speed: -1, kind: melee, die: d10, bulky: true, price: 20}
  Stove poker: {kind: melee, die: d6, stat: sisu, price: 7}
  Measuring rod: {kind: melee, die: d6, stat: mind, price: 7}
  Forge hammer: {setting: fantasy, kind: melee, die: d8, price: 16}
  Broadsword: {setting: fantasy, kind: melee, die: d8, price: 18}
  Fish spear: {setting: fantasy, kind: melee, die: d6, price: 7}
  Scythe: {setting: fantasy, kind: melee, die: d8, bulky: true, price: 8}
  Bear spear: {setting: fantasy, kind: melee, die: d8, stat: sisu, bulky: true, price: 13}
  Sauna ladle: {setting: fantasy, kind: melee, die: d6, stat: sisu, price: 6}
  Rowan staff: {setting: fantasy, kind: melee, die: d6, stat: sisu, price: 9}
  Long axe: {setting: fantasy, kind: melee, die: d10, bulky: true, price: 26}
  Bog-iron greatsword: {setting: fantasy, kind: melee, die: d12, bulky: true, price: 60}
  Star-iron blade: {setting: fantasy, kind: melee, die: d10, price: 48}
  Crowbar: {setting: modern, kind: melee, die: d6, price: 7}
  Folding baton: {setting: modern, kind: melee, die: d6, tiny: true, price: 14}
  Hockey stick: {setting: modern, kind: melee, die: d6, price: 5}
  Pool cue: {setting: modern, kind: melee, die: d6, stat: sense, price: 7}
  Camera monopod: {setting: modern, kind: melee, die: d6, stat: sense, price: 8}
  Pipe wrench: {setting: modern, kind: melee, die: d8, price: 16}
  Fire axe: {setting: modern, kind: melee, die: d10, bulky: true, price: 26}
  Snow shovel: {setting: modern, kind: melee, die: d8, stat: sisu, bulky: true, price: 12}
  Steel umbrella: {setting: modern, kind: melee, die: d6, stat: sisu, price: 8}
  Shock prod: {setting: modern, kind: melee, die: d8, stat: mind, price: 20}
  Chainsaw: {setting: modern, kind: melee, die: d12, bulky: true, price: 60}
  Sling: {kind: ranged, die: d4, tiny: true, price: 5}
  Throwing knives: {kind: ranged, die: d6, price: 8}
  Hunting bow: {kind: ranged, die: d6, price: 10}
  Harpoon: {kind: ranged, die: d8, stat: body, bulky: true, price: 14}
  Weighted net: {kind: ranged, die: d4, price: 4}
  Throwing axe: {setting: fantasy, kind: ranged, die: d6, stat: body, price: 8}
  Longbow: {setting: fantasy, kind: ranged, die: d8, bulky: true, price: 18}
  Latch crossbow: {setting: fantasy, kind: ranged, die: d8, stat: mind, price: 22}
  Windlass crossbow: {setting: fantasy, kind: ranged, die: d10, bulky: true, price: 32}
  Spark pouch: {setting: fantasy, kind: ranged, die: d6, stat: mind, price: 10}
  War kantele: {setting: fantasy, kind: ranged, die: d8, stat: sisu, price: 22}
  Flare pistol: {setting: modern, kind: ranged, die: d6, price: 10}
  Bait catapult: {setting: modern, kind: ranged, die: d6, price: 8}
  Rigged flashgun: {setting: modern, kind: ranged, die: d6, stat: mind, price: 10}
  Compound bow: {setting: modern, kind: ranged, die: d8, price: 22}
  Elk rifle: {setting: modern, kind: ranged, die: d10, bulky: true, price: 36}
  Line thrower: {setting: modern, kind: ranged, die: d8, stat: mind, bulky: true, price: 17}
  Dart pistol: {setting: modern, kind: ranged, die: d6, stat: mind, price: 12}
  Storm horn: {setting: modern, kind: ranged, die: d6, stat: sisu, price: 11}
  Leather coat: {kind: armor, armor: 1, price: 11}
  Sheepskin greatcoat: {kind: armor, armor: 1, bulky: true, price: 8}
  Work apron: {kind: armor, armor: 1, price: 10}
  Quilted jack: {setting: fantasy, kind: armor, armor: 1, price: 13}
  Limewood shield: {setting: fantasy, kind: armor, armor: 1, price: 9}
  Elk-hide harness: {setting: fantasy, kind: armor, armor: 2, bulky: true, price: 24}
  Mail shirt: {setting: fantasy, kind: armor, armor: 2, price: 36}
  Iron scale coat: {setting: fantasy, speed: -1, kind: armor, armor: 3, bulky: true, price: 45}
  Hard hat: {setting: modern, kind: armor, armor: 1, price: 9}
  Motorcycle leathers: {setting: modern, kind: armor, armor: 1, price: 13}
  Riot shield: {setting: modern, kind: armor, armor: 1, price: 11}
  Goalkeeper pads: {setting: modern, speed: -1, kind: armor, armor: 2, bulky: true, price: 17}
  Firefighter suit: {setting: modern, kind: armor, armor: 2, bulky: true, price: 26}
  Stab vest: {setting: modern, kind: armor, armor: 2, price: 36}
  Blast suit: {setting: modern, speed: -2, kind: armor, armor: 3, bulky: true, price: 42}
  Storm lantern: {kind: tool, die: d6, price: 5}
  Lock picks: {kind: tool, die: d6, tiny: true, price: 10}
  Snowshoes: {kind: tool, die: d6, price: 5}
  Forest skis: {kind: tool, die: d8, bulky: true, price: 10}
  Tour skates: {kind: tool, die: d8, price: 12}
  Ice claws: {kind: tool, die: d6, tiny: true, price: 5}
  Grappling hook: {kind: tool, die: d6, price: 6}
  Fishing tackle: {kind: tool, die: d6, price: 4}
  Snare wire: {kind: tool, die: d4, tiny: true, price: 2}
  Compass: {kind: tool, die: d6, tiny: true, price: 8}
  Sounding line: {kind: tool, die: d6, price: 4}
  Carpentry tools: {kind: tool, die: d8, bulky: true, price: 10}
  Sewing kit: {kind: tool, die: d4, tiny: true, price: 2}
  Magnifying glass: {kind: tool, die: d6, tiny: true, price: 8}
  Block and tackle: {kind: tool, die: d8, bulky: true, price: 9}
  Cooking kit: {kind: tool, die: d6, price: 5}
  Fiddle: {kind: tool, die: d6, price: 8}
  Deck of cards: {kind: tool, die: d4, tiny: true, price: 2}
  Disguise kit: {kind: tool, die: d6, price: 8}
  Spade: {kind: tool, die: d6, price: 4}
  Climbing irons: {kind: tool, die: d8, price: 11}
  Sauna whisk: {kind: tool, die: d4, price: 1}
  Herb satchel: {setting: fantasy, kind: tool, die: d6, price: 7}
  Bonesetting kit: {setting: fantasy, kind: tool, die: d8, price: 14}
  Spyglass: {setting: fantasy, kind: tool, die: d8, price: 15}
  Birch-bark horn: {setting: fantasy, kind: tool, die: d6, price: 4}
  Smithing tools: {setting: fantasy, kind: tool, die: d8, bulky: true, price: 11}
  Merchant scales: {setting: fantasy, kind: tool, die: d6, price: 6}
  Writing case: {setting: fantasy, kind: tool, die: d6, price: 7}
  Book of verses: {setting: fantasy, kind: tool, die: d8, price: 14}
  Dowsing fork: {setting: fantasy, kind: tool, die: d4, price: 1}
  Star chart: {setting: fantasy, kind: tool, die: d6, price: 7}
  Casting tin: {setting: fantasy, kind: tool, die: d6, price: 6}
  Seal of office: {setting: fantasy, kind: tool, die: d6, tiny: true, price: 10}
  Bee smoker: {setting: fantasy, kind: tool, die: d6, price: 4}
  Tar brush: {setting: fantasy, kind: tool, die: d6, price: 3}
  First aid kit: {setting: modern, kind: tool, die: d6, price: 7}
  Trauma bag: {setting: modern, kind: tool, die: d8, price: 14}
  Binoculars: {setting: modern, kind: tool, die: d8, price: 15}
  Laptop: {setting: modern, kind: tool, die: d8, price: 16}
  Multitool: {setting: modern, kind: tool, die: d4, tiny: true, price: 3}
  Socket set: {setting: modern, kind: tool, die: d8, price: 12}
  Circuit tester: {setting: modern, kind: tool, die: d6, tiny: true, price: 8}
  Camera: {setting: modern, kind: tool, die: d6, price: 8}
  Field recorder: {setting: modern, kind: tool, die: d6, price: 7}
  Radio scanner: {setting: modern, kind: tool, die: d6, price: 7}
  Pocket drone: {setting: modern, kind: tool, die: d8, price: 18}
  Bolt cutters: {setting: modern, kind: tool, die: d8, bulky: true, price: 9}
  Thermal imager: {setting: modern, kind: tool, die: d8, price: 17}
  Megaphone: {setting: modern, kind: tool, die: d6, price: 5}
  Official lanyard: {setting: modern, kind: tool, die: d6, tiny: true, price: 9}
  Sample kit: {setting: modern, kind: tool, die: d6, price: 7}
  Head torch: {setting: modern, kind: tool, die: d6, price: 5}
  Diving gear: {setting: modern, kind: tool, die: d8, bulky: true, price: 16}
  Old city plans: {setting: modern, kind: tool, die: d6, price: 5}
  Rope: {kind: misc, price: 2}
  Tinderbox: {kind: misc, tiny: true, price: 1}
  Wool blanket: {kind: misc, price: 2}
  Rye loaf: {kind: misc, price: 1}
  Smoked fish: {kind: misc, price: 2}
  Candles: {kind: misc, tiny: true, price: 1}
  Chalk: {kind: misc, tiny: true, price: 1}
  Whistle: {kind: misc, tiny: true, price: 1}
  Hand mirror: {kind: misc, tiny: true, price: 2}
  Ball of twine: {kind: misc, tiny: true, price: 1}
  Tent: {kind: misc, bulky: true, price: 8}
  Hand sledge: {kind: misc, bulky: true, price: 6}
  Chain and padlock: {kind: misc, price: 4}
  Bag of salt: {kind: misc, price: 2}
  Bandages: {kind: misc, tiny: true, price: 2}
  Spare mittens: {kind: misc, tiny: true, price: 1}
  Notebook: {kind: misc, tiny: true, price: 2}
  Iron spikes: {kind: misc, price: 2}
  Oilcloth: {kind: misc, price: 3}
  Birch-bark pack: {setting: fantasy, kind: misc, price: 2}
  Flask of tar: {setting: fantasy, kind: misc, price: 2}
  Pitch torches: {setting: fantasy, kind: misc, price: 1}
  Honeycomb: {setting: fantasy, kind: misc, price: 3}
  Cowbell: {setting: fantasy, kind: misc, tiny: true, price: 2}
  Knotted wind: {setting: fantasy, kind: misc, tiny: true, price: 9}
  Cloudberry cordial: {setting: fantasy, kind: misc, price: 5}
  Charcoal draught: {setting: fantasy, kind: misc, tiny: true, price: 4}
  Hourglass: {setting: fantasy, kind: misc, price: 4}
  Porridge bowl: {setting: fantasy, kind: misc, price: 1}
  Mobile phone: {setting: modern, kind: misc, tiny: true, price: 6}
  Two-way radios: {setting: modern, kind: misc, price: 7}
  Duct tape: {setting: modern, kind: misc, tiny: true, price: 1}
  Flask of coffee: {setting: modern, kind: misc, price: 2}
  Road flares: {setting: modern, kind: misc, price: 3}
  Foil blanket: {setting: modern, kind: misc, tiny: true, price: 1}
  Cable ties: {setting: modern, kind: misc, tiny: true, price: 1}
  Power bank: {setting: modern, kind: misc, tiny: true, price: 3}
  Reflective vest: {setting: modern, kind: misc, tiny: true, price: 2}
  Salt liquorice: {setting: modern, kind: misc, tiny: true, price: 1}
  Spray paint: {setting: modern, kind: misc, price: 2}
  Fire extinguisher: {setting: modern, kind: misc, price: 5}
  Travel card: {setting: modern, kind: misc, tiny: true, price: 2}
skills:
  Strong Back: {stat: body}
  Sure Footing: {stat: body}
  Winter Swimmer: {stat: body}
  Brawler: {stat: body, fp: 0, unarmed: true}
  Long Stride: {speed: 1, stat: body, fp: 0}
  Heavy Swing: {stat: body}
  Wrestler: {stat: body}
  Take the Blow: {stat: body}
  Roll With It: {stat: body}
  Born on Skis: {stat: body}
  Log Runner:
    setting: fantasy
    stat: body
    requires:
      skills: [Sure Footing]
  Roof Runner:
    setting: modern
    stat: body
    requires:
      skills: [Sure Footing]
  Clear the Deck:
    stat: body
    fp: 2
    requires:
      body: d8
      skills: [Heavy Swing]
  Timber!:
    stat: body
    fp: 2
    requires: {body: d8}
  Breaker:
    stat: body
    requires: {body: d8}
  Field Medic: {stat: mind, fp: 2}
  Make Do: {stat: mind}
  Long Memory: {stat: mind}
  Hard Bargain: {stat: mind}
  Small Print: {stat: mind}
  Weak Spot: {stat: mind}
  Packed for This: {stat: mind, fp: 2}
  Piece It Together:
    stat: mind
    requires: {mind: d8}
  Surgeon:
    stat: mind
    requires:
      skills: [Field Medic]
  As I Planned:
    stat: mind
    fp: 2
    requires: {mind: d10}
  Herb Wisdom: {setting: fantasy, stat: mind}
  Spirit Manners: {setting: fantasy, stat: mind}
  Song of Origins:
    setting: fantasy
    stat: mind
    fp: 2
    requires: {mind: d8}
  Back Door: {setting: modern, stat: mind}
  Engine Ear: {setting: modern, stat: mind}
  Lab Habits: {setting: modern, stat: mind}
  Read the Water: {stat: sense}
  Steady Hands: {stat: sense}
  Tracker: {stat: sense}
  Soft Step: {stat: sense}
  Light Fingers: {stat: sense}
  Read a Face: {stat: sense}
  Night Eyes: {stat: sense, fp: 0}
  First to Move: {stat: sense}
  Way with Beasts: {stat: sense}
  Never Lost: {stat: sense}
  Pinning Shot:
    stat: sense
    requires:
      skills: [Steady Hands]
  Out of Nowhere:
    stat: sense
    requires:
      skills: [Soft Step]
  Hair on End:
    stat: sense
    requires: {sense: d8}
  Bird Speech:
    setting: fantasy
    stat: sense
    requires: {sense: d8}
  Winter Driver: {setting: modern, stat: sense}
  Not Done Yet: {stat: sisu, fp: 2}
  Cold Stare: {stat: sisu}
  Rally: {stat: sisu}
  Weatherproof: {stat: sisu}
  Calm Voice: {stat: sisu}
  Hold the Room: {stat: sisu}
  Straight Face: {stat: sisu}
  Once More: {stat: sisu, fp: 2}
  Seen Worse: {stat: sisu}
  Over Here!:
    stat: sisu
    fp: 2
    requires: {sisu: d8}
  Cornered:
    stat: sisu
    requires: {sisu: d8}
  On Your Feet:
    stat: sisu
    requires:
      skills: [Rally]
  Sauna Healing: {setting: fantasy, stat: sisu, fp: 0}
  Sinking Song:
    setting: fantasy
    stat: sisu
    fp: 2
    requires: {sisu: d8}
  Knows Someone: {setting: modern, stat: sisu}
flaws:
  Always Hungry: {}
  Always Right: {}
  Bad Name: {}
  Blunt as a Mallet: {}
  Deep in Debt: {}
  Easily Dared: {}
  Easily Smitten: {}
  Family Calls: {}
  Full Pockets: {speed: -1}
  Heavy Sleeper: {}
  Holds a Grudge: {}
  Homesick: {}
  Ill-Timed Laugh: {}
  Last Word: {}
  Leaky Secrets: {}
  Leaps First: {}
  Long Goodbyes: {}
  Loses Things: {}
  Magpie: {}
  Needs No Help: {}
  Never Turns Back: {}
  Nosy: {}
  Old Rival: {}
  One More Wager: {}
  Overpromises: {}
  Owes Nobody: {}
  Reads Every Omen: {}
  Short Fuse: {}
  Show-Off: {}
  Soft Heart: {}
  Takes in Strays: {}
  Tall Tales: {}
  Tight-Fisted: {}
  Tinkerer: {}
  Wanted Face: {}
  Wrong Names: {}
conditions:
  Bleeding: {}
  Blinded: {}
  Burning: {}
  Chilled: {speed: -2}
  Frightened: {}
  Grappled: {}
  Poisoned: {}
  Prone: {}
  Stunned: {}
wounds:
  Clouded eye: {}
  Cracked ribs: {}
  Crooked ankle: {speed: -1}
  Frostbitten fingers: {}
  Ice in the bones: {}
  Lost days: {}
  Mended hip: {speed: -1}
  Ringing ears: {}
  Smoke-worn voice: {}
  Stiff shoulder: {}
  Telltale scar: {}
  Uneasy nights: {}

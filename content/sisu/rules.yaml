# Every number in the rules of Sisu. The checks, sheets, pregens and rulebook all read this file.
# For house rules, put only the keys that you change in your project's content/sisu/rules.yaml.

# Making a character
starts:
  skilled: [d8, d6, d6, d4]
  unskilled: [d4, d4, d4, d4]
boosts: 1             # die steps that a new character adds to their start
hp: 10
speed: 6
starting_skills: 2
starting_flaws: 1
starting_armor: 3     # the most that a new character may have
starting_gear: any    # kit: at most one weapon and one tool. purse: prices + money <= starting_money
starting_money: 50    # this edition's own figure
kit_weapons: 1
kit_tools: 1

# Limits
max_die: d12          # for stats and improved weapons
rare_die: d20         # the weapon that is a great rarity
max_skills: 10
max_armor: 5
encumbered_at: 10     # slots
bulky_slots: 2

# Play
skill_fp: 1           # what a skill costs unless it says otherwise
exhausted_target: 4   # the Body check that starts each turn of exertion at 0 FP
exhausted_damage: 1
dying_minutes: 30
round_seconds: 5
space_feet: 5
space_metres: 1
help_small: 1         # what a helper adds, or a hinderer takes away
help_large: 2
penalty_small: 1      # what a damaged weapon may take off its damage
penalty_large: 2
short_rest_hours: 1
short_rest_die: d4
long_rest_hours: 6

# Our rulings, where the game is silent
first_aid_target: 4   # the Mind check that brings someone who is dying back to 1 HP
cover_small: 1        # what cover adds to the defence against a ranged attack
cover_large: 2

# To rename a stat wherever it is printed: stat_names: {sisu: Nerve}

# The three tables below are this edition's own, not the official game's.
stats:
  body: Strength, speed and stamina. Climb, swim, haul, wrestle, and take a blow.
  mind: Learning, logic and craft. Recall, repair, heal, plan, and argue a case.
  sense: Eyes, ears and a fine touch. Notice, aim, sneak, steer, and read a face.
  sisu: Grit and presence. Endure, defy, lead, and go on when there is nothing left.

difficulties:
  - {name: Easy, target: 3, example: Row across a choppy bay. Talk a bored clerk into a favour.}
  - {name: Tricky, target: 4, example: Climb a wet wall. Follow day-old tracks.}
  - {name: Hard, target: 6, example: Pick a good lock. Calm a frightened crowd.}
  - {name: Daunting, target: 8, example: Swim under the ice to the next hole. Stare down a bear.}
  - {name: Legendary, target: 10, example: Hold a falling gate. Do what they will sing about.}

# The margin is the result less the target. Each row holds from its margin up to the next row's.
results:
  - {name: Triumph, margin: 4, effect: "You do it and gain something more: time, an opening or an admirer."}
  - {name: Success, margin: 1, effect: "You do it, just as you meant to."}
  - {name: Close call, margin: 0, effect: "You do it, with nothing to spare. Tell the table how near it was."}
  - {name: Failure, margin: -3, effect: "It does not work. Find another way, or pay to try again."}
  - {name: Disaster, effect: "It goes wrong and brings new trouble: noise, broken gear or a condition."}

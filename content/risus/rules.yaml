# Every number in the rules of Risus. The checks, sheets, pregens and summary all read this file.
# For house rules, put only the keys that you change in your project's content/risus/rules.yaml.

# Making a character
dice: 10
max_cliche: 4          # the most dice on one of a new character's clichés

# Options. Leave one out of the list to turn it off.
options: [hook, tale, lucky_shots, pump, double_pump, funky_dice, sidekicks, advancement]
hook_dice: 1
tale_dice: 1
shots_per_die: 3       # lucky shots that one die buys
shot_dice: 1           # what a lucky shot adds to a roll
sidekick_dice: 3       # dice of sidekick clichés that one die buys
double_pump_cost: 2    # for each die of the cliché
double_pump_gain: 2    # dice added for each die then lost
funky_sides: [8, 10, 12, 20, 30]
upgrade_dice: 1
max_advanced: 6        # the most dice on a cliché, however many upgrades

# Play
toolless_divisor: 2    # without its tools a cliché has its dice divided by this, rounded up
round_loss: 1          # dice lost with a round of a contest
flourish_loss: 3       # dice lost instead to a wildly entertaining action
stand_in_dice: 2       # for someone with no cliché that applies; everybody else gains as many
helper_face: 6         # a helper's die counts only when it shows this
volunteer_factor: 2    # a volunteer takes the team's loss this many times over
breakup_loss: 1        # dice that each member loses when a team breaks up

# The numbers are the game's. The names and wording are this edition's own.
targets:
  - name: Doddle
    target: 5
    description: A professional yawns; an amateur sweats.
    example: Park the getaway cart.
  - name: Tall order
    target: 10
    description: A professional puts down the sandwich.
    example: Park it at a gallop.
  - name: Showing off
    target: 15
    description: A hard or inventive stunt.
    example: Park it on two wheels.
  - name: Preposterous
    target: 20
    description: On the very edge of superhuman.
    example: Park it on a passing barge.
  - name: Oh, come on
    target: 30
    description: Beyond any normal person.
    example: Park it before setting off.

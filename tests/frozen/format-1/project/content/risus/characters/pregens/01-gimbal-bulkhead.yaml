name: Gimbal Bulkhead
description: Long and loose, from a low-gravity childhood. Favours a checked suit that is visible from orbit.
cliches:
  - name: Used Spaceship Dealer
    dice: 5
    tools:
      - Shiny brochure
      - Rust-coloured paint
  - name: Own Evil Twin, Reformed
    dice: 3
    tools:
      - Detachable goatee
      - Sinister chair
  - {name: Low-Gravity Golfer, dice: 2, tools: [Nine iron, Telescope]}
hook: Dictates a personal log aloud, even while hiding.
lucky_shots: 3
setting: space
motive: Cancel a subscription taken out by an ancestor.
keepsake: A four-armed jumper from a hopeful aunt
hint: Scan things with your pencil, and frown at the result.
origin: space · seed 4 · no. 1 · sisugen 1.0.0

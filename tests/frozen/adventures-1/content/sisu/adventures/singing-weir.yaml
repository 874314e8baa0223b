title: The Singing Weir
game: sisu
setting: fantasy
shape: riddle
terrain: marsh
situation: The weir has started to sing, and the eels are leaving.
truth: A bell lies under it, and wants its clapper back.
hook: The village eats nothing else in March.
opening: A spoon walks off the supper table, in time with the song.
places:
  - name: The mill yard
    kind: mill
    read_aloud: Every bucket in the yard is humming.
    detail: The wheel turns backwards. Stopping it is Body 6+.
    exits: [The sluice, {to: The eel tunnel, secret: true, note: Under the wheel}]
  - {name: The sluice, detail: Green water over a bronze lip., exits: [The belfry]}
  - {name: The belfry, detail: A rope with nothing on it., exits: [The mill yard]}
  - {name: The eel tunnel, detail: Dark and chest deep., treasure: [A storm lantern, 30 marks]}
people:
  - name: Widow Anna
    role: Miller
    at: The mill yard
    manner: Shouts over it.
    wants: One quiet night.
    knows: The song is a wedding march.
  - The travelling tuner
secrets:
  - secret: The mill’s doorstop is the clapper.
    clues:
      - {at: The mill yard, clue: The doorstop shivers on every high note.}
      - {at: The sluice, clue: The bell has a bare hook inside.}
      - {from: Widow Anna, clue: Her husband fished it up the week that he drowned.}
  - secret: The eels mean to come back.
    clues: [They have left their luggage.]
fights:
  - at: The eel tunnel
    when: Anyone shows a light.
    foes: [{name: Drowned rower, count: 2}]
    way_out: They stop for anyone who hums along.
  - {at: The sluice, foes: [Grandmother Pike], size: hard}
  - {when: The bell is struck with anything else., foes: [Bell wight]}
new_foes:
  - name: Bell wight
    stats: {body: d6, mind: d4, sense: d6, sisu: d8}
    hp: 9
    notes: Deaf in both ears.
clock: [The eels leave., Windows crack., The wheel breaks loose., The weir bursts.]
endings:
  - {if: The clapper is hung, then: "The bell rings once, and the eels come home."}
  - The village takes up singing.
rewards: [A barrel of smoked eel]
handouts:
  - {title: A page of the mill book, text: "Found: one iron pear. Good for the door."}
  - {title: The maker’s mark, picture: mark.svg}
if_short: Leave out the belfry.
allow: [clues]

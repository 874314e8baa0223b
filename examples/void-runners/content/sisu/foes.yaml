- name: Scrap mite
  title: Repair drone gone feral
  looks: A lunchbox on six legs, wearing bits of every ship that it has mended.
  stats: {body: d6, mind: d4, sense: d6, sisu: d4}
  hp: 3
  inventory:
    - {name: Snips, kind: melee, die: d4, tiny: true}
  skills:
    - {name: Borrow a Part, effect: "In place of damage, it takes one small metal item and scuttles off.", fp: 1}
  flaws:
    - {name: Must Mend It, effect: It stops for a round to repair anything that breaks in front of it.}
  notes: They go for whoever carries most metal, and scatter when half are down.
  morale: {group_lost: 50}

- name: Claim jumper
  title: Second to every wreck
  looks: A stolen suit, with the last owner’s name crossed out on the chest.
  stats: {body: d6, mind: d4, sense: d6, sisu: d4}
  hp: 5
  inventory: [Rivet gun, Pry bar]
  skills:
    - name: From the Hatch
      effect: +1 damage against a hero who has not yet taken a turn in this fight.
      combat: {only: first strike, damage: 1}
      fp: 1
  flaws:
    - {name: Behind on the Air Bill, effect: Any honest share is worth more than the job.}
  notes: Shoots from cover, and leaves when hurt.
  morale: {hp_lost: 2, group_lost: 50}

- name: Company bailiff
  title: Here about the payments
  looks: A spotless grey hardsuit, with a receipt printer where the heart would be.
  stats: {body: d8, mind: d6, sense: d6, sisu: d8}
  hp: 10
  inventory: [Shock baton, Patched vac suit]
  skills:
    - name: Final Notice
      effect: "Action: a hero who hears their debts read out passes Nerve 4+ or is Frightened."
      combat: {kind: action, resist: {stat: sisu, target: 4}, inflicts: Frightened}
      fp: 1
  flaws:
    - {name: By the Book, effect: Must stop and read any document that is handed over.}
  notes: Wants the goods undamaged. Withdraws at half HP, to come back with a longer form.
  morale: {hp_lost: 5}

- name: Cargo loader
  title: Still on its last order
  looks: Three metres of yellow steel, saying “Stand clear, please” in a kind voice.
  stats: {body: d10, mind: d4, sense: d4, sisu: d6}
  hp: 14
  base_speed: 4
  inventory:
    - {name: Lifting claws, kind: melee, die: d8}
    - {name: Steel casing, armor: 1}
  skills:
    - name: Stow It
      effect: When its claws do damage, the target is Grappled, and carried towards a shelf.
      combat: {inflicts: Grappled}
      fp: 1
  flaws:
    - {name: Reads Labels, effect: It will not touch anything that is marked FRAGILE.}
  notes: Takes people for loose cargo. It never leaves its own deck.

# What the templates in template-names/ printed, by command and name.
sheet --game sisu:
  typed: Ferry pilot
  name: Aino Korpela
  stats: '10'
  hp: 10/10
  fp: 10/10
  armor: '1'
  speed: '6'
  slots: '3'
  skills: Read the Water and Steady Hands
  flaws: Never Turns Back
  inventory: Hunting bow, Leather coat and A jar of cloudberries
  attacks: higher of d10, d6 and lower of d6, d6
  chance: 50%
  portrait: ''
  rules: '10'
  catalogue: '6'
  foes: 'True'
  settings: '2'
  game: Sisu
  edition_title: Frozen Edition
  theme: nordic
  version: 'True'
  fillable: 'False'
  band: 'True'
  star: 'True'
  die: 'True'
  tick: 'True'
  palette: '#1f5c45#b4561e'
  average: '2.3'
  signed: +2 −1
  counted: 1 hour, 3 hours
  slot: 'True'
  ticked: 'True'
  call: 'True'
sheet --blank --game sisu:
  blank: none
sheet --game risus:
  name: Mo Tindall
  credit: 'True'
oneshot content/sisu/characters/aino.yaml --players 3 --seed 4 --only cover --game sisu:
  party: 3 Aino Korpela
  heroes: 3 Aino Korpela
  setting: The Tar Lakes
  adventure: 'True'
  place: 'True'
  complication: 'True'
  npcs: 'True'
  spare_names: 'True'
  fights: 'True'
  seed: '4'
  paper: a4
  parts: cover
  command: sisugen oneshot content/sisu/characters/aino.yaml --game sisu --players 3 --seed 4 --only cover
rulebook --game sisu:
  icon: 'True'
  rules: 1 hour
  chance: 38%
  equipment: 'True'
  skills: 'True'
  flaws: 'True'
  conditions: 'True'
  wounds: 'True'
  examples: 'True'
  show_check: 'True'
  gear_table: 'True'
  skill_table: 'True'
  flaw_table: 'True'
  condition_table: 'True'
  wound_table: 'True'
  stat_table: 'True'
  difficulty_table: 'True'
  result_table: 'True'
  start_table: 'True'
  chance_table: 'True'
  edge_table: 'True'
  damage_table: 'True'
  character_named: 'True'
  pregen: 'True'
  foes: 'True'

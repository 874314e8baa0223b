name: Tobble Wickerthumb
description: Small, sooty and sure of himself.
cliches: Kobold (5), Glazier [1], Marsh-walker (2), Yodeller (1d12)
tools: [Glass cutter, Stilts]
hook: Afraid of clocks.
tale: Left the mine by the wrong door.
upgrades: 1
lucky_shots: 3
sidekicks: [{name: Ibsen, cliches: "Frostcat (2), Sleet Tricks (1)"}]

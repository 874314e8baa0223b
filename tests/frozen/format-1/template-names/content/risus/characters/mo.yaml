name: Mo Tindall
cliches: Lock Keeper (4), Bell Ringer (3), Pie Judge (2), Poacher (1)

format: 1
title: The Frozen Lake
paper: letter
book_paper: half-letter
theme: nordic
seed: 4
games: [sisu, risus]
replace: [wounds]

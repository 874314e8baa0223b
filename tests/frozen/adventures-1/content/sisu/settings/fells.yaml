# As settings were written before adventures had files of their own.
title: The High Fells
like: fantasy
adventures:
  - title: The Hut That Was Not There
    situation: A storm is coming, and the only hut on the pass has walked off with the firewood.
    truth: It has gone to look for its builder, who never came back for a forgotten mitten.
    places:
      - name: The cornice
        detail: The hut teeters on a lip of snow, with its stove still lit.
      - name: The reindeer fence
        detail: Square footprints lead through a gap.
      - name: The builder’s grave
        detail: One mitten lies on the stone.
    foes: [Lean wolf, Rime dancer, Old Hard Frost]

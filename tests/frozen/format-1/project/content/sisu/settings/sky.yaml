title: The Sky Lanes
like: modern
professions:
  - {name: Rigger, stats: [body, sense], weapons: [Eel fork], gear: [Rope]}

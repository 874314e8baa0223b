hp: 12
starts: {heroic: [d10, d8, d8, d6]}

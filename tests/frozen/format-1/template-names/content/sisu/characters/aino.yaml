name: Aino Korpela
title: Ferry pilot
stats: {body: d6, mind: d6, sense: d10, sisu: d4}
skills: [Read the Water, Steady Hands]
flaws: [Never Turns Back]
inventory: [Hunting bow, Leather coat, A jar of cloudberries]

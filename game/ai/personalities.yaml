# How the computer plays a fighter. A role changes the plain figures, and a temperament changes both.
# docs/opponents.md says what each figure does.
plain:
  prey: handiest
  fixation: 0
  caution: 1
  patience: 1
  keeps_back: 0
  lures_until: 0
  breaks_at: 0.2
  retreats_at: 0
  surrenders: true
  adapts: false

roles:
  assassin: {prey: frailest, fixation: 0.6, caution: 2}
  beefcake: {prey: menace, fixation: 0.5, caution: 0, patience: 0}
  minion:   {prey: shared, fixation: 0.3, caution: 0, patience: 0, breaks_at: 0.35}
  summoner: {keeps_back: 6}
  support:  {keeps_back: 4}

temperaments:
  pack:     {prey: shared, fixation: 0.7, patience: 0, breaks_at: 0.35, surrenders: false}
  bandit:   {prey: deadliest, fixation: 0.7, breaks_at: 0.4}
  beast:    {prey: biggest, fixation: 0.9, caution: 0, patience: 0, breaks_at: 0, surrenders: false}
  cautious: {caution: 2, breaks_at: 0.6, retreats_at: 0.5}
  villain:  {lures_until: 6, caution: 2, adapts: true}

# What changes for one who adapts, by how the enemy fights.
counters:
  rush:      {prey: shooter, fixation: 0.7, patience: 0, lures_until: 0}
  stand-off: {keeps_back: 6}

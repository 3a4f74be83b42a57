# Table 1. The source's own table is lost, so every figure here is a house rule.
# An act made with a weapon adds that weapon's Speed Factor to its penalty.
rules: mythus
acts:
  attack:    {actions: 1, penalty: 0}
  await:     {actions: 1, penalty: 0}
  charge:    {actions: 2, penalty: 3, cells: 5, fac: 10}
  shoot:     {actions: 2, penalty: 0}
  cast:      {actions: 3, penalty: 10}
  move:      {actions: 1, penalty: 3, cells: 3}
  run:       {actions: 3, penalty: 6, cells: 12}
  withdraw:  {actions: 1, penalty: 4, cells: 1}
  dodge:     {actions: 1, penalty: 2, fac: -15}
  draw:      {actions: 1, penalty: 3}
  stand-up:  {actions: 2, penalty: 5}
  speak:     {actions: 1, penalty: 1}
  interact:  {actions: 1, penalty: 3}
  flee:      {actions: 1, penalty: 3}
  surrender: {actions: 1, penalty: 1}

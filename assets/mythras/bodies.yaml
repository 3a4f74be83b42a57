rules: mythras
bodies:
  humanoid:
    diagram: humanoid
    locations:
      right-leg: {roll: 1-3, limb: leg, joins: abdomen}
      left-leg: {roll: 4-6, limb: leg, joins: abdomen}
      abdomen: {roll: 7-9, limb: torso, hit_points: 1, joins: chest, low: true}
      chest: {roll: 10-12, limb: torso, hit_points: 2}
      right-arm: {roll: 13-15, limb: arm, hit_points: -1, joins: chest}
      left-arm: {roll: 16-18, limb: arm, hit_points: -1, joins: chest}
      head: {roll: 19-20, limb: head, joins: chest}
  minotaur:
    diagram: humanoid
    locations:
      right-leg: {roll: 1-3, limb: leg, joins: abdomen}
      left-leg: {roll: 4-6, limb: leg, joins: abdomen}
      abdomen: {roll: 7-9, limb: torso, hit_points: 1, joins: chest, low: true}
      chest: {roll: 10-12, limb: torso, hit_points: 2}
      right-arm: {roll: 13-14, limb: arm, hit_points: -1, joins: chest}
      left-arm: {roll: 15-16, limb: arm, hit_points: -1, joins: chest}
      head: {roll: 17-20, limb: head, joins: chest}
  tailed-biped:
    diagram: tailed-biped
    locations:
      tail: {roll: 1-3, limb: tail, joins: abdomen}
      right-leg: {roll: 4-5, limb: leg, joins: abdomen}
      left-leg: {roll: 6-7, limb: leg, joins: abdomen}
      abdomen: {roll: 8-10, limb: torso, hit_points: 1, joins: chest, low: true}
      chest: {roll: 11-14, limb: torso, hit_points: 2}
      right-arm: {roll: 15-16, limb: arm, hit_points: -1, joins: chest}
      left-arm: {roll: 17-18, limb: arm, hit_points: -1, joins: chest}
      head: {roll: 19-20, limb: head, joins: chest}
  # House rule: no source confirms this table.
  winged-humanoid:
    diagram: winged-humanoid
    locations:
      right-leg: {roll: 1-3, limb: leg, joins: abdomen}
      left-leg: {roll: 4-6, limb: leg, joins: abdomen}
      abdomen: {roll: 7-9, limb: torso, hit_points: 1, joins: chest, low: true}
      chest: {roll: 10, limb: torso, hit_points: 2}
      right-arm: {roll: 15-16, limb: arm, hit_points: -1, joins: chest}
      left-arm: {roll: 17-18, limb: arm, hit_points: -1, joins: chest}
      head: {roll: 19-20, limb: head, joins: chest}
      right-wing: {roll: 11-12, limb: wing, hit_points: -1, joins: chest}
      left-wing: {roll: 13-14, limb: wing, hit_points: -1, joins: chest}
  quadruped:
    diagram: quadruped
    locations:
      right-hind-leg: {roll: 1-3, limb: leg, joins: hindquarters}
      left-hind-leg: {roll: 4-6, limb: leg, joins: hindquarters}
      hindquarters: {roll: 7-9, limb: torso, hit_points: 1, joins: forequarters, low: true}
      forequarters: {roll: 10-12, limb: torso, hit_points: 2}
      right-foreleg: {roll: 13-15, limb: leg, joins: forequarters}
      left-foreleg: {roll: 16-18, limb: leg, joins: forequarters}
      head: {roll: 19-20, limb: head, joins: forequarters}
  horse:
    diagram: quadruped
    locations:
      right-hind-leg: {roll: 1-3, limb: leg, joins: hindquarters}
      left-hind-leg: {roll: 4-6, limb: leg, joins: hindquarters}
      hindquarters: {roll: 7-9, limb: torso, hit_points: 1, joins: forequarters, low: true}
      forequarters: {roll: 10-12, limb: torso, hit_points: 2}
      right-foreleg: {roll: 13-14, limb: leg, hit_points: -1, joins: forequarters}
      left-foreleg: {roll: 15-16, limb: leg, hit_points: -1, joins: forequarters}
      head: {roll: 17-20, limb: head, joins: forequarters}
  tailed-quadruped:
    diagram: tailed-quadruped
    locations:
      tail: {roll: 1-3, limb: tail, joins: hindquarters}
      right-hind-leg: {roll: 4-5, limb: leg, joins: hindquarters}
      left-hind-leg: {roll: 6-7, limb: leg, joins: hindquarters}
      hindquarters: {roll: 8-10, limb: torso, hit_points: 1, joins: forequarters, low: true}
      forequarters: {roll: 11-14, limb: torso, hit_points: 2}
      right-foreleg: {roll: 15-16, limb: leg, joins: forequarters}
      left-foreleg: {roll: 17-18, limb: leg, joins: forequarters}
      head: {roll: 19-20, limb: head, joins: forequarters}
  rat:
    diagram: tailed-quadruped
    locations:
      tail: {roll: 1-2, limb: tail, joins: hindquarters}
      right-hind-leg: {roll: 3-4, limb: leg, joins: hindquarters}
      left-hind-leg: {roll: 5-6, limb: leg, joins: hindquarters}
      hindquarters: {roll: 7-9, limb: torso, hit_points: 1, joins: forequarters, low: true}
      forequarters: {roll: 10-13, limb: torso, hit_points: 2}
      right-foreleg: {roll: 14-15, limb: leg, joins: forequarters}
      left-foreleg: {roll: 16-17, limb: leg, joins: forequarters}
      head: {roll: 18-20, limb: head, joins: forequarters}
  winged-quadruped:
    diagram: winged-quadruped
    locations:
      tail: {roll: 1-2, limb: tail, joins: hindquarters}
      right-hind-leg: {roll: 3-4, limb: leg, joins: hindquarters}
      left-hind-leg: {roll: 5-6, limb: leg, joins: hindquarters}
      hindquarters: {roll: 7-8, limb: torso, hit_points: 1, joins: forequarters, low: true}
      forequarters: {roll: 13-14, limb: torso, hit_points: 2}
      right-foreleg: {roll: 15-16, limb: leg, joins: forequarters}
      left-foreleg: {roll: 17-18, limb: leg, joins: forequarters}
      head: {roll: 19-20, limb: head, joins: forequarters}
      right-wing: {roll: 9-10, limb: wing, hit_points: -1, joins: forequarters}
      left-wing: {roll: 11-12, limb: wing, hit_points: -1, joins: forequarters}
  # The insect's and the serpent's hit points are house rules.
  insect:
    diagram: insect
    locations:
      right-rear-leg: {roll: 1, limb: leg, hit_points: -1, joins: thorax}
      left-rear-leg: {roll: 2, limb: leg, hit_points: -1, joins: thorax}
      right-middle-leg: {roll: 3, limb: leg, hit_points: -1, joins: thorax}
      left-middle-leg: {roll: 4, limb: leg, hit_points: -1, joins: thorax}
      abdomen: {roll: 5-9, limb: torso, hit_points: 1, joins: thorax, low: true}
      thorax: {roll: 10-13, limb: torso, hit_points: 2}
      right-front-leg: {roll: 14, limb: leg, hit_points: -1, joins: thorax}
      left-front-leg: {roll: 15, limb: leg, hit_points: -1, joins: thorax}
      head: {roll: 16-20, limb: head, joins: thorax}
  serpent:
    diagram: serpent
    locations:
      tail: {roll: 1-3, limb: tail, hit_points: -1, joins: segment-1}
      segment-1: {roll: 4-5, limb: tail, joins: segment-2}
      segment-2: {roll: 6-7, limb: tail, joins: segment-3}
      segment-3: {roll: 8-9, limb: torso, hit_points: 1, joins: segment-4, low: true}
      segment-4: {roll: 10-12, limb: torso, hit_points: 1, joins: segment-5, low: true}
      segment-5: {roll: 13-14, limb: torso, hit_points: 1, joins: segment-6}
      segment-6: {roll: 15-16, limb: torso, hit_points: 1, joins: segment-7}
      segment-7: {roll: 17-18, limb: torso}
      head: {roll: 19-20, limb: head, joins: segment-7}
  # House rule: a cart is one large target.
  vehicle:
    diagram: vehicle
    locations:
      wheels: {roll: 1-8, limb: leg, joins: body}
      body: {roll: 9-20, limb: torso, hit_points: 2}

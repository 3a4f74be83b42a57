# In silver, at ten to the gold piece. Armour is priced for each location that it covers, by its points.
rules: mythras
campaign:
  prices:
    shortspear: {silver: 20}
    longspear: {silver: 30}
    pike: {silver: 90}
    lance: {silver: 150}
    trident: {silver: 160}
    halberd: {silver: 200}
    knife: {silver: 10}
    dagger: {silver: 30}
    shortsword: {silver: 100}
    rapier: {silver: 100}
    broadsword: {silver: 180}
    longsword: {silver: 200}
    great-sword: {silver: 300}
    club: {silver: 5}
    quarterstaff: {silver: 20}
    hand-axe: {silver: 25}
    great-club: {silver: 50}
    mace: {silver: 100}
    battleaxe: {silver: 100}
    great-axe: {silver: 150}
    great-hammer: {silver: 250}
    buckler: {silver: 50}
    heater-shield: {silver: 150}
    target-shield: {silver: 150}
    round-shield: {silver: 300}
    kite-shield: {silver: 300}
    tower-shield: {silver: 300}
    sling: {silver: 5}
    short-bow: {silver: 75}
    light-crossbow: {silver: 150}
    long-bow: {silver: 200}
    heavy-crossbow: {silver: 350}
    furs: {silver: 20}
    leather: {silver: 30}
    gambeson: {silver: 30}
    studded: {silver: 100}
    ring: {silver: 100}
    scale: {silver: 300}
    brigandine: {silver: 300}
    chain: {silver: 400}
    mail: {silver: 600}
    plated-mail: {silver: 700}
    full-plate: {silver: 800}

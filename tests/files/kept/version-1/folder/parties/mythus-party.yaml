version: 1
party: mythus party
rules: mythus
fighters:
  - name: Zoë
    is: zoë
    wear: {damage: 21}
content:
  fighters:
    zoë:
      name: Zoë
      look: {garb: mail, head: long-hair}
      muscular: {cap: 17, pow: 16, spd: 16}
      neural: {cap: 15, pow: 14, spd: 16}
      steep: 61
      perception: 40
      weapons: [long-sword, mace]
      armor: mail

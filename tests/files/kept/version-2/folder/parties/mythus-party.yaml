version: 1
party: mythus party
rules: mythus
fighters:
  - is: zoë
    wear: {damage: 21}
  - name: Ysolt
    is: knight
    wear: {damage: 2}
  - {name: Varro, is: duellist}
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

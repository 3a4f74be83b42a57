rules: mythras
campaign:
  prices:
    scimitar: {silver: 170}
  events:
    the-goose:
      text: A goose held the bridge, and looked at {who}.
      needs: {quirks: [hothead]}
      choices:
        - label: Fight it
          test: combat
          then: {text: "{who} prevailed, narrowly.", epithet: Goosebane}
          otherwise: {text: "{who} does not discuss it.", wound: light}
        - {label: Go round, then: {text: It watched them go., days: 1}}

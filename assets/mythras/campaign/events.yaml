# What is met on the road. {who} is the one of the company whom the event, or the choice, is about.
rules: mythras
campaign:
  events:
    the-mired-cart:
      text: A wine cart lay sunk to the axles, and its owner had got as far as praying.
      choices:
        - label: Put a shoulder to it
          test: brawn
          then: {text: "{who} heaved it out in one go. The merchant paid before he could think better of it.", silver: 70}
          otherwise: {text: "The cart came out, and then went back in, on top of {who}.", wound: serious}
        - label: Unload it, cask by cask
          then: {text: "It took all day, and one cask fewer went back on. Everyone felt the better for it.", days: 1, healing: 3, silver: 25}
        - label: Wish him luck
          then: {text: They could hear him revising his prayer for half a mile.}
    the-gibbet:
      text: A man hung in irons at the crossroads, in a very good helmet. He asked, politely, for water.
      choices:
        - label: Break the lock
          then: {text: "He had deserted from somewhere, and was glad to have something new to belong to.", recruit: deserter, foes: 1}
        - label: Trade him water for the helmet
          then: {text: "He said that it had only been keeping the rain off, and he could do with some.", gear: [studded:head]}
        - label: Ask what he did
          test: insight
          then: {text: "{who} listened well. He had been turnkey at {stronghold}, and the key was still in his boot.", advantage: postern}
          otherwise: {text: "He told them at length. It was dark before {who} saw that none of it was true.", days: 1}
    the-swollen-river:
      text: Rain in the hills had taken the bridge away, and left the toll-keeper.
      choices:
        - label: Let {who} read the water
          needs: {pasts: [ferryman]}
          then: {text: "{who} looked at it, spat, and walked across with dry knees. They were on the enemy a day early.", foes: -1}
        - label: Swim a rope over
          test: swim
          then: {text: "{who} came up on the far side, blue and famous.", rolls: 1, epithet: the Otter}
          otherwise: {text: "The river returned {who} a furlong down, by way of several rocks.", wound: serious}
        - label: Go round by the next bridge
          then: {text: That one had a toll-keeper too., days: 2}
    the-plague-house:
      text: There was a red cross on the farmhouse door, and a child at the window who did not wave.
      choices:
        - label: Send {who} in
          needs: {pasts: [barber, novice], quirks: [gentle-hands]}
          then: {text: "It was only measles. {who} sat up with them, and the father swore that the whole parish would hear of it.", days: 1, advantage: militia}
        - label: Leave food and dressings at the gate
          costs: 20
          then: {text: "In the morning the basket had gone, and a luck-stone lay in its place. {who} kept it.", dressings: -2, changes: {luck: 1}}
        - label: Keep to the far side of the road
          then: {text: Nobody had much to say at supper.}
    dice-with-a-quartermaster:
      text: "{who} had found a game at the inn, and the man losing it was paymaster to {lord}."
      needs: {quirks: [gambler, lucky]}
      choices:
        - label: Stake the company’s purse
          costs: 80
          test: deceit
          then: {text: "By cockcrow {who} had won the garrison’s wages to midwinter.", silver: 200, advantage: unpaid}
          otherwise: {text: "It came out that the paymaster had only been losing on purpose."}
        - label: Take the winnings and go to bed
          then: {text: "{who} went, and spoke of it for weeks as one speaks of a lost love.", silver: 35}
    the-old-sergeant:
      text: An old soldier, minding geese, watched the company go by and told it exactly what was wrong with it.
      choices:
        - label: Stay two days, and be drilled
          then: {text: "She picked on {who} throughout. It was the making of {who}.", days: 2, changes: {combat: 7}, rolls: 1}
        - label: Buy her old shield
          costs: 50
          then: {text: She had been keeping the goose feed in it., gear: [heater-shield]}
        - label: March on, in step
          then: {text: "“Left,” she called after them. “The other one.”"}
    the-barrow:
      text: A landslip had opened a barrow, and something inside it caught the light.
      choices:
        - label: Crawl in
          test: willpower
          then: {text: "{who} came out with a dead king’s coat, and would not say what he had said.", gear: [scale:torso], epithet: Barrow-Wise}
          otherwise: {text: "{who} came out much faster than going in, and has not slept well since.", wound: light, changes: {willpower: -10}}
        - label: Have {who} say the words, and close it
          needs: {pasts: [novice]}
          then: {text: "{who} remembered all of it. That night everyone slept like children, and woke mended.", healing: 7}
        - label: Let the dead keep it
          then: {text: It glinted at their backs all the way down the hill.}
    the-snared-huntress:
      text: A woman lay in the bracken with her leg in one of {lord}’s man-traps, and an arrow on the string.
      choices:
        - label: Force the jaws
          test: brawn
          then: {text: "{who} held them open with bleeding hands. “{stronghold},” she said. “I’ll be there.”", advantage: huntress}
          otherwise: {text: "It opened, and shut again on {who}. She got clear, and limped off swearing to repay it.", wound: serious, advantage: huntress}
        - label: Fetch a smith
          costs: 30
          then: {text: "The smith was a day away, and dear. She said that she paid her debts.", days: 1, advantage: huntress}
        - label: Back away slowly
          then: {text: The arrow followed them out of sight.}
    the-wedding:
      text: The road ran through the middle of a wedding, and the bride’s mother would not hear of their going round.
      choices:
        - label: Stay and dance
          then: {text: "There was goose, and a feather bed for the wounded. {who} was proposed to twice.", days: 1, healing: 5}
        - label: Let {who} give the toast
          needs: {quirks: [charmer, vain]}
          then: {text: "{who} spoke of {lord}, and of what free people do. By the end the groom was asking for a spear.", advantage: militia}
        - label: Enter the wrestling
          test: unarmed
          then: {text: "{who} threw the miller, and won a pig, which was sold back to the miller.", silver: 50}
          otherwise: {text: "The miller sat on {who} until the speeches.", wound: light}
    the-sentry:
      text: One of the enemy’s sentries was asleep under a hedge, with his boots off.
      choices:
        - label: Creep up on him
          test: stealth
          then: {text: "{who} left him tied to a gate, and nobody gave the alarm.", foes: -1}
          otherwise: {text: "{who} trod on the boots. He ran barefoot, and came back with a friend.", foes: 1}
        - label: Give him a wide berth
          then: {text: It seemed a pity to wake him.}
    a-letter-from-home:
      text: A pedlar had carried a letter for {who} through three counties. The farm was failing, and could someone come.
      choices:
        - label: Send silver instead
          costs: 80
          then: {text: "{who} said nothing at the time, but has fought like two ever since.", changes: {combat: 5, willpower: 15}, epithet: the Beholden}
        - label: Let {who} go home
          then: {text: "{who} left everything behind, savings included, and did not look round until the top of the hill.", leaves: true, silver: 120}
        - label: A contract is a contract
          then: {text: "{who} folded the letter very small.", changes: {willpower: -15}}
    the-provost:
      text: A provost with a list stopped the company on the road, and looked for some time at {who}.
      needs: {pasts: [deserter, poacher]}
      choices:
        - label: Help him with his spelling
          costs: 50
          then: {text: "On reflection, the name on the list was quite a different one."}
        - label: Brazen it out
          test: deceit
          then: {text: "{who} wept to hear of a twin gone so much to the bad. The provost gave something for the family.", silver: 20, rolls: 1}
          otherwise: {text: "{who} was flogged at the cart’s tail, and handed back.", wound: serious}
        - label: Take to the woods
          then: {text: They lay two days in a charcoal pit., days: 2}
    the-armourers-widow:
      name: The armourer’s widow
      text: An armourer’s widow was selling up, and did not know what anything was worth.
      choices:
        - label: Pay what she asks
          costs: 60
          then: {text: "It was a shameful bargain, and it fitted beautifully.", gear: [studded:torso]}
        - label: Tell her, and pay fairly
          costs: 220
          then: {text: "She went into the back, and brought out the one that he had been making for himself.", gear: [chain:torso]}
        - label: Write her out a price list
          then: {text: She gave them a bag of clean linen for their trouble., dressings: 4}
    the-hot-spring:
      text: Steam was rising from a pool among the rocks, hung about with the crutches of the cured.
      choices:
        - label: Soak for two days
          then: {text: "They came out pink, sulphurous and very nearly whole.", days: 2, healing: 12}
        - label: Fish out the offerings
          test: swim
          then: {text: "{who} came up with both fists full, and a feeling of being watched.", silver: 110, changes: {luck: -1}}
          otherwise: {text: "It was a great deal hotter at the bottom, {who} reported.", wound: light}
        - label: Fill the bottles, and go on
          then: {text: "It tasted of eggs, so it was probably doing good.", healing: 1}
    the-challenge:
      text: A young knight had sworn to let nobody over the footbridge, and {who} had already taken it personally.
      needs: {quirks: [hothead, vain, stubborn], pasts: [fencer]}
      choices:
        - label: Let them fight
          test: combat
          then: {text: "{who} put him in the stream in three passes. He gave up his sword, and asked for lessons.", gear: [longsword], rolls: 2, epithet: Bridge-Breaker}
          otherwise: {text: "He turned out to be rather good. {who} was carried over with his compliments.", wound: serious, rolls: 1}
        - label: Wade across beside it
          then: {text: "The stream was ankle deep. {who} sulked until the next morning.", changes: {willpower: -5}}
    the-bishops-deer:
      name: The bishop’s deer
      text: The bread had run out, and a park full of deer was looking at them over a wall.
      choices:
        - label: Look the other way while {who} takes a walk
          needs: {pasts: [poacher], quirks: [owl-eyed]}
          then: {text: "{who} was gone an hour. They ate for three days, and sold the rest to the bishop’s cook.", silver: 50, healing: 3}
        - label: Try for one anyway
          test: stealth
          then: {text: "{who} got a fat doe over the wall, unseen.", healing: 3}
          otherwise: {text: "{who} met the keeper, the keeper’s dog and the magistrate, in that order.", wound: light, silver: -40}
        - label: Buy turnips
          then: {text: The deer watched them eat., silver: -15}
    the-carrier:
      text: A carrier with a load for {stronghold} asked if he might travel with them, the roads being so full of ruffians.
      choices:
        - label: Get at the load by night
          test: stealth
          then: {text: "It was crossbow strings. {who} soaked every one in brine, and packed them up again.", advantage: bowstrings}
          otherwise: {text: "His dog was a light sleeper. He whipped up, and spread the word of who was coming.", foes: 1}
        - label: Be the ruffians
          then: {text: "He said that he might have known, and told everyone he met.", silver: 120, foes: 1}
        - label: See him safe, for a fee
          then: {text: He recommended them warmly to the enemy., silver: 40}
    the-runaway:
      text: A drover’s child had been following for two days, with a spear cut down from a hay fork and then a real one.
      choices:
        - label: Find room by the fire
          then: {text: "Grown, on a closer look, and already better at mornings than any of them.", recruit: drover}
        - label: Walk the child home
          then: {text: "The family wept, and pressed on them a cheese and all that was in the jug.", days: 1, silver: 60}
        - label: Throw stones until it stops
          then: {text: "{who} threw wide, but it served."}
    the-fog:
      text: Fog came down so thick that the rear of the company could only be heard.
      choices:
        - label: Follow {who} by the green roads
          needs: {pasts: [drover], quirks: [nosy, owl-eyed]}
          then: {text: "{who} brought them out behind the enemy, close enough to smell the porridge.", situation: {ambush: company}, rolls: 1}
        - label: Press on
          test: perception
          then: {text: "{who} kept the wind on one cheek, and found the way. The fog came too.", situation: {fog: true}}
          otherwise: {text: They found the enemy by walking into them., situation: {ambush: enemy}}
        - label: Sit it out
          then: {text: "When it lifted they were forty paces from an inn.", days: 1}
    the-beacon-keeper:
      text: The woman who kept {lord}’s beacon had not been paid since spring, and mentioned it twice.
      choices:
        - label: Make up her wages
          costs: 120
          then: {text: She said that it was shocking how damp the wood got up there., advantage: beacon}
        - label: Have {who} see to the post
          needs: {pasts: [woodcutter], quirks: [ox]}
          then: {text: "{who} needed eleven strokes. She held the coats.", advantage: beacon, days: 1}
        - label: Sympathise
          then: {text: She said that she could not eat that.}
    the-bad-tooth:
      text: "{who} had a face like a turnip, and had kept the whole camp awake for three nights."
      needs: {}
      choices:
        - label: "{who} has the pliers"
          needs: {pasts: [barber]}
          then: {text: "{who} had it out before the patient had finished refusing, and drew six more in the next village.", silver: 45}
        - label: Try string and a door
          test: endurance
          then: {text: "{who} never made a sound, and has feared nothing since.", changes: {endurance: 8}}
          otherwise: {text: "The door came off. {who} was underneath.", wound: light}
        - label: Find a proper tooth-drawer
          then: {text: He had a drummer to cover the noise., days: 1, silver: -10}
    the-old-battlefield:
      text: The road crossed a field where somebody had lost a war. The crows were too fat to fly.
      choices:
        - label: Pick it over
          test: perception
          then: {text: "Others had been first, but {who} thought to look under the horses.", gear: [ring:arms, mace]}
          otherwise: {text: "All that {who} found was a caltrop.", wound: light}
        - label: Bury them
          then: {text: "One was not dead, and having thought it over for some days, wanted a different employer.", days: 2, recruit: hoplite}
        - label: Read how it was lost
          then: {text: "{who} walked the lines where they lay, and learned something about flanks.", rolls: 1}
    the-burning-mill:
      text: The mill was well alight, and the miller was running in and out with sacks. His wife was shouting about the loft.
      choices:
        - label: Go up to the loft
          test: athletics
          then: {text: "{who} came down the hoist rope with a boy under one arm. The village will not forget it.", advantage: militia, epithet: the Singed}
          otherwise: {text: "The boy jumped, and was caught. {who} came down with the floor.", wound: serious, advantage: militia}
        - label: Help with the sacks
          then: {text: "The boy got himself down. The miller paid by the sack, and his wife looked at them all.", silver: 70}
    the-relic-seller:
      text: A friar was selling the finger of Saint Orm, proof against edged weapons. He had several.
      choices:
        - label: Buy one
          costs: 45
          then: {text: "{who} wears it on a string, and it is odd how things have gone since.", changes: {luck: 1}}
        - label: Let {who} have a word
          needs: {pasts: [watchman, novice]}
          then: {text: "{who} knew him of old. He made a donation to the company, and left by the window.", silver: 75}
        - label: Count the fingers aloud
          then: {text: "“He was a very generous saint,” said the friar."}
    the-envoy:
      text: A herald brought a purse from {lord}, who wished only that the company should take its time.
      choices:
        - label: Take it, and dawdle
          then: {text: "They were seen to admire several churches.", silver: 220, days: 4}
        - label: Take it, and lie
          test: deceit
          then: {text: "{who} swore on a number of things. They marched as soon as he was out of sight.", silver: 220}
          otherwise: {text: "He looked at {who}, put the purse away, and rode ahead to warn them.", foes: 1}
        - label: Send it back with a turnip in it
          then: {text: "It was {who}’s idea, and the company walked taller for a week.", changes: {willpower: 10}, rolls: 1}
    the-night-watch:
      text: "{who} woke everyone at midnight, being certain that something was wrong and unable to say what."
      needs: {quirks: [wary, ill-starred, nosy], pasts: [watchman]}
      choices:
        - label: Move the camp
          then: {text: "At dawn the old camp was full of arrows, and one of the enemy had fallen down the latrine.", days: 1, foes: -1}
        - label: Go back to sleep, and let {who} look
          test: perception
          then: {text: "{who} came back with a spy’s crossbow, and without the spy.", gear: [light-crossbow], epithet: the Sleepless}
          otherwise: {text: "In the morning the cash box was lighter, and {who} was unbearable.", silver: -70}
    the-last-of-the-city:
      text: A beggar at a shrine saw the shield that {who} carried, stood up straight, and gave the old salute.
      needs: {pasts: [hoplite]}
      choices:
        - label: Sit with him a day
          then: {text: "They went through the streets of it together, house by house. He left {who} his greaves.", days: 1, gear: [scale:legs]}
        - label: Return it, and give him something
          costs: 15
          then: {text: "{who} marched the rest of that day as if there were a city behind.", changes: {willpower: 15, combat: 3}}
        - label: Not know him
          then: {text: He held the salute until they had gone.}

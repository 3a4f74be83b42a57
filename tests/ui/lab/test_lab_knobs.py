"""A referee settles a horse against a spear, by the mouse."""

import time

from tests.ui.lab.lab_hands import LabHands


def test_a_horseman_is_made_charges_a_set_spear_and_the_fight_is_counted_in_the_background():
    hands = LabHands.in_lab()
    for row, choice in (
        ("Weapon", "Very Long:Lance"),
        ("Shield", "Shields:Kite shield"),
        ("Mount", "Mounts:Horse"),
    ):
        hands.click(row)
        hands.click(choice)
    assert hands.place_of("Ward:more")[1] < hands.place_of("Remove")[1] < 720
    hands.drag((11, 8), (8, 8))
    hands.click("Charge:more")
    hands.click("edit:aldric")
    hands.click("Set spear:more")
    assert "Vesk can charge Aldric with the lance" in hands.lab.caption
    assert "counterattack" in hands.lab.caption
    assert not hands.text_faults()

    duel = hands.lab.duels[0]
    duel.odds.battles = 3
    hands.click("page:mythras:duel")
    assert "Fighting it out" in hands.words
    patience = time.monotonic() + 120
    while "3 of 200 fights" not in hands.words:
        assert time.monotonic() < patience
        if hands.app.update(0.1):
            hands.app.draw()
        time.sleep(0.02)
    assert "Too close to call" in hands.words
    assert not hands.text_faults()

    hands.click("Set spear:less")
    assert "Fighting it out" in hands.words
    hands.click("Shield")
    hands.click("Shields:Buckler")
    assert hands.app.toast == "Aldric’s longspear takes both hands."
    hands.lab.leave()

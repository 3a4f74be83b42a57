"""Ways into a campaign's screens."""

from game.campaign.state import Phase


def found_company(hands, folder=None, seed=7, choices=()):
    hands.click("The Company")
    hands.app.scene.seed = seed
    for name in (*choices, "Set out"):
        hands.click(name)
    return hands.app.scene.session


def march(hands, folder=None):
    """To the selected contract's battle, taking the first choice of any event."""
    session = hands.app.scene.session
    hands.click("March")
    if session.view.phase is Phase.EVENT:
        hands.press("1")
    hands.click("To battle")

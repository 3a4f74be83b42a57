"""The two windows of docs/tuesday.md, staged for their pictures."""

from __future__ import annotations

import pygame

from game.api import Match
from game.core.questions import Intent
from game.files.creature_import import read_export
from game.files.folders import user_folder
from game.files.scenario.reader import load_scenario
from game.match.real_dice import DiceMode
from game.ui.app import App
from game.ui.battle.players_screen import PlayersScene
from game.ui.play.seating import dice_for
from game.ui.routes import Routes
from tools.staging import PICTURES, attack, show

_AMBUSH = """\
title: Ambush
rules: mythras
map: forest
sides:
  - name: The Grey Band
    heroes: true
    fighters: [{name: Ann, is: swordsman, at: [5, 7]}, {is: archer, at: [5, 6]}]
  - name: Goblin raiders
    alarm: {raised_by: casualty}
    fighters:
      - {is: barrow-walker, at: [9, 6], hidden: true}
      - {is: goblin, at: [20, 7]}
      - {is: wolf, at: [19, 8], arrives: alarm}
"""


def referee(app: App) -> None:
    scene = show(app, _overruled())
    scene.referee.open()
    scene.referee.desk.chosen = "barrow-walker"


def players(app: App) -> None:
    match, first = _overruled(), App(pygame.Surface(app.surface.size), Routes)
    attack(match, "barrow-walker")
    dice = [48, 7, 2, 12]
    while (question := match.question) and not question.turn:
        wanted = (each for each in question.options if each.verb == "press-advantage")
        option = next(wanted, None) or question.first(Intent.PASS)
        match.answer(dice.pop(0) if question.rolls else (option or match.suggest()).id)
    show(first, match)
    app.switch(scene := PlayersScene(app, first))
    scene.update(0)
    assert scene.battle
    scene.battle.board.wait_for_painting()
    scene.battle.pin("barrow-walker")


def _overruled() -> Match:
    read_export(PICTURES.parent / "tuesday" / "barrow-walker.json").install()
    (path := user_folder() / "ambush.yaml").write_text(_AMBUSH, encoding="utf-8")
    match = Match.begin(load_scenario(path), {}, 1)
    match.seat_referee()
    match.real_dice = dice_for(match, DiceMode.PLAYERS)
    for initiative in (10, 3):
        match.answer(initiative)
    match.amend("roll", fighter="ann", skill="perception", against="barrow-walker", against_skill="stealth")
    match.answer(90)
    match.answer("keep-luck")
    match.amend("reveal", fighter="barrow-walker")
    match.amend("move", fighter="barrow-walker", cell=(6, 7), note="It bursts from the mound")
    return match

"""No stored field changes unseen, and no value of a released save is lost. See docs/save-format.md."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import game
from game.core import storage
from game.core.display.view import View
from game.core.migration import Migration, convert, drop, rename, values_at
from game.files.saves.records import migrated, read_json, read_record
from game.match.stored_setup import StoredSetup
from game.match.timeline import Timeline
from game.rules import SYSTEMS, ruleset
from game.ui.play.running_orders import RunningOrders
from tools.saves.comparing import breaches, fate_of
from tools.saves.coverage import alike, unfolded, unused, values_of
from tools.saves.fields import parsed, text_of
from tools.saves.formats import FOLDER, FORMATS, todays_fields

HERE = Path(__file__).parent
MEND = "see 'Renaming a stored field' in docs/save-format.md"
every_version = pytest.mark.parametrize(
    "version", sorted(int(path.name.removeprefix("version-")) for path in HERE.glob("version-*"))
)
every_format = pytest.mark.parametrize("name", FORMATS)
every_system = pytest.mark.parametrize("system", SYSTEMS)


@cache
def released_fields(version, name):
    return parsed((HERE / f"version-{version}" / "fields" / f"{name}.txt").read_text("utf-8"))


def full_save(version, system):
    return HERE / f"version-{version}" / "full" / f"{system}.json"


def stored_again(path):
    """A save's JSON after every part of it has been through today's classes."""
    record = read_record(path)
    setup = record.setup.restore()
    data = record.model_dump(mode="json") | {"setup": StoredSetup.of(setup).model_dump(mode="json")}
    views = TypeAdapter(list[View]).dump_python(record.views, mode="json")
    for step, view in zip(data["steps"], views, strict=True):
        step.update(view=view, state=step["state"] and storage.dump(storage.restore(setup, step["state"])))
    return data


def losses(given, kept, path=""):
    """Where `kept` lacks or differs from what was given. It may hold more: fields added with a default."""
    if isinstance(given, dict) and isinstance(kept, dict):
        unknown = [f"{path}.{key} is not known" for key in given if key not in kept]
        return unknown + [
            x for key in given if key in kept for x in losses(given[key], kept[key], f"{path}.{key}")
        ]
    if isinstance(given, list) and isinstance(kept, list) and len(given) <= len(kept):
        return [x for i, item in enumerate(given) for x in losses(item, kept[i], f"{path}.{i}")]
    same = given == kept and isinstance(given, bool) == isinstance(kept, bool)
    return [] if same else [f"{path} was {given!r} and is {kept!r}"]


def lost_values(version, system):
    """The fields whose values are not found where the migrations say that they go."""
    old, new = read_json(full_save(version, system)), stored_again(full_save(version, system))
    lost = []
    for path, field in (released_fields(version, "record") | released_fields(version, system)).items():
        target, converted = fate_of(path, version, system)
        if target is None or {"object", "any"} & set(field.types) or path.endswith("<key>"):
            continue
        if path == "steps.*.state":  # Its keys are the system's fields, which are each followed on their own.
            continue
        was = values_of([unfolded(old)], path)
        if converted:
            holds = (
                bool({"list", "map", "row"} & set(field.types)) or not was or bears_on_result(old, path, was)
            )
        elif "row" in field.types:  # A row may have gained a last column, with a default.
            now = values_of([new], target)
            holds = len(was) == len(now) and not losses(was, now)
        else:
            holds = list(map(outline, was)) == list(map(outline, values_of([new], target)))
        if not holds:
            lost.append(path)
    return lost


def outline(value):
    """What a container holds is compared under its own path."""
    if isinstance(value, dict):
        return list(value)
    nested = isinstance(value, list) and value and isinstance(value[0], (dict, list))
    return len(value) if nested else value


def bears_on_result(old, path, values):
    """Whether a conversion takes notice of this field: with its values shuffled, the result is another."""
    if not path.startswith("state.") or len({json.dumps(value) for value in values}) == 1:
        return True
    other, (owner, _, name) = deepcopy(old), f"steps.*.{path}".rpartition(".")
    shifted = iter([*values[1:], values[0]])
    for each in values_at(other, owner):
        keys = range(len(each)) if isinstance(each, list) else list(each or ())
        for key in (key for key in keys if name in ("*", str(key))):
            each[key] = next(shifted)
    return migrated(other) != migrated(old)


@every_format
def test_the_committed_list_of_stored_fields_is_todays(name):
    committed = (FOLDER / f"{name}.txt").read_text("utf-8")
    assert committed == text_of(todays_fields(name)), f"run: python tools/schemas.py {name}"


@every_version
@every_format
def test_no_released_field_is_gone_or_changed_without_a_migration(version, name):
    old = released_fields(version, name)
    fates = {path: fate_of(path, version, name) for path in old}
    assert list(breaches(old, todays_fields(name), fates)) == [], MEND


@every_version
@every_format
def test_the_full_saves_use_every_field_and_tell_each_from_the_others(version, name):
    saves = [unfolded(read_json(full_save(version, each))) for each in SYSTEMS if name in (each, "record")]
    fields = released_fields(version, name)
    assert len(fields) > 100
    assert (unused(fields, saves), alike(fields, saves)) == ([], [])


@every_version
@every_system
def test_a_full_save_opens(version, system):
    match = game.load(full_save(version, system))
    assert (match.over, match.notices) == (True, [])


@every_version
@every_system
@pytest.mark.parametrize("folder", ["full", "."])
def test_todays_classes_know_every_key_of_a_migrated_save_and_store_it_as_it_was(version, system, folder):
    path = HERE / f"version-{version}" / folder / f"{system}.json"
    assert losses(unfolded(migrated(read_json(path))), stored_again(path)) == [], MEND


@every_version
@every_system
def test_every_value_is_where_the_migrations_say_it_goes(version, system):
    assert lost_values(version, system) == [], MEND


@every_version
@every_system
def test_a_migrated_state_is_the_one_that_the_same_play_gives_today(version, system):
    """This catches two fields renamed to each other's place. It goes as far as no rule has been corrected."""
    record = read_record(HERE / f"version-{version}" / f"{system}.json")
    setup, first = record.setup.restore(), record.steps[0]
    timeline = Timeline(storage.restore(setup, first.state), first.answered, first.rolled)
    with suppress(ValueError):
        timeline.replay(answer for step in record.steps for answer in step.answers)
    starts = [*(start for _, start in timeline.finished_steps(0)), timeline.start]
    for stored, step, start in zip(record.steps, timeline.steps, starts, strict=False):
        assert losses(stored.state or {}, storage.dump(start)) == []
        then, now = ([(e.kind, e.amount, e.cells) for e in each.events] for each in (stored, step))
        if then != now:
            break


@every_version
def test_the_screen_takes_up_every_kind_of_running_order(version):
    stored, orders = read_record(full_save(version, "mythwatch")).errands, RunningOrders()
    orders.restore(stored)
    assert len(stored) == 3 and losses(stored, orders.stored()) == []


class TestTheChecksBite:
    """Each spoils Mythwatch's own migration with a last step."""

    @pytest.fixture
    def spoil(self, monkeypatch):
        battle = ruleset("mythwatch").battle_type
        own = battle.migrations.get(1, Migration())

        def spoil(*edits, secretly=lambda state: None):
            class Spoiled(Migration):
                def __call__(self, state):
                    state = deepcopy(super().__call__(state))
                    secretly(state)
                    return state

            monkeypatch.setattr(battle, "migrations", {**battle.migrations, 1: Spoiled(*own.edits, *edits)})

        return spoil

    def test_a_value_lost_on_the_way(self, spoil):
        spoil(secretly=lambda state: state["ledger"].pop("rounds_over"))
        assert lost_values(1, "mythwatch") == ["state.ledger.rounds_over"]

    def test_two_flags_swapped(self, spoil):
        def swap(state):
            for fighter in state["fighters"].values():
                fighter["hero"], fighter["steed"] = fighter["steed"], fighter["hero"]

        spoil(secretly=swap)
        assert lost_values(1, "mythwatch") == ["state.fighters.*.hero", "state.fighters.*.steed"]

    def test_a_conversion_that_ignores_its_value(self, spoil):
        spoil(convert("fighters.*.facing", lambda _: 0))
        assert lost_values(1, "mythwatch") == ["state.fighters.*.facing"]

    def test_a_rename_to_a_name_that_no_class_knows(self, spoil):
        spoil(rename("fighters.*.facing", "fighters.*.heading"))
        path = full_save(1, "mythwatch")
        assert "heading is not known" in losses(unfolded(migrated(read_json(path))), stored_again(path))[0]

    def test_but_a_field_may_be_dropped_openly(self, spoil):
        spoil(drop("fighters.*.facing"))
        assert lost_values(1, "mythwatch") == []


@pytest.mark.parametrize(
    ("today", "breach"),
    [
        ('a: int 1..9 = 2\nb: "x" | "y"', None),
        ('a: float 0.. | null = 2\nb: "x" | "y" | "z" = "x"\nc: int = 0', None),
        ('b: "x" | "y"', "a is gone"),
        ('a: int 1..8 = 2\nb: "x" | "y"', "a can no longer be int 1..9"),
        ('a: int 1..9 = 3\nb: "x" | "y"', "a had the default 2, and now has 3"),
        ('a: int 1..9 = 2\nb: "x" | "z"', 'b can no longer be "y"'),
        ('a: int 1..9 = 2\nb: "x" | "y"\nc: int', "c is new, with no default"),
    ],
)
def test_a_format_may_widen_but_not_narrow(today, breach):
    released = parsed('a: int 1..9 = 2\nb: "x" | "y"')
    assert list(breaches(released, parsed(today))) == ([breach] if breach else [])

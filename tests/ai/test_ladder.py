from tools import ladder


def test_the_ladder_puts_the_tables_that_it_prints_into_the_manual(tmp_path, capsys):
    page = tmp_path / "opponents.md"
    page.write_text(before := ladder.PAGE.read_text(encoding="utf-8"), encoding="utf-8")
    sizes = [
        "--recruit",
        "2",
        "--veteran",
        "2",
        "--equals",
        "0",
        "--master",
        "0",
        "--each",
        "0",
        "--sides",
        "0",
    ]
    ladder.main([*sizes, "--rules", "mythcraft", "--jobs", "1", "--write", str(page)])
    printed, after = capsys.readouterr().out, page.read_text(encoding="utf-8")
    assert "| recruit v random | mythcraft | 2 |" in printed
    assert "| veteran v recruit | mythcraft | 2 |" in printed
    assert (
        after.split("<!-- ladder -->\n")[1]
        == f"{printed}<!-- /ladder -->{before.split('<!-- /ladder -->')[1]}"
    )


def test_the_seats_swap_sides_from_one_battle_to_the_next(monkeypatch):
    seated = []
    monkeypatch.setattr(
        ladder, "players_for", lambda seats, real=ladder.players_for: seated.append(seats) or real(seats)
    )
    for number in range(2):
        ladder.play("mirror-mythcraft", ("recruit", "random"), 1, number)
    assert seated == [{"west": "recruit", "east": "random"}, {"west": "random", "east": "recruit"}]


def test_losses_are_counted_over_every_scenario_of_a_system(monkeypatch, capsys):
    monkeypatch.setattr(ladder, "play", lambda _, __, ___, number: ladder.Bout(1, (0, 0.5, 1, 1)[number]))
    nothing_else = [
        word for rung in ("recruit", "veteran", "equals", "master", "each") for word in (f"--{rung}", "0")
    ]
    ladder.main([*nothing_else, "--sides", "4", "--rules", "beldora", "--jobs", "1"])
    assert "| beldora | 24 | 25.0% |" in capsys.readouterr().out


def test_a_row_gives_the_median_length_of_its_battles(monkeypatch, capsys):
    def play(_, __, ___, number):
        return ladder.Bout(1, lengths=[(40, 900, 57)[number]], seconds=[0.001])

    monkeypatch.setattr(ladder, "play", play)
    nothing_else = [
        word for rung in ("recruit", "veteran", "sides", "master", "each") for word in (f"--{rung}", "0")
    ]
    ladder.main([*nothing_else, "--equals", "3", "--rules", "mythus", "--jobs", "1"])
    assert "| veteran v veteran | mythus | 3 |  |  | 0.0% | 57 | 1.0 ms |" in capsys.readouterr().out

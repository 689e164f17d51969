from tests.crossings.playing import clear, stored_layout


def test_hints_stay_sure_on_a_no_guess_board_after_a_lost_life_and_the_win_is_not_ranked(
    server, host_on
):
    host = host_on(preset="medium", lives=2, no_guess=True)
    host.open(0)
    layout = stored_layout(host, server)
    hit = host.open(layout.index("*"))
    assert (hit["values"], hit["status"], "solution" in hit) == ("X", "playing", False)
    for _ in range(3):
        hint = host.ask("hint")
        assert (hint["chance"], layout[hint["cell"]]) == (0, ".")
        host.open(hint["cell"])
    last = clear(host, layout)
    route = f"/api/replays/{last['replay']}"
    result = host.guest.http.get(f"{route}/result").json()
    assert (result["status"], result["assisted"]) == ("won", True)
    assert not result["ranked"] and not result["personal_best"]
    assert host.guest.http.get(f"{route}/review?move=1").json()["cell"] == layout.index("*")
    again = host.ask("new_game")
    assert (again["lives"], again["no_guess"], again["assisted"]) == (2, True, False)

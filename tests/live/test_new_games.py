from tests.live.rooms import stored
from tests.support.boards import K_SOLUTION, K_WIN


def test_everyone_gets_the_snapshot_of_a_new_game_in_their_own_role(host, join):
    friend, watcher = join(host), join(host, "watch")
    host.open(20)
    answer = host.ask("new_game", preset="medium", lives=2)
    assert (answer["game"], answer["seq"], answer["width"], answer["lives"]) == (2, 0, 16, 2)
    assert friend.next_of("snapshot").items() >= {"role": "player", "by": host.you}.items()
    assert watcher.next_of("snapshot").items() >= {"role": "spectator", "you": None}.items()
    assert friend.cells == watcher.cells == ["#"] * 256


def test_a_new_game_without_settings_repeats_them_on_new_mines(host_on):
    host = host_on(width=20, height=10, mines=99, lives=2)
    for corner in (0, 19, 190, 199):
        assert host.open(corner)["values"][0] == "0"
        answer = host.ask("new_game")
        assert [answer[key] for key in ("width", "height", "mines", "lives")] == [20, 10, 99, 2]


def test_a_new_game_on_a_supplied_board_repeats_that_board(host):
    host.open(0)
    assert "solution" not in host.ask("new_game")
    assert host.open(*K_WIN)["solution"] == K_SOLUTION


def test_a_move_that_was_in_flight_leaves_the_new_board_untouched(host, join):
    friend = join(host)
    host.ask("new_game")
    assert friend.ask("open", cell=0, game=1)["code"] == "stale_game"
    assert stored(host).cells == ["#"] * 25


def test_only_the_host_may_start_a_new_game_before_the_end(host, join):
    friend = join(host)
    friend.open(20)
    assert friend.ask("new_game")["code"] == "not_host"
    assert host.ask("new_game")["game"] == 2


def test_after_the_end_any_player_may_and_two_at_once_start_one_game(host, join):
    ann, bob = join(host), join(host)
    ann.open(0)
    assert ann.ask("new_game", game=1)["game"] == 2
    assert bob.ask("new_game", game=1)["code"] == "stale_game"


def test_refused_settings_leave_the_game_as_it_was(host):
    host.open(20)
    assert host.ask("new_game", width=5, height=5, mines=12)["code"] == "too_many_mines"
    assert host.open(4)["seq"] == 2

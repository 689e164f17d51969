from tests.support.boards import K_SOLUTION, K_WIN


def test_a_game_is_won_over_a_socket_and_a_watcher_sees_it(new_guest):
    guest = new_guest()
    room = guest.create_room()
    player, watcher = guest.enter(room["play"]), new_guest().enter(room["watch"])
    assert player.open(*K_WIN)["solution"] == K_SOLUTION
    watcher.read_until(lambda: watcher.status == "won")
    assert watcher.cells == player.cells

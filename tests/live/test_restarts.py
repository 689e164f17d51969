from tests.live.rooms import present
from tests.support.boards import K_SOLUTION


def test_kill_9_loses_no_answered_move_and_unanswered_ones_are_applied_once(start_server, host_on):
    server = start_server()
    host = host_on(server)
    host.open(20)
    moves = [(kind, f"m{number}") for number, kind in enumerate(("flag", "unflag") * 50)]
    for kind, request_id in moves:
        host.send(kind, cell=0, id=request_id)
    answered = host.answer("m10")["seq"]
    server.kill()
    server.start()
    back = host.guest.enter(host.links["play"])
    assert (back.you, back.snapshot["role"]) == (host.you, "host")
    assert back.seq >= answered
    for kind, request_id in moves:
        back.ask(kind, cell=0, id=request_id)
    assert back.seq == 101
    assert back.open(4, 1, 24)["solution"] == K_SOLUTION


def test_a_game_gets_its_mines_after_a_restart_and_keeps_them_through_another(
    start_server, host_on
):
    server = start_server()
    host = host_on(server, preset="hard")
    host.ask("flag", cell=0)
    server.kill()
    server.start()
    second = host.guest.enter(host.links["play"])
    assert second.open(255)["values"][0] == "0"
    before = second.cells.copy()
    server.kill()
    server.start()
    third = host.guest.enter(host.links["play"])
    assert (third.cells, third.cells[0]) == (before, "F")
    while third.status == "playing":
        last = third.open(third.cells.index("#"))
    solution = "".join(last["solution"])
    assert solution.count("*") == 99
    assert all(solution[cell] == it for cell, it in enumerate(before) if it.isdigit())


def test_sigterm_answers_what_was_read_closes_with_4500_and_clears_presence(
    start_server, host_on, join
):
    server = start_server()
    host = host_on(server)
    watcher = join(host, "watch")
    for kind in ("flag", "unflag") * 100:
        host.send(kind, cell=0)
    host.send("hello")
    host.next_of("hello")
    assert server.terminate() == 0
    assert host.close_code() == watcher.close_code() == 4500
    assert host.seq == watcher.seq == 200
    server.start()
    newcomer = join(host)
    assert (newcomer.seq, present(newcomer)) == (200, {newcomer.you})
    assert "Traceback" not in server.log


def test_the_clock_of_a_long_game_comes_from_the_log(start_server, host_on):
    server = start_server()
    host = host_on(server)
    host.open(20)
    server.kill()
    server.evaluate("from django.db.models import F; Entry.objects.update(at=F('at') - 1_200_000)")
    server.start()
    back = host.guest.enter(host.links["play"])
    assert 1_200_000 <= back.snapshot["elapsed_ms"] <= back.open(4, 1, 24)["elapsed_ms"]
    result = server.evaluate("game = Game.objects.get(); print(game.status, game.elapsed_ms)")
    assert result == f"won {back.events[-1]['elapsed_ms']}"

from tests.live.rooms import present, seats, stored


def test_a_repeated_id_never_acts(host):
    host.ask("flag", cell=0, id="once")
    host.ask("unflag", cell=0)
    assert host.ask("flag", cell=0, id="once")["type"] == "noop"
    assert host.ask("open", cell=20, id="once")["type"] == "noop"
    assert stored(host).cells == ["#"] * 25


def test_a_repeat_that_arrives_with_its_original_never_acts(host):
    for request_id, kind in [("on", "flag"), ("off", "unflag")] * 20:
        host.send(kind, cell=0, id=request_id)
    assert host.open(20)["seq"] == 3


def test_two_guests_may_use_the_same_id(host, join):
    friend = join(host)
    assert host.ask("flag", cell=0, id="same")["type"] == "diff"
    assert friend.ask("flag", cell=2, id="same")["cells"] == [2]


def test_a_chord_that_changed_nothing_still_changes_nothing_when_resent_after_a_flag(host):
    host.open(5)
    lost = [("chord", 5, "chord"), ("flag", 1, "flag")]
    assert [host.ask(kind, cell=cell, id=it)["type"] for kind, cell, it in lost] == ["noop", "diff"]
    host.close()
    again = host.guest.enter(host.links["play"])
    assert [again.ask(kind, cell=cell, id=it)["type"] for kind, cell, it in lost] == ["noop"] * 2
    assert stored(host).status == "playing"


def test_a_resent_new_game_starts_no_second_one(host):
    host.ask("new_game", id="again")
    assert host.ask("new_game", id="again")["type"] == "noop"
    assert stored(host).game == 2


def test_moves_that_were_unanswered_when_a_socket_dropped_are_applied_once(host):
    moves = [(kind, f"m{number}") for number, kind in enumerate(("flag", "unflag") * 20)]
    for kind, request_id in moves[:25]:
        host.send(kind, cell=0, id=request_id)
    host.close()
    again = host.guest.enter(host.links["play"])
    for kind, request_id in moves:
        again.ask(kind, cell=0, id=request_id)
    assert (again.seq, again.cells[0]) == (40, "#")


def test_a_player_who_comes_back_has_the_same_seat_name_and_colour(host, join):
    friend = join(host)
    seat = seats(friend)[friend.you]
    friend.close()
    host.read_until(lambda: len(seats(host)) == 2 and present(host) == {host.you})
    join(host)
    back = friend.guest.enter(host.links["play"])
    assert seats(back)[back.you] == seat


def test_a_new_socket_that_opens_before_the_old_one_closes_keeps_its_player_present(host):
    newer = host.guest.enter(host.links["play"])
    host.open(20)
    host.close()
    assert newer.ask("rename", name="Ann")["type"] == "done"
    newer.read_until(lambda: seats(newer)[host.you]["name"] == "Ann")
    assert (newer.you, newer.seq, present(newer)) == (host.you, 1, {host.you})

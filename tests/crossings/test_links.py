from tests.live.rooms import invite, token_of


def test_links_replaced_while_redis_is_away_are_dead_on_every_process(
    start_server, redis, host_on, join, new_guest
):
    one, two = (start_server(REDIS_URL=redis.url) for _ in range(2))
    host = host_on(one)
    friend, watcher = join(host, server=two), join(host, "watch", two)
    redis.kill()
    for link in ("play", "watch"):
        assert host.ask("replace_link", link=link)["type"] == "done"
    stranger = new_guest(two)
    for link in ("play", "watch"):
        assert stranger.dial(host.links[link]).close_code() == 4404
    assert watcher.close_code() == 4404
    seq = friend.open(20)["seq"]
    assert stranger.enter(token_of(invite(friend)["play"])).cells == friend.cells
    host.read_until(lambda: host.seq == seq)
    assert "Traceback" not in one.log + two.log

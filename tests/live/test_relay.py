from tests.support.waiting import wait_until


def cursor_arrives(sender, receiver, cell):
    """Cursors travel through Redis alone, so this shows that it carries messages."""
    sender.send("cursor", cell=cell)
    receiver.ask("unflag", cell=24)
    return {"type": "cursor", "by": sender.you, "cell": cell} in receiver.events


def test_play_goes_on_without_redis_and_the_relay_resumes_when_it_is_back(
    start_server, redis, host_on, join
):
    redis.kill()
    one, two = (start_server(REDIS_URL=redis.url, MINESWEEPER_RATE_LIMITS="off") for _ in range(2))
    host = host_on(one)
    friend = join(host, server=two)
    # Redis is away first from the start, and then after it has worked.
    for cell in (0, 2):
        seq = host.ask("flag", cell=cell)["seq"]
        assert friend.next_of("diff")["seq"] == seq
        redis.start()
        wait_until(lambda cell=cell: cursor_arrives(host, friend, cell))
        redis.kill()

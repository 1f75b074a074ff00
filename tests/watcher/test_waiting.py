from contextlib import closing

from feltbook_watch.server import Server


def test_it_asks_to_wait_and_still_pauses_for_a_server_that_does_not(feltbook):
    running = {"id": "7", "state": "running"}
    feltbook.replies += [(202, running), (200, running), (200, {"state": "done", "result": {"files": 1}})]
    with closing(Server(feltbook.url, "a-token")) as server:
        assert server.upload([("a.txt", b"a")]) == {"files": 1}
    assert feltbook.asked == ["/api/v1/jobs/7/?wait=20"] * 2
    assert len(feltbook.pauses) == 1

from tests.live.nights import API, Night, new_group
from tests.settlement.nights import save
from tests.support import ok, refused


def test_the_share_link_shows_the_log_and_then_the_payments(api, anonymous):
    night = Night(api, buy_in="50")
    night.seat("Ana", "Bia")
    link = f"{API}shared/{night['share_token']}/"
    assert ok(anonymous.get(f"{link}live/"))["events"][0]["text"] == "Ana bought in for R$50.00"
    assert (
        anonymous.post(f"{API}co-host/{night['share_token']}/events/", {"kind": "rebuy"}).status_code == 404
    )
    night.log("cash_out", "Ana", amount="100")
    night.log("cash_out", "Bia", amount="0")
    night.close()
    assert (anonymous.get(f"{link}live/").status_code, ok(anonymous.get(link))["unpaid"]) == (404, "50.00")


def test_a_co_host_keeps_the_log_and_gets_nothing_else(api, anonymous, client):
    group = new_group(api, "Secret club")
    save(api, group=group)
    night = Night(api, group=group)
    token = ok(night.post("co-host"))["co_host_token"]
    link = f"{API}co-host/{token}/"
    event = ok(anonymous.post(f"{link}events/", {"kind": "buy_in", "player": "Zed"}), 201)
    ok(anonymous.post(f"{link}events/{event['id']}/strike/"), 204)
    assert [(each["by_co_host"], bool(each["struck_at"])) for each in night["events"]] == [(True, True)]
    for response in (
        anonymous.get(link),
        client.get(f"/c/{token}/"),
        client.get(f"/s/{night['share_token']}/"),
    ):
        secrets = ("Secret club", "Davi", group, night.first["id"], api.user.email)
        assert (response.status_code, response["Cache-Control"], response.cookies) == (200, "no-store", {})
        assert [each for each in secrets if each in response.text] == []
    assert night["share_token"] not in anonymous.get(link).text + client.get(f"/c/{token}/").text
    assert token not in client.get(f"/s/{night['share_token']}/").text
    assert (
        client.post(f"/s/{night['share_token']}/board/", {"kind": "buy_in", "player": "Zed"}).status_code
        == 405
    )

    ok(api.delete(f"{night.url}co-host/"), 204)
    assert anonymous.post(f"{link}events/", {"kind": "buy_in", "player": "Zed"}).status_code == 404


def test_a_co_hosts_link_shows_nothing_of_a_closed_night(api, anonymous, client):
    night = Night(api, buy_in="50")
    token = ok(night.post("co-host"))["co_host_token"]
    for name in ("Ana", "Bia"):
        night.seat(name)
        night.log("cash_out", name, amount="50")
    night.close()
    refused(anonymous.get(f"{API}co-host/{token}/"), 409, "night_closed")
    assert "Ana" not in client.get(f"/c/{token}/").text

"""`set-rules` through the server."""


def test_rules_that_the_gm_sets_hold_on_every_worker(start, sqlite):
    first, second = start(sqlite), start(sqlite)
    fight, tokens = first.create()
    command = {"do": "set-rules", "rules": {"preset": "d20"}}
    assert first.call("POST", f"/{fight}/commands", tokens["alice"], json=command).is_client_error
    told = first.post(fight, "commands", command, tokens["gm"])["events"]
    assert "modern.health-pool" in told[0]["dropped"]
    command = {"do": "set-rules", "rules": {"preset": "house"}}
    assert "modern.health-pool" in second.post(fight, "commands", command)["events"][0]["added"]

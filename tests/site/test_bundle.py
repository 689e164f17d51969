from frontend import assets

ENTRY = "js/room/main.js"


def test_the_committed_bundle_was_made_from_today_s_source():
    assert assets.bundle_is_current(), "Run `npm run bundle`."


def test_a_page_needs_two_scripts_of_the_bundle_and_the_source_when_that_is_newer(monkeypatch):
    modules_of = assets.modules_of.__wrapped__
    assert [it.partition("/")[0] for it in modules_of(ENTRY, bundled=True)] == ["bundle"] * 2
    assert modules_of(ENTRY, bundled=False) == [ENTRY]
    monkeypatch.setattr(assets, "source_digest", lambda: "edited")
    assert modules_of(ENTRY, bundled=True) == [ENTRY]

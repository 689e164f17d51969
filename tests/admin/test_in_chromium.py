from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch

pytestmark = pytest.mark.needs("chromium")


def in_chromium(server, visit):
    def run():
        with sync_playwright() as playwright:
            browser = launch(playwright)
            page = browser.new_page(base_url=server.url)
            messages = []
            page.on("console", lambda message: messages.append(message.text))
            visit(page)
            assert [text for text in messages if "Content Security Policy" in text] == []

    # Playwright allows one instance a thread, and the game's browser tests may hold this one's.
    with ThreadPoolExecutor() as thread:
        thread.submit(run).result()


def test_the_preview_follows_the_typing_and_a_button_closes_a_room(start_server, new_guest):
    server = start_server()
    server.evaluate("User.objects.create_superuser('teacher', password='correct horse')")
    guest = new_guest(server)
    socket = guest.enter(guest.create_room()["play"])

    def visit(page):
        page.goto("/admin/game/preset/")
        page.get_by_label("Username").fill("teacher")
        page.get_by_label("Password").fill("correct horse")
        page.get_by_role("button", name="Log in").click()
        page.get_by_role("link", name="Medium").click()
        page.wait_for_url("**/change/")
        preview = page.get_by_role("region", name="What each device gets")
        page.get_by_label("Width:", exact=True).fill("60")
        expect(preview).to_contain_text("Too large for 50x30")
        expect(preview.get_by_role("img", name="60x16, 40 mines")).to_have_count(3)
        page.get_by_label("Phone mines").fill("80")
        expect(preview).to_contain_text("A 10x16 board holds at most 79 mines")

        page.goto("/admin/game/preset/import/")
        picker = page.get_by_label("File:")
        picker.set_input_files({"name": "a.json", "mimeType": "", "buffer": b" " * 2_000_000})
        expect(picker).to_have_js_property("validationMessage", "The file is larger than 512 KiB.")

        page.goto("/admin/game/room/1/change/")
        page.get_by_role("button", name="Close this room").click()
        expect(page.get_by_text("Closed 1 room.")).to_be_visible()

        for other in ("", "game/game/", "game/devicelimit/", "auth/user/1/change/"):
            assert page.goto(f"/admin/{other}").ok

    in_chromium(server, visit)
    assert socket.close_code() == 4404


def test_under_the_policy_the_game_plays_and_shows_its_qr_code_but_sends_no_token(new_guest):
    guest = new_guest()
    token = guest.create_room()["play"]
    referrers = set()

    def visit(page):
        page.on("request", lambda request: referrers.add(request.headers.get("referer")))
        page.goto(f"/play/{token}")
        page.locator("[data-cell='20']").click()
        expect(page.get_by_role("grid")).to_have_attribute("data-status", "playing")
        page.get_by_role("button", name="Invite").first.click()
        expect(page.locator("img[src^='data:']").first).not_to_have_js_property("naturalWidth", 0)

    in_chromium(guest.server, visit)
    assert referrers - {None, ""} == {f"{guest.server.url}/"}

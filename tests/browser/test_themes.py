import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageColor
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.player import Player

THEMES = ("Light", "Dark", "Classic", "High contrast")
# A theme changes colours alone, so all rules run in one theme, and those on colour in the others.
AUDIT = """async () => {
    const found = [];
    // A phone has the same colours.
    const others = innerWidth < 800 ? [] : ['dark', 'classic', 'contrast'];
    for (const theme of ['light', ...others]) {
        document.documentElement.dataset.theme = theme;
        const runOnly = theme === 'light' ? undefined : ['color-contrast', 'link-in-text-block'];
        const {violations} = await axe.run({runOnly, resultTypes: ['violations']});
        for (const {id, nodes} of violations) found.push([theme, id, nodes.map(it => it.target)]);
    }
    return found;
}"""


def luminance(colour):
    linear = [
        part / 12.92 if (part := value / 255) <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for value in colour
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_page_or_dialog_in_any_theme(new_player, new_guest, device):
    player = new_player(device).host()
    page, found = player.page, {}

    def audit(state):
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        if violations := page.evaluate(AUDIT):
            found[state] = violations

    friend = new_guest().enter(player.links["play"])
    friend.open(20)
    audit("game")
    for tab in ["Board", "Look", "Controls"] + ["Keys"] * (device is DESKTOP):
        player.settings(tab)
        audit(tab)
        player.press("Escape")
    for opener, sign in (
        ("#open-help", "#lessons"),
        ("#restart", "#confirm"),
        ("#party", "#player-list li"),
        ("#open-invite", "#invite-qr img"),
    ):
        page.click(opener)
        page.wait_for_selector(sign)
        audit(opener)
        player.press("Escape")
    player.button("Hint").click()
    page.wait_for_selector(".mark")
    audit("hint")
    replay = friend.open(0)["replay"]
    player.button("Details").click()
    player.button("Heat map").wait_for()
    audit("result")
    player.button("Invite").click()
    player.change_game("Race")
    player.button("Start the race").wait_for()
    audit("lobby")
    player.button("Start the race").click()
    player.button("End race").wait_for()
    audit("race")
    # The race has a fresh layout, and only a racer who opens something is placed.
    cells = enumerate(zip(player.symbols(), player.layout(), strict=True))
    safe = next(cell for cell, (shown, truth) in cells if shown == "#" and truth != "*")
    player.click(safe)
    expect(player.cell(safe)).not_to_have_attribute("data-state", "#")
    player.button("End race").click()
    page.click("#confirm [value=yes]")
    page.wait_for_selector("#podium b", state="attached")
    audit("podium")
    for path, sign in (
        (f"/watch/{player.links['watch']}", "#party"),
        (f"/replay/{replay}", "#replay"),
        ("/join", "#join"),
        ("/play/none", "#dead-end"),
        ("/nowhere", "h1"),
        ("/offline", "h1"),
    ):
        page.goto(player.server.url + path)
        page.wait_for_selector(sign)
        audit(path)
    assert found == {}


def test_the_eight_numbers_are_distinct_and_readable_in_each_theme(desktop):
    for theme in THEMES:
        desktop.switch_on("Look", theme)
        ground, *numbers = map(
            ImageColor.getrgb,
            desktop.page.evaluate(
                """['open', ...[1, 2, 3, 4, 5, 6, 7, 8].map(n => `n${n}`)]
                    .map(name => getComputedStyle(document.body).getPropertyValue(`--${name}`))"""
            ),
        )
        assert len(set(numbers)) == 8
        assert min(contrast(number, ground) for number in numbers) >= 4.5, theme


def test_the_theme_follows_the_system_until_one_is_chosen(desktop):
    page, root = desktop.page, desktop.page.locator("html")
    light = desktop.picture(0).tobytes()
    page.emulate_media(color_scheme="dark")
    expect(root).to_have_attribute("data-theme", "dark")
    assert desktop.picture(0).tobytes() != light
    desktop.switch_on("Look", "Classic")
    page.reload()
    expect(root).to_have_attribute("data-theme", "classic")


def test_closed_and_open_tiles_differ_under_forced_colours(new_player):
    player = new_player(forced_colors="active").host()
    player.click(20)
    player.sees(20, "0")
    closed, opened = (player.picture(cell).getpixel((20, 20)) for cell in (0, 15))
    assert contrast(closed, opened) >= 7


def test_two_tabs_follow_each_others_settings(desktop):
    other = Player(desktop.page.context.new_page(), desktop.server).visit()
    desktop.settings("Look")
    other.switch_on("Look", "Dark")
    expect(desktop.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(desktop.page.get_by_role("radio", name="Dark")).to_be_checked()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_classic_can_be_read_under_a_browsers_forced_dark_mode(new_player, scheme):
    player = new_player(color_scheme=scheme).host()
    player.switch_on("Look", "Classic")
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for label in ("#open-help span", "#custom span", "#mines-left + .digits"):
        shot = Image.open(io.BytesIO(player.page.locator(label).screenshot())).convert("L")
        darkest, lightest = shot.getextrema()
        assert contrast([darkest] * 3, [lightest] * 3) >= 4.5, label


def test_after_a_loss_in_classic_a_closed_cell_keeps_its_bevel(desktop):
    desktop.switch_on("Look", "Classic")
    desktop.click(20, 0)
    desktop.reaches("lost")
    closed, opened = (desktop.picture(cell).getpixel((3, 25)) for cell in (4, 15))
    assert contrast(closed, opened) > 1.5


def test_a_number_that_is_done_dims_if_the_player_wants(desktop):
    desktop.click(20, 1)
    desktop.sees(1, "2")
    bright = desktop.picture(5).tobytes()
    desktop.click(0, button="right")
    desktop.page.mouse.move(0, 0)
    assert desktop.picture(5).tobytes() == bright
    desktop.switch_on("Look", "Dim numbers")
    assert desktop.picture(5).tobytes() != bright
    desktop.cell(0).click(button="right")
    assert desktop.picture(5).tobytes() == bright

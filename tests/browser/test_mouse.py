import pytest

from tests.support.boards import OWN_ANSWERS, json_lines


def test_the_pressed_look_follows_the_pointer_and_the_release_opens_there(desktop):
    mouse = desktop.page.mouse
    closed = {cell: desktop.picture(cell).tobytes() for cell in (1, 6)}
    mouse.move(*desktop.centre(1))
    mouse.down()
    mouse.move(*desktop.centre(6))
    assert [desktop.picture(cell).tobytes() == closed[cell] for cell in (1, 6)] == [True, False]
    mouse.up()
    assert desktop.moves() == [("open", 6)]


@pytest.mark.parametrize("outside", [(5, 400), (-20, -20)])
def test_a_release_off_the_board_opens_nothing_and_leaves_no_button_stuck(desktop, outside):
    mouse = desktop.page.mouse
    mouse.move(*desktop.centre(6))
    mouse.down()
    mouse.move(*outside)
    mouse.up()
    desktop.click(0, button="right")
    assert desktop.moves() == [("flag", 0)]


def test_the_right_button_flags_on_the_press_and_opens_no_menu(desktop):
    page = desktop.page
    page.evaluate("menus = []; addEventListener('contextmenu', it => menus.push(it)); 0")
    page.mouse.move(*desktop.centre(0))
    page.mouse.down(button="right")
    assert desktop.symbols()[0] == "F"
    page.mouse.up(button="right")
    page.click("#board-frame", button="right", position={"x": 3, "y": 60})
    assert page.evaluate("menus.map(it => it.defaultPrevented)") == [True, True]


def test_each_way_to_chord_sends_one_chord(desktop):
    mouse, keyboard = desktop.page.mouse, desktop.page.keyboard
    desktop.click(6)
    desktop.sees(6, "2")
    for first, second in (("left", "right"), ("right", "left")):
        mouse.down(button="left")
        mouse.down(button="right")
        mouse.up(button=first)
        mouse.up(button=second)
    desktop.click(6, button="middle")
    desktop.click(6)
    keyboard.down("Shift")
    desktop.click(6)
    assert desktop.moves() == [("open", 6)] + [("chord", 6)] * 5


def test_the_one_and_a_half_click_flags_and_chords(desktop):
    mouse = desktop.page.mouse
    desktop.click(5)
    mouse.move(*desktop.centre(0))
    mouse.down(button="right")
    desktop.click(5)
    mouse.up(button="right")
    desktop.sees(1, "2")
    assert desktop.moves() == [("open", 5), ("flag", 0), ("chord", 5)]


def test_a_held_chord_presses_the_cells_that_it_would_open(desktop):
    desktop.click(6)
    desktop.sees(6, "2")
    closed = {cell: desktop.picture(cell).tobytes() for cell in (12, 13)}
    desktop.page.mouse.down(button="middle")
    assert [desktop.picture(cell).tobytes() == closed[cell] for cell in (12, 13)] == [False, True]


def test_ctrl_click_flags_once(desktop):
    desktop.cell(0).click(modifiers=["Control"])
    assert desktop.moves() == [("flag", 0)]


def test_a_click_on_a_dialog_or_behind_it_reaches_no_cell(desktop):
    desktop.button("How to play").click()
    desktop.page.wait_for_selector("#help[open]")
    desktop.click(12)
    desktop.press("Escape")
    desktop.click(20)
    desktop.sees(20, "0")
    desktop.button("Restart").click()
    desktop.click(24)
    assert desktop.moves() == [("open", 20)]


def test_the_wheel_and_the_keys_zoom_and_pan(new_player):
    player = new_player().host(preset="hard")
    frame, page = player.page.locator("#board-frame"), player.page
    size = player.cell(0).bounding_box()["width"]
    page.mouse.move(*player.centre(255))
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    page.wait_for_selector("[data-more~=top]")
    player.press("+", "+")
    page.mouse.wheel(5000, 5000)
    page.wait_for_selector("[data-more='left top']")
    player.click(479, button="right")
    assert player.moves() == [("flag", 479)]
    player.press("0")
    assert (player.cell(0).bounding_box()["width"], frame.get_attribute("data-more")) == (size, "")


@pytest.mark.parametrize(("won", "chords"), [(True, True), (True, False), (False, True)])
def test_a_recorded_game_ends_as_it_did_for_its_player(start_server, new_player, won, chords):
    games = json_lines(OWN_ANSWERS / "played.jsonl")
    alike = [it for it in games if it["won"] == won and (it["double"] > 3 or not won) == chords]
    game = min((it for it in alike if it["left"] > 5), key=lambda it: len(it["mouse"]))
    server = start_server(MINESWEEPER_RATE_LIMITS="off")
    player = new_player(server=server).host(board="\n".join(game["rows"]))
    player.settings("Controls")
    player.page.get_by_label("Click a number to chord").uncheck()
    player.press("Escape")
    box, mouse = player.cell(0).bounding_box(), player.page.mouse
    scale = box["width"] / game["cell_px"]
    for _, (button, action), x, y in game["mouse"]:
        mouse.move(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale)
        name = {"l": "left", "m": "middle", "r": "right"}[button]
        (mouse.down if action == "c" else mouse.up)(button=name)
    player.reaches("won" if won else "lost")


def test_the_middle_button_pastes_nothing(desktop):
    # Headless Chromium has no selection to paste, so the paste is sent as Linux would send it.
    refused = desktop.cell(6).evaluate("""cell => {
        const paste = () => !cell.dispatchEvent(new Event('paste', {cancelable: true}));
        const before = paste();
        cell.dispatchEvent(new MouseEvent('mouseup', {button: 1, bubbles: true}));
        return [before, paste()];
    }""")
    assert refused == [False, True]


def test_a_pens_barrel_button_and_eraser_flag(desktop):
    session = desktop.page.context.new_cdp_session(desktop.page)
    for cell, button, buttons in ((0, "right", 2), (6, "left", 1)):
        x, y = desktop.centre(cell)
        pen = {"x": x, "y": y, "button": button, "pointerType": "pen", "clickCount": 1}
        session.send("Input.dispatchMouseEvent", pen | {"type": "mousePressed", "buttons": buttons})
        session.send("Input.dispatchMouseEvent", pen | {"type": "mouseReleased", "buttons": 0})
    eraser = {"pointerType": "pen", "button": 5, "buttons": 32, "isPrimary": True}
    desktop.cell(2).dispatch_event("pointerdown", eraser)
    assert desktop.moves() == [("flag", 0), ("open", 6), ("flag", 2)]

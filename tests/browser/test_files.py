from tests.formats.replay_files import HEIGHT, REPLAYS, WIDTH, evf

DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'replay'));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


def test_a_long_binary_replay_is_picked_and_a_cut_one_that_is_dropped_is_named(new_player):
    player = new_player().visit()
    player.page.evaluate(DROP, list(REPLAYS["AVF"][:60]))
    player.reads("#toasts", "This Minesweeper Arbiter replay (AVF) cannot be read.")
    player.button("Custom").click()
    with player.page.expect_file_chooser() as chooser:
        player.button("Open a file").click()
    chooser.value.set_files({"name": "long.evf", "mimeType": "", "buffer": evf(moves=50_000)})
    player.has_cells(WIDTH * HEIGHT)

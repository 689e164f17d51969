from playwright.sync_api import expect

from tests.browser.test_presets import admin, type_board  # noqa: F401


def test_saving_for_everyone_asks_before_it_replaces_a_hidden_preset(admin):  # noqa: F811
    admin.server.evaluate("Preset.objects.filter(slug='hard').update(hidden=True)")
    admin.visit().button("Custom").click()
    name = admin.page.get_by_label("Name this board")
    name.fill("hard")
    admin.button("Save for everyone").click()
    expect(admin.page.get_by_role("alertdialog")).to_contain_text("A hidden preset has this name")
    admin.button("Change").press("Enter")
    admin.reads("#save-outcome", "Saved for everyone.")

    type_board(admin, Mines=200)
    expect(admin.page.locator("#save-outcome")).to_be_empty()
    name.press_sequentially("Full")
    name.press("Enter")
    admin.reads("#save-outcome", "board holds at most")

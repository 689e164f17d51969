import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from game.admin.preset_file import MAX_FILE_BYTES, BadFile, export_file, import_file
from game.models import DeviceLimit, Preset
from game.models.presets import load_catalogue
from game.presets.devices import Device, Limits
from tests.admin.pages import PRESETS, notices

pytestmark = pytest.mark.django_db

CAFE = {"slug": "cafe", "name": "Café €", "width": 10, "height": 10, "mines": 15}
TEXT = json.dumps({"presets": [CAFE]}, indent=2, ensure_ascii=False)


def load(document, **options):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return import_file(io.BytesIO(data), **options)


def second(**changes):
    return {"presets": [CAFE, CAFE | {"slug": "b", "name": "B"} | changes]}


def upload(client, data, **fields):
    form = {"file": SimpleUploadedFile("presets.json", data), **fields}
    return client.post(f"{PRESETS}import/", form, follow=True)


def test_an_export_restores_everything():
    before, exported = load_catalogue(), export_file()
    limits = {"mobile": {"max_width": 10, "max_height": 10}}
    load({"presets": [CAFE | {"default": True}], "limits": limits}, replace=True)
    summary = load(exported.encode(), replace=True)
    assert summary == "Presets: 3 added, 0 changed, 1 deleted. Device limits: 1 changed."
    assert load_catalogue() == before


def test_an_import_keeps_what_the_file_does_not_mention():
    load({"presets": [CAFE, CAFE | {"slug": "easy", "name": "Gentle"}]})
    presets = [(it.name, it.is_default) for it in Preset.objects.all()]
    assert presets == [("Gentle", True), ("Medium", False), ("Hard", False), ("Café €", False)]


def test_no_guess_travels_in_a_file_and_is_off_where_the_file_lacks_it():
    load(second(no_guess=True))
    exported = json.loads(export_file())["presets"]
    assert [(it["slug"], it["no_guess"]) for it in exported[-2:]] == [("cafe", False), ("b", True)]
    with pytest.raises(BadFile, match="field no_guess: Expected true or false"):
        load(second(no_guess="yes"))


def test_a_file_is_judged_as_a_whole_and_not_step_by_step():
    small = {"width": 5, "height": 5, "mines": 3}
    presets = [
        {"slug": "medium", "name": "Easy", "default": True, **small},
        {"slug": "easy", "name": "Medium", "hidden": True, **small},
    ]
    load({"limits": {"mobile": {"max_width": 5, "max_height": 5}}, "presets": presets})
    assert Preset.objects.get(is_default=True).slug == "medium"
    assert DeviceLimit.of(Device.MOBILE) == Limits(5, 5)


SAVED_AS = {
    "UTF-8 with a mark": TEXT.encode("utf-8-sig"),
    "two marks": ("\ufeff" + TEXT).encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 unmarked": TEXT.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1252": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "CR": TEXT.replace("\n", "\r").encode(),
    "Ctrl+Z": TEXT.encode() + b"\r\n\x1a",
    "decomposed accents": TEXT.replace("é", "e\u0301").encode(),
    "numbers with fractions": TEXT.replace("15", "15.0").encode(),
    "numbers in quotes": json.dumps({"presets": [CAFE | {"mines": "15", "order": "10"}]}).encode(),
    "switches in quotes": json.dumps({"presets": [CAFE | {"hidden": "FALSE"}]}).encode(),
    "trailing commas": TEXT.replace("15", "15,").replace("]", ",],").encode(),
    "comment lines": f"// Ours\n  # Since May\n{TEXT}\n// The end".encode(),
    "comments after values": TEXT.replace("15", "/* was 20 */ 15 // enough").encode(),
}


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(data):
    load(data)
    preset = Preset.objects.get(slug="cafe")
    assert (preset.name, preset.settings["mines"]) == ("Café €", 15)


def test_a_name_is_kept_whatever_it_looks_like():
    names = ["10", "true", "a // b", "/* c */", "# d,]"]
    presets = [CAFE | {"slug": str(slug), "name": name} for slug, name in enumerate(names)]
    load(json.dumps({"presets": presets}, indent=2).encode())
    assert [it.name for it in Preset.objects.all()][3:] == names


BAD_FILES = [
    (second(order="1.000"), 'field order: Expected a whole number, not "1.000".'),
    ('# Ours\n// Too\n{"€€": oops}'.encode(), "Invalid value at line 3, column 8."),
    (second(mines=50), 'Preset 2 ("b"), field mines: A 10x10 board holds at most 49 mines.'),
    (second(width="ten"), 'Preset 2 ("b"), field width: Expected a whole number, not "ten".'),
    (second(width=float("nan")), "field width: Expected a whole number, not NaN."),
    (second(variants={"mobile": {"width": 9}}), "field variants.mobile.height: This field is"),
    (second(hiden=True), 'Preset 2 ("b"), field "hiden": There is no such field.'),
    (second(hidden="no"), "field hidden: Expected true or false"),
    (second(name="hard"), 'Preset 2 ("b"), field name: There is already a preset named "Hard".'),
    (second(name="a\0b"), "field name: A name is one line of text."),
    (second(name="\ud800"), "The surrogate pair in string is invalid at line 1"),
    (second(slug="\udc00"), "The surrogate pair in string is invalid at line 1"),
    (second(slug="\n"), 'Preset 2 ("\\n"), field slug: A slug is'),
    (second(slug="cafe"), 'Preset 2 ("cafe"), field slug: An earlier preset'),
    (second(order=-1), "field order"),
    (second(slug="easy", hidden=True), 'Preset 2 ("easy"), field hidden'),
    (second(default=True, width=40), 'Preset 2 ("b"), field width: The default preset must fit'),
    (
        {"presets": [it | {"default": True} for it in second()["presets"]]},
        'Preset 2 ("b"), field default: Only one',
    ),
    (second() | {"limits": {"tablet": {"max_width": 30}}}, "Limits of tablet, field max_height"),
    (second() | {"limits": {"tv": {}}}, 'Limits, field "tv": There is no such field. Use mobile'),
    ({"limits": {"mobile": {"max_width": 8, "max_height": 8}}}, "Limits of mobile: The default"),
    ({"presets": [CAFE, 7]}, "Preset 2: Expected an object"),
    ({"presets": [CAFE] * 101}, "at most 100 presets"),
    ({"presets": {}}, "field presets: Expected a list"),
    ([], "The file: Expected an object"),
    ({}, 'Expected "presets" or "limits"'),
    (b'{"presets": [{"slug": "a", "mines": 1, "mines": 2}]}', '"a" gives the field "mines" twice'),
    (b'{\r"presets": [oops]}', "line 2, column 13"),
    (b" \r\n", "The file is empty."),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    (TEXT.encode("utf-16")[:-1], "not text"),
    (b"[" * 100_000, "nested too deeply"),
    (b"1" * 5000, "too many digits"),
]


@pytest.mark.parametrize(("document", "reason"), BAD_FILES, ids=[it[1] for it in BAD_FILES])
def test_a_bad_file_changes_nothing_and_its_error_names_the_place(document, reason):
    before = load_catalogue()
    with pytest.raises(BadFile) as refused:
        load(document)
    assert reason in str(refused.value)
    assert load_catalogue() == before


def test_replacing_needs_a_default_in_the_file():
    with pytest.raises(BadFile, match="field default: One preset must be the default"):
        load({"presets": [CAFE]}, replace=True)
    assert Preset.objects.count() == 3


def test_an_oversize_file_is_refused_without_being_read():
    file = io.BytesIO(b" " * (10 * MAX_FILE_BYTES))
    with pytest.raises(BadFile, match="larger than 512 KiB"):
        import_file(file)
    assert file.tell() == MAX_FILE_BYTES + 1


def test_the_admin_downloads_a_file_and_takes_it_back(admin_client):
    download = admin_client.get(f"{PRESETS}export/")
    assert download["Content-Disposition"].startswith("attachment")
    document = download.json()
    document["limits"]["mobile"]["max_width"] = 12
    said = notices(upload(admin_client, json.dumps(document).encode("utf-16")))
    assert "0 changed, 0 deleted. Device limits: 1 changed." in said
    assert "not offered there: Hard (13x17)" in said


def test_the_admin_lists_each_bad_entry(admin_client):
    document = {"presets": [CAFE | {"mines": 0}, CAFE | {"slug": "b", "lives": 0}]}
    problems = upload(admin_client, json.dumps(document).encode()).context["form"].errors["file"]
    places = [problem.partition(":")[0] for problem in problems]
    assert places == ['Preset 1 ("cafe"), field mines', 'Preset 2 ("b"), field lives']


def test_an_import_does_only_what_its_user_may_do(staff_with, client):
    data = json.dumps({"presets": [CAFE | {"default": True}]}).encode()
    assert client.get(f"{PRESETS}export/").status_code == 302
    assert staff_with().get(f"{PRESETS}export/").status_code == 403
    assert upload(staff_with("add_preset", "change_preset"), data).status_code == 403
    upload(staff_with("add_preset", "change_preset", "change_devicelimit"), data, replace="on")
    assert Preset.objects.count() == 4


def test_the_commands_write_a_file_and_read_it_back(tmp_path, capsys):
    load({"presets": [CAFE]})
    before, file = load_catalogue(), tmp_path / "presets.json"
    call_command("export_presets", file)
    call_command("export_presets")
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert json.loads(printed) == json.loads(file.read_bytes())
    load(second())
    call_command("import_presets", file, "--replace")
    assert load_catalogue() == before


def test_the_commands_name_a_file_that_they_cannot_use(tmp_path):
    for command in ("export_presets", "import_presets"):
        with pytest.raises(CommandError, match=r"Cannot .*absent.*No such file"):
            call_command(command, tmp_path / "absent" / "presets.json")

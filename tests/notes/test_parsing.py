"""Notes as people really save them."""

import textwrap
import unicodedata

import pytest

from custom_components.eve_assist.notes.decoding import Cause, Note, NoteError
from custom_components.eve_assist.notes.markdown import statements_in

SAID = ["Die Katze heißt Miso.", "Jürgen's bike cost 300 €.", "Oma kommt am 3. Mai."]
CLEAN = "".join(f"- {line}\n" for line in SAID)


def said(saved):
    note = Note.decode(saved if isinstance(saved, bytes) else saved.encode())
    return [line.text for line in statements_in(note)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "  \n\n", "\t\n \n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encoding_and_line_ends_make_no_difference(encoding, ending):
    saved = CLEAN.replace("\n", ending).encode(encoding)
    assert said(saved) == SAID


@pytest.mark.parametrize(
    "bullet",
    [
        *("", "* ", "+ ", "-", "*", "• ", "•", "– ", "-\t", "    - ", "\uf0b7\t", "- - "),
        *("1. ", "12) ", "(3) ", "1.) ", "a) ", "b. ", "iv. ", "1."),
        *("> ", "> > - "),
    ],
)
def test_any_bullet_will_do(bullet):
    assert said("\n".join(bullet + line for line in SAID)) == SAID


@pytest.mark.parametrize(
    "saved",
    [
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace(" ", "\xa0").replace("'", "’"),
        CLEAN.replace("Miso", "**Miso**").replace("bike", "_bike_"),
        CLEAN.replace("Miso", "\x1b[32mMiso\x1b[0m\x00"),
        "---\ntitle: Home\ntags:\n  - house\n---\n" + CLEAN,
        "+++\ntitle = 'Home'\n+++\n" + CLEAN,
        f"---\n{CLEAN}---\n",
        f"# Memory\n\n{CLEAN}\n* * *\n-\n- [ ]\n",
        f"```yaml\nlight: on\n```\n{CLEAN}~~~\nmore code\n~~~\n",
        f"```markdown\n{CLEAN}```",
        "```\n" + CLEAN,
        f"<!-- not\nthis -->\n{CLEAN}- ~~Nor this.~~\n",
        "| Fact |\n|:--|\n" + "".join(f"| {line} |\n" for line in SAID),
        CLEAN.replace("heißt ", "heißt\n  ").replace("bike ", "bike\n"),
        CLEAN.replace("- ", "\t- "),
        f"{SAID[0]}\n---\n===\n{SAID[1]}\n{SAID[2]}\n---\n",
        "<!--\n" + CLEAN,
    ],
)
def test_what_is_only_form_makes_no_difference(saved):
    assert said(saved) == SAID


@pytest.mark.parametrize("width", [60, 72, 80])
def test_a_wrapped_paragraph_is_one_statement(width):
    text = (
        "Die Rosen im Vorgarten brauchen im Sommer zweimal pro Woche Wasser aus der Regentonne"
        " hinter dem Schuppen und im Herbst eine Schicht Laub gegen den Frost."
    )
    assert said(textwrap.fill(text, width)) == [text]


@pytest.mark.parametrize(
    "lines",
    [
        ["the cat is called Miso", "the dog is called Rex"],
        ["The cat is called Miso", "The dog is called Rex"],
        ["3. Mai ist Omas Geburtstag", "2. Stock hat keine Heizung"],
        ["-18 degrees is right for the freezer"],
        ["z. B. Tee mag Oma", "A. Meier is the landlord", "iPhones charge in the hall"],
        ["The box is 2*3*4 cm", r"Photos are on \\nas\photos", "Use `light.desk_lamp`"],
        ["See [the manual](manual.pdf) or <b>ask</b>", "[Anna]: tea"],
        ["1.5 litres fit into the kettle"],
        ["The file is my_long_name.txt, and 2 * 3 * 4 is {{ 24 }} 🎉", "猫の名前はミソです"],
    ],
)
def test_what_only_looks_like_markup_is_kept(lines):
    assert said("\n".join(lines)) == lines


def test_a_row_of_a_table_is_read_with_its_header():
    assert said("Pet | Food\n--- | ---\nMiso | salmon\n") == ["Pet: Miso, Food: salmon"]


@pytest.mark.parametrize(
    "saved", ["## Passwords\n- Router: sunflower", "Wifi password:\n- sunflower"]
)
def test_a_heading_can_make_a_line_a_secret(saved):
    assert [line.flaw for line in statements_in(Note.decode(saved.encode()))] == [Cause.SECRET]


@pytest.mark.parametrize(
    "saved", [bytes(range(1, 128)), bytes(64), b"%PDF-1.7\ntext", b"{\\rtf1\\ansi The cat}"]
)
def test_what_is_no_text_is_refused(saved):
    with pytest.raises(NoteError, match="binary"):
        Note.decode(saved)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Кошку зовут Мисо", "cp1251"), ("Die Tür", "cp850"), ("Der Bär", "cp1252")],
)
def test_another_code_page_is_not_misread(text, encoding):
    with pytest.raises(NoteError, match="encoding"):
        Note.decode(text.encode(encoding))


def test_a_row_keeps_the_cells_that_its_header_lacks():
    assert said("| Pet |\n|---|\n| Miso | salmon |\nRex is a dog") == [
        "Pet: Miso, salmon",
        "Rex is a dog",
    ]


def test_a_list_of_any_depth_loses_nothing():
    lines = [f"Box {depth} is red." for depth in range(200)]
    saved = "".join(f"{'  ' * depth}- {line}\n" for depth, line in enumerate(lines))
    assert [text.rpartition(": ")[2] for text in said(saved)] == lines


def test_a_statement_knows_its_lines():
    saved = "---\na: b\n---\n```\nx\n```\n<!--\n-->\n- The cat\n  is Miso.\n\nRex is a dog."
    lines = statements_in(Note.decode(saved.encode()))
    assert [(line.number, line.last) for line in lines] == [(9, 10), (12, 12)]

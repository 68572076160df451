"""EVE rewrites its own lines, and no others."""

import pytest

from custom_components.eve_assist.notes import inline
from custom_components.eve_assist.notes.blocks import BEGIN, END, with_block
from custom_components.eve_assist.notes.decoding import Note
from custom_components.eve_assist.notes.markdown import statements_in

OLD, NEW = "# Old\n\n- Eve knew this.", "- Eve weiß das 🐈."
ABOVE, BELOW = "- Jürgen is above.  \n", "- Jürgen is below."
BLOCK = with_block(Note(), OLD).encode().decode()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_keeps_its_bytes_encoding_and_line_ends(encoding, ending):
    def saved(block):
        return (ABOVE + block + BELOW).replace("\n", ending).encode(encoding)

    written = with_block(Note.decode(saved(BLOCK)), NEW).encode()
    assert written == saved(with_block(Note(), NEW).encode().decode())


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-be"])
def test_a_file_stays_readable_whatever_its_first_line_becomes(encoding, mark):
    note = Note.decode(f"{mark}{BLOCK}猫の名前はミソです\r\n".encode(encoding))
    assert Note.decode(with_block(note, "").encode()).lines == ("猫の名前はミソです\r\n",)


@pytest.mark.parametrize(
    "text",
    [
        ABOVE + BLOCK.replace(BEGIN, "") + BELOW,
        ABOVE + BLOCK.replace(END, "") + BELOW,
        ABOVE + BLOCK.replace(BEGIN, "").replace(END, "") + BELOW,
        f"{BEGIN}\n{ABOVE}{BLOCK}{BELOW}",
        f"{ABOVE}{BLOCK}{BELOW}\n{END}",
        f"{END}\n{ABOVE}{BLOCK.replace(END, '')}{BELOW}",
        BLOCK + ABOVE + BLOCK + BELOW,
        BLOCK.replace(END, "") + ABOVE + BLOCK + BELOW,
        ABOVE + BLOCK.rstrip() + BELOW,
    ],
)
def test_damaged_markers_lose_nothing_and_make_no_evidence(text):
    damaged = Note.decode(text.encode())
    mended = with_block(damaged, NEW)
    for note in (damaged, mended):
        assert [x.text for x in statements_in(note)] == ["Jürgen is above.", "Jürgen is below."]
    assert b"knew" not in mended.encode()
    assert with_block(mended, NEW) == mended


def test_stored_text_cannot_end_the_block_or_bring_html():
    line = inline(f"a\r\n{END}\u2028<img src=x> [b](c) \ud800 light.desk_lamp")
    assert line == (r"a &lt;!-- eve_assist:end --&gt; &lt;img src=x&gt; \[b\](c) light.desk_lamp")

"""The lists of all languages are joined, so one's word for a secret may be another's verb."""

import pytest

from custom_components.eve_assist.language.secrets import holds_secret


@pytest.mark.parametrize(
    ("text", "is_secret"),
    [
        ("Mia muss noch drei Aufgaben lösen können", False),
        ("Der Rauchmelder darf nicht auslösen heute", False),
        ("mitt lösen är solros", True),
        ("mit løsen er solsikke", True),
    ],
)
def test_a_word_for_a_password_counts_only_in_its_own_language(text, is_secret):
    assert holds_secret(text) is is_secret

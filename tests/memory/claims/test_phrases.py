import pytest

from custom_components.eve_assist.language.secrets import holds_secret
from custom_components.eve_assist.memory.claims import phrases
from custom_components.eve_assist.memory.claims.phrases import as_said


@pytest.mark.parametrize(
    ("sentence", "text"),
    [
        ("Merk dir: Der Hund heißt Bello.", "Der Hund heißt Bello."),
        ("merk dir der hund heißt bello", "der hund heißt bello"),
        ("Merk dir bitte, dass Oma freitags kommt", "Oma freitags kommt"),
        ("Bitte merke dir für alle: Müll am Montag", "Müll am Montag"),
        ("Merk dir das: das Auto steht im Hof", "das Auto steht im Hof"),
        ("merk dir das auto steht im hof", "das auto steht im hof"),
        ("Remember that the spare key is in the shed", "the spare key is in the shed"),
        ("please remember, I take no sugar", "I take no sugar"),
        ("Don't forget that Tom hates peas", "Tom hates peas"),
        ("Remember: always answer briefly", "always answer briefly"),
        ("merk dir ich esse kein fleisch", "ich esse kein fleisch"),
        ("merkt dir anna spielt tennis", "anna spielt tennis"),
        ("Kannst du dir bitte merken, dass Oma Tee mag?", "Oma Tee mag"),
        ("could you remember that I am vegan", "I am vegan"),
        ("i want you to remember that Tom hates peas", "Tom hates peas"),
        ("remember i'm allergic to nuts", "i'm allergic to nuts"),
        ("remember that it's bin day on monday", "it's bin day on monday"),
        ("remember that on fridays we eat fish", "on fridays we eat fish"),
        ("merk dir ich spiele die geige", "ich spiele die geige"),
        ("Onthoud dat de hond Bello heet", "de hond Bello heet"),
        ("Recuerda que el perro se llama Toby", "el perro se llama Toby"),
        ("remember that {{ 7 * 7 }} is 🐕 here", "{{ 7 * 7 }} is 🐕 here"),
    ],
)
def test_a_request_gives_its_statement_verbatim(sentence, text):
    assert phrases.request_in(sentence).text == text


@pytest.mark.parametrize(
    "sentence",
    [
        "",
        "Merk dir das",
        "Merk dir das bitte mal",
        "remember that",
        "Remember that film we watched?",
        "remember to buy milk",
        "remember when we were in Rome",
        "do you remember that my dog is old",
        "remember this song please",
        "don't remember that I am here",
        "Merk dir nicht, dass ich hier bin",
        "remember that song we heard yesterday",
        "remember that for next time",
        "note that down for me",
        "remember that i am home and turn on the light",
        "Remember: turn off the kitchen light",
        "merk dir das licht ist zu hell mach es dunkler",
        "denk dran dass du um acht das licht ausmachst",
        "merk dir welche lampen an sind",
        "remember if the door is locked",
        "remember that I am home. What's the weather",
        "can you remember what I said?",
        "remember that when i say cinema i mean the scene",
        "note that " + "long " * 500,
    ],
)
def test_other_sentences_are_no_request(sentence):
    assert phrases.request_in(sentence) is None


@pytest.mark.parametrize(
    "text",
    [
        "the wifi password is sunflower",
        "Mein WLAN-Passwort lautet Sonnenblume",
        "das passwort fürs nas: hunter",
        "sunflower is the wifi password",
        "Der Türcode ist 4711",
        "the pin for the garage is 12 34",
        "my pin is four seven one one",
        "4711 ist die PIN vom Tresor",
        "disarm the alarm with 9021",
        "the token is ab12cd34ef",
        "IBAN DE02 1203 0000 0000 2020 51",
        "card 4111 1111 1111 1111",
        "use https://me:swordfish@example.com/",
        "merk dir dass das wlan passwort sonnenblume ist",
        "merk dir dass sonnenblume unser neues wlan passwort ist",
        "the wifi password's sunflower",
        "der code fürs fahrradschloss ist 471",
        "die pin ist siebenundvierzig elf",
        "the pin is forty seven eleven",
        "the garage opens with 4711",
        "die handypin ist 4711",
        "Die PIN? 4711",
        "setz das passwort auf sonnenblume",
        'the password is "on fire"',
        "the pin is 1984",
        "for the code type in 1984",
        "mon mot de passe est tournesol",
    ],
)
def test_a_secret_is_seen(text):
    assert holds_secret(text)


@pytest.mark.parametrize(
    "text",
    [
        "the wifi password is on the fridge",
        "Das Passwort steht im blauen Ordner",
        "the PIN is in the safe",
        "our postal code is 10115",
        "Oma hat die Nummer 030 1234567",
        "the boiler shows error code 1043",
        "Tom writes code. He was born in 1990",
        "das wlan passwort steht auf dem router",
        "merk dir dass das passwort fürs wlan im ordner ist",
        "the password is taped to the router",
        "i changed the wifi password yesterday",
        "the password needs to be changed every month",
        "I learned to code in 2015",
        "secret santa is on 12.12.2026",
        "the safe was bought with 1200 euros",
        "der gutscheincode ist SOMMER25",
        "set an alarm for 0630",
        "Die Stadt hatte 1990 genau 1234567 Einwohner",
    ],
)
def test_talk_about_secrets_is_none(text):
    assert not holds_secret(text)


@pytest.mark.parametrize(
    ("quote", "said", "found"),
    [
        ("der hund heisst BELLO", "Also, der Hund heißt Bello, ja?", "der Hund heißt Bello"),
        ("Muell kommt", "Der Müll kommt.", "Müll kommt."),
        ("cat", "the catalogue", None),
        ("", "anything", None),
        ("!", "anything!", None),
        ("我喜欢茶", "请记住我喜欢茶吧", "我喜欢茶"),
    ],
)
def test_a_quote_comes_back_as_it_was_said(quote, said, found):
    assert as_said(quote, said) == found

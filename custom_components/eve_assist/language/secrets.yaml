# Regular expressions for whole words, in all of EVE's languages at once.
# What follows one of these is a secret whatever it looks like.
passwords:
  - pass ?words?|pw|(safe|code) ?word|codewort|passphrases?|passcodes?|api[ -]?keys?|(wi-?fi|wlan|network|recovery)[ -]key
  - \w{0,20}(passwort|kennwort)e?s?|(wlan|wi-?fi|netzwerk|api)[ -]?schlüssel
  - \w{0,20}(adgangskoden?|kodeord(et)?|lösenord(et)?|wachtwoord)
  - contraseñas?|mots? de passe|senhas?|palavra[ -]passe|hasło|hasła
# These are secrets next to digits.
codes:
  - \w{0,20}(code|kode|kod|koden)s?|pins?|pin-?(nummer|number)|puk|cvv|cvc|tokens?|secret
  - (handy|sim|karten|bank|tür|alarm)pin|tan|zahlenschloss|zugangsdaten|login
  - (zahlen)?kombination(en)?|combinations?|geheim(zahl|nummer)|códigos?|codice|clave
harmless:
  - (postal|post|zip|area|country|dialling|dialing|error|fault|colou?r|dress|source|bar|qr)[ -]?codes?
  - (fehler|farb|länder|quell|strich|uni|foutmeldings?|fejl|fel)-?(code|kode|kod)s?
  - code postal|código postal|codice postale|kod pocztowy
  - password managers?|passwort-?managers?
  - (discount|voucher|coupon|promo|model|product|gutschein|rabatt|produkt)[ -]?codes?
  - secret (santa|ingredient)|(rolling|safety) pins?
  # Years, dates and amounts.
  - (?<!type )(?<!key )(?<!put )(?<!punch )(in|since|dates from|seit|im jahr) (19|20)\d\d
  - (on|am|seit|since) \d\d?[./]\d\d?[./](\d\d){1,2}
  - \d{1,5} ?(ml|mg|kg|gramm|grams|hertz|hz|watts?|euros?|dollars?)
is:
  - is|are|was|reads|ist|sind|lautet|heißt|er|är|es|est|è|é|jest|luidt
  - to(?! (the|be|my|our|an?) )|auf(?! (de[mnr]|eine[mr]|meine[mr]|unsere[mr]) )
# "... dass das Passwort Sonnenblume ist"
is_last: [ist|lautet|heißt]
articles: ["the|my|our|das|mein|unser|het|mijn|ons|la|le|mi|mon|a|il"]
elsewhere:
  - taped|stuck|with|next to|near|all in|(very )?(long|short)|again|yesterday|today|tomorrow|please
  - neben|geheim|(sehr )?(lang|kurz)|gestern|heute|morgen|bitte
  - in|on|at|under|behind|inside|written|printed|stored|kept|saved|not|too|wrong|expired|changed
  - im|auf|am|an|unter|hinter|beim?|nicht|zu|falsch|abgelaufen|geändert|vergessen|ändern
  - i|på|op|en|dans|sur|nel|sul|no|na|w
whose: ["for|of|für|vom?"]
unlocking: ['opens?|öffne\w*|\w{0,12}(tür|tor|schloss) geht|unlock\w*|disarm\w*|arm|alarm\w*|entriegel\w*|entriegle|entsperr\w*|unscharf|safe|tresor']
with: ["with|using|mit"]
digits:
  - zero|oh|one|two|three|four|five|six|seven|eight|nine
  - null|eins|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun
numbers:
  - ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty
  - hundred|thousand|elf|zwölf|\w{0,6}zehn|\w{0,9}(zwanzig|dreißig|(vier|fünf|sech|sieb|acht|neun)zig)
thousands: ['\w{0,8}(hundert|tausend)\w{2,30}']

# Regular expressions for whole words, in all of EVE's languages at once.
# What follows one of these is a secret whatever it looks like.
passwords:
  - passwords?|passphrases?|passcodes?|api[ -]?keys?|(wi-?fi|wlan|network|recovery)[ -]key
  - \w{0,20}(passwort|kennwort)e?s?|(wlan|wi-?fi|netzwerk|api)[ -]?schlüssel
  - \w{0,20}(adgangskoden?|kodeord(et)?|lösenord(et)?|wachtwoord)
  - contraseñas?|mots? de passe|senhas?|palavra[ -]passe|hasło|hasła
# These are secrets next to digits.
codes:
  - \w{0,20}(code|kode|kod|koden)s?|pins?|pin-?(nummer|number)|puk|cvv|cvc|tokens?|secret
  - (zahlen)?kombination(en)?|combinations?|geheim(zahl|nummer)|códigos?|codice|clave
harmless:
  - (postal|post|zip|area|country|dialling|dialing|error|fault|colou?r|dress|source|bar|qr)[ -]?codes?
  - (fehler|farb|länder|quell|strich|uni|foutmeldings?|fejl|fel)-?(code|kode|kod)s?
  - code postal|código postal|codice postale|kod pocztowy
  - password managers?|passwort-?managers?
is: ["is|are|was|reads|to|ist|sind|lautet|heißt|auf|er|är|es|est|è|é|jest|luidt"]
articles: ["the|my|our|das|mein|unser|het|mijn|ons|la|le|mi|mon|a|il"]
elsewhere:
  - in|on|at|under|behind|inside|for|of|written|printed|stored|kept|saved|not|too|wrong|expired|changed
  - im|auf|am|an|unter|hinter|beim?|für|vom?|nicht|zu|falsch|abgelaufen|geändert|vergessen|ändern
  - i|på|op|en|dans|sur|nel|sul|no|na|w
unlocking: ['unlock\w*|disarm\w*|arm|alarm\w*|entriegel\w*|entriegle|entsperr\w*|unscharf|safe|tresor']
with: ["with|using|mit"]
digits:
  - zero|oh|one|two|three|four|five|six|seven|eight|nine
  - null|eins|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun

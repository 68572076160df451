rooms:
  - Keuken
  - Woonkamer
  - Slaapkamer
commands:
  - wil je stofzuigen
  - ik kan je niet horen praat harder
  - doe het licht aan
  - doe het licht in de keuken maar uit
  - zet even de lampen in de woonkamer aan
  - licht uit
  - kun je het licht wat dimmen
  - Kun je de lamp in de slaapkamer aandoen?
  - mag het licht aan
  - Kan de verwarming wat hoger?
  - het licht mag uit
  - maak de lampen blauw
  - zet het licht op vijftig procent
  - dim het licht tot 20%
  - ik wil wat meer licht
  - zet het geluid zo hard mogelijk
  - wat zachter graag
  - geluid dempen alsjeblieft
  - zet het geluid weer aan
  - zet een kopje koffie voor me
  - ik heb zin in koffie
  - het is tijd voor koffie
  - ik zou graag koffie willen
  - schakel de stekker uit
  - laat de stofzuiger de keuken doen
  - stuur de stofzuiger terug naar zijn dock
  - doe de rolluiken naar beneden
  - laat de rolluiken zakken
  - zet de temperatuur op twintig komma vijf graden
  - zorg dat het licht uit is
  - doe maar het keukenlicht aan
  - ik zie niks doe het licht aan
  - zet de verwarming een graadje lager als je wilt
  - ga maar stofzuigen
  - zet de lamp aan de muur aan
  - laat de lamp aangaan
  - ik wil dat je de verwarming hoger zet
  - ik verstond je niet praat harder
self_contained:
  - doe het licht uit
  - zet het geluid in de keuken zachter
  - zet het koffiezetapparaat aan
negation:
  - doe het licht niet uit
  - geen koffie zetten
  - de lamp hoeft niet aan
  - zet nooit de stekker uit
  - ik wil geen licht
exception:
  - doe alle lampen uit behalve in de keuken
  - alles uit op de slaapkamer na
  - doe de lampen uit maar de keuken aan
  - zet de rest uit
delay:
  - doe het licht over tien minuten uit
  - zet om zeven uur koffie
  - zet om half acht de verwarming aan
  - doe straks de rolluiken dicht
  - doe het licht zo uit
  - zet 's avonds de lamp aan
condition:
  - doe het licht aan als ik thuiskom
  - zet koffie zodra ik wakker ben
  - stofzuig na het eten
  - doe de rolluiken dicht bij regen
question:
  - wil je een kopje thee
  - staat het licht in de keuken aan
  - is de stekker uit
  - brandt de lamp nog
  - hoe warm is het in de woonkamer
  - kun je me zeggen wat het volume is
  - Licht aan?
statement:
  - bedankt voor het licht
  - opa zet de radio aan
  - het licht staat aan
  - ik heb koffie gezet
  - ik doe het licht uit
  - de lampen zijn uit
  - laat het licht maar aan
  - de stofzuiger rijdt
correction:
  - nee de keuken
  - ik bedoelde de woonkamer
  - dat is de verkeerde lamp
  - niet die
previous_turn:
  - zet hem uit
  - en in de keuken
  - doe het maar weer aan
  - nog wat feller
  - maak het iets zachter
unknown_place:
  - doe het licht op zolder aan
  - lamp in de badkamer uit
  - doe boven het licht uit
  - zet de garagelamp aan
undo:
  - maak dat ongedaan
  - draai dat terug alsjeblieft
  - ongedaan maken
secret:
  - het wifiwachtwoord is zonnebloem
  - mijn pincode is 4821
  - onthoud de code van het alarm
numbers:
  eenentwintig: 21
  twintig komma vijf: 20.5
colors:
  rood: red
  groene: green
distinct_words:
  donkerder: donker
  warmer: warm
  stofzuiger: stofzuig
  verhoogd: verhoog
  opent: open

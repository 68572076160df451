rooms:
  - Kök
  - Vardagsrum
  - Sovrum
commands:
  - tänd lampan
  - släck ljuset i köket tack
  - sätt på lamporna i vardagsrummet
  - Kan du dimra ljuset?
  - Skulle du kunna dra upp persiennerna?
  - gör lampan blå
  - sätt ljuset på femtio procent
  - mer ljus
  - lite ljusare
  - jag vill ha mer ljus
  - höj volymen
  - sänk ljudet lite
  - stäng av ljudet
  - tysta högtalaren
  - gör en kopp kaffe
  - Kan jag få kaffe?
  - jag behöver kaffe
  - det är dags för kaffe
  - slå av uttaget
  - dammsug köket
  - starta dammsugaren
  - skicka hem dammsugaren
  - dra ner rullgardinen i sovrummet
  - ställ värmen på tjugoett grader
  - höj värmen två grader
  - jag ser ingenting tänd lampan
  - släck alla lampor
  - tänd kökslampan
  - släck lampan är du snäll
  - sätt i gång kaffebryggaren
self_contained:
  - släck lampan
  - sätt på kaffet
  - höj volymen i köket
negation:
  - tänd inte lampan
  - inget kaffe
  - låt bli att släcka
exception:
  - släck allt utom köket
  - tänd alla lampor förutom i sovrummet
  - släck de andra
delay:
  - släck lampan om tio minuter
  - gör kaffe klockan sju
  - dra ner persiennerna i kväll
  - dammsug imorgon
condition:
  - tänd lampan när jag kommer hem
  - dra ner persiennerna om det regnar
  - dammsug efter maten
question:
  - är lampan tänd
  - lyser det i köket
  - hur varmt är det
  - kan du kolla uttaget
statement:
  - tack för kaffet
  - lampan är tänd
  - jag har gjort kaffe
  - jag släcker lampan
  - låt lampan vara på
correction:
  - nej köket
  - jag menade sovrummet
  - fel lampa
previous_turn:
  - släck den
  - och i köket
  - gör det lite ljusare
  - samma i sovrummet
unknown_place:
  - tänd lampan i källaren
  - släck i badrummet
  - tänd källarlampan
undo:
  - ångra
  - ångra det tack
  - ändra tillbaka
secret:
  - lösenordet till wifi är solros
  - min pinkod är 4821
  - kom ihåg portkoden
numbers:
  tjugoett: 21
  tjugo komma fem: 20.5
colors:
  röd: red
  gröna: green
distinct_words:
  ljusare: ljus
  släckt: släck
  stängd: stäng
  öppnade: öppna

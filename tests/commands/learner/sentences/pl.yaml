rooms:
  - Kuchnia
  - Salon
  - Garaż
commands:
  - włącz światło
  - wyłącz światło w salonie
  - zgaś światło w kuchni proszę
  - zapal lampę w garażu
  - Czy możesz przyciemnić światło?
  - Mógłbyś podnieść rolety?
  - ustaw światło na niebiesko
  - zmień kolor na biały
  - ustaw jasność na pięćdziesiąt procent
  - więcej światła
  - trochę ciszej
  - zrób głośniej
  - zwiększ głośność o 10 procent
  - wycisz głośnik
  - ustaw światło jak najjaśniej
  - zrób mi kawę
  - poproszę kawę
  - mam ochotę na kawę
  - chcę kawy
  - wyłącz gniazdko
  - odkurz salon
  - zatrzymaj odkurzacz
  - wyślij odkurzacz do bazy
  - opuść rolety do połowy
  - rolety w dół
  - ustaw ogrzewanie na dwadzieścia jeden stopni
  - podnieś temperaturę o dwa stopnie
  - nic nie widzę włącz światło
  - wyłącz wszystkie światła
  - włącz światło w tym pokoju
self_contained:
  - wyłącz światło
  - opuść rolety w salonie
  - zrób kawę
negation:
  - nie włączaj światła
  - nigdy nie wyłączaj gniazdka
  - żadnej kawy
exception:
  - wyłącz wszystko oprócz salonu
  - zgaś światła poza kuchnią
  - wyłącz pozostałe
delay:
  - wyłącz światło za dziesięć minut
  - zrób kawę o siódmej
  - opuść rolety wieczorem
  - odkurz jutro
condition:
  - włącz światło kiedy wrócę
  - opuść rolety jeśli pada
  - zrób kawę jak tylko wstanę
question:
  - czy światło jest włączone
  - sprawdź światło w salonie
  - powiedz mi temperaturę
  - zerknij czy gniazdko działa
  - czy możesz sprawdzić rolety
statement:
  - dzięki za światło
  - światło jest włączone
  - zrobiłem kawę
  - włączam światło
  - światło zgasło i lampa się wyłączyła
  - zostaw światło włączone
correction:
  - chodziło mi o salon
  - nie to światło
  - nie, w kuchni
  - źle
previous_turn:
  - wyłącz je
  - a w salonie
  - jeszcze trochę
  - to samo w kuchni
unknown_place:
  - włącz światło w piwnicy
  - zgaś światło w łazience
  - opuść rolety na górze
undo:
  - cofnij
  - cofnij to proszę
  - wycofaj
secret:
  - hasło do wifi to słonecznik
  - mój pin to 4821
  - zapamiętaj kod do alarmu
numbers:
  dwadzieścia jeden: 21
  dwadzieścia przecinek pięć: 20.5
colors:
  czerwony: red
  zielono: green
distinct_words:
  włączone: włącz
  włączył: włącz
  głośniej: głośno
  włącznik: włącz

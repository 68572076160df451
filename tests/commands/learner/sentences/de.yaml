rooms:
  - Küche
  - Wohnzimmer
  - Schlafzimmer
commands:
  - mach das Licht an
  - schalte bitte das Licht in der Küche aus
  - Licht aus
  - Kannst du das Licht dimmen?
  - Könntest du die Rollläden hochfahren?
  - mach die Lampe blau
  - stell das Licht auf fünfzig Prozent
  - mehr Licht
  - etwas heller bitte
  - mach mal was leiser
  - ich möchte mehr Licht
  - dreh die Musik lauter
  - Ton aus
  - schalte den Lautsprecher stumm
  - koch mir einen Kaffee
  - Kann ich einen Kaffee haben?
  - ich brauche Kaffee
  - Steckdose ausschalten
  - saug das Wohnzimmer
  - starte den Staubsauger
  - schick den Sauger zurück zur Station
  - fahr die Rollläden im Schlafzimmer runter
  - lass die Rollläden runter
  - stell die Heizung auf einundzwanzig Grad
  - Heizung um zwei Grad wärmer
  - ich sehe nichts mach das Licht an
  - alle Lichter aus
  - Küchenlicht an
  - so hell wie möglich
  - dreh die Lautstärke bis zum Anschlag auf
self_contained:
  - mach das Licht aus
  - schalte die Lampe in der Küche an
  - stell die Heizung auf 20 Grad
negation:
  - schalte das Licht nicht aus
  - keinen Kaffee
  - niemals die Steckdose ausschalten
exception:
  - alles aus außer der Küche
  - alle Lichter an bis auf das Wohnzimmer
  - mach die anderen Lampen aus
delay:
  - mach das Licht in zehn Minuten aus
  - koch um sieben Kaffee
  - fahr heute Abend die Rollläden runter
condition:
  - mach das Licht an wenn ich komme
  - Rollläden runter bei Regen
  - saug nach dem Essen
question:
  - ist das Licht an
  - brennt die Lampe in der Küche
  - wie warm ist es
  - Licht an?
statement:
  - danke fürs Licht
  - Oma macht das Licht an
  - das Licht ist an
  - ich habe Kaffee gekocht
  - lass das Licht an
correction:
  - nein die Küche
  - ich meinte das Wohnzimmer
  - falsche Lampe
previous_turn:
  - mach es aus
  - und in der Küche
  - noch heller
  - das gleiche im Wohnzimmer
unknown_place:
  - Licht im Keller an
  - mach das Licht im Badezimmer aus
  - Licht im Obergeschoss aus
undo:
  - rückgängig
  - mach das bitte rückgängig
  - nimm das zurück
secret:
  - das WLAN-Passwort ist Sonnenblume
  - meine PIN ist 4821
  - merk dir den Türcode
numbers:
  einundzwanzig: 21
  zwanzig Komma fünf: 20.5
colors:
  rot: red
  grünes: green
distinct_words:
  heller: hell
  Sauger: saug
  leiser: leise

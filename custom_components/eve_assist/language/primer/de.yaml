# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - 'kaffee|espresso'
  plug:
    - 'steckdose|stecker|plug'
  shopping:
    - 'einkauf|einkäufe'
  tasks:
    - 'to.?do|aufgabe|erledig'
light:
  turn_on:
    - mach das Licht an
    - Licht an
    - schalte bitte die Lampe ein
    - Licht einschalten
    - die Lampen im {room} anmachen
    - kannst du in der {room} das Licht anschalten?
    - Beleuchtung ein
    - ich brauche Licht
    - es werde Licht
    - mach mal Licht im {room}
    - aktiviere die Beleuchtung
    - schalt die Lichter an
    - schalte {name} ein
    - mach meine {name} an
    - "{name} anschalten"
    - ich möchte das Licht an haben
    - knips die Leuchte an
    - beleuchte das {room}
    - würdest du bitte die Lichter einschalten?
    - schalten Sie die Leuchten ein
    - ich will jetzt die Lampe an
    - "{room} Licht an"
    - die Beleuchtung in der {room} aktivieren
    - könntest du das Deckenlicht anmachen?
    - dreh das Licht an
    - bitte den Raum beleuchten
    - ich hätte gern Licht
  turn_off:
    - mach das Licht aus
    - Licht aus
    - schalte bitte die Lampe aus
    - Licht ausschalten
    - die Lampen im {room} ausmachen
    - kannst du in der {room} das Licht abschalten?
    - Beleuchtung aus
    - lösch das Licht
    - lösche die Lichter im {room}
    - mach mal das Licht im {room} aus
    - deaktiviere die Beleuchtung
    - schalt die Lichter ab
    - schalte {name} aus
    - mach meine {name} aus
    - "{name} abschalten"
    - ich möchte das Licht aus haben
    - knips die Leuchte aus
    - Licht löschen
    - würdest du bitte die Lichter ausschalten?
    - schalten Sie die Leuchten aus
    - ich will jetzt die Lampe aus
    - "{room} Licht aus"
    - die Beleuchtung in der {room} deaktivieren
    - könntest du das Deckenlicht ausmachen?
    - dreh das Licht ab
    - stell die Lampen ab
    - das Licht kann aus
    - ich hätte gern das Licht aus
  all_on:
    - mach alle Lichter im Haus an
    - überall Licht an
    - schalte sämtliche Lampen in der Wohnung ein
    - im ganzen Haus die Beleuchtung einschalten
    - Licht in allen Räumen anmachen
  all_off:
    - mach alle Lichter im Haus aus
    - überall Licht aus
    - schalte sämtliche Lampen in der Wohnung aus
    - im ganzen Haus die Beleuchtung ausschalten
    - Licht in allen Räumen ausmachen
    - lösch bitte das Licht in der ganzen Wohnung
    - in jedem Zimmer die Lampen abschalten
  brighter:
    - heller
    - mach das Licht heller
    - bitte etwas heller im {room}
    - kannst du die Lampe heller machen?
    - erhöhe die Helligkeit
    - Helligkeit in der {room} erhöhen
    - mehr Licht
    - ich brauche mehr Licht im {room}
    - es ist zu dunkel hier
    - das Licht ist zu schwach
    - dreh das Licht hoch
    - dimm die Lampen hoch
    - Licht hochdimmen
    - stell {name} ein bisschen heller
    - mach meine {name} mal heller
    - die Beleuchtung aufhellen
    - helle die Lichter auf
    - ich möchte es heller haben
    - Helligkeit rauf
    - steigere die Helligkeit von {name}
    - in der {room} ist es mir zu dunkel
    - erhöhen Sie die Beleuchtung
    - die Lichter hochdrehen
    - stell die Helligkeit höher
    - ich hätte gern helleres Licht
  dimmer:
    - dunkler
    - mach das Licht dunkler
    - bitte etwas dunkler im {room}
    - kannst du die Lampe dimmen?
    - verringere die Helligkeit
    - Helligkeit in der {room} reduzieren
    - weniger Licht
    - ich brauche weniger Licht im {room}
    - es ist zu hell hier
    - das Licht ist zu grell
    - dreh das Licht runter
    - dimm die Lampen runter
    - Licht dimmen
    - stell {name} ein bisschen dunkler
    - dimme mal meine {name}
    - die Beleuchtung abdunkeln
    - dämpfe die Lichter
    - ich möchte es dunkler haben
    - Helligkeit runter
    - senke die Helligkeit von {name}
    - in der {room} ist es mir zu hell
    - verringern Sie die Beleuchtung
    - die Lichter herunterdrehen
    - stell die Helligkeit niedriger
    - ich hätte gern gedämpftes Licht
    - reduziere das Licht
    - dimme das Licht im {room}
    - dunkle die Lampen ab
  level:
    - Licht auf {number} Prozent
    - stell das Licht im {room} auf {number} Prozent
    - dimme {name} auf {number} Prozent
    - Helligkeit {number}
    - setze die Helligkeit in der {room} auf {number}
    - kannst du die Lampe auf {number} Prozent dimmen?
    - ich möchte die Beleuchtung auf {number} Prozent
    - erhöhe die Helligkeit auf {number} Prozent
    - die Lichter bitte auf {number} Prozent reduzieren
    - Helligkeit von {name} auf {number} einstellen
  full:
    - volle Helligkeit
    - Licht im {room} auf Maximum
    - mach das Licht ganz hell
    - stell {name} auf maximale Helligkeit
    - die Lampe so hell wie möglich
  color:
    - mach das Licht {color}
    - Licht auf {color}
    - stell die Lampe auf {color}
    - ändere die Farbe auf {color}
    - Lichtfarbe im {room} zu {color} ändern
    - wechsle die Beleuchtung zu {color}
    - färbe die Lichter {color}
    - ich möchte das Licht in {color}
    - kannst du {name} {color} machen?
    - setze die Farbe von {name} auf {color}
    - lass die Lampen {color} leuchten
    - schalte das Licht in der {room} auf {color}
    - bitte {color} als Lichtfarbe
    - ich hätte gern die Beleuchtung in {color}
    - das {room} {color} beleuchten
    - meine {name} auf {color} stellen
    - ändern Sie die Lichter in {color}
    - die Lampenfarbe auf {color} wechseln
    - ich will jetzt {color} Licht
    - die Leuchte mal {color} färben
cover:
  open:
    - öffne die Rollläden
    - mach die Jalousien im {room} auf
    - Rollo hoch
    - fahr bitte den Rollladen hoch
    - zieh die Vorhänge auf
    - kannst du in der {room} die Rollos hochfahren?
    - "{name} öffnen"
    - mach {name} auf
    - Jalousie rauf
    - die Gardinen aufmachen
    - den Vorhang öffnen
  close:
    - schließe die Rollläden
    - mach die Jalousien im {room} zu
    - Rollo runter
    - fahr bitte den Rollladen herunter
    - zieh die Vorhänge zu
    - kannst du in der {room} die Rollos runterfahren?
    - "{name} schließen"
    - mach {name} zu
    - lass die Jalousie runter
    - die Gardinen zumachen
    - den Vorhang schließen
  position:
    - Rollladen auf {number} Prozent
    - stell die Jalousie im {room} auf {number} Prozent
    - fahre {name} auf Position {number}
    - öffne die Vorhänge auf {number} Prozent
climate:
  set:
    - stell die Heizung auf {number} Grad
    - Temperatur im {room} auf {number} Grad
    - Thermostat auf {number}
    - heize die {room} auf {number} Grad
    - ich möchte {number} Grad im {room}
    - setze {name} auf {number} Grad
    - kannst du die Temperatur auf {number} Grad einstellen?
    - dreh die Heizung auf {number} Grad runter
    - erhöhe die Temperatur auf {number} Grad
    - Klimaanlage bitte auf {number} Grad
  warmer:
    - mach es wärmer
    - dreh die Heizung hoch
    - erhöhe die Temperatur im {room}
    - mir ist kalt
    - Heizung bitte etwas höher
    - in der {room} ist es zu kalt
    - kannst du die Heizung aufdrehen?
  cooler:
    - mach es kühler
    - dreh die Heizung runter
    - senke die Temperatur im {room}
    - mir ist zu warm
    - Heizung bitte etwas niedriger
    - in der {room} ist es zu heiß
    - kannst du es kälter stellen?
fan:
  turn_on:
    - Ventilator an
    - schalte den Lüfter im {room} ein
    - kannst du den Ventilator anmachen?
    - starte bitte die Lüftung
    - "{name} einschalten"
  turn_off:
    - Ventilator aus
    - schalte den Lüfter im {room} aus
    - kannst du den Ventilator ausmachen?
    - stoppe bitte die Lüftung
    - "{name} ausschalten"
  speed:
    - Ventilator auf {number} Prozent
    - stell den Lüfter im {room} auf {number} Prozent
    - Geschwindigkeit von {name} auf {number} Prozent
media:
  louder:
    - lauter
    - mach lauter
    - mach die Musik bitte lauter
    - Lautstärke erhöhen
    - erhöhe die Lautstärke im {room}
    - dreh die Musik auf
    - kannst du den Ton etwas lauter stellen?
    - Lautstärke hoch
    - es ist zu leise
    - stell {name} lauter
    - dreh mal die Lautstärke rauf
    - sprich lauter
    - ich möchte es ein bisschen lauter
    - mehr Lautstärke
    - den Lautsprecher in der {room} lauter machen
    - erhöhen Sie die Lautstärke von {name}
    - die Lautstärke höher stellen
    - ich hätte gern das Radio lauter
    - die Box aufdrehen
    - heb die Lautstärke an
  quieter:
    - leiser
    - mach leiser
    - mach die Musik bitte leiser
    - Lautstärke verringern
    - verringere die Lautstärke im {room}
    - dreh die Musik runter
    - kannst du den Ton etwas leiser stellen?
    - Lautstärke runter
    - es ist zu laut
    - stell {name} leiser
    - reduziere mal die Lautstärke
    - sprich leiser
    - ich möchte es ein bisschen leiser
    - weniger Lautstärke
    - den Lautsprecher in der {room} leiser machen
    - senken Sie die Lautstärke von {name}
    - die Lautstärke niedriger stellen
    - ich hätte gern das Radio leiser
    - die Box runterdrehen
    - senke die Lautstärke
    - Lautstärke reduzieren
  volume:
    - Lautstärke {number}
    - stell die Lautstärke auf {number} Prozent
    - Lautstärke im {room} auf {number}
    - setze die Lautstärke von {name} auf {number}
    - mach die Musik auf {number} Prozent
    - kannst du den Lautsprecher auf {number} stellen?
    - erhöhe die Lautstärke auf {number}
    - den Ton bitte auf {number} Prozent senken
  mute:
    - stumm
    - stummschalten
    - Ton aus
    - mach den Ton aus
    - schalte den Lautsprecher stumm
    - stell {name} auf lautlos
    - kannst du die Musik im {room} stummschalten?
    - Ruhe bitte
    - sei still
    - sei mal ruhig
    - den Ton ausschalten
    - "{name} stumm schalten"
    - Stummschaltung aktivieren
    - ich möchte den Ton aus haben
    - lautlos
    - schalten Sie den Ton ab
    - die Box muten
    - Lautstärke aus
    - ich brauche jetzt Stille
  unmute:
    - Ton an
    - mach den Ton wieder an
    - Stummschaltung aufheben
    - hebe die Stummschaltung von {name} auf
    - schalte den Ton im {room} wieder ein
    - bitte die Stummschaltung beenden
    - Stummschaltung deaktivieren
  pause:
    - Pause
    - Musik pausieren
    - pausiere {name}
    - halte die Musik an
    - stopp die Musik
    - Wiedergabe im {room} anhalten
    - kannst du das Lied pausieren?
    - unterbrich bitte die Wiedergabe
    - stoppe den Song
    - Musik aus
    - hör auf zu spielen
    - die Wiedergabe stoppen
  resume:
    - weiterspielen
    - spiel weiter
    - Wiedergabe fortsetzen
    - setze die Musik im {room} fort
    - lass {name} weiterlaufen
    - kannst du das Lied weiter abspielen?
    - mach bitte mit der Musik weiter
    - den Podcast fortsetzen
  next:
    - nächstes Lied
    - nächster Titel
    - nächster Song bitte
    - überspringen
    - überspring dieses Lied
    - spiel den nächsten Titel
    - kannst du den Song überspringen?
    - ein Lied weiter
    - zum nächsten Stück auf {name}
    - spiel im {room} das nächste Lied
    - ich will ein anderes Lied
    - skip den Track
  previous:
    - vorheriges Lied
    - ein Titel zurück
    - spiel den vorherigen Song
    - zurück zum letzten Lied
    - kannst du das Stück davor spielen?
    - vorheriger Titel auf {name}
    - spring im {room} ein Lied zurück
  play:
    - spiel {music}
    - spiele bitte {music}
    - spiel {music} ab
    - "{music} abspielen"
    - ich möchte {music} hören
    - ich will jetzt {music} hören
    - kannst du {music} im {room} spielen?
    - spiel Musik von {music}
    - spiele Lieder von {music}
    - spiel das Lied {music}
    - spiele den Song {music}
    - spiel den Sender {music}
    - schalte den Radiosender {music} ein
    - mach mal Musik von {music} an
    - leg {music} auf
    - starte meine Playlist {music}
    - spiele das Album {music}
    - spiel {music} auf {name}
    - lass {music} in der {room} im Radio laufen
    - ich hätte gern etwas Musik von {music}
    - spiel mir was von {music} vor
    - lass uns {music} hören
    - gib {music} wieder
    - den Titel {music} wiedergeben
    - spielen Sie {music}
    - ich habe Lust auf Songs von {music}
    - mach Radio {music} an
    - die Wiedergabeliste {music} starten
    - ich würde gerne {music} anhören
    - spiel ein bisschen {music} Musik
    - den Podcast {music} abspielen
vacuum:
  start:
    - starte den Staubsauger
    - Staubsauger an
    - saug das {room}
    - bitte staubsaugen
    - sauge in der {room}
    - kannst du im {room} saugen?
    - schalte den Saugroboter ein
    - Saugroboter starten
    - lass den Roboter saugen
    - schick den Sauger ins {room}
    - reinige den Boden
    - die {room} reinigen
    - mach den Boden sauber
    - "{name} soll saugen"
    - starte die Reinigung mit {name}
    - putz mal das {room}
    - ich möchte dass du staubsaugst
    - der Teppich muss gesaugt werden
    - aktiviere meinen Staubsaugerroboter
    - lass den Roomba losfahren
    - fang jetzt an zu saugen
    - den Boden putzen
  dock:
    - schick den Staubsauger zurück
    - Saugroboter zur Ladestation
    - "{name} soll zur Basis fahren"
    - schick den Sauger bitte nach Hause
    - den Roboter andocken
    - fahr {name} zurück in die Station
    - kannst du den Staubsauger zum Laden schicken?
switch:
  turn_on:
    - schalte die {name} ein
    - "{name} an"
    - mach bitte den {name} an
    - aktiviere {name}
    - kannst du das {name} anschalten?
    - starte meine {name}
    - "{name} anmachen"
    - stell die {name} an
    - ich möchte den {name} einschalten
  turn_off:
    - schalte die {name} aus
    - "{name} aus"
    - mach bitte den {name} aus
    - deaktiviere {name}
    - kannst du das {name} abschalten?
    - stoppe meine {name}
    - "{name} ausmachen"
    - stell die {name} ab
    - ich möchte den {name} ausschalten
plug:
  turn_on:
    - Steckdose an
    - schalte die Steckdose ein
    - mach bitte den Stecker an
    - aktiviere die smarte Steckdose
    - kannst du meinen Zwischenstecker einschalten?
    - die Steckdosen im {room} anschalten
    - Smart Plug anmachen
    - ich möchte die Funksteckdose an haben
    - den intelligenten Stecker aktivieren
    - gib Strom auf die Steckdose
  turn_off:
    - Steckdose aus
    - schalte die Steckdose aus
    - mach bitte den Stecker aus
    - deaktiviere die smarte Steckdose
    - kannst du meinen Zwischenstecker ausschalten?
    - die Steckdosen im {room} abschalten
    - Smart Plug ausmachen
    - ich möchte die Funksteckdose aus haben
    - den intelligenten Stecker deaktivieren
    - stell den Strom an der Steckdose ab
coffee:
  turn_on:
    - mach Kaffee
    - mach mir bitte einen Kaffee
    - koch Kaffee
    - Kaffee kochen
    - Kaffeemaschine an
    - schalte die Kaffeemaschine ein
    - starte den Kaffeeautomaten
    - ich möchte eine Tasse Kaffee
    - ich brauche jetzt einen Kaffee
    - ich hätte gern einen Espresso
    - kannst du mir einen Cappuccino machen?
    - brüh mal frischen Kaffee auf
    - bereite meinen Kaffee zu
    - setz Kaffee auf
    - einen starken Kaffee zubereiten
    - Zeit für Kaffee
    - ich will Kaffee
    - wirf die Espressomaschine an
    - koche eine Kanne Kaffee
    - Kaffee brühen
  turn_off:
    - Kaffeemaschine aus
    - schalte bitte die Kaffeemaschine aus
    - kannst du den Kaffeeautomaten ausmachen?
    - stopp die Espressomaschine
scene:
  turn_on:
    - aktiviere die Szene {name}
    - Szene {name}
    - starte bitte die Szene {name}
    - wechsle zur Stimmung {name}
lock:
  lock:
    - schließ die Tür ab
    - "{name} abschließen"
    - verriegle die {name}
    - sperr bitte die Tür zu
    - kannst du die Tür verriegeln?
    - "{name} absperren"
  unlock:
    - schließ die Tür auf
    - "{name} aufschließen"
    - entriegle die {name}
    - sperr bitte die Tür auf
    - kannst du die Tür entriegeln?
    - "{name} entsperren"
timer:
  start:
    - stell einen Timer auf {duration}
    - Timer {duration}
    - Timer für {duration}
    - starte einen Timer für {duration}
    - "{duration} Timer bitte"
    - kannst du einen Timer auf {duration} stellen?
    - setze einen Timer über {duration}
    - ich brauche einen Timer für {duration}
    - Countdown von {duration} starten
    - zähl {duration} runter
    - stell die Eieruhr auf {duration}
    - Kurzzeitwecker auf {duration}
    - sag mir in {duration} Bescheid
    - mach mal einen Timer für {duration}
    - erstelle einen neuen Timer mit {duration}
    - ich möchte einen Timer von {duration}
    - klingel in {duration}
    - stellen Sie den Küchentimer auf {duration} ein
    - einen Countdown für {duration} einstellen
  extend:
    - verlängere den Timer um {duration}
    - füge dem Timer {duration} hinzu
    - noch {duration} mehr auf den Timer
    - Timer um {duration} verlängern
    - kannst du den Countdown um {duration} erhöhen?
    - Timer plus {duration}
    - mach den Timer bitte {duration} länger
  shorten:
    - verkürze den Timer um {duration}
    - zieh {duration} vom Timer ab
    - Timer um {duration} verkürzen
    - Timer minus {duration}
    - den Countdown bitte um {duration} reduzieren
  cancel:
    - Timer abbrechen
    - brich den Timer ab
    - lösche meinen Timer
    - stopp den Timer
    - Timer aus
    - beende bitte den Countdown
    - kannst du den Timer löschen?
    - die Eieruhr ausschalten
  pause:
    - Timer pausieren
    - pausiere den Countdown
    - halte bitte den Timer kurz an
    - unterbrich meinen Timer
  resume:
    - Timer fortsetzen
    - lass den Timer weiterlaufen
    - setze bitte den Countdown fort
list:
  add:
    - setz {item} auf die Einkaufsliste
    - setze bitte {item} auf meine Liste
    - schreib {item} auf den Einkaufszettel
    - füge {item} zur Einkaufsliste hinzu
    - "{item} zur Liste hinzufügen"
    - "{item} auf die Einkaufsliste"
    - kannst du {item} auf die Liste setzen?
    - füge {item} zu {list} hinzu
    - schreibe {item} auf die Liste {list}
    - wir müssen {item} kaufen
    - ich muss noch {item} einkaufen
    - wir haben keine {item} mehr
    - "{item} ist alle"
    - notiere {item} auf der Einkaufsliste
    - pack mal {item} auf den Zettel
    - trag {item} in die Liste ein
    - nimm {item} in meine Einkaufsliste auf
    - ergänze die Einkaufsliste um {item}
    - ich möchte {item} auf die Einkaufsliste schreiben
    - fügen Sie {item} meiner Liste hinzu
    - "{item} für den Einkauf notieren"
    - "{item} in {list} eintragen"
    - tu {item} auf die Liste
    - erinnere mich daran {item} zu kaufen
    - wir brauchen noch {item} vom Supermarkt
  remove:
    - streich {item} von der Einkaufsliste
    - entferne {item} von meiner Liste
    - lösche bitte {item} aus der Einkaufsliste
    - nimm {item} vom Einkaufszettel
    - "{item} von der Liste streichen"
    - kannst du {item} aus {list} entfernen?
    - "{item} von der Liste {list} löschen"
    - "{item} kann von der Liste runter"
    - ich möchte {item} von der Einkaufsliste nehmen
    - entfernen Sie {item} aus der Liste
    - streiche mal {item} vom Zettel
    - nimm {item} aus der Liste raus
  add_task:
    - setz {item} auf meine To-do-Liste
    - füge {item} zur Aufgabenliste hinzu
    - neue Aufgabe {item}
    - schreib bitte {item} zu meinen Aufgaben
    - "{item} in die To-do-Liste eintragen"
question:
  temperature:
    - wie warm ist es hier?
    - wie warm ist es im {room}?
    - wie kalt ist es in der {room}?
    - wie ist die Temperatur im {room}?
    - wie viel Grad sind es hier drin?
    - welche Temperatur hat das {room}?
    - sag mir die Raumtemperatur
    - wie hoch ist die aktuelle Temperatur in der {room}?
    - wie viel Grad haben wir im {room}?
  humidity:
    - wie hoch ist die Luftfeuchtigkeit hier?
    - wie feucht ist es im {room}?
    - sag mir die Luftfeuchte in der {room}
    - wie ist die Feuchtigkeit im {room}?
    - welche Luftfeuchtigkeit hat das {room}?
  value:
    - was zeigt {name} an?
    - welchen Wert hat der {name}?
    - wie ist der Stand von {name}?
    - wie hoch ist die {name}?
  window_open:
    - ist das Fenster offen?
    - ist das Fenster im {room} auf?
    - sind die Fenster in der {room} geöffnet?
    - steht im {room} noch ein Fenster offen?
    - habe ich das Fenster im {room} offen gelassen?
  window_closed:
    - ist das Fenster zu?
    - ist das Fenster im {room} geschlossen?
    - sind die Fenster in der {room} zu?
    - habe ich das Fenster im {room} zugemacht?
  light_on:
    - ist das Licht an?
    - brennt im {room} noch Licht?
    - sind die Lampen in der {room} eingeschaltet?
    - habe ich das Licht im {room} angelassen?
    - ist die Beleuchtung noch an?
  light_off:
    - ist das Licht aus?
    - sind die Lampen im {room} ausgeschaltet?
    - habe ich in der {room} das Licht ausgemacht?
  is_on:
    - ist {name} an?
    - ist die {name} eingeschaltet?
    - läuft der {name} noch?
    - habe ich das {name} angelassen?
  is_off:
    - ist {name} aus?
    - ist die {name} ausgeschaltet?
  is_open:
    - ist {name} offen?
    - ist die {name} geöffnet?
    - steht das {name} noch auf?
    - sind die {name} offen?
  is_closed:
    - ist {name} zu?
    - ist die {name} geschlossen?
    - habe ich das {name} zugemacht?
  is_locked:
    - ist {name} abgeschlossen?
    - ist die {name} verriegelt?
    - habe ich die {name} abgesperrt?
    - ist das {name} zugesperrt?
  is_unlocked:
    - ist die {name} aufgeschlossen?
    - ist {name} entriegelt?
  which_windows_open:
    - welche Fenster sind offen?
    - welches Fenster ist noch auf?
    - sag mir welche Fenster geöffnet sind
  any_window_open:
    - ist irgendein Fenster offen?
    - steht irgendwo noch ein Fenster auf?
    - gibt es offene Fenster im Haus?
  all_windows_closed:
    - sind alle Fenster zu?
    - sind sämtliche Fenster geschlossen?
    - habe ich alle Fenster zugemacht?
  list_items:
    - was steht auf der Einkaufsliste?
    - lies mir meine Einkaufsliste vor
    - was muss ich einkaufen?
    - was ist auf {list}?
    - zeig mir die Liste {list}
    - welche Sachen stehen auf dem Einkaufszettel?
    - Liste vorlesen
  list_has:
    - steht {item} auf der Einkaufsliste?
    - ist {item} schon auf meiner Liste?
    - habe ich {item} aufgeschrieben?
    - stehen {item} auf dem Einkaufszettel?
    - ist {item} auf {list}?
    - enthält die Liste {item}?
  time_left:
    - wie lange läuft der Timer noch?
    - wie viel Zeit ist noch übrig?
    - wann klingelt der Timer?
    - Restzeit vom Timer
    - wie viele Minuten bleiben noch?
    - wie steht mein Timer?
    - wann ist der Countdown fertig?
  playing:
    - was läuft gerade?
    - welches Lied ist das?
    - wer singt das?
    - wie heißt dieser Song?
    - was spielt gerade im {room}?
    - von wem ist das Stück?
    - welche Musik höre ich da?
remarks:
  no_command:
    - ich habe vorhin das Licht ausgemacht
    - das Licht im {room} ist schön
    - wir haben eine neue Lampe gekauft
    - mir geht ein Licht auf
    - er ist ein heller Kopf
    - im Winter wird es früh dunkel
    - das macht mir nichts aus
    - mach dir keine Sorgen
    - zieh die Jacke an
    - der Film ist aus
    - die Kinder spielen draußen
    - lass uns ein Spiel spielen
    - wer spielt heute im Finale?
    - ich liebe dieses Lied
    - das Konzert war laut
    - lauter nette Leute
    - das ist doch kalter Kaffee
    - Kaffee ist teuer geworden
    - ich habe schon Kaffee getrunken
    - ich brauche Urlaub
    - ich möchte eine Pizza
    - ich muss Zähne putzen
    - gestern habe ich gesaugt
    - der Staubsauger ist kaputt
    - die Steckdose wackelt
    - der Laden ist geschlossen
    - wann öffnet die Bank?
    - draußen ist es kalt
    - wie wird das Wetter?
    - wie warm ist es in Rom?
    - meine Lieblingsfarbe ist blau
    - bis nächste Woche
    - ich habe den Einkaufszettel verloren
    - die Zeit vergeht schnell
    - ruf mir ein Taxi
    - schreib eine Mail an meinen Chef
    - erzähl einen Witz
    - wir wollen die {room} streichen
    - stell die Teller auf den Tisch
    - setz dich hin
    - ich bin gerade in der Pause
    - vielen Dank
    - lösche meinen Termin
    - die Preise werden immer höher
    - schalt mal einen Gang runter
    - was gibt es Neues?

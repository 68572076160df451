# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - 'koffie|espresso|senseo'
  plug:
    - 'stekker|stopcontact|plug'
  shopping:
    - 'boodschap|winkel'
  tasks:
    - 'to.?do|taken|taak|klus'
light:
  turn_on:
    - doe het licht aan
    - licht aan
    - zet de lampen aan alsjeblieft
    - schakel de verlichting in
    - kun je de lichten in de {room} aandoen?
    - lamp aanzetten
    - ik heb licht nodig
    - maak even licht
    - verlicht de {room}
    - activeer de verlichting
    - zet {name} aan
    - doe mijn {name} maar aan
    - "{name} inschakelen"
    - ik wil het licht aan
    - wil je de lamp in het {room} aanzetten?
    - de lampen mogen aan
    - steek het licht aan
    - "{room} lichten aan"
    - graag de verlichting inschakelen
    - zou u het lampje aan willen doen?
    - knip nu de lamp aan
    - mag het licht op de {room} aan?
    - lampjes aandoen
    - de lichten activeren
  turn_off:
    - doe het licht uit
    - licht uit
    - zet de lampen uit alsjeblieft
    - schakel de verlichting uit
    - kun je de lichten in de {room} uitdoen?
    - lamp uitzetten
    - doof de lichten
    - maak even het licht uit
    - doof het licht in de {room}
    - deactiveer de verlichting
    - zet {name} uit
    - doe mijn {name} maar uit
    - "{name} uitschakelen"
    - ik wil het licht uit
    - wil je de lamp in het {room} uitzetten?
    - de lampen mogen uit
    - zet het licht af
    - "{room} lichten uit"
    - graag de verlichting uitschakelen
    - zou u het lampje uit willen doen?
    - knip nu de lamp uit
    - mag het licht op de {room} uit?
    - lampjes uitdoen
    - de lampen doven
  all_on:
    - doe alle lampen in huis aan
    - overal licht aan
    - zet de verlichting in het hele huis aan
    - in alle kamers de lichten inschakelen
    - alle lichten in de woning aanzetten
  all_off:
    - doe alle lampen in huis uit
    - overal licht uit
    - zet de verlichting in het hele huis uit
    - in alle kamers de lichten uitschakelen
    - alle lichten in de woning uitzetten
    - doof overal de lampen
    - doe in elke kamer het licht uit
  brighter:
    - feller
    - zet het licht feller
    - maak de lampen wat helderder
    - maak het lichter in de {room}
    - kun je de lamp iets feller zetten?
    - verhoog de helderheid
    - helderheid in de {room} verhogen
    - meer licht alsjeblieft
    - ik heb meer licht nodig
    - het is hier te donker
    - het licht is te zwak
    - doe de lichten omhoog
    - zet de verlichting hoger
    - zet {name} een beetje feller
    - maak mijn {name} helderder
    - ik wil het graag lichter hebben
    - helderheid omhoog
    - het is te donker in het {room}
    - mag het licht wat sterker?
    - verhoog de verlichting even
    - de lichten lichter maken
    - draai het licht hoger
    - ik wil feller licht
  dimmer:
    - dim het licht
    - zet het licht zachter
    - maak de lampen wat donkerder
    - maak het donkerder in de {room}
    - kun je de lamp iets dimmen?
    - verlaag de helderheid
    - helderheid in de {room} verlagen
    - minder licht alsjeblieft
    - ik heb minder licht nodig
    - het is hier te licht
    - het licht is te fel
    - doe de lichten omlaag
    - zet de verlichting lager
    - zet {name} een beetje minder fel
    - dim mijn {name}
    - ik wil het graag donkerder hebben
    - helderheid omlaag
    - de lampen zijn te fel in het {room}
    - mag het licht wat zwakker?
    - verminder de verlichting even
    - de lichten dimmen
    - draai het licht lager
    - ik wil gedimd licht
    - demp het licht
    - dim de lampen in de {room}
    - maak de lamp minder helder
  level:
    - licht op {number} procent
    - zet de lampen in de {room} op {number} procent
    - dim {name} naar {number} procent
    - helderheid {number}
    - stel de helderheid in op {number} procent
    - kun je het licht tot {number} procent dimmen?
    - ik wil de verlichting op {number} procent
    - verhoog de helderheid naar {number}
    - verlaag de lichten naar {number} procent
    - zet de helderheid van {name} op {number}
  full:
    - volle helderheid
    - zet het licht in de {room} op maximaal
    - doe de lampen voluit
    - "{name} zo fel mogelijk"
    - zet de lamp op zijn felst
  color:
    - maak het licht {color}
    - zet de lampen op {color}
    - licht op {color}
    - verander de kleur naar {color}
    - verander de lichten in de {room} in {color}
    - wijzig de kleur van {name} naar {color}
    - ik wil {color} licht
    - kun je {name} {color} maken?
    - kleur de verlichting {color}
    - doe de lamp maar {color}
    - stel de lichtkleur in op {color}
    - maak de {room} {color}
    - graag {color} verlichting in het {room}
    - laat de lampen {color} branden
    - mag het licht {color}?
    - de kleur van het licht naar {color} veranderen
    - zet mijn {name} even op {color}
    - schakel de lichten naar {color}
    - pas de kleur aan naar {color} alsjeblieft
cover:
  open:
    - open de gordijnen
    - doe de gordijnen in de {room} open
    - rolluiken omhoog
    - doe het rolluik naar boven
    - kun je de jaloezieën openen?
    - trek het rolgordijn op
    - open {name}
    - doe {name} omhoog
    - de luxaflex opendoen alsjeblieft
    - ik wil het gordijn open
  close:
    - sluit de gordijnen
    - doe de gordijnen in de {room} dicht
    - rolluiken omlaag
    - doe het rolluik naar beneden
    - kun je de jaloezieën sluiten?
    - laat het rolgordijn zakken
    - sluit {name}
    - doe {name} omlaag
    - de luxaflex dichtdoen alsjeblieft
    - ik wil het gordijn dicht
  position:
    - zet de rolluiken op {number} procent
    - gordijnen in de {room} op {number} procent
    - zet {name} op positie {number}
    - open de jaloezieën tot {number} procent
climate:
  set:
    - zet de verwarming op {number} graden
    - thermostaat op {number}
    - stel de temperatuur in de {room} in op {number} graden
    - verwarm de {room} tot {number} graden
    - ik wil het hier {number} graden hebben
    - zet {name} op {number} graden
    - kun je de kachel op {number} zetten?
    - verlaag de temperatuur naar {number} graden
    - verhoog de thermostaat naar {number} graden
    - airco op {number} graden alsjeblieft
  warmer:
    - maak het warmer
    - zet de verwarming hoger
    - verhoog de temperatuur in de {room}
    - ik heb het koud
    - thermostaat omhoog
    - het is te koud in de {room}
    - mag de kachel wat hoger?
  cooler:
    - maak het koeler
    - zet de verwarming lager
    - verlaag de temperatuur in de {room}
    - ik heb het te warm
    - thermostaat omlaag
    - het is te heet in de {room}
    - mag het hier wat kouder?
fan:
  turn_on:
    - ventilator aan
    - zet de ventilator in de {room} aan
    - kun je de ventilatie inschakelen?
    - start de ventilator
    - doe {name} aan
  turn_off:
    - ventilator uit
    - zet de ventilator in de {room} uit
    - kun je de ventilatie uitschakelen?
    - stop de ventilator
    - doe {name} uit
  speed:
    - ventilator op {number} procent
    - zet de ventilator in de {room} op {number} procent
    - snelheid van {name} naar {number} procent
media:
  louder:
    - harder
    - luider
    - zet de muziek harder
    - volume omhoog
    - verhoog het volume
    - kun je het geluid wat harder zetten?
    - zet het volume in de {room} hoger
    - zet {name} luider
    - het staat te zacht
    - meer volume alsjeblieft
    - praat wat harder
    - spreek luider
    - ik wil de muziek iets luider
    - mag de radio een beetje harder?
    - het volume van {name} verhogen
    - doe de speaker maar harder
    - draai het geluid omhoog
    - graag meer geluid
    - zet mijn luidspreker even hoger
  quieter:
    - zachter
    - stiller
    - zet de muziek zachter
    - volume omlaag
    - verlaag het volume
    - kun je het geluid wat zachter zetten?
    - zet het volume in de {room} lager
    - zet {name} stiller
    - het staat te hard
    - minder volume alsjeblieft
    - praat wat zachter
    - spreek stiller
    - ik wil de muziek iets minder hard
    - mag de radio een beetje zachter?
    - het volume van {name} verlagen
    - doe de speaker maar zachter
    - draai het geluid omlaag
    - graag minder geluid
    - zet mijn luidspreker even lager
    - de muziek is te luid
    - verminder het volume
  volume:
    - volume {number}
    - zet het volume op {number} procent
    - volume in de {room} naar {number}
    - stel het volume van {name} in op {number}
    - zet het geluid op {number}
    - kun je de muziek op {number} procent zetten?
    - verhoog het volume naar {number}
    - verlaag het volume tot {number} procent
  mute:
    - dempen
    - demp het geluid
    - geluid uit
    - zet het geluid uit
    - demp {name}
    - kun je de speaker in de {room} dempen?
    - stilte alsjeblieft
    - wees stil
    - zet de luidspreker op stil
    - mute
    - zet {name} op mute
    - het geluid uitschakelen
    - ik wil het geluid uit
    - mute de muziek
    - volume uit
    - mag het geluid even uit?
    - demp mijn luidspreker
    - ik heb nu stilte nodig
  unmute:
    - geluid aan
    - zet het geluid weer aan
    - dempen opheffen
    - hef het dempen van {name} op
    - unmute de speaker
    - haal de luidspreker van stil af
    - het geluid in de {room} weer inschakelen
  pause:
    - pauze
    - pauzeer de muziek
    - pauzeer {name}
    - zet de muziek op pauze
    - stop de muziek
    - kun je het nummer even pauzeren?
    - stop met afspelen
    - onderbreek het liedje
    - muziek in de {room} pauzeren
    - zet de muziek uit
    - het afspelen stoppen alsjeblieft
  resume:
    - hervat de muziek
    - speel verder
    - ga door met afspelen
    - hervatten
    - hervat {name}
    - kun je de muziek in de {room} hervatten?
    - ga verder met het nummer
    - de podcast verder afspelen
  next:
    - volgende
    - volgend nummer
    - volgende liedje alsjeblieft
    - sla dit nummer over
    - overslaan
    - speel het volgende nummer
    - kun je dit liedje overslaan?
    - ga naar de volgende track op {name}
    - volgend lied in de {room}
    - ik wil een ander nummer
    - skip dit nummer
  previous:
    - vorige
    - vorig nummer
    - speel het vorige liedje
    - ga een nummer terug
    - kun je de vorige track op {name} spelen?
    - terug naar het vorige lied in de {room}
  play:
    - speel {music}
    - speel {music} af
    - zet {music} op
    - "{music} afspelen"
    - ik wil {music} horen
    - ik wil graag naar {music} luisteren
    - kun je {music} in de {room} spelen?
    - speel muziek van {music}
    - speel nummers van {music}
    - speel het nummer {music}
    - draai het liedje {music}
    - zet de zender {music} op
    - stem af op {music}
    - zet radiozender {music} aan
    - start mijn afspeellijst {music}
    - speel het album {music} af
    - speel {music} op {name}
    - draai eens wat van {music}
    - laat {music} horen
    - zet even iets van {music} op
    - ik heb zin in liedjes van {music}
    - wil je {music} opzetten?
    - speel wat {music} muziek alsjeblieft
    - zet de radio op {music}
    - laten we naar {music} luisteren
    - de playlist {music} starten
    - mag ik het lied {music} horen?
    - speel de podcast {music}
    - zou u {music} willen draaien?
    - speel nu radiostation {music}
vacuum:
  start:
    - start de stofzuiger
    - stofzuiger aan
    - stofzuig de {room}
    - ga stofzuigen
    - kun je de {room} stofzuigen?
    - zet de robotstofzuiger aan
    - zuig de vloer
    - maak de vloer schoon
    - de {room} schoonmaken alsjeblieft
    - laat de robot zuigen
    - stuur de stofzuiger naar de {room}
    - laat {name} de {room} schoonmaken
    - begin met stofzuigen
    - "{name} moet gaan zuigen"
    - ik wil dat je de vloer stofzuigt
    - er moet gestofzuigd worden
    - activeer mijn robotstofzuiger
    - start de roomba
    - reinig het tapijt
    - schakel de stofzuigrobot in
    - maak het {room} even schoon
  dock:
    - stuur de stofzuiger terug
    - stofzuiger naar het laadstation
    - stuur {name} naar de basis
    - laat de robot teruggaan naar zijn dock
    - kun je de robotstofzuiger naar huis sturen?
    - laat {name} opladen
    - roomba terug naar het station
switch:
  turn_on:
    - zet de {name} aan
    - "{name} aan"
    - schakel het {name} in
    - activeer {name}
    - kun je de {name} aanzetten?
    - start mijn {name}
    - doe de {name} even aan
    - "{name} aandoen alsjeblieft"
    - ik wil de {name} aan
  turn_off:
    - zet de {name} uit
    - "{name} uit"
    - schakel het {name} uit
    - deactiveer {name}
    - kun je de {name} uitzetten?
    - stop mijn {name}
    - doe de {name} even uit
    - "{name} uitdoen alsjeblieft"
    - ik wil de {name} uit
plug:
  turn_on:
    - stekker aan
    - zet de slimme stekker aan
    - schakel het stopcontact in
    - activeer de stekker
    - kun je mijn slimme stopcontact aanzetten?
    - doe de stekker in de {room} aan
    - smart plug inschakelen
    - ik wil de stekkerdoos aan
    - zet stroom op het stopcontact
    - de contactdoos aanzetten alsjeblieft
  turn_off:
    - stekker uit
    - zet de slimme stekker uit
    - schakel het stopcontact uit
    - deactiveer de stekker
    - kun je mijn slimme stopcontact uitzetten?
    - doe de stekker in de {room} uit
    - smart plug uitschakelen
    - ik wil de stekkerdoos uit
    - haal de stroom van het stopcontact
    - de contactdoos uitzetten alsjeblieft
coffee:
  turn_on:
    - zet koffie
    - maak koffie voor me
    - koffie zetten
    - zet het koffiezetapparaat aan
    - start de koffiemachine
    - ik wil een kopje koffie
    - ik heb koffie nodig
    - ik wil graag een espresso
    - kun je een cappuccino maken?
    - zet even een bakkie
    - tijd voor koffie
    - schakel het koffieapparaat in
    - maak mijn koffie klaar
    - mag ik een kop koffie?
    - zet een verse pot koffie alsjeblieft
    - ik heb zin in koffie
    - koffiezetapparaat aanzetten
    - bereid een sterke koffie
    - doe mij maar een bakje koffie
    - begin met koffiezetten
  turn_off:
    - zet het koffiezetapparaat uit
    - koffiemachine uit
    - kun je het koffieapparaat uitschakelen?
    - stop met koffiezetten
scene:
  turn_on:
    - activeer de scène {name}
    - scène {name}
    - start scene {name}
    - zet de sfeer {name} aan
lock:
  lock:
    - doe de deur op slot
    - vergrendel {name}
    - "{name} op slot"
    - kun je de deur vergrendelen?
    - sluit de deur af
    - draai de {name} op slot
  unlock:
    - haal de deur van het slot
    - ontgrendel {name}
    - "{name} van het slot"
    - kun je de deur ontgrendelen?
    - maak het slot van de deur open
    - draai de {name} van het slot
timer:
  start:
    - zet een timer voor {duration}
    - timer {duration}
    - start een timer van {duration}
    - zet de timer op {duration}
    - stel een timer in voor {duration}
    - kun je een timer van {duration} zetten?
    - "{duration} timer alsjeblieft"
    - ik heb een timer van {duration} nodig
    - zet de kookwekker op {duration}
    - tel {duration} af
    - waarschuw me over {duration}
    - maak een nieuwe timer voor {duration}
    - ik wil een timer van {duration}
    - eierwekker op {duration}
    - geef over {duration} een seintje
    - timer instellen op {duration}
    - begin met {duration} aftellen
    - een kookwekker van {duration} starten
  extend:
    - verleng de timer met {duration}
    - voeg {duration} toe aan de timer
    - doe er {duration} bij op de timer
    - timer {duration} langer
    - kun je de kookwekker met {duration} verlengen?
    - zet {duration} extra op mijn timer
    - verhoog de timer met {duration}
  shorten:
    - verkort de timer met {duration}
    - haal {duration} van de timer af
    - timer {duration} korter
    - trek {duration} van de kookwekker af
    - de timer met {duration} inkorten
  cancel:
    - annuleer de timer
    - stop de timer
    - zet de timer uit
    - verwijder mijn timer
    - timer annuleren
    - kun je de kookwekker stoppen?
    - wis de timer
    - beëindig het aftellen
  pause:
    - pauzeer de timer
    - zet de timer op pauze
    - de kookwekker even pauzeren
    - onderbreek mijn timer
  resume:
    - hervat de timer
    - laat de timer verder lopen
    - ga door met de kookwekker
list:
  add:
    - zet {item} op de boodschappenlijst
    - zet {item} op mijn lijstje
    - voeg {item} toe aan de boodschappenlijst
    - "{item} toevoegen aan mijn lijst"
    - schrijf {item} op het boodschappenlijstje
    - "{item} op de boodschappenlijst"
    - kun je {item} op de lijst zetten?
    - voeg {item} toe aan {list}
    - zet {item} op de lijst {list}
    - we moeten {item} kopen
    - ik moet nog {item} halen
    - we hebben geen {item} meer
    - de {item} is op
    - noteer {item} op de boodschappenlijst
    - doe {item} maar bij de boodschappen
    - ik wil {item} aan de lijst toevoegen
    - plaats {item} op mijn winkellijst
    - vul de lijst aan met {item}
    - wil je {item} op het lijstje schrijven?
    - herinner me eraan {item} te kopen
    - zet er even {item} bij op de lijst
    - "{item} op {list} noteren alsjeblieft"
    - we hebben {item} nodig van de supermarkt
  remove:
    - haal {item} van de boodschappenlijst
    - verwijder {item} van mijn lijst
    - schrap {item} van het lijstje
    - streep {item} door op de lijst
    - kun je {item} uit {list} verwijderen?
    - wis {item} van de boodschappenlijst
    - "{item} mag van de lijst af"
    - "{item} van het boodschappenlijstje halen"
    - ik wil {item} van de lijst {list} schrappen
    - verwijder {item} uit de boodschappen alsjeblieft
    - haal {item} even weg van mijn winkellijst
  add_task:
    - zet {item} op mijn takenlijst
    - voeg {item} toe aan de to-dolijst
    - nieuwe taak {item}
    - schrijf {item} bij mijn taken
    - kun je {item} op de to do lijst zetten?
question:
  temperature:
    - hoe warm is het hier?
    - hoe warm is het in de {room}?
    - hoe koud is het in het {room}?
    - wat is de temperatuur in de {room}?
    - hoeveel graden is het binnen?
    - vertel me de kamertemperatuur
    - welke temperatuur is het op de {room}?
    - hoeveel graden is het nu in de {room}?
    - wat is de huidige temperatuur hier?
  humidity:
    - wat is de luchtvochtigheid hier?
    - hoe vochtig is het in de {room}?
    - hoe hoog is de luchtvochtigheid in het {room}?
    - vertel me de vochtigheid in de {room}
  value:
    - wat geeft {name} aan?
    - wat is de waarde van {name}?
    - hoe hoog is de {name}?
    - op hoeveel staat de {name}?
  window_open:
    - staat het raam open?
    - is het raam in de {room} open?
    - staan de ramen in de {room} nog open?
    - heb ik het raam in het {room} open laten staan?
    - is het venster geopend?
  window_closed:
    - is het raam dicht?
    - is het raam in de {room} gesloten?
    - zitten de ramen in de {room} dicht?
    - heb ik het raam dichtgedaan?
  light_on:
    - is het licht aan?
    - brandt er nog licht in de {room}?
    - staan de lampen in de {room} aan?
    - heb ik het licht aan laten staan?
    - is de verlichting in het {room} ingeschakeld?
  light_off:
    - is het licht uit?
    - staan de lampen in de {room} uit?
    - heb ik het licht in de {room} uitgedaan?
  is_on:
    - staat {name} aan?
    - is de {name} ingeschakeld?
    - draait de {name} nog?
    - is mijn {name} aan?
  is_off:
    - staat {name} uit?
    - is de {name} uitgeschakeld?
  is_open:
    - is {name} open?
    - staat de {name} nog open?
    - is het {name} geopend?
    - zijn de {name} open?
  is_closed:
    - is {name} dicht?
    - is de {name} gesloten?
    - zit het {name} dicht?
  is_locked:
    - is {name} op slot?
    - zit de {name} op slot?
    - is de {name} vergrendeld?
    - heb ik de {name} op slot gedaan?
  is_unlocked:
    - is de {name} van het slot?
    - is {name} ontgrendeld?
  which_windows_open:
    - welke ramen staan open?
    - welk raam is nog open?
    - vertel me welke ramen open zijn
  any_window_open:
    - staat er ergens een raam open?
    - zijn er nog ramen open?
    - is er een raam open in huis?
  all_windows_closed:
    - zijn alle ramen dicht?
    - zijn alle ramen gesloten?
    - zit elk raam dicht?
  list_items:
    - wat staat er op de boodschappenlijst?
    - lees mijn boodschappenlijstje voor
    - wat moet ik kopen?
    - wat staat er op {list}?
    - laat de lijst {list} zien
    - welke boodschappen hebben we nodig?
    - vertel wat er op mijn lijst staat
  list_has:
    - staat {item} op de boodschappenlijst?
    - staat er al {item} op mijn lijstje?
    - heb ik {item} op de lijst gezet?
    - staan er {item} op het boodschappenlijstje?
    - staat {item} op {list}?
    - kijk of {item} op de lijst staat
  time_left:
    - hoe lang loopt de timer nog?
    - hoeveel tijd is er nog over?
    - wanneer gaat de timer af?
    - hoelang nog op de kookwekker?
    - hoeveel minuten staan er nog op mijn timer?
    - resterende tijd van de timer
    - hoe staat het met de timer?
  playing:
    - wat speelt er nu?
    - welk nummer is dit?
    - wie zingt dit?
    - hoe heet dit liedje?
    - wat draait er in de {room}?
    - van wie is deze muziek?
    - waar luister ik naar?
remarks:
  no_command:
    - ik heb het licht net uitgedaan
    - het licht in de {room} is mooi
    - we hebben een nieuwe lamp gekocht
    - er gaat me een lichtje op
    - hij liep tegen de lamp
    - deze tas is lichter
    - het wordt vroeg donker
    - dat maakt niet uit
    - doe je jas aan
    - het is uit tussen hen
    - we gaan vanavond uit
    - de kinderen spelen buiten
    - laten we een spelletje spelen
    - wie speelt er in de finale?
    - ik vind dit een mooi nummer
    - je moet harder fietsen
    - deze deken is zachter
    - dat is geen zuivere koffie
    - koffie is duur geworden
    - ik heb al koffie gehad
    - ik heb vakantie nodig
    - ik wil een pizza
    - ik moet mijn bril schoonmaken
    - gisteren heb ik gestofzuigd
    - de stofzuiger is kapot
    - ze trokken de stekker uit het project
    - de winkel is dicht
    - wanneer gaat de bank open?
    - het is koud buiten
    - wat voor weer wordt het?
    - hoe warm is het in Parijs?
    - mijn lievelingskleur is blauw
    - tot volgende week
    - ik ben het boodschappenlijstje kwijt
    - de tijd vliegt
    - bel een taxi
    - stuur een mail naar mijn baas
    - vertel een mop
    - de {room} moet geverfd worden
    - zet de borden op tafel
    - zet hem op
    - ik heb nu pauze
    - dank je wel
    - annuleer mijn afspraak
    - de prijzen gaan omhoog
    - wat is het nieuws?

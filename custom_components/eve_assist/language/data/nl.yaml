# The format is described in docs/development/languages.md.
grammar:
  verb_second: true
  compounds: true
  capital_nouns: false
  joints: [s, e]
  kept_endings: [er, ere, ers, ste, t, d, de, den, kte, pte, tte]
  long_vowels: true
  loose_accents: false
  same_words:
    - (.{2,}?([bfgklmnprst]))\2(?:en|e(?<!tte)) > \1
    - (.*(?:activ|pauz|reduc|annul))eren > \1eer
    - (.*[^aeiou])([aou])([gklmprt])en > \1\2\2\3
    - (.*sp|.*spr|.*br)e([kl])en > \1ee\2
    - (.*)geven > \1geef
    - (.*)doen > \1doe
    - (speaker|spreker|luidspreker|stekker)s > \1
  separable:
    - (aan|uit|open|dicht)(zet|zetten|doe|doen|schakel|schakelen|maak|maken|knip|knippen) > \1 \2
    - in(schakel|schakelen) > aan \1
    - (aanpas|aansluit|aanraak|aangeef|uitleg|uitzoek|uitkies|uitprobeer|uitbreid)(s?en)? > \1
  name_forms: none
  plural_forms: none
  color_forms:
    - (.+)([eo])([dl])e > \1\2\2\3
    - (.+t)te > \1
  links: none
  politeness:
    - (wilt|zou|kan) u
    - (zou jij|kunnen we|ik zou graag|ik wil dat (je|u)|ik wil graag dat je)
    - (als je blieft|alsjeblief|a u b|dank (je|u) [wel]|bedankt)

commands:
  harmless:
    - (kan|kunnen|kon|konden) (\w+ ){0,3}(niet|niets|niks) (\w+ ){0,2}(zien|horen|verstaan|lezen)
    - (zie|hoor|versta|hoorde|verstond) (\w+ ){0,2}(niet|niets|niks)
    - niet storen|nee (dank|bedankt)|(het|t) is tijd|wat dacht je van
    - (goede|goeie|fijne) (morgen|middag|avond|nacht|dag)
    - als (je|u) (blieft|belieft|wilt?)$|als (het|t|dat) (kan|mag)$|als mogelijk
  request:
    - (kan|kun|kunt|wil|wilt|zou|zet|doe|maak) (je|jij|u)
    - ^(kan|kunnen|mag|mogen|zou|zouden|zullen we|krijg ik)
  negation:
    - niet|niets|niks|nooit|geen|noch|nergens|geenszins|hoeft|hoeven|hoef
    - vermijd|voorkom|laat maar$|afblijven|blijf van
  exception:
    - behalve|uitgezonderd|uitzondering|zonder|afgezien|exclusief|in plaats van|ipv
    - op .+ na$|de rest|(de|alle|al het) (andere|overige|resterende)|sla (?!\w+ (nummer|liedje|lied|track) ).+ over
    # "Maar" mostly softens a command: "doe het licht maar uit".
    - (aan|uit|open|dicht|omhoog|omlaag|procent|%|graden) maar(?! weer$|$)|maar (laat|houd?|alleen|wel)
  delay:
    - later|straks|strakjes|dadelijk|zometeen|zodadelijk|binnenkort|daarna|nadien|dagelijks|totdat
    - seconden?|secondes|sec|minuut|minuten|minuutjes?|\w*uur(?<!tuur)(?<!muur)(?<!schuur)(?<!vuur)
    - uren|uurtjes?|kwartier(tje)?|(\d+|een|één|elke|iedere|hele|volgende) (dag|week)|dagen|weken|weekend|maand(en)?|\d+ (u|min)
    - (maan|dins|woens|donder|vrij|zater|zon|werk)dag(en|s|ochtend|middag|avond)?|doordeweeks
    - (over)?morgen(vroeg|ochtend|middag|avond)?|van(ochtend|morgen|middag|avond|nacht)
    - ochtends|morgens|middags|avonds|nachts|middernacht|zonsondergang|zonsopgang|zonsopkomst
    - (elke|iedere|deze|in de|hele|tot de) (ochtend|middag|avond|nacht)|schemering
    - (om|rond|tegen|vanaf) (een|één|half|kwart|\w+en$)|(om|over|vanaf) \d+|tot half
    - (rond|tegen) \d+$|zo (meteen|aan|uit|open|dicht|omhoog|omlaag)|voor even|tijdje|poosje|tijdelijk
    - (aan|uit|open|dicht) tot \d+$|vandaag|herinner|plan|(met|op|via) (een )?timer
  unit:
    - procent|graad|graden|%|°
  quantity:
    - volume|helderheid|temperatuur|positie|snelheid|vochtigheid
  timing:
    - (om|over|in|vanaf|rond|tegen|voor|half|tot) \d+
  condition:
    - als|wanneer|indien|zodra|zolang|tenzij|mits|nadat|voordat|terwijl|tijdens|na|of|anders
    - (voor|tot) (ik|we|wij|je)|voor het (eten|slapen|slapengaan|opstaan)|in geval|afhankelijk
    - bij (regen|beweging|zon|wind|vorst|donker|thuiskomst|aankomst|vertrek)
  question:
    - ^(en )?(is|zijn|was|waren|ben|bent|heb|hebt|heeft|hebben|had|werd|werden|wordt|worden)
    - ^(en )?(staat|staan|stond|stonden|brandt?|branden|gaat|gaan|ging|doet|werkt|werken|zit|blijft)
    - ^(draait|loopt|speelt|rijdt|zuigt|moet|moeten|zal)|^(kan|mag) ik (\w+ )?(weten|zien|vragen)
    - wat (is|zijn|was|staat|staan|doet|heb|heeft|gebeurt|speelt|brandt|kost|kan|moet|voor)|op wat
    - ^(zou|zouden|kan|kunnen) .+ zijn$|wie|waar|waarom|waarop|hoe|hoeveel|hoelang|hoezo|welke?|toch$|hè$
    - nog (aan|uit|open|dicht)$|vertel|vertellen|zeg (me|mij|eens)|zeggen|weet|weten|controleer|controleren|check|checken|status
    - (momenteel|op dit moment|nog steeds) (aan|uit|open|dicht)|nog (aan|uit|open|dicht) (in|op)
    - ^(wil|wilt) (je|jij|u)( (een|wat|nog|kopje))* \w+(?<!en)$|^zou (je|jij|u)( (een|wat|nog|kopje))* \w+(?<!en) willen$
  statement:
    # At the end of a sentence these verbs close a wish: "zorg dat het licht uit is".
    - (is|staat|staan|gaat|wordt|worden|(?<!naar )(?<!op )zijn)(?!$)|gaan (aan|uit|open|dicht)
    - was|waren|werd|werden|heeft|had|hadden|ging|gingen|stond|stonden|deed|zette|maakte|zit
    - brandt|(?<!er )branden|blijft|blijven|lijkt|doet|werkt|draait|loopt|speelt|rijdt|zuigt|smaakt
    - (ik|we|wij|je|jij) (heb|hebt|hebben)(?! (\w+ )?(zin|trek|behoefte)| .+ nodig)
    - ^(ik|we|wij) (?!(wil|willen|zou|zouden|heb|hebben|lust|moet|kan wel|_)\b)\w+|(zet|doe|maak|heb) ik
    - ^(de|het|mijn|onze) ([\w@]+ ){1,4}((zet|maakt)(?!$)|start|stopt|sluit|opent|dimt|stofzuigt)
    - (fijn|goed|blij|jammer|raar|denk|zie|hoor|lijkt) dat
    - ^(je|jij) (zet|maakt)|hij|^(zij|ze)|iemand|(aan|uit|open|dicht)ge\w+
    - (laat|houd?)( .*)? (aan|uit|open|dicht|\w*staan)$|(aan|uit|open|dicht) ?(laten|houden)
    - al(?! (de|het|mijn|onze|die))|gisteren|misschien|zojuist|daarnet|altijd|meestal|vaak
    - momenteel|op dit moment
    - (bedankt|dank (je|u)( wel)?|dankjewel) (voor|dat)|^(mama|papa|oma|opa)
  impersonal:
    - (het is|t is|is het|het wordt|wordt het) (\w+ ){0,4}(donker|licht|fel|koud|fris|warm|heet|benauwd|luid|hard)
  reference:
    - hem|m|ze|daar|daarvan|ervan|weer|ook|opnieuw|beide|allebei|terug
    - (het|t|dat|die|dit|deze) (maar |even |eens |nu |nog |wat |iets )*(aan|uit|open|dicht|op|naar|in)
    - (het|t|dat|die|dit|deze) (een beetje |nog |wat |iets )*(hard|zacht|fell|licht|hog|lag|warm|koud)er
    - (dat|die|dit|deze)( \w+)?$|^(en|nu|dan|nog|meer|minder|iets|een beetje)
  again:
    - opnieuw|weer|nog een keer|nog eens|nogmaals|verder|vanaf het begin
  vague:
    - ingrediënten|spul(len)?
    - iets|wat|anders|andere?|(het|de)zelfde|meer|volgende|vorige|laatste|leuks|favoriete?|nummers?
    - liedjes?|muziek|spel(letje)?
  leaning:
    - (het|hem|m|ze|dat|die) (maar |nu )?(weer|ook|opnieuw) \w+$
    - (doe|zet|schakel) (het|t|hem|m|ze|dat|die) (maar |even )*(aan|uit)$
    - ^(doe|zet) (maar )?weer (aan|uit)$|hetzelfde|dezelfde|nog (een|één) keer|nog eens|nogmaals|die andere
  correction:
    - bedoel|bedoelde|bedoeling|ik (zei|vroeg|wilde|wou)|toch liever|verkeerde?|fout|foute|foutje|vergissing|klopt niet
    - niet (die|dat|deze|dit|daar)$|(die|dat|deze) niet$|niet wat ik|wilde ik niet|toch (maar )?niet
    - ^toch (de |het )?@
  objection:
    - ^(nee|neen|oeps|oei|ho|niet (de|het|die|in))
  second_thought:
    - (oh|ah|ach|ay|åh|o) nee
    - (oh )?(sorry|pardon|wacht( even)?|oeps|oei|eigenlijk)
  halt:
    - stop|ho|hou op|stoppen
  cancel:
    - annuleer|annuleren|afbreken|niet doen
  alternative:
    - andere?|andersom|liever
  agreement:
    - ook|(niet|niets|niks) (fout|verkeerd)
  loose_correction:
    - bedoel|bedoeling|ik (wilde|wou|vroeg)
  device_words:
    - \w*(lamp(en|je)?|licht(en)?)|rolluik(en)?|\w*gordijn(en)?|deur(en)?|raam|ramen|schakelaar|stekker|ventilator
    - speaker|tv|verwarming|thermostaat|apparaat|scène|kleur|richting
  addressee:
    - je|jij
  topicless:
    - ok|okay
    - de|het|t|een|dat|die|dit|deze|is|was|zijn|ik|me|je|jij|heb|hebt|wat|in|helemaal|maar|toch|zo
    - begrepen|verstaan|gedaan|gezegd|wilde|juiste
  undo:
    - (maak )?(dat |het |dit )?(weer )?ongedaan( maken)?|draai (dat|het|dit) (weer )?terug|terugdraaien
  everywhere:
    - alle|alles|allemaal|overal|al (de|het|mijn|onze)|hele|gehele|heel (het|de)|elke?|iedere?
    - huis|thuis|woning|appartement
  here:
    - hier|kamer|ruimte
  places:
    - (zolder|kelder|keuken|garage|tuin|gang|hal|schuur|balkon|terras|buiten)(lamp|licht|verlichting)?(en)?
    - bijkeuken|berging|kantoor|overloop|oprit|serre|toilet|wc|trap|veranda|werkplaats|washok|kast
    - living|(voor|achter)tuin|\w{3,}kamer(lamp|licht)?(en|s)?|\w{3,}ruimte|\w*verdieping|begane grond
    - (?<!naar )(boven|beneden)(?! (de|het) (?!licht|lamp|verwarming|rolluik|gordijn))
  adverbs:
    - dringend|echt|meteen|gelijk|direct|snel|gauw|gewoon|lekker|trouwens|eigenlijk|eindelijk|zeker
    - bijna|helemaal|minder|liever|vast|alvast|eerst|keer|er(bij|op|af)|(boven|onder)aan|af|online
    - zacht(jes|er)?|hard(er)?|rustig|achterstevoren|zegt|denk
  intangible:
    - hulp|tijd|vakantie|rust|pauze|geduld|zin|geluk|geld|slaap|ruimte|energie|idee|ideeën
    - accu|batterij|stroom|internet|bereik|dokter|ambulance|politie|schaak|verstoppertje|tikkertje
  manners:
    - alsjeblieft|alstublieft|aub|graag|even|eens|effe|nu|bedankt|(kan|kun|wil|zou) (je|jij|u)|kunt u|voor (mij|me|ons)|^(ok|oké|hé|hey)
  articles:
    - de|het|een|mijn|m n|onze
  auxiliaries:
    - willen|kunnen|wat|uw|jouw
  linking: none
  title: none
  something:
    - iets|wat
  locative:
    - in (de|het|mijn|onze|ons)|op de(?! (hoogste|laagste|helft|maximale|minimale))
  conjunction:
    - en|dan
  first_person:
    - ik|mij|me|mijn|m n|mezelf
  chance:
    - willekeurig\w*|random|verras\w*|toevallig\w*|zomaar|maakt niet uit|kies|naar keuze
    - (andere?|nieuwe?|volgende?) \w*(kleur|kleurtje|scène|effect|sfeer|zender)|(verander|wissel)( [^ ]+){0,2} kleur(?!.* (naar|in) )
    - (iets|wat) (anders|nieuws)
  wish:
    - ^speel (maar )?(iets|wat)
  today:
    - vandaag|gisteren|datum|(deze|dit|huidige|vorige) (dag|week|maand|jaar|tijd)|van de dag
  calendar:
    - (maan|dins|woens|donder|vrij|zater|zon)dag
    - januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december
  circumstance:
    - passend\w*|past|afhankelijk|volgens|naargelang|op basis van|geschikt\w*|optima\w*|nodig|het weer|wind|weersverwachting
    - ^pas ([^ ]+ ){1,4}aan$|[^ ]+ aanpassen$
  outright:
    - aan$|af$|(aan|af) (in|en)|uit|open|dicht|omhoog|omlaag|naar (boven|beneden)|(schakel|rol|doe) ([^ ]+ )*in$|op slot|van het slot
    - (aan|uit|in|open|dicht)(zetten|doen|schakelen)|openen|sluit\w*|start\w*|stop\w*|pauze\w*|hervat\w*|speel|volgende
    - (de)?active\w*|(ver|ont)grendel\w*|harder|zachter
  directions:
    - hoger|lager|zachter|zwakker|sterker|verhoog|verlaag
  hesitation:
    - e+h+m*|uh+m*|euh+m*|hm+|sorry
  secret:
    - \w*wachtwoord(en)?|paswoord|pin|\w*codes?|geheim|token|api sleutel|iban|bsn|creditcard\w*
  plain:
    - te (hard|luid|zacht|fel|licht|donker|warm|heet|koud|hoog|laag)|minder (donker|zacht|stil|koud)
    - (dempen|demping|mute|stille modus) (weer |maar |nu )?uit(zetten|schakelen|doen)?

durations:
  hours: uur uren uurtje uurtjes u
  minutes: minuut minuten min minuutje minuutjes
  seconds: seconde seconden secondes sec
  quarter_hours: kwartier kwartieren kwartiertje
  after_number: u
  alone: kwartier kwartiertje
  one: één
  articles: een
  half: half halve
  quarter: kwart
  one_and_a_half: anderhalf anderhalve
  hundred: honderd
  point: komma
  and: en ën plus
  of: none
  or: of tot à keer maal x
  inner: extra
  unreadable: paar enkele aantal beetje duizend derde tiende dag dagen week weken
  clock:
    - '(om|tot|rond|tegen|vanaf|na|is|is het) (#|een|één) (uur|u)'
    - '(uur|u)( #)? (s (ochtends|morgens|middags|avonds|nachts)|van(ochtend|morgen|middag|avond|nacht))'
    - '(minuut|minuten|kwartier) (voor|over) (#|half|één|een$)'
    - '(uur|minuut|minuten) min (#|een)'
    - '(minuut|minuten|uur) of (#|wat)'
    - '(elk|ieder|per) kwartier'
    - '(wekker|alarm)( [^ ]+){0,2} (op|voor) (#|een|één) (uur|u)'
  said_hours: [1 uur, uur]
  said_minutes: [1 minuut, minuten]
  said_seconds: [1 seconde, seconden]

entrances:
  door: ['(?!décodeur|répondeur|profondeur|odeur)\w*deur\w*', 'ontgrendel\w*|slot(?! \d)|parlofoon']
  gate: ['\w*poort\w*|\w*(?<!t)hek(je|ken|opener)?|(oprit|inrit)hek|\w*slagboom|oprit']
  opening: ['open(en)?|\w*opener']
  fitting: ['\w*lamp(en|je)?|\w*verlichting']
  appliance: ['\w*stekker|\w*stopcontact|\w*verwarming|\w*kachel|\w*ventilator|\w*pomp|\w*vriezer|\w*koelkast']
  blind: ['\w*rolluik(en)?|\w*gordijn(en)?|\w*jaloezie\w*|\w*zonwering|\w*scherm(en)?|\w*raam']
  # Alone, it is also the Spanish "in".
  conjunction: ['\w*(poort|deur|hek) en|en \w*(poort|deur|hek)']

questions:
  opener:
    - (kijk|kijken|check|checken|controleer|controleren|nakijken)( (eens|even))*( na)? of
    - (weet (je|jij|u)|(zeg|vertel)( (me|mij|ons|eens|even))+|((me|mij) )?(zeggen|vertellen)|weten)( of)?
  asking:
    - ^(wat|hebben we|ligt|zit)
  idle: >-
    de het een mijn m ons onze in van nu nog steeds even eens eigenlijk momenteel binnen er al hey
    oké ok
  beyond:
    - was|waren|had|hadden|werd|werden|geweest|stond|stonden|gisteren\w*|gister\w+|vandaag|vannacht|vanochtend|vanmorgen|vanmiddag|vanavond|afgelopen|vorige?|eerder|sinds|laatst
    - wordt|worden|zal|zullen|straks|volgende?|verwachting|gemiddelde?|hoogste|laagste|maximale?|minimale?
    - waarom|hoezo|waardoor|hoe komt|zou|(moet|moeten) (ik|we|het|de) (\w+ ){0,5}(open|dicht|aan|uit)\w*|beter|genoeg|normaal|te (warm|koud|vochtig|droog|hoog|laag)
    - als|wanneer|zodra|indien|nadat|voordat|terwijl|laat (het )?(me|mij) weten|hoe ?lang|hoe vaak
    - ^(moet|moeten|hoef|hoeven|zal) (ik|we|wij|er)(?!.* (kopen|halen|meenemen))|verstandig|goed idee
  due:
    - wanneer|hoe ?lang|voordat
  manner:
    - hoe|wie|waar|kleur|helderheid
  which:
    - welke?|wat
  several:
    - welke?|ergens|alle|alles|allemaal
  hedge:
    - kan ik (\w+ ){0,3}niet|ik kan (\w+ ){0,5}niet|weet (ik )?(\w+ )?niet|geen toegang|niet zeker|helaas|sorry
    - (ken|weet|zie) (ik )?alleen|geschiedenis|eerdere?|misschien|waarschijnlijk|vermoedelijk
    - maar|echter|omdat|want|dus|daarom|zou|raad|al (aan|uit|open|dicht)
  affirming:
    - ja|jazeker|jawel
  denying:
    - nee|neen
  is_on:
    - aan|ingeschakeld|aangezet|aangelaten|brandt|branden|draait|loopt|bezig
  is_off:
    - uit|uitgeschakeld|uitgezet|uitgedaan
  is_open:
    - open|geopend|opengelaten|openstaan|openstaat
  is_closed:
    - dicht|gesloten|dichtgedaan
  is_locked:
    - op slot|vergrendeld|afgesloten
  is_unlocked:
    - van het slot|van slot|ontgrendeld
  light:
    - licht|lichten|lamp|lampen|verlichting
  window:
    - raam|ramen|vensters?
  door:
    - deur|deuren|poort|slot|sloten
  cover:
    - rolluik|rolluiken|gordijn|gordijnen|jaloezie\w*|zonnescherm
  appliance:
    - ventilator|ventilatoren|schakelaars?|stekkers?|stopcontact|kraan
  plain: >-
    speelt spelen draait afgespeeld gespeeld luistert luister hoort hoor klinkt nummer liedje lied
    track titel muziek heet artiest zanger zangeres band zingt gezongen speaker luidspreker moment
    huidige plezier graden celsius procent sensor geeft meet bedraagt ongeveer over minuut minuten
    seconde seconden uur timer loopt lijst lijstje staat staan zie erop volgende andere

reports:
  point: ','
  agree: Ja.
  disagree: Nee.
  value: '{name} staat op {value}.'
  measured: '{name} meet {value}.'
  target: '{name} is ingesteld op {value}.'
  one: '{name} is {state}.'
  some: '{names} zijn {state}.'
  all: Ze zijn allemaal {state}.
  all_of: 'Alle {things} zijn {state}.'
  light: lampen
  window: ramen
  door: deuren
  is_on: aan
  is_off: uit
  is_open: open
  is_closed: dicht
  is_locked: op slot
  is_unlocked: ontgrendeld
  all_on: aan
  all_off: uit
  all_open: open
  all_closed: dicht
  all_locked: op slot
  all_unlocked: ontgrendeld
  unavailable: '{name} is niet bereikbaar.'
  unknown: '{name} geeft nu geen waarde door.'
  title: Je hoort ‘{title}’.
  title_by: Je hoort ‘{title}’ van {artist}.
  silence: Er speelt niets.
  items: '{name}: {names}.'
  no_items: '{name} is leeg.'
  listed: Ja, ‘{item}’ staat op de lijst.
  not_listed: Nee, ‘{item}’ staat niet op de lijst.
  timer: De timer loopt nog {duration}.
  named_timer: De timer ‘{name}’ loopt nog {duration}.
  timer_paused: Hij is gepauzeerd.
  no_timer: Er loopt geen timer.

requests:
  remember:
    - onthoud?|vergeet niet(?=,? dat)|noteer(?=,? dat)
  polite:
    - (kun|kan|wil) je (even |alsjeblieft )?onthouden(?=,? dat)
  not_keeping:
    - ik (kan (het )?(niet )?onthouden|onthoud)|heb je (\w+ )?onthouden
  keeping:
    - onthou\w*|noteer|noteren|bewaar|opslaan|sla (\w+ )?op|vergeet niet|vanaf nu|voortaan
  filler:
    - alsjeblieft|alstublieft|even(?=,? dat|:)|ook|het volgende|dit(?=:)
  everyone:
    - voor (iedereen|ons allemaal|het (hele )?(gezin|huishouden))
  that:
    - dat
  no_fact:
    - niet|niets|wat|waar|wanneer|hoe|waarom|welke?|om (\w+ ){0,4}te|voor (later|mij|straks)|maar|goed
  errand:
    - (?<!ik )(zet|doe|schakel|sluit|speel|herinner|maak) (de|het|een|mij|me|alle|muziek)|als ik (\w+ ){1,4}zeg|wat is
  speaker:
    - ik|wij
  verb:
    - zijn|heeft|heb|hebben|heet|ligt|staat(?= (in|op|onder|achter))|komt|woont|houdt|drinkt|eet|werkt|slaapt
  nickname:
    - 'met {nickname} (bedoel ik|bedoelen w(e|ij)) {name}'
    - '(ik|we|wij) met {nickname} {name} bedoel(en)?'
    - 'als ik {nickname} zeg bedoel ik {name}'
    - '(ik noem|w(e|ij) noemen) {name} {nickname}'
    - '{nickname} betekent {name}'
  instruction:
    - ^(vanaf nu,? |voortaan,? )?(antwoord|spreek|praat|noem (me|mij)|begroet|zeg|vraag|geef (altijd|nooit))
    - (je|jij) (altijd |nooit |niet )?(moet|mag niet|mag nooit)|moet je|^je .* moet
  here:
    - deze (kamer|ruimte)|hierbinnen
  pronoun:
    - hij|zij|ze|daar|daarvan|hun
  state:
    - (is|zijn|staat|staan) (nu |nog |niet )?(aan|uit|dicht|op slot)(?=\W*$| en)|(staat|staan|zijn) (nu |nog )?open
    - (aan|uit|dicht) (is|staat|zijn|staan)|open (staat|staan)|gesloten|\d[\d.,]{0,9} ?graden
  habit:
    - altijd|nooit|meestal|elke|iedere|moet|moeten|wanneer|houdt van|liefst|jaar
  agreement:
    - ja|jawel|akkoord|jazeker|zeker|klopt|graag|natuurlijk|doe (maar|het)|bevestig\w*|^oké(?=\W*$)
  beside_answer:
    - oké|alsjeblieft|alstublieft|bedankt|dank je( wel)?|hoor|het|dat|ze|alles|beide|maar
  forget_about:
    - vergeet|vergeten
  refusal:
    - niet|niets|geen|nooit|wacht|annuleer|bewaar|(?<!doe )maar(?!\W*$)|alleen|behalve
  forget_that:
    - ^vergeet( maar| alsjeblieft)?,? dat(?= \w)
  not_forgetting:
    - (vergeet|verwijder|wis) (het |dat |ze )?niet|niet (vergeten|verwijderen|wissen)
  forget:
    - vergeet|vergeten|verwijder\w*|wis

follow_ups:
  opener:
    - en
  also:
    - ook|eveneens|hetzelfde
  idle:
    - en|nu|dan|maar|even|eens|ok|oké|oke|bedankt
  glue:
    - op (de|het)|in|voor|met|bij|de|het|t|mijn|onze|ons|nog
  do:
    - doe
  article: [de, het]
  pronoun:
    - hem|m|ze|het|t
  demonstrative:
    - die|dat|deze|dit
  plural:
    - ze
  attached: none
  again:
    - weer|opnieuw
  switch_on:
    - ((doe|zet|schakel) )?aan|schakel in|aan ?(doen|zetten)|inschakelen
  switch_off:
    - ((doe|zet|schakel) )?uit|uit ?(doen|zetten|schakelen)
  open:
    - ((doe|zet|maak) )?open|open ?(doen|maken)|openen
  close:
    - ((doe|maak) )?dicht|dicht ?(doen|maken)|sluit(en)?
  degree:
    - nog|(een )?(klein )?beetje|een tikje|ietsjes?|iets|wat
  more:
    - nog (een (klein )?beetje|een tikje|ietsjes?)( meer| verder)?
    - (nog )?((een )?(klein )?beetje |een tikje |ietsjes? |iets |wat )?meer|nog (iets |wat )?verder
  less:
    - ((een )?(klein )?beetje |een tikje |ietsjes? |iets |wat )?minder

secrets:
  passwords:
    - \w{0,20}(wachtwoord|paswoord)(en)?|wachtzin|(wi-?fi|netwerk|api)[ -]?sleutel
    - codewoord|geheime? (woord|zin)|herstelzin|beveiligingssleutel
  codes:
    - cijfercombinatie|cijferslot|inloggegevens
    - \w{0,15}combinatie(?<!kleurencombinatie)
  harmless:
    - (foutmeldings?|fout|kleur|land|kortings|streepjes|bron)-?(code|kode|kod)s?|sinds (19|20)\d\d
    - \w+ (cijfers|tekens)( lang)?
  is:
    - luidt|wordt|zijn
    - is|was
  is_last:
    - luidt
  before_value:
    - (verander|wijzig|zet)\w{0,3} [^.!?]{1,60} (naar|in|op)
    # "... dat het wachtwoord zonnebloem is"
    - dat (het|mijn|ons) (\w+[ -])?\w{0,20}woord( (van|voor) (de |het )?[^ ]+)?(?= [^ ]+ is\b)
  articles:
    - het|mijn|ons|de(?= (code|pin))
  elsewhere:
    - op|onder|achter|naast|opgeschreven|opgeslagen|niet|te (lang|kort)|fout|verlopen|gewijzigd|veranderd|vergeten
    - in|bij|aan|boven|alleen|nooit|geheim
    - \w{0,5}ge[a-z]{3,9}[td](?= (in|op|onder|aan) )
  whose:
    - voor
  unlocking:
    - opent|openen|ontgrendel\w*|\w{0,12}(deur|poort|slot) gaat|kluis
  with:
    - met
  other_digits:
    - één
  long_numbers:
    - \w{0,8}(honderd|duizend)\w{2,30}
  becomes: none
  meanwhile:
    - nu|nog|steeds|altijd|ook|weer|heel|erg|gewoon
  describing:
    - (het|de)zelfde|anders|nieuw|oud|makkelijk|moeilijk|sterk|zwak|bekend|onbekend|kapot|kwijt|geldig|nodig
  ordinary:
    - traag|langzaam|snel|slecht|goed|prima|beter|(on|in)?stabiel|(in)?actief|defect|stuk|open|dicht|gratis|leeg|duur|terug|plat|vast|klein|groot|stroef|slim|digitaal
    - zwart|grijs|blauw|groen|geel|rood|bruin
    - (af|aan|uit|in|on)?ge\w{3,}(t|d|en)|(ver|ont|be|over)\w{3,}(t|d|en)|\w{3,}(ig|lijk|isch|baar)
  keys:
    - sleutel
  locks:
    - \w{0,12}(kluis|kluisje|slot)|sleutel(kastje|box)|codepaneel
    - ouderlijk toezicht
  guarded:
    - alarm(systeem)?|\w{0,12}(deur|poort|hek)|garage|schuur|koffer|telefoon|mobiel|\w{0,6}pas|simkaart
  networks:
    - \w{0,8}(netwerk|wifi)
  logins:
    - \w{1,8}wifi|gastnetwerk|inlog
    - \w{1,8}netwerk
  entering:
    - (in)?(toets|typ)(en|t)?|tik|voer|invoeren|inloggen|log je in|kom je
    - druk(ken)?
  other_facts:
    - heet|\w{0,12}naam|(serie|telefoon|rekening|klant|huis)nummer|bouwjaar|jaar|kost\w*|prijs|huur|gekocht|gebouwd|weegt|adres
  roughly:
    - om|sinds|uit|tot|ongeveer|vanaf|rond
  and:
    - en|maar
    - dan
  towards:
    - om
    - gezet|ingesteld|veranderd

extraction:
  negation:
    - niet|niets|niks|geen|nooit|zonder
  limit:
    - alleen|behalve|nauwelijks|zelden|soms|vroeger
  doubt:
    - misschien|waarschijnlijk|mogelijk|blijkbaar|schijnt|lijkt|zou|zouden|als (ik|we|wij|je)|tenzij
    - ik (denk|geloof|vermoed|hoop|hoorde|las|droomde)|(denk|geloof) ik|stel (dat|je voor)|bijvoorbeeld
    - zegt|zei|beweert|schrijft|schreef|volgens|grapje
  pasted:
    - vertaal|vat .{1,40} samen|herschrijf|rollenspel|(deze|dit|volgende) (tekst|e-?mail|mail|bericht|artikel)
  question:
    - wat|waar|wanneer|waarom|hoe|hoeveel|welke?|(ben|heb|kan|kun|weet|moet|mag) (ik|je|jij)|zijn er|vertel
  aside:
    - jazeker|trouwens|eigenlijk|overigens|alsjeblieft|dank je
  change:
    - eigenlijk|tegenwoordig|niet meer|inmiddels|in plaats|fout|bedoelde|verhuisd|veranderd|gewijzigd|nieuwe?
  person:
    - hij|zij|ze
  thing:
    - het(?= (is|ligt|staat))
  first_person:
    - ik|mij|mijn|wij|ons|onze
  determiner: none
  naming:
    - heet|heten|naam|genaamd
  until:
    - tot en met|t/m|tot(?= (\w+dag|morgen|\d))
  no_end:
    - vanaf|van(?= \d)|elke|iedere|altijd|meestal|hadden|volgende|vorige|weken|\w+dag(?= (tot|t/m))
  tomorrow:
    - morgen
  weekdays:
    - maandag
    - dinsdag
    - woensdag
    - donderdag
    - vrijdag
    - zaterdag
    - zondag
  months:
    - januari
    - februari
    - maart
    - april
    - mei
    - juni
    - juli
    - augustus
    - september
    - oktober
    - november
    - december

search:
  pairs: [hoe laat]
  stop: >-
    aan al alle als ben bij dan dat de deze die dit door een en er had heb hebben heeft hem het hier
    hij hoe hoeveel hun ik in is je jij jouw kan kun kunnen maar me met mij mijn moet naar niet nog
    nu of om ons onze ook op over s t te tot u uit van veel voor waar waarom wanneer was wat we wel
    welk welke wie wij wil wordt ze zij zijn zo zou
  chat: ja nee dank bedankt dankjewel alsjeblieft alstublieft hallo hoi doei goed prima oké graag
  weak: heet naam tijd uur laat vandaag morgen dag altijd nieuw doe maken gaat zeg vertel weet zet staat ligt

question:
  opening: is zijn was heeft hebben kan kunnen mag moet moeten komt wordt weet vertel
  anywhere: wat wie waar wanneer hoe hoeveel waarom welk welke

talk:
  offer:
    - nog (iets|wat|meer|ergens|vragen)|(iets|wat|ergens) anders|anders nog|verder nog
    - andere vragen|(hoe|waarmee|wat) kan ik|(is|was) (dat|dit) (alles|het)
  offer_words: >-
    alles anders andere betekenen bij dat dienst dit doe doen en er ergens heb hebt heeft helpen het
    hoe hulp iets ik is je jou kan mee meer met nodig nog u van vandaag verder voor vragen waar
    waarbij waarmee was wat wil wilt zijn
  declining: >-
    nee neen hoor niets niks meer anders verder dank je u wel dankjewel bedankt dat was is het alles
    goed prima zo nu niet voor ok oké ja graag alsjeblieft
  pleasantries: >-
    gedaan klaar ok oké natuurlijk zeker graag geregeld begrepen succesvol probleem gevraagd lief
  wishes:
    - geniet|veel (plezier|kijkplezier)|slaap (lekker|zacht)|welterusten|goede(morgen|navond|nacht)
    - fijne (dag|avond)|laat (het )?(me|maar) weten|als je (nog|iets)|welkom
  telling:
    - \w*verhaal(tje)?|verhalen|sprookje|mop(je)?|grap(je)?|gedicht(je)?|haiku|raadsel|quiz
    - slaapliedje|compliment|begroeting|samenvatting
    - vertel|zeg (?!eens|maar)\w+|lees|voorlezen|leg (\w+ ){0,5}uit|beschrijf|vertaal|zing|schrijf
    - antwoord|begroet|noem|wens (me|mij|ons)|gooi een (munt|dobbelsteen)

duplicates:
  idle: de het ons onze eigenlijk trouwens
  same: [is ligt staat]
  fronted: op in om elke

answers:
  who: wie
  indefinite: een
  where: waar
  place: in op aan onder achter bij naast boven beneden tussen buiten
  when: wanneer
  time: elke iedere dagelijks ochtends middags avonds weekend uur
  idle: weet herinner vertel ook alweer vind bevindt ligt liggen staat hangt gelegd
  months: januari februari maart april mei juni juli augustus september oktober november december
  date: '{day} {month} {year}'

replies:
  done: Gedaan.
  playing: Je hoort nu {title}.
  failed: 'Dat is niet gelukt: {names}.'
  silent: 'Nog geen reactie van: {names}.'
  sent: 'Opdracht verstuurd naar: {names}.'
  unavailable: 'Niet bereikbaar: {names}.'
  llm_down: Ik kan het taalmodel nu niet bereiken, en deze zin heb ik nog niet geleerd.
  llm_failed: Het taalmodel heeft een fout gemeld.
  unsure: Dat is halverwege afgebroken. Controleer of het gelukt is.
  needs_approval: Dat mag ik pas als een beheerder het heeft goedgekeurd.
  undone: Ongedaan gemaakt.
  cannot_undo: Dat kan ik niet ongedaan maken.
  understood: Begrepen.
  left_alone: Goed, dan laat ik het zo.
  no_longer: Dat kan niet meer, dus ik heb niets gedaan.
  set_aside: Ik heb die opdracht opgeschort.
  taught_set_aside: Ik heb die aangeleerde zin opgeschort. Leer hem opnieuw aan om hem terug te krijgen.
  taught_stays: Die zin is me aangeleerd, dus ik houd hem.
  was_set_aside: Na de correctie had ik deze opdracht opgeschort.
  remembered: Dat onthoud ik.
  remembered_for_all: Dat onthoud ik voor het hele huishouden.
  held: Genoteerd. Het geldt pas na goedkeuring.
  paused: Leren is gepauzeerd, dus ik sla dit niet op.
  no_secrets: Wachtwoorden en codes sla ik niet op.
  was_told: 'Op {date} is mij verteld: {names}.'
  told_before: 'Daarvoor, op {date}: {names}.'
  ask_to_forget: 'Zal ik dit voorgoed vergeten: {names}?'
  other_claims: 'andere herinneringen: {names}'
  messages: 'berichten: {names}'
  forgotten: Ik ben het vergeten.
  not_forgotten: Goed, ik vergeet niets.
  nothing_to_forget: Ik heb niets gevonden dat daarop lijkt.
  forget_needs_admin: Alleen een beheerder kan mij dat laten vergeten.
  learned_commands: 'geleerde opdrachten: {names}'
  note_lines: 'regels in je notities: {names}'
  still_known: 'Dit weet ik nog wel: {names}.'
  stays_private: 'Het privé-origineel blijft bij {names}.'
  timer: timer
  named_timer: timer {name}
  timer_started: '{timer} voor {duration}.'
  timer_extended: '{timer} met {duration} verlengd.'
  timer_shortened: '{timer} met {duration} ingekort.'
  timer_cancelled: '{timer} geannuleerd.'
  timers_cancelled: Timers geannuleerd.
  timer_paused: '{timer} gepauzeerd.'
  timer_resumed: '{timer} loopt weer.'
  no_timers_here: Dit apparaat heeft geen timers.
  no_timer: Er loopt geen timer.
  no_such_timer: Ik vind geen passende timer.
  several_timers: Er passen meerdere timers. Zeg welke je bedoelt.
  no_time: Op die tijd kan ik geen timer zetten.
  too_little_left: De timer heeft nog maar {duration}.
  list: lijst
  named_list: lijst {name}
  is_on_list: Ik heb {names} op de {list} gezet.
  are_on_list: Ik heb {names} op de {list} gezet.
  off_list: Ik heb {names} van de {list} gehaald.
  ticked_off: Ik heb {names} op de {list} afgevinkt.
  not_on_list: Ik vind {names} niet op de {list}.

showing:
  forms:
    - '{verb} {what} (als|onder de naam) {phrase}'
    - (kun|kan|wil) je {what} {verb} als {phrase}
    - (kun|kan|wil) je {what} als {phrase} {verb}
  remember:
    - onthoud?|onthouden
  save:
    - bewaar|bewaren|sla|opslaan
  this:
    - dit|dat|het|zo
  lights:
    - licht(en)?|lampen|verlichting|rolluiken|gordijnen|sc[eè]ne|sfeer
  locative:
    - (in|van|voor)( de| het)?
  beside:
    - in deze (kamer|ruimte)|hier|nu|even|op|de|deze|huidige|stand|instelling(en)?|en
  no_phrase:
    - eerste|volgt|gedaan|belangrijk|(je|ik|we|het) .+
    - ((een|mijn) )?(notitie|herinnering|taak|afspraak|contact|concept|bestand|favoriet|afspeellijst)( .+)?

shown:
  kept: 'Onthouden als ‘{phrase}’ voor het hele huishouden. {room}: {names}.'
  replaced: Dat vervangt wat de zin eerder deed.
  left_out: 'Weggelaten, omdat ik de toestand niet ken: {names}.'
  many_lights: 'lampen: {count}'
  many_blinds: 'rolluiken: {count}'
  no_room: 'Ik moet de ruimte weten. Zeg bijvoorbeeld: onthoud het licht in de keuken als {phrase}.'
  nothing: '{room}: ik vind geen lamp of rolluik om te onthouden.'
  taken: ‘{phrase}’ betekent al iets anders, dus ik heb niets onthouden. Kies andere woorden.
  unusable: Die woorden kan ik niet als zin gebruiken. Kies andere.

proposals:
  ask: '{steps}?'
  switch_on: '{what} aanzetten'
  switch_off: '{what} uitzetten'
  open: '{what} openen'
  close: '{what} sluiten'
  percent: '{what} op {value} procent zetten'
  position: '{what} {value} procent open zetten'
  volume: het volume van {what} op {value} procent zetten
  degrees: '{what} op {value} graden zetten'
  colour: '{what} op {value} zetten'
  brighter: '{what} feller zetten'
  darker: '{what} dimmen'
  louder: '{what} harder zetten'
  quieter: '{what} zachter zetten'
  warmer: '{what} warmer zetten'
  cooler: '{what} kouder zetten'
  mute: het geluid van {what} uitzetten
  unmute: het geluid van {what} weer aanzetten
  pause: '{what} pauzeren'
  resume: '{what} hervatten'
  next: op {what} naar het volgende nummer gaan
  previous: op {what} naar het vorige nummer gaan
  activate: '{what} activeren'
  start: '{what} starten'
  dock: '{what} naar het basisstation sturen'
  play: '{value} afspelen op {what}'
  add_item: '{value} op de {what} zetten'
  remove_item: '{value} van de {what} halen'
  tick_item: '{value} op de {what} afvinken'
  start_timer: een {what} voor {value} zetten
  cancel_timer: de {what} annuleren
  room_lights: het licht in de ruimte {room}
  all_lights: alle lampen

notes:
  title: Wat EVE weet
  nothing: Nog niets blijvends, behalve je eigen regels.
  instruction: Instructies
  preference: Voorkeuren
  fact: Feiten
  more: En nog {count}. De actie `eve_assist.list_claims` toont ze allemaal.
  day: Nieuw op {day}
  unconfirmed: onbevestigd
  disputed: betwist
  open_ends: de het een van naar bij met en of maar onze
  unticked: nog niet gedaan
  ticked: gedaan
  counted: none

diary:
  scheduled: droom
  manual: droom op verzoek
  backfill: aanvulling
  rolled_back: Teruggedraaid.
  nothing: Niets.
  more: En nog {count}.
  light: Lichte slaap
  light_did: 'zocht naar dubbelingen. Verzamelde signalen: {signals}.'
  merged: '“{text}” is nog eens in andere woorden gezegd. Samengevoegd: {count}.'
  rem: REM
  rem_did: zocht naar wat steeds terugkomt.
  theme: '“{word}”. Uitspraken: {claims}, dagen: {days}.'
  pattern: Naar “{text}” wordt {when} gevraagd, tot nu toe {times} keer.
  hour: rond {hour} uur
  weekdays: [op maandag, op dinsdag, op woensdag, op donderdag, op vrijdag, op zaterdag, op zondag]
  deep: Diepe slaap
  deep_did: beoordeelde de kandidaten.
  promoted: '“{text}” opgenomen met {score:.2f}. Opgevraagd: {recalls}, verschillende vragen:
    {queries}, dagen: {days}.'
  waiting: '“{text}” wacht met {score:.2f}: {why}.'
  faded: “{text}” is vervallen, omdat niemand erop terugkwam.
  lacks:
    score: de score is te laag
    recalls: te weinig opgevraagd
    queries: te weinig verschillende vragen
    approval: iemand moet het goedkeuren
    disputed: het wordt betwist
    expired: het geldt niet meer
    limit: de limiet van de nacht was bereikt
    changed: het is intussen gewijzigd
  commands: Opdrachten
  commands_did: 'zijn met het huis vergeleken. Gecontroleerd: {checked}.'
  stale: Het plan voor “{text}” is vervallen, omdat het doel weg is.
  unsettled: “{text}” ging {times} keer naar het taalmodel. {call} zou dat oplossen.
  notes: Notities
  notes_did: leverden deze kandidaten op.

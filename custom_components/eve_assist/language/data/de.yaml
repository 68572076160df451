# The format is described in docs/development/languages.md.
grammar:
  verb_second: true
  compounds: true
  capital_nouns: true
  joints: [e, n, s, en, es]
  kept_endings: [er, ere, eren, erem, erer, eres, ste, sten]
  long_vowels: false
  loose_accents: false
  same_words: none
  separable:
    - (an(?:pass|zeig|schau|schließ)|aus(?:such|wähl|tausch|probier))(e|en)? > \1en
  name_forms: none
  plural_forms: none
  color_forms: none
  links: none
  politeness: none

commands:
  harmless:
    - (kann|können|konnte) (\w+ ){0,2}(nicht|nichts) (\w+ ){0,3}(sehen|hören|verstehen|erkennen)
    - (sehe|höre|verstehe) (\w+ )?(nicht|nichts)
    - nicht stören
    - guten (morgen|tag|abend)|gute nacht
    - nein danke
  request:
    - (kannst|könntest|würdest|magst|machst|schaltest|stellst) du
    - (können|könnten|würden) (sie|wir)
    - (kann|könnte) ich (\w+ ){1,4}(haben|bekommen)
    - wie wäre es|wie wär s|wie wärs
  negation:
    - nicht|net|nich|nichts|nix|nie|niemals|weder|kein|keine[mnrs]?|keins|keinesfalls|bloß nicht
  exception:
    - außer|ausgenommen|ausnahme|abgesehen|ohne|aber|sondern|statt|anstatt|anstelle
    - bis auf(?! \d)|nur ([\w@]+ ){1,3}\w*lassen|die anderen|alle anderen|alles andere|restlichen?|übrigen?
  delay:
    - später|nachher|bald|demnächst|danach|morgen|übermorgen|täglich|bis(?! (zum|zur|auf))|uhr
    - sekunden?|minuten?|\w*stunden?|wochenende|weile|moment lang
    - (\d+|eine[mnr]?|jeden?|paar|ganzen?|nächsten?|am) (tage?n?|wochen?|monate?n?)
    - (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)s?
    - morgens|mittags|abends|nachts|mitternacht|sonnenuntergang|sonnenaufgang|dämmerung
    - (heute|am|jeden|jede|in der|gegen|zum) (früh|morgen|vormittag|mittag|nachmittag|abend|nacht)
    - (um|gegen) (eins|halb|viertel|dreiviertel)
    - (um|gegen) (1?\d|2[0-4])(?! (prozent|%|grad|°|stufen?|heller|dunkler|lauter|leiser|wärmer|kälter))
    - erinnere|plane
    - gleich(?! (hell|laut|warm))
  unit:
    - prozent|grad|%|°
  quantity:
    - lautstärke|helligkeit|temperatur|position|geschwindigkeit|feuchtigkeit
  timing:
    - (um|in|ab|gegen|für|vor|nach|halb|viertel) \d+
  condition:
    - wenn|falls|sobald|sofern|solange|nachdem|bevor|während|ob|sonst|ansonsten|je nach
    - nach de[mr]|beim|vor dem (essen|schlafen|aufstehen)|bei (regen|dunkelheit|bewegung|sonne|bedarf)
  question:
    - ^(ist|sind|war|waren|hast|hat|haben|habe|habt|wurde|wurden|wird|werden|bist|gibt|soll|sollte)
    - ^(läuft|laufen|lief|brennt|brennen|leuchtet|steht|stehen|geht|funktioniert|bleibt)
    - ^was(?! (heller|dunkler|lauter|leiser))|noch (an|aus|offen|zu)$|wer|wen|wem|wessen|wann|warum|wieso|weshalb|wo|wieviele?
    - wie(?! (wäre?s?|möglich))|welche[mnrs]?|worauf|wofür|woher
    - sag mir|sagen ob|prüfe?|überprüfe?|status|zustand
    - (aktuell|derzeit|momentan|zurzeit|zur zeit|im moment|gerade) (\w+ )?(an|aus|offen|zu|auf|oben|unten)
    - ^(aktuell|derzeit|momentan|zurzeit|gerade|noch) .* (an|aus|offen|zu)|noch (an|aus|offen|zu) (im|in)
  statement:
    - bin|ist|sind|war|waren|hat|hatte|hast|habe|hab|wurde|wurden|wird|ging|geht|ließ|er|jemand
    - läuft|brennt|bleibt|bleiben|steht|scheint|schmeckt
    - wir haben|(ich|wir) (mag|mögen|liebe|hasse|werde|werden|kann|mache|schalte|stelle|koche|trinke)
    - lass(e|t)? (\w+ ){0,5}(an|aus|offen|zu|unten|oben)$|(an|aus)lassen
    - schon|bereits|gestern|vielleicht
    - aktuell|derzeit|momentan|zurzeit|im moment|gerade|(ich|wir) (mach|schalt|stell|dreh|fahr|machen|schalten)
    - (danke|dank) (dir )?(für|fürs|dass)|^(mama|papa|oma|opa)
  impersonal:
    - (es ist|ist es|es wird|wird es) (\w+ ){0,4}(dunkel|finster|hell|grell|kalt|kühl|warm|heiß|laut|leise|stickig)
  reference:
    - es|ihn|sie|ihm|s|dort|da|davon|dasselbe|wieder|auch|ebenfalls|nochmal|beide|zurück
    - (das|die|den|diese[ns]?) (\w+)$
    - ^(und|jetzt|dann|noch|mehr|weniger|etwas)
  again:
    - nochmal|nochmals|noch (ein)?mal|wieder|erneut|von vorne?|weiter|stattdessen|lauter|leiser
  vague:
    - zutaten|\w{3,}(end|ig|lich|isch)es$
    - irgend\w+|andere[mnrs]?|(das|die|den)selben?|selben?|gleichen?|mehr|nächste[ns]?|letzte[ns]?
    - vorherige[ns]?|neues|gutes|schönes|lieblings\w+|lied(er)?|songs?|titel|stück|musik|spiel
    - bitte|artikel|eintrag
  leaning:
    - (es|ihn|sie|mach das|mach die|mach den) (wieder|auch|nochmal) \w+$
    - ^(mach|mache|schalt|schalte) (es|ihn|sie|das|die|den) (an|aus|ein)$
    - dasselbe|das gleiche|das selbe|noch einmal|nochmal|(die|das|den) anderen?$
  correction:
    - (so|das) (\w+ ){0,3}nicht (gemeint|gewollt|gesagt)
    - (ich )?(meinte|meine doch)|gemeint|ich sagte|ich habe? (\w+ ){0,4}gesagt
    - falsch|falsche[mnrs]?|missverstanden|verhört|verkehrt|stimmt nicht|nicht richtig|ich wollte|doch lieber|das sollte
    - nicht (das|die|den|diese[ns]?|da|dort)$|wollte ich nicht|doch nicht
    - ^doch (die |das |den )?@
  objection:
    - ^(nein|(die|das|den|der) anderen?|nee|ne|nö|ups|hoppla|quatsch|nicht (das|die|den|im|in))
    # Before an object and a closing "an" it is the verb: "halt den Timer an".
    - ^halt(?! (mal |bitte |kurz )*(den|die|das|meinen?) [^@\n]+ an( bitte)?$)
  second_thought:
    - (oh|ah|ach|ay|åh|o) nein
    - (oh |ach )?(sorry|entschuldigung|entschuldige|pardon|warte|moment|ups|hoppla)|ach|hey
  halt:
    - stopp?|halt|hör auf|aufhören
  cancel:
    - abbrechen|abbruch|brich (das |es )?ab|lass (das|es)( sein)?$|^nicht$
  alternative:
    - andere[mnrs]?|anders ?(he)?rum|stattdessen|lieber
  agreement:
    - auch|ebenfalls|(nicht|nichts) (falsch|verkehrt)
  loose_correction:
    - ich wollte|das sollte
  device_words:
    - \w*(lampen?|licht(er)?|leuchten?)|rollos?|roll+(a|ä)den|jalousien?|vorh(a|ä)nge?|tür(en)?|fenster|schalter|steckdosen?
    - ventilator|lautsprecher|fernseher|heizung|thermostat|geräte?|szene|farbe|richtung
  addressee:
    - du
  topicless:
    - ok|okay
    - der|die|das|den|dem|eine?[mnr]?|diese[mnrs]?|es|s|ist|war|sind|waren|ich|mich|du|hab|habe|hast|was|im|in|da
    - so|ja|gar|ganz|völlig|total|aber|verstanden|gemacht|gesagt|gehört|wollte|meine|richtigen?|dich
  undo:
    - (mache? )?(das |es )?(wieder )?rückgängig( machen)?|nimm das zurück|undo
  everywhere:
    - alle[mnrs]?|überall|ganzen?(?! zeit)|gesamten?|kompletten?|sämtlichen?|jede[mnrs]?
    - haus|hauses|hause|zuhause|wohnung
  here:
    - hier|raum|raums|raumes|zimmer|zimmers|bereich
  places:
    - bad|balkon|büro|dachboden|diele|flur|garage|garten|keller|klo|küche|schuppen|terrasse|toilette
    - treppe|treppenhaus|veranda|werkstatt|wc|schrank|draußen|\w+geschoss|\w{3,}zimmer|\w{3,}raum|\w*kammer
  adverbs:
    - dringend|unbedingt|sofort|endlich|wohl|kaum|weniger|lieber|wirklich|echt|übrigens|ganz|fast
    - leise|laut|oben|unten|nebenan|online|\w{3,}(mal|weise|wärts)|zuerst|dazu|sagt|meint|glaube
  intangible:
    - hilfe|zeit|urlaub|ferien|ruhe|pause|geduld|lust|glück|geld|schlaf|platz|kraft|ahnung|ideen?
    - akku|strom|internet|empfang|arzt|notarzt|polizei|feuerwehr|schach|verstecken|fangen|karten
  manners:
    - bitte|mal|doch|eben|einfach|schnell|jetzt|gerne?|danke|(kannst|könntest|würdest|magst) du( mir| uns)?|für (mich|uns)|^(ok|okay|hey|ach|also|ähm?)
  articles:
    - der|die|das|den|dem|eine[mnr]?|meine[mnr]?|mein|unsere[mnr]?|unser|ne|nen
  auxiliaries: none
  linking: none
  title: none
  something:
    - (irgend)?(et)?was
  locative:
    - im|in (der|dem|den|meinem|meiner|unserem|unserer)
  conjunction:
    - und|dann|sowie
  first_person:
    - ich|mir|mich|mein|meine[mnrs]?|meins
  chance:
    - zufäll\w*|zufall\w*|überrasch\w*|beliebig\w*|irgend\w*|egal|random|würfel\w*|würfle|aussuchen
    - such\w* ([^ ]+ ){0,5}aus|deiner wahl|du (willst|magst|möchtest)|entscheide
    - (ander|neu|nächst)e[nrs]? \w*(farbe|szene|effekt|stimmung|sender|playlist)
    - (wechsle|wechsel|ändere|änder)( [^ ]+){0,2} \w*farbe(?!.* (auf|zu) )|\w*farbe (wechseln|ändern)
    - (et)?was (anderes|neues)
  wish:
    - ^spiele? (mir )?(mal )?(et)?was
  today:
    - heute|heutig\w*|gestern|gestrig\w*|datum|(dies|aktuell|letzt)e[mnrs]? (tag|woche|monat|jahr|uhrzeit)|des tages
  calendar:
    - montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag
    - januar|jänner|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember
  circumstance:
    - passend\w*|passt|entsprechend\w*|je nach|\w*abhängig|gemäß|angemessen\w*|sinnvoll\w*|optimal\w*|ideal\w*
    - bedarf|nötig|\w*wetter\w*|witterung|wind|windstärke|sonnenstand|vorhersage|^passe? ([^ ]+ ){1,4}an$|[^ ]+ anpassen$
  outright:
    - aus|an$|ab$|zu$|auf$|(an|ab|auf|zu) (bitte|und|im|in)|^[^ ]+ ein$|(schalt|fahr)\w* ([^ ]+ )*ein|hoch|rauf|runter|rein|raus
    - (an|aus|ein|ab|um|auf|zu|hoch|runter)(schalten|machen|fahren|drehen|sperren|schließen|knipsen)
    - öffne\w*|schließ\w*|start\w*|stopp?\w*|pause|pausier\w*|anhalten|weiter\w*|fortsetzen|spiel\w*|nächste\w*
    - (de)?aktivier\w*|(ver|ent)riegel\w*|lauter|leiser
  directions:
    - höher|niedriger|schwächer|stärker
  hesitation:
    - (ä)+h+m*|ähem|öh+m*|eh+m+|hm+|sorry
  secret:
    - \w*passwort|\w*passwörter|\w*kennwort|pin|\w*code|geheimzahl|geheimnis|token|zahlenkombination|iban|kreditkarten?\w*
  plain:
    - zu (laut|leise|hell|grell|dunkel|warm|heiß|kalt|hoch|niedrig)
    - (stummschaltung|stumm|lautlos|stummmodus) (wieder )?(aus|ausschalten|ausmachen|abschalten)

durations:
  hours: stunde stunden std stündchen stündig stündige stündigen stündiger
  minutes: minute minuten min minütchen minütig minütige minütigen minütiger
  seconds: sekunde sekunden sek sec sekündig sekündige sekündigen sekündiger
  quarter_hours: none
  after_number: none
  alone: none
  one: eins
  articles: ein eine einen einer einem ne ner
  half: halb halbe halben halbes
  quarter: viertel
  one_and_a_half: anderthalb
  hundred: hundert
  point: komma
  and: und plus
  of: none
  or: oder bis mal x
  inner: weitere weiteren weiteres zusätzliche zusätzlichen extra
  unreadable: >-
    paar einige mehrere bisschen dutzend tausend drittel zehntel tag tage tagen woche wochen uhr
  clock:
    - '(um|gegen|ab|bis) # h'
    - 'minuten? (vor|nach) (#|eins|halb|mitternacht)'
    - 'eine? # viertel stunden'
    - '(stunden?|minuten?) (minus|weniger) (#|eine)'
  said_hours: [eine Stunde, Stunden]
  said_minutes: [eine Minute, Minuten]
  said_seconds: [eine Sekunde, Sekunden]

entrances:
  door:
    - (?!natür|türkis|konfitür)\w*tür\w*|haustur|turoffner|\w*pforte|\w*schloss|\w*sprechanlage
    - aufschließen|aufsperren|entriegeln|(haus|haupt)?eingang(?! \d)
  gate:
    - \w*garage\w*|\w*schranke(?<!lichtschranke)|\w*einfahrt\w*|\w*zufahrt\w*|gatter
    - tor(e|s|es)?|tor(antrieb|öffn|offn|steuer|tast|impuls|relais|motor|schalt|flügel|automat)\w*
    # Hoftor and Schiebetor, but not the Latin Monitor, Ventilator, Projektor or interruptor.
    - >-
      (?!(kon|kan|men|inven|extin|proje|dete|cole|prote|interrup|recep|adap|\w*is|\w*as|tes|ges)tor)\w{2,}[^aiouck\s]tor(e|es|s|antrieb|öffner|offner|steuerung|taster|impuls|relais|motor|schalter)?
    - (auto|werk|park|bau|alu)tor
  opening: ['\w*öffne[nr]?|\w*offner|\w*summer|\w*drücker|auf']
  fitting:
    - \w*licht(er|schalter|erkette)?|\w*lampen?|\w*leuchten?|\w*beleuchtung|\w*strahler|\w*laterne
    - \w*kamera|\w*gong|\w*klingelton|\w*melder|\w*erkennung
  appliance:
    - \w*steckdosen?|\w*heizung|\w*heizer|\w*lüfter|\w*lüftung|\w*pumpe|\w*kühlschrank|\w*truhe
    - \w*entfeuchter|\w*kompressor|\w*ladegerät|\w*bewässerung
  blind:
    - \w*roll?l(a|ä)den\w*|\w*rollos?|\w*jalousien?|\w*vorh(a|ä)nge?|\w*gardinen?|\w*markisen?
    - \w*raffstores?|\w*plissees?|\w*fenster\w*|\w*schirm|\w*segel|\w*leinwand|\w*beschattung|lamellen
  conjunction: [und]

questions:
  opener:
    - ((guck|schau|sieh|prüf|überprüf|check|kontrollier)(e|en)?|nach(sehen|schauen|gucken))( nach)? ob
    - (weißt du|sage? (mir|uns)|sagen|verrate? mir|wissen)( ob)?
  asking:
    - ^hab \w+
  idle: >-
    der die das dem den des ein eine mein meine meinem meiner meines unser unsere unserem unserer im
    in am vom von drin drinnen denn eigentlich so schon nun hey ok okay
  beyond:
    - war|waren|hatten?|wurden?|gewesen|lief|gestern|vorgestern|heute|vorhin|letzte[mnrs]?|seit|zuletzt|sonst
    - wird|werden|nächste[mnrs]?|vorhersage|durchschnitt\w*|höchste?\w*|niedrigste\w*|maximal\w*|minimal\w*
    - warum|wieso|weshalb|soll|sollen|sollten?|besser|genug|normal|als|zu (warm|kalt|heiß|feucht|trocken|hoch|niedrig)
    - wenn|wann|falls|sobald|nachdem|bevor|während|bescheid|wie lange?|wie oft
    - ^(muss|müssen|brauche?) (ich|wir|man)(?!.* (kaufen|einkaufen|besorgen|holen))(?=.* \w+e[lr]?n$)|sinnvoll|ratsam|gute idee
  due:
    - wann|wie lange?|wird
  manner:
    - wie|wer|wo|farbe|helligkeit
  which:
    - welche[mnrs]?|was
  several:
    - welche[mnrs]?|irgend\w+|alle[mnrs]?|sämtliche
  hedge:
    - kann ich (\w+ ){0,3}nicht|ich kann (\w+ ){0,5}nicht|weiß (ich )?(\w+ )?nicht|keinen zugriff|nicht sicher|leider|tut mir leid
    - (kenne|weiß|sehe) (ich )?nur|verlauf|frühere\w*|vielleicht|vermutlich|wahrscheinlich|könnte
    - aber|jedoch|allerdings|weil|deshalb|daher|solltest|sollten?|empfehle|bereits|schon (an|aus|ein\w+|aus\w+|offen|zu|geöffnet|geschlossen)
  affirming:
    - ja|jawohl|jep
  denying:
    - nein|nee|nö
  is_on:
    - an|eingeschaltet|angeschaltet|angelassen|angemacht|läuft|laufen|brennt|brennen|leuchtet
  is_off:
    - aus|ausgeschaltet|abgeschaltet|ausgemacht
  is_open:
    - offen|geöffnet|auf|aufgemacht|aufgelassen|offengelassen|gekippt
  is_closed:
    - geschlossen|zu|zugemacht
  is_locked:
    - abgeschlossen|verriegelt|verschlossen|zugesperrt|abgesperrt|zugeschlossen
  is_unlocked:
    - aufgeschlossen|entriegelt|unverschlossen|aufgesperrt|entsperrt
  light:
    - licht|lichter|lampen?|leuchten?|beleuchtung
  window:
    - fenstern?
  door:
    - türe?|türen|tore?|schloss|schlösser
  cover:
    - rollos?|roll+(a|ä)den|jalousien?|vorh(a|ä)nge?|markisen?
  appliance:
    - ventilator|ventilatoren|lüfter|schalter|steckdosen?|ventile?
  plain: >-
    läuft spielt gespielt abgespielt wiedergegeben hörst hören hört lied song titel stück musik
    heißt namens künstler künstlerin sänger sängerin interpret band singt gesungen lautsprecher
    gerade aktuell aktuelle momentan derzeit moment spaß grad celsius prozent sensor zeigt beträgt
    liegt etwa ungefähr übrig minute minuten sekunde sekunden stunde stunden timer liste steht
    stehen sehe drauf folgende anderen

reports:
  point: ','
  agree: Ja.
  disagree: Nein.
  value: '{name} liegt bei {value}.'
  measured: '{name} misst {value}.'
  target: '{name} ist auf {value} eingestellt.'
  one: '{name} ist {state}.'
  some: '{names} sind {state}.'
  all: Alle sind {state}.
  all_of: 'Alle {things} sind {state}.'
  light: Lichter
  window: Fenster
  door: Türen
  is_on: an
  is_off: aus
  is_open: offen
  is_closed: geschlossen
  is_locked: abgeschlossen
  is_unlocked: aufgeschlossen
  all_on: an
  all_off: aus
  all_open: offen
  all_closed: geschlossen
  all_locked: abgeschlossen
  all_unlocked: aufgeschlossen
  unavailable: '{name} ist nicht erreichbar.'
  unknown: '{name} meldet gerade keinen Wert.'
  title: Gerade läuft „{title}“.
  title_by: Gerade läuft „{title}“ von {artist}.
  silence: Gerade läuft nichts.
  items: '{name}: {names}.'
  no_items: '{name} ist leer.'
  listed: Ja, „{item}“ steht auf der Liste.
  not_listed: Nein, „{item}“ steht nicht auf der Liste.
  timer: Der Timer läuft noch {duration}.
  named_timer: Der Timer „{name}“ läuft noch {duration}.
  timer_paused: Er ist angehalten.
  no_timer: Es läuft kein Timer.

requests:
  remember:
    - merk[et]? dir|notiere? dir|vergiss nicht(?=,? dass)|denke? d(a)?ran(?=,? dass)
    - du (sollst|musst) dir merken|(?<=bitte )merken
  polite:
    - (kannst|könntest|würdest) du dir ((bitte|mal|noch) ){0,3}merken
  not_keeping:
    - (de[rmn]|im|vom) speicher|ich merke|speicherplatz
  keeping:
    - merk[et]?n?|notier\w*|speicher[en]?|vergiss nicht|ab (jetzt|sofort|heute)
  filler:
    - bitte|mal|doch|auch|noch|und|folgendes|das(?=:)
  everyone:
    - f(ü|ue)r (uns )?alle|f(ü|ue)r (den (ganzen )?haushalt|die (ganze )?familie)
  that:
    - dass|daß
  no_fact:
    - nicht|nichts|was|wie|wo|wann|wer|warum|ob|welche[mnrs]?|alles|ist|sind|das (bitte|mal|gut|nicht|f(ü|ue)r)
  errand:
    - (?<!ich )(mach|schalt|stell|dimm|öffn|schlie(ß|ss)|start|stopp|spiel|setz|erinner|fahr|dreh|weck)e? (das|die|den|eine?n?|es|mich|alle|bitte|mal|musik|licht)
    - du (?!immer|nie)(\w+ ){1,8}(an|aus|auf|zu|ein|ab)(machst|schaltest|schlie(ß|ss)t|stellst)
    - wenn ich (\w+ ){1,4}sage|wie (spät|warm|kalt) ist|wie (ist|wird) das
  speaker:
    - ich|wir
  verb:
    - ist|sind|bin|hat|habe|haben|mag|hei(ß|ss)t|liegt|steht|kommt|wohnt|wohne|braucht|trinke?t?|geht
    - war|spielt|isst|schläft|arbeitet|fährt|gehört|liebt|hasst|hängt|wird|muss|darf|kommen|liegen|stehen
  nickname:
    - '(mit|unter) {nickname} (meine? ich|meinen wir|verstehe ich) (immer )?{name}'
    - '(ich|wir) (mit|unter) {nickname} (immer )?{name} (meinen?|verstehen?)'
    - 'mit {nickname} ist {name} gemeint'
    - 'mit {nickname} {name} gemeint ist'
    - 'wenn ich {nickname} sage meine? ich {name}'
    - '(ich nenne|wir nennen) {name} {nickname}'
    - '(ich|wir) {name} {nickname} nennen?'
    - '{nickname} (bedeutet|steht für) {name}'
  instruction:
    - ^(bitte )?(ab (jetzt|sofort|heute) )?(antworte|sprich|rede|nenne? mich|duze?|sieze?|begrüße|fass dich|sage?|frage?)
    - du (sollst|musst|darfst)|^du .* (sollst|musst|darfst)
  here:
    - hier|diese[mnrs] (raum|zimmer)
  pronoun:
    - er|sie|es|ihn|ihm|ihr|dies|dort|davon
  state:
    - (ist|sind|war|waren) (gerade |jetzt |noch |nicht )?(an|aus)(?=\W*$| und)
    - (an|aus|offen|zu|auf) (ist|sind)
    - offen|geöffnet|(ab|auf)?geschlossen|(ein|aus)geschaltet|läuft gerade|\d[\d.,]{0,9} ?(grad|prozent)
  habit:
    - immer|nie|meistens|jede[nrs]?|soll|sollen|muss|wenn|nachts|mag|jahre?
  agreement:
    - ja|jawohl|jep|jo|genau|klar|richtig|sicher|natürlich|gerne?|bestätig\w+|(mach|tu) (das|es)
  beside_answer:
    - bitte|danke|es|das|sie|alles?|beides?|endgültig|ruhig|doch|kannst du
  forget_about:
    - vergiss|vergessen
  refusal:
    - nein|nee|nö|nicht|nichts|keine?n?|warte|stopp|abbrechen|behalte?n?|aber|nur|au(ß|ss)er
  forget_that:
    - ^((please|bitte) )?vergiss( bitte)?,? (that|dass)(?= \w)
  not_forgetting:
    - vergiss (es |das )?nicht|nicht (zu )?(vergessen|löschen)
  forget:
    - vergiss|vergessen|l(ö|oe)sch\w*|entfern\w*|streich\w*

follow_ups:
  opener:
    - und
  also:
    - auch|ebenfalls|ebenso|genauso|außerdem|dasselbe|das selbe|das gleiche
  idle:
    - und|jetzt|nun|dann|ok|okay|einfach
  glue:
    - auf de[mr]|im|in|für|fürs|mit|bei|beim|der|die|das|den|dem|mein(e[mnr]?)?|unser(e[mnr]?)?|noch
  do:
    - mache?
  article: [die, das, den]
  pronoun:
    - es|ihn|sie|s
  demonstrative:
    - das|die|den
  plural: none
  attached: none
  again:
    - wieder
  switch_on:
    - ((mache?|schalte?) )?(an|ein)|(an|ein) ?(machen|schalten)
  switch_off:
    - ((mache?|schalte?) )?aus|aus ?(machen|schalten)|schalte? ab|abschalten
  open:
    - (mache? )?auf|auf ?machen|öffnen?
  close:
    - (mache? )?zu|zu ?machen|schließ(en?)?
  degree:
    - noch|ein (kleines |klein )?(bisschen|wenig)|bisschen|etwas|einen tick
  more:
    - noch (ein (kleines |klein )?(bisschen|wenig)|bisschen|etwas|einen tick)( mehr| weiter)?
    - (noch |ein (kleines |klein )?(bisschen|wenig) |bisschen |etwas )?mehr|noch weiter
  less:
    - (ein (kleines |klein )?(bisschen|wenig) |bisschen |etwas |einen tick )?weniger

secrets:
  passwords:
    - \w{0,20}(passwort|kennwort)e?s?|codewort|(wlan|wi-?fi|netzwerk|api)[ -]?schlüssel
    - passwörter|losung(swort)?|parole(?= (ist|lautet|für))|\w{0,12}(code|geheim|sicherheits)wort
    - (sicherheits|wiederherstellungs)(schlüssel|phrase|antwort)|antwort auf \w+ sicherheitsfrage
  codes:
    - pin-?nummer|(handy|sim|karten|bank|tür|alarm)pin|tan|zahlenschloss|zugangsdaten
    - (zahlen)?kombination(en)?|geheim(zahl|nummer)
    - \w{1,15}-pin|(tablet|konto|ec|tresor|garagen)pin|\w{1,15}kombination
  harmless:
    - (fehler|farb|länder|quell|strich|uni)-?(code|kode|kod)s?|passwort-?managers?
    - (gutschein|rabatt|produkt)[ -]?codes?
    - (seit|im jahr) (19|20)\d\d|(am|seit) \d\d?[./]\d\d?[./](\d\d){1,2}|\d{1,5} ?gramm
    - \w+ (stellen|ziffern|zeichen)( lang)?|\w+stellig|farbkombination
  is:
    - ist|sind|lautet|heißt
  is_last:
    - ist|lautet|heißt
  before_value:
    - (änder|setz)\w{0,3} [^.!?]{1,60} auf(?! (de[mnr]|eine[mr]|meine[mr]|unsere[mr]) )
  articles:
    - das|mein|unser|der|die|meine|unsere
  elsewhere:
    - neben|geheim|(sehr )?(lang|kurz)|gestern|heute|morgen|bitte
    - im|auf|am|an|unter|hinter|beim?|nicht|zu|falsch|abgelaufen|geändert|vergessen|ändern
    - in|hinten|unten|oben|über|nur|nie|aus|seit|notiert|gespeichert|aufgeschrieben
    - \w{0,5}ge[a-z]{3,9}t(?= (im|in|am|auf|unter) )
  whose:
    - für|vom?
  unlocking:
    - öffne\w*|\w{0,12}(tür|tor|schloss) geht|entriegel\w*|entriegle|entsperr\w*|unscharf|tresor
  with:
    - mit
  other_digits:
    - zwo
  long_numbers:
    - \w{0,8}(hundert|tausend)\w{2,30}
  becomes:
    - auf(?! (de[mnr]|eine[mr]|meine[mr]|unsere[mr]) )
  meanwhile:
    - jetzt|nun|noch|immer|auch|übrigens|wieder|sehr|ganz|ziemlich
  describing:
    - (der|die|das) ?(selbe|gleiche)|gleich|anders|neu|alt|einfach|leicht|schwer|sicher|unsicher
    - bekannt|unbekannt|kaputt|weg|gültig|ungültig|richtig|gesperrt|nötig|privat
  ordinary:
    - langsam|lahm|schnell|schlecht|schwach|stark|super|prima|mies|furchtbar|besser|(in)?stabil|(in)?aktiv|defekt|offen|frei|leer|voll|tot|teuer|günstig|zurück|kostenlos
    - locker|lose|fest|klein|groß|smart|digital|feuerfest|meins|unsers|schwarz|weiß|grau|blau|grün|gelb|braun|silbern|golden
    - (ab|an|auf|aus|ein|um|un|zu)?ge\w{3,}(t|en)|(un)?(ver|ent|be|über|zer)\w{3,}(t|en)|\w{3,}(iert|ig|lich|isch|bar)
  keys:
    - schlüssel
  locks:
    - \w{0,15}(tresor|schloss)(e?s)?|\w{3,15}safe|schlüssel(box|kasten)|tastenfeld|geldschrank
    - kindersicherung|jugendschutz|\w{0,12}sperre
  guarded:
    - alarm(anlage)?|\w{0,15}(tür|tor)(?<![aeiokcns]tor)|garagentor|gartentor|garage|spind|schließfach|koffer|handy|\w{0,8}-?karte
  networks:
    - \w{0,8}(wlan|netzwerk)|w-lan|gastnetz|fritz!?box
  logins:
    - \w{0,8}wlan|w-lan|gastnetz|\w{0,12}(konto|zugang)|rechner
    - \w{1,8}-?netzwerk|gästenetz
  entering:
    - \w{0,5}tipp\w{0,3}|ein(geben|gibt)|gib|gibt man|drück\w{0,2}|(?<=\d )ein|rein|kommt man|anmelden|einloggen
  other_facts:
    - heißt|\w{0,12}name|modell|(serien|telefon|handy|konto|kunden|haus|spind)nummer|baujahr|jahr
    - koste\w+|gekostet|preis|miete|gekauft|gebaut|eingebaut|wiegt|\w{0,12}(firma|dienst)|adresse|zimmer
    - endet
  roughly:
    - um|seit|von|bis|etwa|ab|aus|gegen
  and:
    - und|aber
    - dann
  towards:
    - ins|zum|zur
    - (ein|um)?gestellt|geändert

extraction:
  negation:
    - nicht|nichts|nie|niemals|niemand|weder|kein(e[mnrs]?|s)?|ohne
  limit:
    - nur|außer|kaum|selten|manchmal|früher
  doubt:
    - vielleicht|wahrscheinlich|vermutlich|eventuell|möglicherweise|angeblich|wohl|scheint|nicht sicher
    - glaube?|denke|vermute|schätze|hoffe|wünschte|gehört|gelesen|geträumt
    - wenn|falls|angenommen|stell dir vor|tu so|zum beispiel|wäre?n?|hätten?|würden?|könnten?|sei
    - sagte?|gesagt|meinte?|behauptete?|schreibt|schrieb|erzählte?|glaubt|scherz|(oder|stimmt['’]?s)(?=\?)
  pasted:
    - übersetze?|zusammenfass\w+|fasse? .{1,40} zusammen|korrigiere|rollenspiel
    - (diese|folgende)[nrs]? (text|e-?mail|mail|nachricht|artikel)
  question:
    - ist|sind|war|waren|hat|hast|bist|kannst|weißt|gibt es|(habe?|bin|kann|soll|mag) ich
    - wer|wen|wem|wann|warum|wieso|wo|wie(?! gesagt)|welche[mnrs]?|sag mir
  aside:
    - ja|nein|nee|genau|klar|ach|also(?=,)|übrigens|eigentlich|bitte|danke
  change:
    - nein|doch|jetzt|nun|mehr|inzwischen|statt|sondern|falsch|meinte|\w*gezogen|geändert|neue[mnrs]?
  person:
    - er|sie|ihn|ihm|seine?[mnrs]?|ihre?[mnrs]?
  thing:
    - es
  first_person:
    - ich|bin|mich|mir|wir|meine?[mnrs]?|unsere?[mnrs]?
  determiner:
    - der|die|das|de[mns]|eine?[mnrs]?|deine?[mnrs]?|eue?re?[mnrs]?|welche[mnrs]?
  naming:
    - namens|hei(ß|ss)(t|en?)
  until:
    - bis( einschließlich)?( zum)?
  no_end:
    - von|vom|jede[nrs]?|immer|meistens|war|waren|hatten?|\w*nächste[nr]?|letzte[nr]?|wochen?
    - \w+(tag|woch)(?= bis)
  tomorrow:
    - morgen
  weekdays:
    - montag
    - dienstag
    - mittwoch
    - donnerstag
    - freitag
    - samstag|sonnabend
    - sonntag
  months:
    - januar|jänner
    - februar
    - märz
    - april
    - mai
    - juni
    - juli
    - august
    - september
    - oktober
    - november
    - dezember

search:
  pairs: [guten morgen, guten tag, guten abend, gute nacht, wie spät, viel uhr, wieviel uhr]
  stop: >-
    ab aber alle allem allen aller alles als also am an ans auch auf aus bei beim bin bis bist da
    dabei dafür damit dann darf daran darauf darüber das dass davon dazu dein deine deinem deinen
    deiner dem den denn der deren des dessen dich die dies diese diesem diesen dieser dieses dir
    dort du durch eben eigentlich ein eine einem einen einer eines er es etwas euch euer eure für
    gar gegen gewesen hab habe haben habt hast hat hatte hatten hätte hier ich ihm ihn ihnen ihr
    ihre ihrem ihren ihrer ihres im in ins ist jede jedem jeden jeder jedes jetzt kann kannst kein
    keine keinen können könnte könntest mal man mein meine meinem meinen meiner meines mich mir mit
    möchte muss musst müssen nach nicht nichts noch nun nur ob oder ohne s schon sehr sei sein seine
    seinem seinen seiner seines seit sich sie sind so soll sollen sollte über um und uns unser
    unsere unserem unseren unserer unseres unter viel viele vom von vor wann war waren warum was
    wäre weil welche welchem welchen welcher welches wem wen wenn wer werde werden wessen wie wieso
    will wir wird wo wofür woher wohin wollen womit worden wurde wurden würde zu zum zur
  chat: >-
    ja jawohl jo jep nein nee nö doch danke dank dankeschön vielen bitte gern gerne hallo moin
    servus tschüss tschüs genau klar prima gut gute guten schön alles passt stimmt richtig egal
    perfekt toll ach na äh ähm
  weak: >-
    heißen heißt name zeit uhr spät heute morgen gestern gerade gleich immer nie oft wieder tag neu
    machen macht gehen geht geben gibt gab kommen kommt sagen sag erzählen erzähl wissen weiß weißt
    stehen steht liegen liegt schalten stellen lassen brauchen finden raus rein ganz mehr wenig
    lange etwa einfach wirklich vielleicht bisschen nochmal zwei drei erste letzte nächste während
    zwischen neben

question:
  opening: >-
    ist sind war waren hat haben habe hast hatte kann können kannst darf dürfen muss müssen soll
    sollen wird werden gibt kommt kommen liegt liegen steht stehen braucht brauche brauchen heißt
    mag weißt sag wie was wer
  anywhere: >-
    wo wann wen wem wessen wohin woher womit wofür warum wieso wieviel welche welcher welches
    welchen welchem suche

talk:
  offer:
    - noch (et|irgendet|irgend)?was|sonst (noch|etwas|was)
    - noch (\w+ ){0,3}(helfen|behilflich|tun|wunsch|wünsche|fragen?|hilfe|anliegen)|weitere[ns]?
    - weiterhelfen
    - (wie|womit|wobei|was) (kann|darf) ich|(war|wäre|wär|ist) (das|es|s) (dann )?(alles|schon)
    - wars das|(war|wäre|wär) (s das|das s)
  offer_words: >-
    alles andere anderem anderes anliegen bei behilflich benötigen benötigst brauchen brauchst dabei
    damit dann darf das dem denn dich dir du ein eine einen erledigen es etwas euch frage fragen für
    gibt haben hast helfen heute hilfe ich ihnen ihr irgendetwas irgendwas ist jetzt kann könnte
    machen mit möchten möchtest noch s schon sein sie soll sonst tun und unterstützen war wars was
    weiter weitere weiteren weiteres weiterhelfen wie willst wobei womit wunsch wär wäre wünsche
    wünschen
  declining: >-
    nein nee ne nö nichts nix nicht mehr weiter sonst danke dankeschön vielen dank dir das war wars
    wär wäre s es ist alles gut passt reicht schon so erstmal erst mal im moment gerade jetzt ok
    okay ja bitte gern gerne
  pleasantries: >-
    erledigt ok okay klar gern gerne natürlich selbstverständlich fertig gemacht verstanden ordnung
    erfolgreich problem gewünscht geschehen gut lieb nett gefallen
  wishes:
    - viel (spaß|vergnügen|freude)|genieße?n?|schlaf(en sie)? (gut|schön)|träume?|gute nacht
    - guten (morgen|abend|appetit)|schönen (tag|abend)|bescheid|lass(en sie)? es mich wissen
    - (wenn|falls) (du|sie) (noch|etwas|weitere)|willkommen
  telling:
    - \w*geschichten?|märchen|witze?|gedichte?|haiku|rätsel|quiz|schlaflied|kompliment|begrüßung
    - zusammenfassung|wetterbericht|spruch
    - erzähl\w*|sage? (?!mal|ich)\w+|lies|vorlesen|erkläre?|beschreibe?|übersetze?|buchstabiere?
    - empfiehl|singe?|schreibe?|formuliere?|antworte|begrüße?|nenne?
    - wünsche? (mir|uns|ihm|ihr|ihnen)|wirf eine münze|würfle|würfel

duplicates:
  idle: der die das ein eine unser unsere übrigens eigentlich also halt
  same: [ist liegt steht, sind liegen stehen, den einen unseren, dem einem unserem]
  fronted: am im um in auf an jeden jede jedes bei beim unter hinter neben

answers:
  who: wer
  indefinite: ein eine einen einem einer
  where: wo wohin
  place: in im an am auf unter unterm hinter hinterm bei beim neben über vor zwischen oben unten draußen
  when: wann
  time: jeden jede täglich morgens mittags abends nachts wochenende uhr
  idle: erinnerst erinnern weißt sag sagen nochmal finde befindet liegt liegen steht hängt gelegt hingelegt versteckt lautet gesagt
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  date: '{day}. {month} {year}'

replies:
  done: Erledigt.
  playing: Es läuft {title}.
  failed: 'Das hat nicht geklappt: {names}.'
  silent: 'Noch keine Rückmeldung von: {names}.'
  sent: 'Befehl gesendet an: {names}.'
  unavailable: 'Nicht erreichbar: {names}.'
  llm_down: Ich erreiche das Sprachmodell gerade nicht, und diesen Satz habe ich noch nicht
    gelernt.
  llm_failed: Das Sprachmodell hat einen Fehler gemeldet.
  unsure: Das ist mittendrin abgebrochen. Bitte prüfe, ob es geklappt hat.
  needs_approval: Das darf ich erst, wenn ein Administrator es freigegeben hat.
  undone: Rückgängig gemacht.
  cannot_undo: Das kann ich nicht rückgängig machen.
  understood: Verstanden.
  left_alone: Gut, dann lasse ich es.
  no_longer: Das geht nicht mehr, ich habe nichts getan.
  set_aside: Ich habe diesen Befehl ausgesetzt.
  taught_set_aside: Ich habe diesen beigebrachten Satz ausgesetzt. Bring ihn mir neu bei, wenn er wieder gelten soll.
  taught_stays: Dieser Satz wurde mir beigebracht, deshalb behalte ich ihn.
  was_set_aside: Nach der Korrektur hatte ich diesen Befehl ausgesetzt.
  remembered: Das merke ich mir.
  remembered_for_all: Das merke ich mir für den ganzen Haushalt.
  held: Notiert. Es gilt erst, wenn es freigegeben ist.
  paused: Das Lernen ist pausiert, deshalb speichere ich das nicht.
  no_secrets: Passwörter und Codes speichere ich nicht.
  was_told: 'Am {date} wurde mir gesagt: {names}.'
  told_before: 'Davor, am {date}: {names}.'
  ask_to_forget: 'Soll ich das endgültig vergessen: {names}?'
  other_claims: 'weitere Erinnerungen: {names}'
  messages: 'Nachrichten: {names}'
  forgotten: Ich habe es vergessen.
  not_forgotten: In Ordnung, ich vergesse nichts.
  nothing_to_forget: Ich habe nichts Passendes zum Vergessen gefunden.
  forget_needs_admin: Das kann mich nur ein Administrator vergessen lassen.
  learned_commands: 'gelernte Befehle: {names}'
  note_lines: 'Zeilen in deinen Notizen: {names}'
  still_known: 'Das weiß ich weiterhin: {names}.'
  stays_private: 'Das private Original bleibt bei {names}.'
  timer: Timer
  named_timer: Timer {name}
  timer_started: '{timer} für {duration}.'
  timer_extended: '{timer} um {duration} verlängert.'
  timer_shortened: '{timer} um {duration} verkürzt.'
  timer_cancelled: '{timer} abgebrochen.'
  timers_cancelled: Die Timer sind abgebrochen.
  timer_paused: '{timer} angehalten.'
  timer_resumed: '{timer} läuft weiter.'
  no_timers_here: Dieses Gerät hat keine Timer.
  no_timer: Es läuft kein Timer.
  no_such_timer: Ich finde keinen passenden Timer.
  several_timers: Mehrere Timer passen. Sag mir bitte, welchen du meinst.
  no_time: Auf diese Zeit kann ich keinen Timer stellen.
  too_little_left: Der Timer hat nur noch {duration}.
  list: Liste
  named_list: Liste {name}
  is_on_list: Ich habe {names} auf die {list} gesetzt.
  are_on_list: Ich habe {names} auf die {list} gesetzt.
  off_list: Ich habe {names} von der {list} genommen.
  ticked_off: Ich habe {names} auf der {list} abgehakt.
  not_on_list: Ich finde {names} nicht auf der {list}.

showing:
  forms:
    - '{verb} {what} (als|unter( dem namen)?) {phrase}'
    - (kannst|könntest|würdest) du (dir )?{what} (als|unter( dem namen)?) {phrase} {verb}
    - '{what} als {phrase} {verb}'
  remember:
    - merk[et]? dir|merken|lerne?
  save:
    - (ab)?speicher[en]?
  this:
    - das|dies|es|so
  lights:
    - licht(er|stimmung|szene)?|lampen|beleuchtung|roll(ä|ae|a)den|rollos?|jalousien?|szene|stimmung
  locative:
    - im|in( der| dem)?|vom|von der|f(ü|ue)r( das| den| die)?
  beside:
    - (in diesem|im) (raum|zimmer)|hier|jetzt|gerade|wie (es|sie)( jetzt| gerade)? (ist|sind)|die|den|diese[ns]?|aktuelle[ns]?|jetzige[ns]?|einstellung(en)?|zustand|und|mal|doch|dir|f(ü|ue)r (mich|uns|alle)
  no_phrase:
    - n(ä|ae)chstes|erstes|erledigt|wichtig|ob .+
    - ((eine?n?|meine?n?) )?(neue[ns]? )?(notiz|erinnerung|aufgabe|termin|kontakt|entwurf|datei|fakt|favorit(en)?|lieblings(lied|song|sender)|playlist)( .+)?

shown:
  kept: 'Für den ganzen Haushalt als „{phrase}“ gemerkt. {room}: {names}.'
  replaced: Das ersetzt, was der Satz bisher tat.
  left_out: 'Ausgelassen, weil ich den Zustand nicht kenne: {names}.'
  many_lights: 'Lampen: {count}'
  many_blinds: 'Rollläden: {count}'
  no_room: 'Dazu brauche ich den Raum. Sag zum Beispiel: Merk dir das Licht in der Küche als {phrase}.'
  nothing: '{room}: Ich finde kein Licht und keinen Rollladen, den ich mir merken kann.'
  taken: „{phrase}“ bedeutet schon etwas anderes, deshalb habe ich mir nichts gemerkt. Bitte wähle andere Worte.
  unusable: Diese Worte kann ich nicht als Satz verwenden. Bitte wähle andere.

proposals:
  ask: '{steps}?'
  switch_on: '{what} einschalten'
  switch_off: '{what} ausschalten'
  open: '{what} öffnen'
  close: '{what} schließen'
  percent: '{what} auf {value} Prozent stellen'
  position: '{what} auf {value} Prozent Öffnung fahren'
  volume: die Lautstärke von {what} auf {value} Prozent stellen
  degrees: '{what} auf {value} Grad stellen'
  colour: '{what} auf {value} stellen'
  brighter: '{what} heller machen'
  darker: '{what} dunkler machen'
  louder: '{what} lauter stellen'
  quieter: '{what} leiser stellen'
  warmer: '{what} wärmer stellen'
  cooler: '{what} kühler stellen'
  mute: '{what} stummschalten'
  unmute: den Ton von {what} wieder einschalten
  pause: '{what} pausieren'
  resume: die Wiedergabe auf {what} fortsetzen
  next: auf {what} zum nächsten Titel springen
  previous: auf {what} zum vorigen Titel springen
  activate: '{what} aktivieren'
  start: '{what} starten'
  dock: '{what} zur Station schicken'
  play: '{value} auf {what} abspielen'
  add_item: '{value} auf die {what} setzen'
  remove_item: '{value} von der {what} nehmen'
  tick_item: '{value} auf der {what} abhaken'
  start_timer: einen {what} für {value} stellen
  cancel_timer: den {what} abbrechen
  room_lights: das Licht im Bereich {room}
  all_lights: alle Lichter

notes:
  title: Was EVE weiß
  nothing: Noch nichts Bleibendes, abgesehen von deinen eigenen Zeilen.
  instruction: Anweisungen
  preference: Vorlieben
  fact: Fakten
  more: Und {count} mehr. Die Aktion `eve_assist.list_claims` zeigt alle.
  day: Neu am {day}
  unconfirmed: unbestätigt
  disputed: umstritten
  open_ends: der die das den dem des einen einem einer eines am im vom zum zur beim von für und oder aber bis unserem unserer
  unticked: noch nicht erledigt
  ticked: erledigt
  counted:
    - Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember
    - Jan|Feb|Mär|Mrz|Apr|Jun|Jul|Aug|Sept?|Okt|Nov|Dez
    - Stock|Etage|OG|Advent|Klasse

diary:
  scheduled: Traum
  manual: Traum auf Wunsch
  backfill: Nachtrag
  rolled_back: Zurückgenommen.
  nothing: Nichts.
  more: Und {count} weitere.
  light: Leichtschlaf
  light_did: 'suchte nach Doppeltem. Gesammelte Signale: {signals}.'
  merged: '„{text}“ kam in anderen Worten noch einmal vor. Zusammengeführt: {count}.'
  rem: REM
  rem_did: suchte nach Wiederkehrendem.
  theme: '„{word}“. Aussagen: {claims}, Tage: {days}.'
  pattern: Nach „{text}“ wird {when} gefragt, bisher {times}-mal.
  hour: gegen {hour} Uhr
  weekdays: [montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags]
  deep: Tiefschlaf
  deep_did: bewertete die Kandidaten.
  promoted: '„{text}“ mit {score:.2f} übernommen. Abrufe: {recalls}, verschiedene Fragen: {queries},
    Tage: {days}.'
  waiting: '„{text}“ wartet mit {score:.2f}: {why}.'
  faded: „{text}“ verworfen, weil niemand darauf zurückkam.
  lacks:
    score: die Bewertung ist zu niedrig
    recalls: zu wenige Abrufe
    queries: zu wenige verschiedene Fragen
    approval: ein Mensch muss es freigeben
    disputed: es ist umstritten
    expired: es gilt nicht mehr
    limit: das Limit der Nacht war erreicht
    changed: es hat sich inzwischen geändert
  commands: Befehle
  commands_did: 'wurden mit dem Zuhause abgeglichen. Geprüft: {checked}.'
  stale: Den Plan für „{text}“ verworfen, weil es sein Ziel nicht mehr gibt.
  unsettled: „{text}“ ging {times}-mal an das LLM. {call} würde das klären.
  notes: Notizen
  notes_did: ergaben diese Kandidaten.

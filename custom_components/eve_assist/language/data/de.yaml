# The format is described in docs/languages.md.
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
statement:
  - bin|ist|sind|war|waren|hat|hatte|hast|habe|hab|wurde|wurden|wird|ging|geht|ließ|er|jemand
  - läuft|brennt|bleibt|bleiben|steht|scheint|schmeckt
  - wir haben|(ich|wir) (mag|mögen|liebe|hasse|werde|werden|kann|mache|schalte|stelle|koche|trinke)
  - lass(e|t)? (\w+ ){0,5}(an|aus|offen|zu|unten|oben)$|(an|aus)lassen
  - schon|bereits|gestern|vielleicht
reference:
  - es|ihn|sie|ihm|s|dort|da|davon|dasselbe|wieder|auch|ebenfalls|nochmal|beide|zurück
  - (das|die|den|diese[ns]?) (\w+)$
  - ^(und|jetzt|dann|noch|mehr|weniger|etwas)
again:
  - nochmal|nochmals|noch (ein)?mal|wieder|erneut|von vorne?|weiter|stattdessen|lauter|leiser
vague:
  - irgend\w+|andere[mnrs]?|(das|die|den)selben?|selben?|gleichen?|mehr|nächste[ns]?|letzte[ns]?
  - vorherige[ns]?|neues|gutes|schönes|lieblings\w+|lied(er)?|songs?|titel|stück|musik|spiel
  - bitte|artikel|eintrag
leaning:
  - (es|ihn|sie|mach das|mach die|mach den) (wieder|auch|nochmal) \w+$
  - ^(mach|mache|schalt|schalte) (es|ihn|sie|das|die|den) (an|aus|ein)$
  - dasselbe|das gleiche|das selbe|noch einmal|nochmal|(die|das|den) anderen?$
correction:
  - (ich )?(meinte|meine doch)|gemeint|ich sagte|ich habe? (\w+ ){0,4}gesagt
  - falsch|falsche[mnrs]?|missverstanden|verhört|verkehrt|stimmt nicht|nicht richtig|ich wollte|doch lieber|das sollte
  - nicht (das|die|den|diese[ns]?|da|dort)$|wollte ich nicht|doch nicht
objection:
  - ^(nein|(die|das|den|der) anderen?|halt|nee|ne|nö|ups|hoppla|quatsch|nicht (das|die|den|im|in))
undo:
  - (mache? )?(das |es )?(wieder )?rückgängig( machen)?|nimm das zurück|undo
everywhere:
  - alle[mnrs]?|überall|ganzen?|gesamten?|kompletten?|sämtlichen?|jede[mnrs]?
  - haus|hauses|hause|zuhause|wohnung
here:
  - hier|raum|raums|raumes|zimmer|zimmers|bereich
places:
  - bad|balkon|büro|dachboden|diele|flur|garage|garten|keller|klo|küche|schuppen|terrasse|toilette
  - treppe|treppenhaus|veranda|werkstatt|wc|schrank|draußen|\w+geschoss|\w{3,}zimmer|\w{3,}raum|\w*kammer
locative:
  - im|in (der|dem|den|meinem|meiner|unserem|unserer)
conjunction:
  - und|dann|sowie
secret:
  - \w*passwort|\w*passwörter|\w*kennwort|pin|\w*code|geheimzahl|geheimnis|token|zahlenkombination|iban|kreditkarten?\w*
plain:
  - zu (laut|leise|hell|grell|dunkel|warm|heiß|kalt|hoch|niedrig)
joints: [e, n, s, en, es]
kept_endings: [er, ere, eren, erem, erer, eres, ste, sten]

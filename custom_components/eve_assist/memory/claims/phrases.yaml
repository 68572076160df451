# Regular expressions for whole words, whatever their case.
remember:
  - remember|keep in mind|(make a )?note(?= that)|don['’]?t forget(?= that)
  - i( want| need| would like|['’]d like) you to remember|du (sollst|musst) dir merken|(?<=bitte )merken
  - merk[et]? dir|notiere? dir|vergiss nicht(?=,? dass)|denke? d(a)?ran(?=,? dass)
  - husk|onthoud|kom ihåg|zapamiętaj|recuerda|ricorda(ti)?|retiens|souviens-toi|lembr[ae](-se|-te)?( de)?
# Requests in the form of a question.
polite:
  - (can|could|would|will) you (please )?(remember|keep in mind|note)(?=( for \w+)?,? that)
  - (kannst|könntest|würdest) du dir ((bitte|mal|noch) ){0,3}merken
# Words that only look like `keeping`.
not_keeping:
  - (the|a|this|that|my|our|his|her|your|which) (note|store)(?! (that|of)\b)
  - (do|did|don['’]?t) you (still )?remember|i (don['’]?t |can['’]?t |cannot )?remember|save (energy|power|money)
  - (de[rmn]|im|vom) speicher|ich merke|speicherplatz
keeping:
  - remember|memori[sz]e|note|save|store|keep in mind|don['’]?t forget|from now on
  - merk[et]?n?|notier\w*|speicher[en]?|vergiss nicht|ab (jetzt|sofort|heute)
  - husk\w*|onthoud\w*|ihåg|zapamięt\w+|recuerd\w+|recordar|ricord\w+|reten\w+|retiens|souvien\w+|lembr\w+
filler:
  - please|also|ok(ay)?|hey|eve|and|this(?=:)|bitte|mal|doch|auch|noch|und|folgendes|das(?=:)
everyone:
  - for (everyone|everybody|all of us|the (whole )?(household|family))
  - f(ü|ue)r (uns )?alle|f(ü|ue)r (den (ganzen )?haushalt|die (ganze )?familie)
  - for alle|voor iedereen|för alla|dla wszystkich|para todos|per tutti|pour tout le monde
that:
  - that|dass|daß|dat|att|że|que|che|(?<=husk )at|(?<=husk, )at
no_fact:
  - to|when(?! (it|the)\b)|what|how|where|who|why|which|whether|if|not to|nothing|everything|me
  - it(?! is|['’]s)|that(?=[.,;!])|(one )?for (me|later|next|the future|now)|down|is|are|does|did
  # "Remember that song we heard"
  - (?!(today|tomorrow|yesterday|tonight|\w+days?|\w+ly|sometimes|when|now)\b)\w+ (we|i|you|they|with|about|where|when)
  - the \w+ (that|which) (are|is)
  - nicht|nichts|was|wie|wo|wann|wer|warum|ob|welche[mnrs]?|alles|ist|sind|das (bitte|mal|gut|nicht|f(ü|ue)r)
# A command or a question in the same breath, which storing the words would swallow.
errand:
  - (^|(?<=[,.;!] )|(and|then|so|now|please|you (have|need) to|you must) )(turn|switch|set|dim|open|close|lock|unlock|start|stop|play|pause|add|put|make|remind|wake|show) (the|on|off|up|down|my|an?|all|it|me|some|music)
  - (?<!ich )(mach|schalt|stell|dimm|öffn|schlie(ß|ss)|start|stopp|spiel|setz|erinner|fahr|dreh|weck)e? (das|die|den|eine?n?|es|mich|alle|bitte|mal|musik|licht)
  - du (?!immer|nie)(\w+ ){1,8}(an|aus|auf|zu|ein|ab)(machst|schaltest|schlie(ß|ss)t|stellst)
  - when i say|wenn ich (\w+ ){1,4}sage|what(['’]s| is| was| time is) (the|it)|wie (spät|warm|kalt) ist|wie (ist|wird) das
speaker: [i|we|ich|wir]
verb:
  - is|are|am|has|have|likes?|loves?|hates?|prefers?|lives?|works?|comes?|needs?|goes
  - was|were|takes?|plays?|visits?|eats?|drinks?|sleeps?|starts?|belongs?|gets?|wants?|go out
  - ist|sind|bin|hat|habe|haben|mag|hei(ß|ss)t|liegt|steht|kommt|wohnt|wohne|braucht|trinke?t?|geht
  - war|spielt|isst|schläft|arbeitet|fährt|gehört|liebt|hasst|hängt|wird|muss|darf|kommen|liegen|stehen
instruction:
  - ^(please )?(always|never|don['’]?t|do not|only) \w+|^from now on,? (?!(i|we|the|my|our)\b)
  - ^(answer|reply|respond|speak|talk|call me|address me|greet|keep (your|answers|replies))
  - you (should|must|shall|are to)
  - ^(bitte )?(ab (jetzt|sofort|heute) )?(antworte|sprich|rede|nenne? mich|duze?|sieze?|begrüße|fass dich|sage?|frage?)
  - du (sollst|musst|darfst)|^du .* (sollst|musst|darfst)
here:
  - (in )?here|this room|hier|diese[mn] (raum|zimmer)|diese[rs] (raum|zimmer)
  - i dette rum|deze kamer|här|tutaj|aquí|aqui|qui dentro|ici
pronoun: [he|she|it|they|this|that|those|him|her|them|er|sie|es|ihn|ihm|ihr|dies|dort|davon]
state:
  - (is|are|was|were) (currently |now |still |not )?((switched|turned) )?(on|off)(?! (the|a|my|our|top)\b)
  - (is|are|was|were) (currently |now |still |not )?(open|closed|(un)?locked|running|playing|empty|full)
  - (is|are|was|were|shows|reads) (currently |now )?(at |set to )?-?\d[\d.,]* ?(%|°\w?|degrees|percent)?
  - (ist|sind|war|waren) (gerade |jetzt |noch |nicht )?(an|aus)(?=\W*$| und)
  - (an|aus|offen|zu|auf) (ist|sind)
  - offen|geöffnet|(ab|auf)?geschlossen|(ein|aus)geschaltet|läuft gerade|\d[\d.,]{0,9} ?(grad|prozent)
habit:
  - always|never|usually|every|should|must|when|if|at night|likes?|prefers?|years?
  - immer|nie|meistens|jede[nrs]?|soll|sollen|muss|wenn|nachts|mag|jahre?
agreement:
  - yes|yeah|yep|sure|ok(ay)?|confirm(ed)?|correct|do it|go ahead|please do|(forget|delete) (them|it|all|both)
  - ja|jawohl|genau|klar|richtig|bestätig\w+|mach (das|es)|(vergiss|lösche?) (sie|es|alles?|beide)
  - oui|sí|sì|si|sim|tak|jep|akkoord
refusal:
  - no|nope|not|don['’]?t|never|wait|stop|cancel|keep|but|only|except
  - nein|nee|nö|nicht|nichts|keine?n?|warte|stopp|abbrechen|behalte?n?|aber|nur|au(ß|ss)er
  - nej|non|não|nie|niet|ikke|inte|pas
forget_that: ['^((please|bitte) )?(forget|vergiss)( bitte)?,? (that|dass)(?= \w)']
not_forgetting:
  - (don['’]?t|do not|never) forget|vergiss (es |das )?nicht|nicht (zu )?(vergessen|löschen)
forget:
  - forget|delete|erase|remove|wipe|purge|clear|drop|discard
  - vergiss|vergessen|l(ö|oe)sch\w*|entfern\w*|streich\w*
  - glem|slet|vergeet|verwijder\w*|wis|glöm|radera|zapomnij|usuń|olvid\w+|borr\w+|dimentic\w+
  - cancell\w+|oublie\w*|efface\w*|supprime\w*|esque[cç]\w+|apag\w+

# Regular expressions for whole words, whatever their case.
remember:
  - remember|keep in mind|(make a )?note(?= that)|don['’]?t forget(?= that)
  - merke? dir|notiere? dir|vergiss nicht(?=,? dass)|denke? d(a)?ran(?=,? dass)
  - husk|onthoud|kom ihåg|zapamiętaj|recuerda|ricorda(ti)?|retiens|souviens-toi|lembr[ae](-se|-te)?( de)?
keeping:
  - remember|memori[sz]e|note|save|store|keep in mind|don['’]?t forget|from now on
  - merke?n?|notier\w*|speicher\w*|vergiss nicht|ab (jetzt|sofort|heute)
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
  - to|when|what|how|where|who|why|time (when|we|i|you)|not to|nothing|it|me
  - nicht|nichts|was|wie|wo|wann|wer|warum|das (bitte|mal|gut|nicht|f(ü|ue)r)
verb:
  - is|are|am|has|have|likes?|loves?|hates?|prefers?|lives?|works?|comes?|needs?|goes
  - ist|sind|bin|hat|habe|haben|mag|hei(ß|ss)t|liegt|steht|kommt|wohnt|wohne|braucht|trinke?t?|geht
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
  - offen|geöffnet|(ab|auf)?geschlossen|(ein|aus)geschaltet|läuft gerade|\d[\d.,]* ?(grad|prozent)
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
forget:
  - forget|delete|erase|remove|wipe|purge|clear|drop|discard
  - vergiss|vergessen|l(ö|oe)sch\w*|entfern\w*|streich\w*
  - glem|slet|vergeet|verwijder\w*|wis|glöm|radera|zapomnij|usuń|olvid\w+|borr\w+|dimentic\w+
  - cancell\w+|oublie\w*|efface\w*|supprime\w*|esque[cç]\w+|apag\w+

# Said right after the Stehlampe came on. The Strahler is another lamp. Model-written.
# clear: sets a taught phrase aside. heard: only a learned one. talk: neither.
en:
  clear: ["no", "no, that's wrong", no thats wrong, other lamp, "stop, other lamp", "sorry, the Strahler",
    not that one, I meant the Strahler, that's not what I wanted, that was not right, you got it wrong,
    the Strahler instead, I didn't ask for that, "wrong lamp, you fool", you misunderstood me,
    "that's wrong, I need light for cooking", "no, stop", not in the kitchen, wrong room,
    you turned on the wrong lamp, ok that's wrong, oh no that's wrong]
  heard: [stop, cancel that, please stop, "wait, stop", "no, the one by the sofa", I meant the chandelier,
    "no, turn on the Strahler", I meant the big lamp, don't do that, I didn't want the Stehlampe on]
  talk: [I don't know what to cook, "what's wrong with the boiler?", whats wrong with the Radiator,
    something is wrong with the Radiator, "no, thank you", no problem, not bad, that's not bad,
    "oops, I dropped my keys", "wait, what time is it", "actually, tell me a joke", the other lamp too,
    and the other lamp, I wanted to buy a lamp, I bought the wrong milk, stop the music, stop the Pumpe,
    cancel my timer, "sorry, I was on the phone", don't turn on the Pumpe, nothing is wrong,
    "I mean, it is cold outside", "no, that's all", we have no milk, I made a mistake at work,
    "is that wrong?", I can't sleep, the other day I met Tom, the Radiator is wrong, no one,
    "no way, that's amazing", I bought the wrong lamp]
  undo: ["no, that's wrong, undo", no thats wrong undo that, "undo, that was wrong", "oops, undo",
    "wrong lamp, undo that please", undo that that's not what I wanted]
  no_undo: [don't undo that, undo that and play some jazz, "undo, I meant the Strahler", "how do I undo that?"]
de:
  clear: [nein, "nein, das ist falsch", andere Lampe, "stopp, die andere", "Entschuldigung, den Strahler",
    das wollte ich nicht, das hast du falsch verstanden, lieber den Strahler, nicht die Stehlampe,
    das war die falsche Lampe du Depp, das habe ich nicht gemeint]
  heard: [stopp, halt, abbrechen, lass das, "nein, die große Lampe", ich meinte den Kronleuchter]
  talk: [Wir haben keine Milch mehr., ich weiß nicht was ich kochen soll, "was stimmt nicht mit der Heizung?",
    nein danke, nicht schlecht, ich wollte noch was fragen, die andere Lampe auch, kein Problem,
    meine Uhr geht falsch, "warte, wie spät ist es", ich wollte eine neue Lampe kaufen, stopp die Musik,
    "nein, das war's"]
  undo: ["nein, das ist falsch, mach das rückgängig", "rückgängig, das war falsch", nein rückgängig]
  no_undo: [nicht rückgängig machen, doch nicht rückgängig machen]
nl:
  clear: ["nee, dat is fout", andere lamp, "sorry, de Strahler", dat bedoelde ik niet]
  heard: [stop, annuleer dat]
  talk: [we hebben geen melk meer, ik weet niet wat ik moet koken, "wat is er fout met de ketel?"]
  undo: ["nee, dat is fout, maak dat ongedaan"]
  no_undo: [niet ongedaan maken]
fr:
  clear: ["non, c'est faux", l'autre lampe, "pardon, le Strahler", pas celle-là, tu t'es trompé de lampe,
    tu as allumé la mauvaise lampe]
  heard: [stop, arrête]
  talk: [je ne sais pas quoi cuisiner, il fait mauvais, on n'a plus de lait, pas mal]
  undo: ["non, c'est faux, annule"]
  no_undo: [n'annule pas, annule le minuteur]
es:
  clear: ["no, eso está mal", la otra lámpara, "perdón, el Strahler", te has equivocado, esa no,
    has encendido la luz equivocada]
  heard: [para, cancela eso]
  talk: [no sé qué cocinar, no tenemos leche, no hay problema, otra vez, de nada]
  undo: ["te has equivocado, deshazlo"]
  no_undo: [no quiero deshacer]
it:
  clear: ["no, è sbagliato", l'altra lampada, "scusa, lo Strahler", non quella,
    hai acceso la luce sbagliata]
  heard: [fermati, basta]
  talk: [non so cosa cucinare, non abbiamo più latte, ho sbagliato strada ieri sera]
  undo: ["no, è sbagliato, annulla"]
  no_undo: [annulla il timer]
pt:
  clear: ["não, está errado", a outra luz, "desculpa, o Strahler", luz errada]
  heard: [pare, cancela isso]
  talk: [não sei o que cozinhar, não temos leite, "o que há de errado com a caldeira?"]
  undo: ["está errado, desfaz isso"]
  no_undo: [não quero desfazer]
pl:
  clear: ["nie, źle", inna lampa, "przepraszam, Strahler", nie to światło, zła lampa]
  heard: [stop, anuluj to]
  talk: [nie wiem co ugotować, nie mamy mleka, źle spałem]
  undo: ["nie, źle, cofnij to"]
  no_undo: [cofnij film]
sv:
  clear: ["nej, det är fel", den andra lampan, "förlåt, Strahler", fel lampa, du tände fel lampa]
  heard: [stopp, avbryt]
  talk: [jag vet inte vad jag ska laga, vi har ingen mjölk, "vad är det för fel på pannan?"]
  undo: ["nej, det är fel, ångra"]
  no_undo: [ångra inte]
da:
  clear: ["nej, det er forkert", den anden lampe, "undskyld, Strahler", forkert lampe]
  heard: [stop, annuller det]
  talk: [jeg ved ikke hvad jeg skal lave, vi har ingen mælk, der er en fejl på fyret]
  undo: ["nej, det er forkert, fortryd"]
  no_undo: [fortryd ikke]

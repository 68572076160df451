# How a question shows when speech recognition leaves out the question mark.
# opening: as the first word. anywhere: at any place.
da:
  opening: er har kan skal må ved fortæl
  anywhere: hvad hvem hvor hvornår hvordan hvorfor hvilken hvilket hvilke
de:
  opening: >-
    ist sind war waren hat haben habe hast hatte kann können kannst darf dürfen muss müssen soll
    sollen wird werden gibt kommt kommen liegt liegen steht stehen braucht brauche brauchen heißt
    mag weißt sag wie was wer
  anywhere: >-
    wo wann wen wem wessen wohin woher womit wofür warum wieso wieviel welche welcher welches
    welchen welchem suche
en:
  opening: is are was were am do does did has have can could should shall will would tell remind
  anywhere: what whats when where who whom whose which why how
es:
  opening: es está están hay tiene puede dime
  anywhere: qué quién cuándo dónde cómo cuál cuánto cuántos cuánta cuántas
fr:
  opening: est qui que qu dis peut faut
  anywhere: quand où quoi comment combien pourquoi quel quelle quels quelles
it:
  opening: che come dimmi può
  anywhere: chi cosa dove dov quando quale qual quali quanto quanti quanta quante
nl:
  opening: is zijn was heeft hebben kan kunnen mag moet moeten komt wordt weet vertel
  anywhere: wat wie waar wanneer hoe hoeveel waarom welk welke
pl:
  opening: czy co jak powiedz
  anywhere: kto gdzie kiedy ile dlaczego jaki jaka jakie który która które
pt:
  opening: que como diz pode
  anywhere: quem onde quando qual quais quanto quantos quanta quantas
sv:
  opening: är har kan ska får måste vet berätta var
  anywhere: vad vem vart när hur varför vilken vilket vilka

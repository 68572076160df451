# The format is described in docs/languages.md.
harmless:
  - (ser|hör) (\w+ )?(inte|inget|ingenting)|kan (inte|inget) (se|höra)
  - stör ej|nej tack|god (morgon|kväll|natt|dag)|det är dags|är du snäll|om du (kan|vill)$
request:
  - (kan|kunde|skulle|vill) (du|ni|vi)|(kan|skulle) jag (kunna )?få|får jag|går det att
negation:
  - inte|ej|icke|aldrig|ingen|inget|inga|ingenting|varken|undvik|låt bli
exception:
  - utom|förutom|utan|undantag|undantaget|men|istället|i stället|bortsett|resten|övriga|de andra
delay:
  - senare|snart|strax|efteråt|imorgon|imorn|i ?(morgon|kväll|natt)|övermorgon|dagligen|tills|klockan|kl
  - sekund(er)?|minut(er)?|\w*timm(e|ar|en)|kvart|stund|dag(ar|en)?|veck(a|an|or)|helg(en|er)?|månad(er)?
  - (mån|tis|ons|tors|fre|lör|sön|var)dag(ar|en)?
  - midnatt|gryning(en)?|skymning(en)?|sol(ned|upp)gång(en)?|ett tag
  - (varje|på|under|till|hela) (morgon|morgonen|kväll|kvällen|natt|natten|\w*middag(en)?)
  - (om|vid) (halv|\d+)|påminn|schemalägg|timer
timing:
  - (om|klockan|kl|vid|i|från|till|halv) \d+
condition:
  - om(?! (halv|\d+))|när|ifall|såvida|medan|innan|efter|före|annars|beroende|så (fort|länge)|vid (regn|rörelse)
question:
  - ^(är|var|har|hade|blev|blir|står|lyser|går(?! det att)|kör(s)? (den|det)|körs|fungerar|funkar|finns|ska|bör)
  - ^(spelar|brinner|tände|släckte|stängde)|eller hur|va$
  - vad|vem|varför|vart|hur|vilken|vilket|vilka|säg|säga|berätta|vet|veta|kolla|kontrollera|status
statement:
  - är|var|varit|har|hade|blev|gick|står|lyser|verkar|fungerar|funkar|han|hon|någon har
  - (jag|vi) (?!(vill|ville|skulle|behöver|önskar|få|kunna|tar gärna)\b)\w+(er|ar|de|te)|(jag|vi) (ska|kan|gör|satte)
  - tände|släckte|stängde|öppnade|tänder|släcker|stänger|tänds|släcks|lämna|behåll|håll
  - låt .*(vara|stå|lysa)|redan|igår|i går|kanske|alltid|ofta|brukar
reference:
  - (den|det|dem|dom|de)( där| här)?( (lite|på|av|till|\w+are))|(den|det|dem|dom|denna|detta|dessa)$
  - där|igen|också|även|båda|tillbaka|^(och|nu|sen|sedan|mer|mindre|ännu|lite)
again:
  - igen|en gång till|från början|vidare|istället|i stället
vague:
  - något|nåt|någonting|annat|annan|samma|mer|nästa|förra|senaste|bra|favorit\w*|låt(en|ar)?
  - sång(en)?|musik(en)?|spel|där|här
leaning:
  - (den|det|dem|dom) (\w+ )?(igen|också)|^\w+ (på |av )?(den|det|dem|dom)$
  - samma|detsamma|likadant|en gång till|(den|det) andra
correction:
  - menade|jag (menar|sa|sade|bad)|fel|misstag|missförst\w+|inte (den|det|dem|dom|där)$|inte det jag
objection:
  - ^(nej|nä|nää|oj|hoppsan|inte (i|den|det))
undo:
  - ångra( det| det där| det senaste)?|ta tillbaka det|ändra tillbaka
everywhere:
  - all|alla|allt|allting|överallt|hela|varje|samtliga|hus|huset|hemmet|hemma|lägenheten
here:
  - här|rum|rummet
places:
  - (altan|balkong|hall|korridor|terrass|toalett|trädgård|vind|verkstad|entré|garderob)(en|n)?
  - (kök|kontor|förråd)(et)?|garaget?|källaren?|trappan?|tvättstugan?|verandan?|uteplats(en)?
  - \w{3,}rum(met)?|\w*våning(en)?|ute|utomhus|uppe|nere|(köks|hall|källar|\w+rums)(lamp|ljus|belysning)\w*
locative:
  - i(?! (gång|ordning))
conjunction:
  - och|sen|sedan|samt
secret:
  - \w*lösenord(et)?|pin|\w*kod(en|er)?|hemlighet|token|api nyckel|kombination(en)?|iban|personnummer|kreditkort\w*
joints: [s, n, t, a, en, et, met]
kept_endings: [are, aren, arna, ast, aste, re, ad, at, ade, de, te, kt, gd, gt, da, er, ar]

# The format is described in docs/languages.md.
harmless:
  - kan (\w+ )?(ikke|intet) (se|høre)( noget)?|(ser|hører) (ikke|intet|ingenting)
  - forstyr ikke|nej tak|god (morgen|aften|nat|dag)|det er tid til|er du (sød|venlig)|hvis du (kan|vil)$
request:
  - (kan|kunne|vil|ville|gider) (du|i|vi)|(kan|kunne|må) jeg (få|bede)|er du (sød|venlig)
negation:
  - ikke|ik|ej|aldrig|ingen|intet|ingenting|hverken|undgå|undlad|lad (vær|være)
exception:
  - undtagen|undtaget|undtagelse|bortset|uden(?! for)|men|i stedet|istedet|på nær|pånær|resten|øvrige|de andre
delay:
  - senere|snart|bagefter|imorgen|i (morgen|aften|nat|eftermiddag)|overmorgen|dagligt?|indtil|klokken|kl
  - sekund(er)?|minut(ter)?|timer?|kvarter|øjeblik|dag(e|en)?|ugen?|uger|weekend(en)?|måned(er)?
  - (man|tirs|ons|tors|fre|lør|søn|hver)dag(e|en)?
  - midnat|daggry|skumring|sol(ned|op)gang|stykke tid
  - (hver|om|til|hele) (morgen|aften|nat|natten|\w*middag)(en)?|om (lidt|\d+)|ved \d+|mind mig|påmind|planlæg
timing:
  - (om|klokken|kl|ved|i|fra|til|halv) \d+
condition:
  - hvis|når|såfremt|medmindre|mens|imens|inden|efter|før|ellers|om(?! (lidt|\d+))|afhængigt?|så længe|i tilfælde
  - ved (regn|bevægelse)
question:
  - ^(er|var|har|havde|blev|bliver|står|lyser|kører|virker|brænder|spiller|findes|skal|bør|tændte|slukkede)
  - hvad|hvem|hvor|hvorfor|hvordan|hvornår|hvilken|hvilket|hvilke
  - sig mig|sige|fortæl|fortælle|ved du|vide|tjek|tjekke|kontroll[eé]r|status
statement:
  - er|var|været|har(?! (brug|lyst))|havde|blev|gik|står|lyser|kører|virker|han|hun|nogen
  - (jeg|vi) (?!(ønsker|trænger|behøver)\b)\w+(er|ede|te)|(jeg|vi) (kan|gør|skal(?! (have|bruge)))
  - tændte|slukkede|åbnede|lukkede|tænder|slukker|behold|hold|lad .*(være|stå|blive|forblive)
  - allerede|i går|igår|måske|altid|ofte|plejer
reference:
  - (den|det|dem) (lidt|på|op|ned|til|fra|\w+ere)|(den|det|dem|denne|dette|disse)$
  - der|derinde|igen|også|begge|tilbage|^(og|nu|så|mere|mindre|endnu|lidt)
again:
  - igen|en gang til|forfra|videre|i stedet
vague:
  - noget|andet|anden|samme|mere|næste|sidste|forrige|nyt|godt|yndlings\w+|sang(en|e)?
  - nummer(et)?|musik(ken)?|spil
leaning:
  - (den|det|dem) (\w+ )?(igen|også)|^\w+ (for )?(den|det|dem)$
  - (?<!med det )samme|en gang til|den anden|det andet
correction:
  - mente|jeg (mener|sagde|bad)|forkerte?|fejl|misforst\w+|ikke (den|det|dem|der)$|ikke det jeg
objection:
  - ^(nej|næ|næh|hov|hovsa|ups|ikke (i|den|det))
undo:
  - fortryd( det| det sidste)?|lav det om igen|sæt det tilbage
everywhere:
  - al|alle|alt|alting|overalt|hele|hver|samtlige|hus|huset|hjemmet|hjemme|lejligheden
here:
  - her|herinde|rum|rummet
places:
  - (altan|entré|entre|garage|terrasse|trappe|udestue|\w*stue)(en|n)?|gangen|haven|kælder(en)?|udenfor|ude
  - (køkken|kontor|bryggers|toilet|skur|værksted|bad|skab)(et|set|tet)?|på loftet|ovenpå|nedenunder
  - \w*værelset?|\w{3,}rum(met)?|(køkken|stue|kælder|have|\w+værelses)(lamp|lys)\w*|første sal
locative:
  - i(?! (gang|stå))|på(?= \w+(et|en)\b)
conjunction:
  - og|derefter|samt
secret:
  - \w*kodeord(et)?|password(et)?|pin|\w*koden?|hemmelighed|token|api nøgle|kombination(en)?|iban|cpr|kreditkort\w*
joints: [s, n, t, e, en, et, met]
kept_endings: [ere, eren, erne, est, este, er, ede, dt, te, kket, bnet, pet, ttet, ruet]

# The format is described in docs/development/languages.md.
grammar:
  verb_second: true
  compounds: true
  capital_nouns: false
  joints: [s, n, t, e, en, et, met]
  kept_endings: [ere, eren, erne, est, este, er, ede, dt, te, kket, bnet, pet, ttet, ruet]
  long_vowels: false
  loose_accents: false
  same_words: none
  separable: none
  name_forms:
    - (.{2,}e)[nt] > \1
    - (.{3,})e[nt] > \1
    - (.+([kmpt]))\2e[nt] > \1
  plural_forms: none
  color_forms: none
  links: none
  politeness:
    - (kan|kunne|gider) du
    - (tak|for mig|med det samme)

commands:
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
  unit:
    - procent|grad(er)?|%|°
  quantity:
    - (lydstyrke|volumen|lysstyrke|temperatur|position|hastighed|fugtighed)(e?n)?
  timing:
    - (om|klokken|kl|ved|i|fra|til|halv) \d+
  condition:
    - hvis|når|såfremt|medmindre|mens|imens|inden|efter|før|ellers|om(?! (lidt|\d+))|afhængigt?|så længe|i tilfælde
    - ved (regn|bevægelse)
  question:
    - ^(er|var|har|havde|blev|bliver|står|lyser|kører|virker|brænder|spiller|findes|skal|bør|tændte|slukkede)
    - hvad|hvem|hvor|hvorfor|hvordan|hvornår|hvilken|hvilket|hvilke
    - sig mig|sige|fortæl|fortælle|ved du|vide|tjek|tjekke|kontroll[eé]r|status
    - (stadig|stadigvæk|i øjeblikket) (tændt|slukket|åben|åbent|lukket)$
  statement:
    - er|var|været|har(?! (brug|lyst))|havde|blev|gik|står|lyser|kører|virker|han|hun|nogen
    - (jeg|vi) (?!(ønsker|trænger|behøver)\b)\w+(er|ede|te)|(jeg|vi) (kan|gør|skal(?! (have|bruge)))
    - tændte|slukkede|åbnede|lukkede|tænder|slukker|behold|hold|lad .*(være|stå|blive|forblive)
    - allerede|i går|igår|måske|altid|ofte|plejer
    - stadig|stadigvæk|i øjeblikket
    - tak (for|fordi)|^(mor|far|mormor|farmor)
  impersonal:
    - (de[rt] er|er de[rt]) (\w+ ){0,3}(mørkt|lyst|koldt|varmt)( igen)?
  reference:
    - (den|det|dem) (lidt|på|op|ned|til|fra|\w+ere)|(den|det|dem|denne|dette|disse)$
    - der|derinde|igen|også|begge|tilbage|^(og|nu|så|mere|mindre|endnu|lidt)
  again:
    - igen|en gang til|forfra|videre|i stedet
  vague:
    - ingrediense\w+
    - noget|andet|anden|samme|mere|næste|sidste|forrige|nyt|godt|yndlings\w+|sang(en|e)?
    - nummer(et)?|musik(ken)?|spil
  leaning:
    - (den|det|dem) (\w+ )?(igen|også)|^\w+ (for )?(den|det|dem)$
    - (?<!med det )samme|en gang til|den anden|det andet
  correction:
    - mente|jeg (mener|sagde|bad)|forkerte?|fejl|misforst\w+|ikke (den|det|dem|der)$|ikke det jeg
  objection:
    - ^(nej|næ|næh|hov|hovsa|ups|ikke (i|den|det))
  second_thought:
    - (oh|ah|ach|ay|åh|o) nej
    - (åh )?(undskyld|sorry|vent( lidt)?|hov|hovsa|ups)
  halt:
    - stop|stands|hold op
  cancel:
    - annuller|annullér|afbryd|lad (vær|være)$
  alternative:
    - anden|andet|andre|i stedet( for)?|istedet|hellere|omvendt
  agreement:
    - også|ikke forkert|ingen fejl
  loose_correction:
    - jeg mener|fejl
  device_words:
    - \w*lampe(n|r|rne)?|lys(et)?|\w*gardin\w*|persienne\w*|dør(en)?|vinduet?|stikkontakt(en)?|ventilator(en)?
    - højttaler(en)?|tv|radiator(en)?|enhed(en)?|scenen?|farven?|vej
  addressee:
    - du
  topicless:
    - ok|okay
    - den|det|de|dem|en|et|der|er|var|blev|jeg|mig|du|har|hvad|i|på|om|helt|slet|ville|sagde|gjorde|hørte|forstod|rigtige?t?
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
  adverbs:
    - virkelig|endelig|egentlig|straks|hurtigt|akut|mindre|hellere|næsten|først|gange|faktisk|vist
    - højt|højere|lavt|lavere|stille|ovenpå|nedenunder|siger|tror
  intangible:
    - hjælp|tid|ferie|hvile|ro|pause|tålmodighed|held|penge|søvn|plads|idéer|strøm|internet
    - læge|ambulance|politi|skak|gemmeleg
  manners:
    - tak|venligst|lige|(kan|vil|kunne|gider) du|for (mig|os)|nu|gerne|^(ok|okay|hej)
  articles:
    - en|et|min|mit|vores
  auxiliaries: none
  linking: none
  title: none
  something:
    - noget
  locative:
    - i(?! (gang|stå))|på(?= \w+(et|en)\b)
  conjunction:
    - og|derefter|samt
  first_person:
    - jeg|mig|min|mit|mine
  chance:
    - tilfældig\w*|random|overrask\w*|vilkårlig\w*|valgfri\w*|som helst|eller ande[nt]|vælg|du vil
    - (ande[nt]|nyt?|næste) \w*(farve|scene|effekt|stemning|station)|(skift|ændr) farve\w*(?!.* til )
    - noget (andet|nyt)
  wish:
    - noget
  today:
    - idag|i dag|dagens|i går|gårsdagens|dato\w*|denne (dag|uge|måned)|i år
  calendar:
    - (man|tirs|ons|tors|fre|lør|søn)dag\w*
    - januar|februar|marts|april|maj|juni|juli|august|september|oktober|november|december
  circumstance:
    - afhængigt?|ifølge|alt efter|ud fra|i forhold til|tilpas\w*|passe\w*|optimal\w*|behov|vejr\w*|vind|vinden
  outright:
    - tænd\w*|sluk\w*|åbn\w*|luk\w*|op|ned|(slå|træk) ([^ ]+ )*(til|fra|for)|(rul|kør) ([^ ]+ )*(ind|ud)|hæv|sænk
    - start\w*|stop\w*|pause\w*|fortsæt|afspil|spil|næste|(de)?aktiv[eé]r|lås
  directions:
    - højere|lavere|svagere
  hesitation:
    - øh+m*|æh+m*|e+h+m*|hm+|undskyld
  secret:
    - \w*kodeord(et)?|password(et)?|pin|\w*koden?|hemmelighed|token|api nøgle|kombination(en)?|iban|cpr|kreditkort\w*
  plain:
    - lydløs( tilstand)? fra

durations:
  hours: time timer times timers
  minutes: minut minutter minuts minutters min
  seconds: sekund sekunder sekunds sekunders sek
  quarter_hours: kvarter kvarters
  after_number: timer timers min
  alone: none
  one: én ét
  articles: en et
  half: halv halvt
  quarter: kvart
  one_and_a_half: halvanden halvandet
  hundred: hundrede hundred
  point: komma
  and: og plus
  of: none
  or: eller til gange x
  inner: ekstra yderligere
  unreadable: par nogle flere lidt tusind tredjedel dag dage døgn uge uger
  clock:
    - '(klokken|kl) # h'
    - '(minut|minutter|kvarter) (over|i) (#|halv|et$)'
    - '(time|timer|minutter) minus (#|en|et)'
  said_hours: [en time, timer]
  said_minutes: [et minut, minutter]
  said_seconds: [et sekund, sekunder]

entrances:
  door: ['(?!udendør|indendør)\w*dør\w*', 'lås op|\w*lås|låsen|porttelefon\w*|indgang\w*']
  gate: ['garage\w*', '(have|rulle|led|skyde|hoved|gård|vippe)?port(en|e|åbner\w*|motor\w*)?', '\w*låge[nr]?|bommen|vejbom']
  opening: ['åbn|åben|\w*åbner(en)?']
  fitting: ['\w*lys(et)?|\w*lampe[nr]?|\w*belysning\w*|\w*kamera(et)?|\w*ringetone']
  appliance: ['\w*stikkontakt\w*|\w*stik|\w*varme\w*|\w*blæser|\w*fryser|\w*køleskab|\w*lader|kaffe\w*']
  blind: ['\w*gardin\w*|\w*persienne\w*|\w*skodde\w*|\w*vindue\w*|\w*markise\w*']
  conjunction: [og]

questions:
  opener:
    - (tjek|tjekke|kontroll[eé]r|se)( efter)? om
    - (ved du|sig mig|sige mig|fortæl( mig)?|fortælle( mig)?|vide)( om)?
  asking:
    - ^(ligger|sidder)
  idle: >-
    en et den min mit mine vores i nu lige stadig stadigvæk egentlig inde allerede der
  beyond:
    - var|været|havde|blev|i går|i dag|i nat|i morges|i aftes|i aften|sidste?|tidligere|siden
    - bliver|kommer|næste|\w*udsigt\w*|gennemsnit\w*|højeste|laveste
    - hvorfor|bør|burde|skal jeg|bedre|nok|normalt?|for (varmt|koldt)|end
    - hvis|når|hvornår|så snart|efter|før|inden|sig til|hvor (længe|ofte|tit)
    - ^(skal (vi|der)|behøver (jeg|vi) at)(?!.* (købe|købes))|god idé
  due:
    - hvornår|hvor længe|før|inden
  manner:
    - hvor|hvordan|hvem|farve|lysstyrke
  which:
    - hvilke[nt]?|hvad
  several:
    - hvilke[nt]?|noge[nt]|nogle|alle|alt
  hedge:
    - (kan|ved) (jeg )?ikke|ikke (adgang|sikker)|desværre|beklager|historik\w*|måske|sandsynligvis|formentlig
    - men|dog|fordi|derfor|bør|burde|anbefaler|allerede
  affirming:
    - ja|jep|jo
  denying:
    - nej
  is_on:
    - tændte?|kører|lyser|i gang
  is_off:
    - slukke(t|de)
  is_open:
    - åben|åbent|åbne|åbnet
  is_closed:
    - lukke(t|de)
  is_locked:
    - låste?(?! op)
  is_unlocked:
    - ulåste?|låst op|oplåst
  light:
    - lys|lyset|lampe(n|r|rne)?|belysning(en)?
  window:
    - vindue(t|r|rne)?
  door:
    - dør(en|e|ene)?|port(en)?|lås(en)?
  cover:
    - persienne\w*|rullegardin\w*|gardin\w*|markise\w*
  appliance:
    - ventilator(en|er)?|blæser(en)?|\w*kontakt(en|er)?|ventil(en)?
  plain: >-
    spiller spilles afspilles afspiller lytter hører sang sangen nummer nummeret titel musik hedder
    kunstner kunstneren sanger band synger sunget højttaleren øjeblikket aktuelle grader celsius
    procent sensoren viser ligger omkring cirka tilbage minut minutter sekund sekunder time timer
    timeren liste listen står ser andre

reports:
  point: ','
  agree: Ja.
  disagree: Nej.
  value: '{name} viser {value}.'
  measured: '{name} måler {value}.'
  target: '{name} står på {value}.'
  one: '{name}: {state}.'
  some: '{names} er {state}.'
  all: Alle er {state}.
  all_of: 'Alle {things} er {state}.'
  light: lamper
  window: vinduer
  door: døre
  is_on: tændt
  is_off: slukket
  is_open: åben
  is_closed: lukket
  is_locked: låst
  is_unlocked: låst op
  all_on: tændt
  all_off: slukket
  all_open: åbne
  all_closed: lukket
  all_locked: låst
  all_unlocked: låst op
  unavailable: '{name} kan ikke nås.'
  unknown: '{name} viser ingen værdi lige nu.'
  title: Nu spiller »{title}«.
  title_by: Nu spiller »{title}« med {artist}.
  silence: Der spiller ikke noget.
  items: '{name}: {names}.'
  no_items: Der står intet på {name}.
  listed: Ja, »{item}« står på listen.
  not_listed: Nej, »{item}« står ikke på listen.
  timer: Timeren har {duration} tilbage.
  named_timer: Timeren »{name}« har {duration} tilbage.
  timer_paused: Den er sat på pause.
  no_timer: Ingen timer er i gang.

requests:
  remember:
    - husk( på)?|glem ikke(?=,? at)
  polite:
    - (kan|kunne|vil) du (lige )?huske på(?=,? at)|vil du (lige )?huske(?=,? at)
  not_keeping:
    - (kan|husker) du (stadig )?huske(?! på)|husker du|jeg (kan (ikke )?huske|husker)
  keeping:
    - husk\w*|not[eé]r|gem (det|at)|glem ikke|fra nu af|fremover
  filler:
    - venligst|lige|også|og|følgende
  everyone:
    - for (os )?alle|for hele (familien|husstanden)
  that:
    - (?<=husk )at|(?<=husk, )at|(?<=huske )at|(?<=huske, )at|(?<=på )at|(?<=på, )at|(?<=ikke )at|(?<=ikke, )at
    - (?<=lige )at|(?<=lige, )at|(?<=også )at|(?<=også, )at|(?<=alle )at|(?<=alle, )at
  no_fact:
    - ikke|hvad|hvem|hvor|hvornår|hvordan|hvorfor|hvilke[nt]?|mig|det (til|her)
    # "Husk at" also means "remember to".
    - købe|ringe til|tage (?!(is|ist|hat|has)\b)\w+|hente|tænde|slukke|låse|lukke|åbne|vande|betale|sætte|skrive|minde|fodre|tømme
  errand:
    - tænd|sluk|åbn|luk (for|døren|vinduet)|skru (op|ned)|afspil|mind mig|når jeg siger|hvad er
  speaker:
    - jeg|vi
  verb:
    - er (?=(i|på|min|vores|allergisk)\b)\w+|har|hedder|ligger|står|bor|elsker|hader|kan (ikke )?lide|drikker|spiser|arbejder
  nickname:
    - 'med {nickname} mener (jeg|vi) {name}'
    - '(jeg|vi) med {nickname} mener {name}'
    - 'når jeg siger {nickname} mener jeg {name}'
    - '(jeg|vi) kalder {name} (for )?{nickname}'
    - '{nickname} betyder {name}'
  instruction:
    - ^(fra nu af,? |fremover,? )?(svar|tal (altid|aldrig|kun|dansk|engelsk|langsomt)|kald mig|tiltal mig|sig (altid|aldrig)|spørg|hils på)
    - du (altid |aldrig |kun |ikke )?(skal|må|bør)|skal du
  here:
    - i dette (rum|værelse)|herinde|det her (rum|værelse)
  pronoun:
    - han|hun|hende|dette|derinde|det(?= (er|ligger|står))
  state:
    - (er|var) (nu |stadig |ikke )?(tændte?|slukke(t|de)|åbent?|åbne|lukke(t|de)|u?låste?)|\d[\d.,]{0,9} ?(grader|procent)
  habit:
    - altid|aldrig|normalt|hver|skal|bør|når|hvis|om natten|foretrækker|lide|år
  agreement:
    - ja|jep|javel|jo tak|gerne|gør det|bekræft\w*|selvfølgelig
  beside_answer:
    - tak|venligst|bare|det|dem|begge|alt
  forget_about:
    - glem(me)?
  refusal:
    - nej|ikke|aldrig|vent lidt|annull[eé]r|behold|kun|undtagen|(?<=ja )men|(?<=ja, )men
  forget_that:
    - ^glem( venligst)?,? at(?= \w)
  not_forgetting:
    - (glem|slet) (det |dem )?ikke|ikke (glemme|slette)
  forget:
    - glem|glemme|slet|slette|fjerne?

follow_ups:
  opener:
    - og
  also:
    - også|ligeledes|(det )?samme
  idle:
    - og|nu|så|lige|ok|okay
  glue:
    - i|på|for|med|min|mit|vores
  do:
    - gør
  article: none
  pronoun:
    - den|det|dem
  demonstrative:
    - de[nt] der
  plural:
    - dem
  attached: none
  again:
    - igen
  switch_on:
    - tænde?( for)?
  switch_off:
    - sluk(ke)?( for)?
  open:
    - åbne?|åben|luk op
  close:
    - luk(ke)?
  degree:
    - endnu|lidt|en smule
  more:
    - (lidt|en smule) til|(endnu |lidt |en smule )?mere
  less:
    - (lidt |en smule )?mindre

secrets:
  passwords:
    - \w{0,20}(adgangskode[nr]?|kodeord(et)?|løsenet)|løsen(?= (er|til) |:)|passwordet|(wi-?fi|netværks|api)[ -]?nøglen?
    - hemmelige (ord|sætning)|sikkerheds(ord|svar|nøgle)\w{0,2}|adgangsnøglen?|kodeordet
  codes:
    - \w{0,20}kode[nrs]?|koderne|talkombination(en)?
    - kombination(en)?
  harmless:
    - (fejl|farve|lande|rabat|streg|kilde|qr)-?kode[nr]?|siden (19|20)\d\d
    - \w+ (cifre|tegn)( langt?)?
  is:
    - er|var|lyder|hedder
  is_last: none
  before_value:
    - (skift|sæt|ændr)\w{0,3} [^.!?]{1,60} til
  articles:
    - vores|min
  elsewhere:
    - i|på|bag|bagpå|ved siden|skrevet|gemt|ikke|forkert|udløbet|ændret|hemmeligt?|glemt|igen
    - under|hos|ved|over|kun|aldrig|skiftet
    - \w{3,12}et(?= (i|på|under|bag) )
  whose:
    - til|fra
  unlocking:
    - åbn\w*|låse?s? (\w+ ){0,2}op|frakobl\w*|pengeskab\w*
  with:
    - med
  other_digits:
    - en|ét|én
  long_numbers:
    - \w{0,8}(hundrede|tusinde?)\w{2,30}
  becomes: none
  meanwhile:
    - nu|stadig|altid|også|meget
  describing:
    - (den|det) samme|nyt?|gammel|gammelt|nemt?|svært?|stærkt?|svagt?|kendt|ukendt|væk|gyldigt?|langt?|kort
  ordinary:
    - langsomt?|hurtigt?|dårligt?|godt|fint|bedre|nede|oppe|tilbage|u?stabilt?|i?n?aktivt?|defekt|gratis|åben|åbent|låst|ulåst|tændt|ødelagt|tomt|fuldt?|tungt?|stort?|lille|løst|stramt?|dyrt
    - sort|hvidt?|gråt|blåt|grønt?|gult|rødt
    - \w{3,}(igt?|isk|et|ende)
  keys:
    - nøglen?
  locks:
    - \w{0,12}(pengeskab(et)?|lås(en)?)(?<!^lås)|nøgle(boks|skab)(en|et)?|tastatur(et)?
    - børnesikring(en)?|forældrekontrol(len)?
  guarded:
    - \w{0,8}alarm(en)?|\w{0,12}(dør|port)(en)?(?<!sport)|lågen?|garagen?|skur(et)?|kuffert(en)?|telefon(en)?|mobil(en)?|\w{0,8}kort(et)?
  networks:
    - \w{0,8}netværk(et)?|wi-?fi['’]?(et|en)|routeren
  logins:
    - wi-?fi['’]?(et|en)|gæste(netværk|wifi)(et)?|\w{0,12}konto(en)?|computeren
    - \w{1,8}netværk(et)?
  entering:
    - (ind)?tast(e|er)?|tryk(ker)?|logge[r]?|kommer (\w+ )?ind
  other_facts:
    - hedder|\w{0,12}navn(et)?|(serie|telefon|konto|kunde|hus)nummer(et)?|år|koste\w+|pris(en)?|leje|købt|bygget|vejer|adressen?
  roughly:
    - klokken|kl|siden|fra|indtil|cirka
  and:
    - og|men
  towards:
    - ind

extraction:
  negation:
    - ikke|aldrig|ingen|intet|ingenting|hverken|uden
  limit:
    - kun|undtagen|næppe|sjældent|nogle gange|sommetider|tidligere
  doubt:
    - måske|sandsynligvis|muligvis|formentlig|vistnok|angiveligt|ville|kunne|hvis|medmindre
    - jeg (tror|gætter|håber|hørte|læste|drømte)|tror jeg|forestil dig|lad os sige|for eksempel
    - siger|sagde|påstår|skriver|ifølge|for sjov
  pasted:
    - oversæt|opsumm[eé]r|omskriv|rollespil|(denne|følgende) (tekst|e-?mail|mail|besked|artikel)
  question:
    - hvad|hvem|hvor|hvornår|hvordan|hvorfor|hvilke[nt]?|(er|har|kan|skal|ved) (du|jeg|vi|det)|fortæl mig
  aside:
    - jep|nej|forresten|faktisk|egentlig|undskyld|venligst
  change:
    - nej|faktisk|nu|længere|i stedet|forkert|mente|flyttet|ændret|skiftet|nye|nyt
  person:
    - han|hun|hende|hendes|deres
  thing:
    - det(?= (er|ligger|står))
  first_person:
    - jeg|mig|vi|vores
  determiner: none
  naming:
    - hedder|navn(et)?|kaldes
  until:
    - (indtil|til og med|frem til)( på| den)?
  no_end:
    - fra|hvert?|altid|normalt|var|havde|næste|sidste|uge[nr]?|\w+dag(?= (indtil|til|frem))
  tomorrow:
    - i ?morgen
  weekdays:
    - mandag
    - tirsdag
    - onsdag
    - torsdag
    - fredag
    - lørdag
    - søndag
  months:
    - januar
    - februar
    - marts
    - april
    - maj
    - juni
    - juli
    - august
    - september
    - oktober
    - november
    - december

search:
  pairs: [er klokken]
  stop: >-
    af alle at blev bliver da de dem den denne der deres det dette dig din dine dit du efter eller
    en er et for fra han hans har havde hende hendes her hos hun hvad hvem hvilke hvilken hvis hvor
    hvordan hvorfor hvornår i ikke jeg jer kan kunne man med meget men mig min mine mit må noget nu
    når og også om op os over på sig sin skal som så til ud var ved vi vil vores være
  chat: ja jo nej tak hej farvel godmorgen godnat fint undskyld venligst
  weak: hedder navn tid klokken dag god ny gøre sige fortæl vide tænd sluk mange

question:
  opening: er har kan skal må ved fortæl
  anywhere: hvad hvem hvor hvornår hvordan hvorfor hvilken hvilket hvilke

talk:
  offer:
    - andet|mere|ellers (noget|andet)|(flere|andre) spørgsmål|(hvordan|hvad) kan jeg
    - (var|er) det (alt|det hele|det)
  offer_words: >-
    alt andet andre at behøver brug dag der det dig du ellers er flere for gøre har have hele hjælp
    hjælpe hvad hvordan i jeg kan med mere noget og skal som spørgsmål til var vil ønsker
  declining: >-
    nej næ intet ikke noget mere andet ellers tak mange det var er alt hele fint godt lige nu ok
    okay ja gerne
  pleasantries: >-
    færdig klaret gjort udført ok okay selvfølgelig naturligvis gerne problem forstået sød venlig
  wishes:
    - nyd|god ?(nat|morgen|aften|fornøjelse)|sov godt|drøm sødt|hav en|sig til
    - hvis du (har brug|vil)|velkommen
  telling:
    - \w*historier?|eventyr|vittighed(er)?|joke|digt|haiku|gåde|quiz|vuggevise|kompliment|hilsen
    - resumé|opsummering
    - fortæl|sig (noget|godnat|godmorgen|hej|en|et)|læs|forklar|beskriv|oversæt|syng|skriv|svar
    - hils|foreslå|ønsk (mig|os)|plat eller krone|kast en (mønt|terning)

duplicates:
  idle: faktisk forresten vores
  same: [er ligger står]
  fronted: i på om hver

answers:
  who: hvem
  indefinite: en et
  where: hvor
  place: i på under bag hos ved over mellem oppe nede ude
  when: hvornår
  time: hver dagligt morgenen aftenen natten weekenden klokken
  idle: husker huske fortæl igen findes ligger står hænger finder lagde henne
  months: januar februar marts april maj juni juli august september oktober november december
  date: '{day}. {month} {year}'

replies:
  done: Udført.
  playing: Afspiller {title}.
  failed: 'Det lykkedes ikke: {names}.'
  silent: 'Endnu intet svar fra: {names}.'
  sent: 'Kommandoen er sendt til: {names}.'
  unavailable: 'Kan ikke nås: {names}.'
  llm_down: Jeg kan ikke nå sprogmodellen lige nu, og den sætning har jeg ikke lært endnu.
  llm_failed: Sprogmodellen meldte en fejl.
  unsure: Det blev afbrudt undervejs. Tjek, om det lykkedes.
  needs_approval: Det må jeg først gøre, når en administrator har godkendt det.
  undone: Fortrudt.
  cannot_undo: Det kan jeg ikke fortryde.
  understood: Forstået.
  left_alone: Okay, så lader jeg være.
  no_longer: Det kan ikke længere lade sig gøre, så jeg gjorde ingenting.
  set_aside: Jeg har sat den kommando på pause.
  taught_set_aside: Jeg har sat den indlærte sætning på pause. Lær mig den igen for at få den tilbage.
  taught_stays: Den sætning har nogen lært mig, så jeg beholder den.
  was_set_aside: Efter rettelsen havde jeg sat denne kommando på pause.
  remembered: Det husker jeg.
  remembered_for_all: Det husker jeg for hele husstanden.
  held: Noteret. Det gælder først, når det er godkendt.
  paused: Læring er sat på pause, så det gemmer jeg ikke.
  no_secrets: Jeg gemmer ikke adgangskoder og koder.
  was_told: 'Den {date} fik jeg at vide: {names}.'
  told_before: 'Før det, den {date}: {names}.'
  ask_to_forget: 'Skal jeg glemme dette for altid: {names}?'
  other_claims: 'andre minder: {names}'
  messages: 'beskeder: {names}'
  forgotten: Jeg har glemt det.
  not_forgotten: I orden, jeg glemmer ikke noget.
  nothing_to_forget: Jeg fandt ikke noget lignende at glemme.
  forget_needs_admin: Kun en administrator kan få mig til at glemme det.
  learned_commands: 'lærte kommandoer: {names}'
  note_lines: 'linjer i dine noter: {names}'
  still_known: 'Dette ved jeg stadig: {names}.'
  stays_private: 'Den private original bliver hos {names}.'
  timer: timer
  named_timer: timer {name}
  timer_started: '{timer} på {duration}.'
  timer_extended: '{timer} forlænget med {duration}.'
  timer_shortened: '{timer} forkortet med {duration}.'
  timer_cancelled: '{timer} annulleret.'
  timers_cancelled: Timerne er annulleret.
  timer_paused: '{timer} sat på pause.'
  timer_resumed: '{timer} genoptaget.'
  no_timers_here: Denne enhed har ingen timere.
  no_timer: Der kører ingen timer.
  no_such_timer: Jeg kan ikke finde en timer, der passer.
  several_timers: Flere timere passer. Sig, hvilken du mener.
  no_time: Jeg kan ikke sætte en timer til den tid.
  too_little_left: Timeren har kun {duration} tilbage.
  list: listen
  named_list: listen {name}
  is_on_list: '{names} står på {list}.'
  are_on_list: '{names} står på {list}.'
  off_list: Jeg har fjernet {names} fra {list}.
  ticked_off: Jeg har krydset {names} af på {list}.
  not_on_list: Jeg kan ikke finde {names} på {list}.

showing:
  forms:
    - ((kan|vil) du (lige )?)?{verb} {what} (som|under navnet) {phrase}
  remember:
    - huske?
  save:
    - gem(me)?
  this:
    - det her|dette|det
  lights:
    - lys(et|ene)?|lamperne|belysning(en)?|persiennerne|gardinerne|scenen?|stemning(en)?
  locative:
    - i|på|for
  beside:
    - i (dette rum|rummet)|her(inde)?|nu|lige|denne|den|nuværende|indstilling(en)?|og
  no_phrase:
    - sædvanlig|færdig|vigtigt|om .+
    - ((en|et|min) )?(note|påmindelse|opgave|aftale|kontakt|kladde|fil|favorit|playliste)( .+)?

shown:
  kept: 'Gemt som “{phrase}” for hele husstanden. {room}: {names}.'
  replaced: Det erstatter det, sætningen gjorde før.
  left_out: 'Udeladt, fordi jeg ikke kender tilstanden: {names}.'
  many_lights: 'lamper: {count}'
  many_blinds: 'persienner: {count}'
  no_room: 'Jeg skal kende rummet. Sig for eksempel: husk lyset i køkkenet som {phrase}.'
  nothing: '{room}: Jeg fandt ingen lampe eller persienne, som jeg kan gemme.'
  taken: “{phrase}” betyder allerede noget andet, så jeg har ikke gemt noget. Vælg nogle andre ord.
  unusable: De ord kan jeg ikke bruge som sætning. Vælg nogle andre.

proposals:
  ask: Skal jeg {steps}?
  switch_on: tænde {what}
  switch_off: slukke {what}
  open: åbne {what}
  close: lukke {what}
  percent: sætte {what} til {value} procent
  position: sætte {what} til {value} procent åben
  volume: sætte lydstyrken på {what} til {value} procent
  degrees: sætte {what} til {value} grader
  colour: sætte {what} til {value}
  brighter: skrue op for {what}
  darker: dæmpe {what}
  louder: skrue op for lyden på {what}
  quieter: skrue ned for lyden på {what}
  warmer: hæve temperaturen på {what}
  cooler: sænke temperaturen på {what}
  mute: slå lyden fra på {what}
  unmute: slå lyden til på {what}
  pause: sætte {what} på pause
  resume: fortsætte afspilningen på {what}
  next: springe til næste nummer på {what}
  previous: gå til forrige nummer på {what}
  activate: aktivere {what}
  start: starte {what}
  dock: sende {what} til ladestationen
  play: afspille {value} på {what}
  add_item: sætte {value} på {what}
  remove_item: fjerne {value} fra {what}
  tick_item: krydse {value} af på {what}
  start_timer: sætte en {what} på {value}
  cancel_timer: annullere {what}
  room_lights: lyset i rummet {room}
  all_lights: alt lys

notes:
  title: Det ved EVE
  nothing: Endnu intet varigt ud over dine egne linjer.
  instruction: Instrukser
  preference: Præferencer
  fact: Fakta
  more: Og {count} mere. Handlingen `eve_assist.list_claims` viser dem alle.
  day: Nyt den {day}
  unconfirmed: ubekræftet
  disputed: omstridt
  open_ends: den det en et af fra hos og eller men vores
  unticked: ikke gjort endnu
  ticked: gjort
  counted:
    - januar|februar|marts|april|maj|juni|juli|august|september|oktober|november|december
    - jan|feb|mar|apr|jun|jul|aug|sept?|okt|nov|dec
    - sal|etage|klasse

diary:
  scheduled: drøm
  manual: drøm efter ønske
  backfill: efterindlæsning
  rolled_back: Rullet tilbage.
  nothing: Intet.
  more: Og {count} mere.
  light: Let søvn
  light_did: 'ledte efter dubletter. Indsamlede signaler: {signals}.'
  merged: '»{text}« blev sagt igen med andre ord. Flettede dubletter: {count}.'
  rem: REM
  rem_did: ledte efter det, der går igen.
  theme: '»{word}«. Udsagn: {claims}, dage: {days}.'
  pattern: Der spørges til »{text}« {when}, hidtil {times} gange.
  hour: omkring kl. {hour}
  weekdays: [om mandagen, om tirsdagen, om onsdagen, om torsdagen, om fredagen, om lørdagen, om søndagen]
  deep: Dyb søvn
  deep_did: vurderede kandidaterne.
  promoted: '»{text}« blev optaget med {score:.2f}. Opslag: {recalls}, forskellige spørgsmål:
    {queries}, dage: {days}.'
  waiting: '»{text}« venter med {score:.2f}: {why}.'
  faded: »{text}« blev kasseret, da ingen vendte tilbage til det.
  lacks:
    score: vurderingen er for lav
    recalls: for få opslag
    queries: for få forskellige spørgsmål
    approval: en person skal godkende det
    disputed: det er omstridt
    expired: det gælder ikke længere
    limit: nattens grænse var nået
    changed: det er ændret i mellemtiden
  commands: Kommandoer
  commands_did: 'blev holdt op mod hjemmet. Kontrolleret: {checked}.'
  stale: Planen for »{text}« blev kasseret, da dens mål er væk.
  unsettled: '»{text}« gik til sprogmodellen. Gange: {times}. {call} ville afgøre det.'
  notes: Noter
  notes_did: gav disse kandidater.

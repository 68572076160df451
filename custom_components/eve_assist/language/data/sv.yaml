# The format is described in docs/development/languages.md.
grammar:
  verb_second: true
  compounds: true
  capital_nouns: false
  joints: [s, n, t, a, en, et, met]
  kept_endings: [are, aren, arna, ast, aste, re, ad, at, ade, de, te, kt, gd, gt, da, er, ar]
  long_vowels: false
  loose_accents: false
  same_words: none
  separable: none
  name_forms:
    - (.{3,}(?:a|e|or))n > \1
    - (.{3,}e)t > \1
    - (.{3,})et > \1
    - (.+m)met > \1
    - (.{3,})([lr])et > \1e\2
  plural_forms:
    - (.{3,})en > \1
  color_forms: none
  links: none
  politeness:
    - (skulle du kunna|är du snäll|åt mig)

commands:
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
    - (om|vid) (halv|\d+)|påminn|schemalägg|(med|på) (en )?timer
  unit:
    - procent|grad(er)?|%|°
  quantity:
    - (volym|ljusstyrka|temperatur|position|hastighet|fuktighet)(e?n)?
  timing:
    - (om|klockan|kl|vid|i|från|till|halv) \d+
  condition:
    - om(?! (halv|\d+))|när|ifall|såvida|medan|innan|efter|före|annars|beroende|så (fort|länge)|vid (regn|rörelse)
  question:
    - ^(är|var|har|hade|blev|blir|står|lyser|går(?! det att)|kör(s)? (den|det)|körs|fungerar|funkar|finns|ska|bör)
    - ^(spelar|brinner|tände|släckte|stängde)|eller hur|va$
    - vad|vem|varför|vart|hur|vilken|vilket|vilka|säg|säga|berätta|vet|veta|kolla|kontrollera|status
    - (fortfarande|för närvarande) (på|av|tän[dt]a?|släckta?|öppen|öppet|stäng[dt]a?)$
  statement:
    - är|var|varit|har|hade|blev|gick|står|lyser|verkar|fungerar|funkar|han|hon|någon har
    - (jag|vi) (?!(vill|ville|skulle|behöver|önskar|få|kunna|tar gärna)\b)\w+(er|ar|de|te)|(jag|vi) (ska|kan|gör|satte)
    - tände|släckte|stängde|öppnade|tänder|släcker|stänger|tänds|släcks|lämna|behåll|håll
    - låt .*(vara|stå|lysa)|redan|igår|i går|kanske|alltid|ofta|brukar
    - fortfarande|för närvarande
    - tack för|^(mamma|pappa|mormor|farmor)
  impersonal:
    - (det är|är det) (\w+ ){0,3}(mörkt|ljust|kallt|varmt)( igen)?
  reference:
    - (den|det|dem|dom|de)( där| här)?( (lite|på|av|till|\w+are))|(den|det|dem|dom|denna|detta|dessa)$
    - där|igen|också|även|båda|tillbaka|^(och|nu|sen|sedan|mer|mindre|ännu|lite)
  again:
    - igen|en gång till|från början|vidare|istället|i stället
  vague:
    - ingrediense\w+
    - något|nåt|någonting|annat|annan|samma|mer|nästa|förra|senaste|bra|favorit\w*|låt(en|ar)?
    - sång(en)?|musik(en)?|spel|där|här
  leaning:
    - (den|det|dem|dom) (\w+ )?(igen|också)|^\w+ (på |av )?(den|det|dem|dom)$
    - samma|detsamma|likadant|en gång till|(den|det) andra
  correction:
    - menade|jag (menar|sa|sade|bad)|fel|misstag|missförst\w+|inte (den|det|dem|dom|där)$|inte det jag
  objection:
    - ^(nej|nä|nää|oj|hoppsan|inte (i|den|det))
  second_thought:
    - (oh|ah|ach|ay|åh|o) nej
    - (åh )?(förlåt|ursäkta|sorry|vänta|oj|hoppsan)
  halt:
    - stopp?|stoppa|stanna|sluta
  cancel:
    - avbryt|låt bli$|gör inte det
  alternative:
    - andra|annan|annat|istället|i stället|hellre|tvärtom
  agreement:
    - också|även|(inte|inget) fel
  loose_correction:
    - jag menar|misstag
  device_words:
    - \w*lamp(a|an|or|orna)|ljus(et)?|\w*gardin\w*|persienn\w*|dörr(en)?|fönst(er|ret)|uttag(et)?|fläkt(en)?
    - högtalaren?|tv|tvn|element(et)?|enhet(en)?|scen(en)?|färg(en)?|håll
  addressee:
    - du
  topicless:
    - ok|okay
    - den|det|de|dem|en|ett|där|är|var|blev|jag|mig|du|har|vad|i|på|helt|alls|ville|sa|gjorde|hörde|förstod|rätt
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
  adverbs:
    - \w{3,}ligen|genast|snabbt|direkt|akut|mindre|hellre|nästan|först|gånger|faktiskt|nog
    - högt|högre|lågt|lägre|tyst|uppe|nere|säger|tror
  intangible:
    - hjälp|tid|semester|vila|lugn|paus|tålamod|tur|pengar|sömn|plats|idéer|ström|internet
    - läkare|ambulans|polis|schack|kurragömma
  manners:
    - tack|snälla|är du snäll|(kan|vill|skulle) du( kunna)?|(åt|för) (mig|oss)|nu|gärna|^(ok|okej|hej)
  articles:
    - en|ett|min|mitt|vår|vårt
  auxiliaries: none
  linking: none
  title: none
  something:
    - något|nåt|någonting
  locative:
    - i(?! (gång|ordning))
  conjunction:
    - och|sen|sedan|samt
  first_person:
    - jag|mig|mej|min|mitt|mina
  chance:
    - slump\w*|random|överrask\w*|valfri\w*|som helst|någon|nån|välj|du vill
    - (annan|annat|ny|nytt|nästa) \w*(färg|scen|effekt|stämning|station)|(byt|ändra) färg\w*(?!.* till )
    - (något|nåt) (annat|nytt)
  wish:
    - något|nåt
  today:
    - idag|i dag|dagens|igår|i går|gårdagens|datum\w*|(denna|den här) (dag|vecka|månad)\w*|i år
  calendar:
    - (mån|tis|ons|tors|fre|lör|sön)dag\w*
    - januari|februari|mars|april|maj|juni|juli|augusti|september|oktober|november|december
  circumstance:
    - beroende|enligt|utifrån|anpassa\w*|passa\w*|lämplig\w*|optimal\w*|behov|väder\w*|vädret|efter vind\w*
  outright:
    - på$|(slå|sätt|sätta) på|av|tänd\w*|släck\w*|öppna?|stäng\w*|upp|ner|ned|(fäll|dra|rulla) (in|ut|för|ifrån)|höj|sänk
    - starta?|stopp\w*|paus\w*|fortsätt|spela?|nästa|(in|av)?aktivera?|lås|växla
  directions:
    - höj|sänk|högre|lägre|svagare
  hesitation:
    - e+h+m*|öh+m*|äh+m*|hm+|förlåt
  secret:
    - \w*lösenord(et)?|pin|\w*kod(en|er)?|hemlighet|token|api nyckel|kombination(en)?|iban|personnummer|kreditkort\w*
  plain:
    - av (ljudlöst|tyst)( läge)?

durations:
  hours: timme timmar timma timmes timmars tim
  minutes: minut minuter minuts minuters min
  seconds: sekund sekunder sekunds sekunders sek
  quarter_hours: kvart kvartar
  after_number: min tim
  alone: none
  one: none
  articles: en ett
  half: halv halvt
  quarter: kvarts
  one_and_a_half: halvannan
  hundred: hundra
  point: komma
  and: och plus
  of: none
  or: eller till gånger x
  inner: extra ytterligare
  unreadable: par några flera lite tusen tredjedels dag dagar dygn vecka veckor
  clock:
    - '(klockan|kl) # h'
    - '(minut|minuter|kvart) (över|i) (#|halv|ett$)'
    - '(timme|timmar|minuter) minus (#|en)'
  said_hours: [en timme, timmar]
  said_minutes: [en minut, minuter]
  said_seconds: [en sekund, sekunder]

entrances:
  door: ['\w*dörr\w*|(ytter|bak)?dorr|lås upp|\w*lås(et)?|porttelefon\w*']
  gate: ['garage\w*', '(rull|skjut|vip|takskjut|gårds|infarts)?port(en|ar|öppnare)?', '\w*grind(en|ar|öppnare|motor)?']
  opening: ['öppna|\w*öppnare']
  fitting: ['\w*ljus(et)?|\w*lamp(a|an|or)|\w*belysning\w*']
  appliance: ['\w*uttag(et)?|\w*värmare|\w*värme|\w*fläkt(en)?|\w*frys|\w*kyl|\w*laddare']
  blind: ['\w*gardin\w*|\w*persienn\w*|\w*markis\w*|\w*fönster\w*']
  conjunction: [och]

questions:
  opener:
    - (kolla|kontrollera|se|titta)( efter)? om
    - (vet du|säg( mig)?|säga|berätta|tala om|veta)( om)?
  asking:
    - ^(ligger|sitter)
  idle: >-
    en ett den min mitt mina vår vårt i nu just fortfarande egentligen inne redan
  beyond:
    - ^var(?! (är|finns))|var (det|den)|varit|hade|blev|igår|går kväll|i går|idag|i dag|inatt|i natt|i morse|ikväll|förra|senast|tidigare
    - blir|kommer|nästa|prognos\w*|genomsnitt\w*|högsta|lägsta
    - varför|ska|bör|borde|bättre|tillräckligt|normalt?|för (varmt|kallt)|än
    - om|när|ifall|så fort|efter|innan|säg till|hur (länge|ofta)
    - ^(måste (jag|vi)|behöver (jag|vi) (vädra|öppna|stänga|sätta|slå))(?!.* (köpa|handla))|bra idé
  due:
    - när|hur länge|innan
  manner:
    - hur|vem|färg|ljusstyrka
  which:
    - vilk(en|et|a)|vad
  several:
    - vilk(en|et|a)|någo[nt]|några|alla|allt
  hedge:
    - (kan|vet) (jag )?inte|inte (tillgång|säker)|tyvärr|ledsen|historik\w*|kanske|förmodligen|troligen
    - men|dock|eftersom|därför|bör|borde|rekommenderar|redan
  affirming:
    - ja|japp|jo
  denying:
    - nej
  is_on:
    - på|tän[dt]a?|påslag(en|et|na)|igång|lyser
  is_off:
    - av|släckta?|avstäng[dt]a?
  is_open:
    - öpp(en|et|na)
  is_closed:
    - stäng[dt]a?
  is_locked:
    - låsta?
  is_unlocked:
    - olåsta?|upplåsta?
  light:
    - ljus|ljuset|lamp(a|an|or|orna)|belysning(en)?
  window:
    - fönst(er|ret|ren|erna)
  door:
    - dörr(en|ar|arna)?|port(en)?|lås(et)?
  cover:
    - persienn\w*|rullgardin\w*|gardin\w*|markis\w*
  appliance:
    - fläkt(en|ar)?|brytare|uttag(et)?|ventil(en)?
  plain: >-
    spelar spelas lyssnar hör låt låten spår titel musik heter artist artisten sångare band sjunger
    sjungs högtalaren närvarande aktuella grader celsius procent sensorn visar ligger ungefär cirka
    kvar minut minuter sekund sekunder timme timmar timern lista listan står finns ser andra

reports:
  point: ','
  agree: Ja.
  disagree: Nej.
  value: '{name} visar {value}.'
  measured: '{name} mäter {value}.'
  target: '{name} står på {value}.'
  one: '{name}: {state}.'
  some: '{names} är {state}.'
  all: Alla är {state}.
  all_of: 'Alla {things} är {state}.'
  light: lampor
  window: fönster
  door: dörrar
  is_on: på
  is_off: av
  is_open: öppet
  is_closed: stängt
  is_locked: låst
  is_unlocked: olåst
  all_on: på
  all_off: av
  all_open: öppna
  all_closed: stängda
  all_locked: låsta
  all_unlocked: olåsta
  unavailable: '{name} går inte att nå.'
  unknown: '{name} visar inget värde just nu.'
  title: Nu spelas ”{title}”.
  title_by: Nu spelas ”{title}” med {artist}.
  silence: Inget spelas just nu.
  items: '{name}: {names}.'
  no_items: Det står inget på {name}.
  listed: Ja, ”{item}” står på listan.
  not_listed: Nej, ”{item}” står inte på listan.
  timer: Timern har {duration} kvar.
  named_timer: Timern ”{name}” har {duration} kvar.
  timer_paused: Den är pausad.
  no_timer: Ingen timer är igång.

requests:
  remember:
    - kom ihåg|lägg på minnet|glöm inte(?=,? att)
  polite:
    - (kan|skulle) du (kunna )?(komma ihåg|lägga på minnet)(?=,? att)
  not_keeping:
    - kommer (du|jag) (inte )?ihåg|jag kommer (inte )?ihåg|spara (energi|el|ström|pengar)
  keeping:
    - ihåg|på minnet|notera|anteckna|spara|glöm inte|från och med nu|hädanefter
  filler:
    - snälla|också|även|och|följande
  everyone:
    - för (oss )?alla|för hela (familjen|hushållet)
  that:
    - att
  no_fact:
    - inte|vad|vem|var|när|hur|varför|vilk(en|et|a)|det (till|här|där)
    # "Kom ihåg att" also means "remember to".
    - köpa|ringa|ta|hämta|tända|släcka|låsa|stänga|öppna|vattna|betala|sätta|skriva|påminna|mata|tömma
  errand:
    - tänd|släck|öppna (dörren|fönstret|garaget)|stäng|sätt på|spela (upp|musik)|påminn mig|när jag säger|vad är
  speaker:
    - jag
  verb:
    - är|heter|gillar|älskar|hatar|dricker|äter|jobbar|arbetar|behöver|kommer
  nickname:
    - 'med {nickname} menar (jag|vi) {name}'
    - '(jag|vi) med {nickname} menar {name}'
    - 'när jag säger {nickname} menar jag {name}'
    - '(jag|vi) kallar {name} (för )?{nickname}'
    - '{nickname} betyder {name}'
  instruction:
    - ^(från och med nu,? |hädanefter,? )?(svara|prata|tala|kalla mig|tilltala mig|säg|fråga|hälsa på)
    - du (alltid |aldrig |bara |inte )?(ska|måste|bör|får inte)|(ska|måste) du
  here:
    - här|detta rum
  pronoun:
    - hon|honom|henne|detta|där
  state:
    - (är|var) (nu |fortfarande |inte )?(tän(d|t|da)|släckta?|öppe[nt]|öppna|stäng(d|t|da)|o?låsta?|(på|av)(?=\W*$))
  habit:
    - alltid|vanligtvis|brukar|varje|ska|måste|när|på natten|gillar|föredrar
  agreement:
    - ja|japp|javisst|visst|absolut|gärna|gör det|bekräfta\w*|^okej(?=\W*$)
  beside_answer:
    - okej|tack|snälla|det|dem|båda|allt|bort
  forget_about:
    - glömm?a?( bort)?
  refusal:
    - nej|inte|vänta|avbryt|behåll|bara|utom|förutom
  forget_that:
    - ^(snälla )?glöm( bort)?,? att(?= \w)
  not_forgetting:
    - (glöm|radera) (det |dem )?inte|inte (glömma|radera)
  forget:
    - glöm|glömma|radera|ta bort

follow_ups:
  opener:
    - och
  also:
    - också|även|samma( sak)?|detsamma|likadant
  idle:
    - och|nu|sen|sedan|ok|okej
  glue:
    - i|för|med|min|mitt|vår|vårt
  do:
    - gör
  article: none
  pronoun:
    - den|det|dem|dom
  demonstrative:
    - de[nt] där
  plural:
    - dem|dom
  attached: none
  again:
    - igen
  switch_on:
    - tända?|(sätta?|slå) på
  switch_off:
    - släcka?|(stänga?|slå) av
  open:
    - öppna
  close:
    - stänga?
  degree:
    - ännu|lite( grann)?|en aning
  more:
    - lite( grann)? till|(ännu |ännu lite |lite |en aning )?mera?
  less:
    - (lite |en aning )?mindre

secrets:
  passwords:
    - \w{0,20}lösenord(et|en)?|lösenfras(en)?|(wi-?fi|nätverks|api)[ -]?nyckeln?
    # Alone, "lösen" is a German verb.
    - lösen(?= (är|till|för) |:)|kodord(et)?|hemliga (ord(et)?|frasen)|säkerhets(ord(et)?|svar(et)?|nyckeln?)
  codes:
    - \w{0,20}kod(en|er|erna|s|ens)?|sifferkombination(en)?
    - kombination(en)?
  harmless:
    - (fel|färg|lands|rabatt|streck|käll|qr)-?kod(en|er|s)?|lösenordshanterare\w*|sedan (19|20)\d\d
    - \w+ (siffror|tecken)( långt?)?
  is:
    - är|var|lyder|blir
  is_last: none
  before_value:
    - (byt|ändra|sätt)\w{0,3} [^.!?]{1,60} till
  articles:
    - vårt|mitt
  elsewhere:
    - i|på|bakom|bredvid|skrivet|sparat|inte|fel|utgånget|ändrat|hemligt|för (långt|kort)
    - under|hos|vid|över|bara|aldrig|skriven|sparad|ändrad|hemlig|bytt
    - \w{3,12}a[td](?= (i|på|under|bakom) )
  whose:
    - för|från
  unlocking:
    - öppna\w*|lås\w{0,2} (\w+ ){0,2}upp|larm\w*|kassaskåp\w*
  with:
    - med
  other_digits:
    - en|nolla|etta|tvåa
  long_numbers:
    - \w{0,8}(hundra|tusen)\w{2,30}
  becomes: none
  meanwhile:
    - nu|numera|fortfarande|alltid|också|mycket|väldigt
  describing:
    - (den|det)?samma|nytt|ny|gammal|gammalt|lätt|svårt?|enkelt?|starkt?|svagt?|känd|okänd|borta|trasig|giltigt?|långt?|kort
  ordinary:
    - långsamt?|snabbt?|dåligt?|segt|bättre|nere|uppe|tillbaka|o?i?n?stabilt?|i?n?aktivt?|gratis|öppen|öppet|o?låst|tomt|fullt?|tungt?|stort?|litet|liten|löst|trögt?|dyrt|sönder
    - svart|vitt|grått|blått|grönt?|gult|rött
    - \w{3,}(igt?|iskt?|at|ad|ande|stängd|stängt)
  keys:
    - nyckeln?
  locks:
    - kassaskåp(et)?|\w{1,12}lås(et)?|låset|nyckel(skåp|box|gömma)(et|en|n)?|knappsats(en)?
    - föräldrakontroll(en)?
  guarded:
    - \w{0,8}larm(et)?|\w{0,12}(dörr|port|grind)(en)?(?<!sport)|garaget?|förråd(et)?|resväskan?|telefon(en)?|mobil(en)?|surfplattan?|\w{0,8}kort(et)?
  networks:
    - \w{0,8}nätverk(et)?|wi-?fi[t:]\w?|routern
  logins:
    - wi-?fit|gäst(nätverk|wifi)(et|t)?|\w{0,12}kontot?|datorn|inloggning(en)?
    - \w{1,8}nätverk(et)?
  entering:
    - slår?|knappar?|tryck(er)?|ange|loggar?|kommer (\w+ )?in
  other_facts:
    - heter|\w{0,12}namn(et)?|(serie|telefon|konto|kund|hus)num(mer|ret)|år|kosta\w+|pris(et)?|hyran?|köpt\w*|bygg\w+|väger|adress(en)?
  roughly:
    - klockan|kl|sedan|från|tills|cirka
  and:
    - och|men
  towards:
    - till

extraction:
  negation:
    - inte|aldrig|ingen|inget|inga|varken|utan
  limit:
    - bara|endast|utom|förutom|knappast|sällan|ibland|förut|brukade
  doubt:
    - kanske|förmodligen|antagligen|troligen|tydligen|verkar|skulle|ifall|om (jag|vi|du)
    - jag (tror|gissar|antar|hoppas|hörde|läste|drömde)|tror jag|tänk dig|låtsas|till exempel
    - säger|sade|sa att|påstår|enligt|skojar|skämtar
  pasted:
    - översätt|sammanfatta|skriv om|rollspel|(denna|följande|den här) (text(en)?|artikeln?|mejl)
  question:
    - vad|vem|vart|hur|varför|vilk(en|et|a)|(när|var) (är|kommer|ska|ligger|finns)
    - (är|har|kan|ska|vet|finns) (du|jag|vi|det)|berätta
  aside:
    - japp|nej|förresten|faktiskt|egentligen|förlåt|snälla
  change:
    - nej|faktiskt|numera|längre|i ?stället|fel|menade|flyttat|ändrat|bytt|nya|nytt
  person:
    - han|hon|honom|henne|hennes|deras
  thing:
    - det(?= (är|ligger|står|finns))
  first_person:
    - jag|mig|mitt|mina|vi|vår|vårt|våra
  determiner: none
  naming:
    - heter|namn(et)?|kallas
  until:
    - (tills|till och med|fram till)( på| den)?
  no_end:
    - från|varje|alltid|brukar|var|hade|nästa|förra|veck(a|an|or)|\w+dag(?= (till|tills|fram))
  tomorrow:
    - i ?morgon
  weekdays:
    - måndag
    - tisdag
    - onsdag
    - torsdag
    - fredag
    - lördag
    - söndag
  months:
    - januari
    - februari
    - mars
    - april
    - maj
    - juni
    - juli
    - augusti
    - september
    - oktober
    - november
    - december

search:
  pairs: [är klockan]
  stop: >-
    alla att av blir de dem den denna det detta dig din ditt du där då efter eller en ett från för
    hade han hans har hennes hon hur här i inte jag kan man med men mig min mina mitt mycket måste
    ni nu när något och också om oss på sig sin ska som så till upp ut vad var vara varför vem vi
    vid vilka vilken vilket vill vår våra vårt är över
  chat: ja jo nej tack hej hejdå godmorgon godnatt bra okej snälla visst
  weak: heter namn tid klockan idag imorgon dag alltid ny göra säg berätta vet tänd släck många

question:
  opening: är har kan ska får måste vet berätta var
  anywhere: vad vem vart när hur varför vilken vilket vilka

talk:
  offer:
    - (något|nåt|någonting|vad) (mer|mera|annat)|(fler|andra) frågor|(hur|vad) kan jag
    - (var|är) det allt
  offer_words: >-
    allt andra annat att behöver dig det du er finns fler frågor för gör göra ha har hjälp hjälpa
    hur i dag idag jag kan med mer mera något någonting några nåt och ska som till vad var vill är
    önskar
  declining: >-
    nej nä inget ingenting mer annat tack så mycket det var är allt bra räcker inte just nu ok okej
    ja gärna
  pleasantries: >-
    klart fixat gjort ok okej självklart absolut visst gärna problem uppfattat snäll
  wishes:
    - njut|god (natt|morgon|kväll)|sov gott|dröm sött|trevlig|ha (en|det)|säg till|hör av dig
    - om du (behöver|vill)|välkommen
  telling:
    - \w*saga|sagor|berättelse|historia|skämt|vits|dikt|haiku|gåta|quiz|vaggvisa|komplimang
    - hälsning|sammanfattning
    - berätta|säg|läs|förklara|beskriv|översätt|sjung|skriv|svara|hälsa|föreslå|önska (mig|oss)
    - singla slant|kasta en tärning

duplicates:
  idle: faktiskt förresten våra vårt
  same: [är ligger står]
  fronted: i på om varje

answers:
  who: vem
  indefinite: en ett
  where: var vart
  place: i på under bakom hos vid bredvid över mellan uppe nere ute
  when: när
  time: varje dagligen morgonen kvällen natten helgen klockan
  idle: minns kommer ihåg vet berätta igen finns ligger står hänger hittar lade la
  months: januari februari mars april maj juni juli augusti september oktober november december
  date: '{day} {month} {year}'

replies:
  done: Klart.
  playing: Spelar {title}.
  failed: 'Det fungerade inte: {names}.'
  silent: 'Inget svar ännu från: {names}.'
  sent: 'Kommandot har skickats till: {names}.'
  unavailable: 'Går inte att nå: {names}.'
  llm_down: Jag når inte språkmodellen just nu, och den meningen har jag inte lärt mig än.
  llm_failed: Språkmodellen rapporterade ett fel.
  unsure: Det avbröts halvvägs. Kontrollera om det fungerade.
  needs_approval: Det får jag bara göra när en administratör har godkänt det.
  undone: Ångrat.
  cannot_undo: Det kan jag inte ångra.
  understood: Uppfattat.
  left_alone: Okej, då låter jag bli.
  no_longer: Det går inte längre, så jag gjorde ingenting.
  set_aside: Jag har pausat det kommandot.
  taught_set_aside: Jag har pausat den inlärda frasen. Lär mig den igen för att få tillbaka den.
  taught_stays: Den frasen har någon lärt mig, så jag behåller den.
  was_set_aside: Efter rättelsen hade jag pausat det här kommandot.
  remembered: Det kommer jag ihåg.
  remembered_for_all: Det kommer jag ihåg för hela hushållet.
  held: Noterat. Det gäller först när det har godkänts.
  paused: Inlärningen är pausad, så jag sparar inte det.
  no_secrets: Jag sparar inte lösenord eller koder.
  was_told: 'Den {date} fick jag veta: {names}.'
  told_before: 'Dessförinnan, den {date}: {names}.'
  ask_to_forget: 'Ska jag glömma det här för alltid: {names}?'
  other_claims: 'andra minnen: {names}'
  messages: 'meddelanden: {names}'
  forgotten: Jag har glömt det.
  not_forgotten: Okej, jag glömmer ingenting.
  nothing_to_forget: Jag hittade inget sådant att glömma.
  forget_needs_admin: Bara en administratör kan få mig att glömma det.
  learned_commands: 'inlärda kommandon: {names}'
  note_lines: 'rader i dina anteckningar: {names}'
  still_known: 'Det här vet jag fortfarande: {names}.'
  stays_private: 'Det privata originalet finns kvar hos {names}.'
  timer: timer
  named_timer: timer {name}
  timer_started: '{timer} på {duration}.'
  timer_extended: '{timer} förlängd med {duration}.'
  timer_shortened: '{timer} förkortad med {duration}.'
  timer_cancelled: '{timer} avbruten.'
  timers_cancelled: Timrarna är avbrutna.
  timer_paused: '{timer} pausad.'
  timer_resumed: '{timer} återupptagen.'
  no_timers_here: Den här enheten har inga timrar.
  no_timer: Ingen timer är igång.
  no_such_timer: Jag hittar ingen timer som passar.
  several_timers: Flera timrar passar. Säg vilken du menar.
  no_time: Jag kan inte ställa en timer på den tiden.
  too_little_left: Timern har bara {duration} kvar.
  list: listan
  named_list: listan {name}
  is_on_list: '{names} står på {list}.'
  are_on_list: '{names} står på {list}.'
  off_list: Jag har tagit bort {names} från {list}.
  ticked_off: Jag har bockat av {names} på {list}.
  not_on_list: Jag hittar inte {names} på {list}.

showing:
  forms:
    - (kan du )?{verb} {what} (som|under namnet) {phrase}
  remember:
    - kom(ma)? ihåg|minns|memorera
  save:
    - spara
  this:
    - det här|detta|det
  lights:
    - ljus(et)?|lamporna|belysning(en)?|persiennerna|gardinerna|scen(en)?|stämning(en)?
  locative:
    - i|på|för
  beside:
    - i (det här |detta )?rum(met)?|(den|de) här|här( inne)?|nu|denna|den|nuvarande|inställning(en)?|läget|och
  no_phrase:
    - vanligt|klart|viktigt|om .+
    - ((en|ett|min) )?(anteckning|påminnelse|uppgift|möte|kontakt|utkast|fil|favorit|spellista)( .+)?

shown:
  kept: 'Sparat som ”{phrase}” för hela hushållet. {room}: {names}.'
  replaced: Det ersätter vad frasen gjorde förut.
  left_out: 'Utelämnat, eftersom jag inte vet läget: {names}.'
  many_lights: 'lampor: {count}'
  many_blinds: 'persienner: {count}'
  no_room: 'Jag behöver veta rummet. Säg till exempel: kom ihåg ljuset i köket som {phrase}.'
  nothing: '{room}: jag hittar ingen lampa eller persienn att spara.'
  taken: ”{phrase}” betyder redan något annat, så jag har inte sparat något. Välj andra ord.
  unusable: De orden kan jag inte använda som fras. Välj andra.

proposals:
  ask: Ska jag {steps}?
  switch_on: slå på {what}
  switch_off: stänga av {what}
  open: öppna {what}
  close: stänga {what}
  percent: ställa {what} på {value} procent
  position: ställa {what} på {value} procents öppning
  volume: ställa volymen på {what} till {value} procent
  degrees: ställa {what} på {value} grader
  colour: ställa {what} på {value}
  brighter: göra {what} ljusare
  darker: dimra ner {what}
  louder: höja volymen på {what}
  quieter: sänka volymen på {what}
  warmer: höja temperaturen på {what}
  cooler: sänka temperaturen på {what}
  mute: stänga av ljudet på {what}
  unmute: slå på ljudet på {what}
  pause: pausa {what}
  resume: fortsätta spela på {what}
  next: hoppa till nästa spår på {what}
  previous: gå till föregående spår på {what}
  activate: aktivera {what}
  start: starta {what}
  dock: skicka {what} till laddstationen
  play: spela {value} på {what}
  add_item: lägga till {value} på {what}
  remove_item: ta bort {value} från {what}
  tick_item: bocka av {value} på {what}
  start_timer: ställa en {what} på {value}
  cancel_timer: avbryta {what}
  room_lights: lamporna i rummet {room}
  all_lights: alla lampor

notes:
  title: Det här vet EVE
  nothing: Inget bestående ännu, förutom dina egna rader.
  instruction: Instruktioner
  preference: Preferenser
  fact: Fakta
  more: Och {count} till. Åtgärden `eve_assist.list_claims` visar alla.
  day: Nytt den {day}
  unconfirmed: obekräftat
  disputed: omtvistat
  open_ends: den det en ett av från hos för och eller men
  unticked: inte gjort än
  ticked: gjort
  counted: none

diary:
  scheduled: dröm
  manual: dröm på begäran
  backfill: efterinläsning
  rolled_back: Återställd.
  nothing: Inget.
  more: Och {count} till.
  light: Lätt sömn
  light_did: 'letade efter dubbletter. Insamlade signaler: {signals}.'
  merged: '”{text}” sades igen med andra ord. Sammanslagna dubbletter: {count}.'
  rem: REM
  rem_did: letade efter det som återkommer.
  theme: '”{word}”. Påståenden: {claims}, dagar: {days}.'
  pattern: ”{text}” efterfrågas {when}, hittills {times} gånger.
  hour: omkring kl. {hour}
  weekdays: [på måndagar, på tisdagar, på onsdagar, på torsdagar, på fredagar, på lördagar, på söndagar]
  deep: Djupsömn
  deep_did: bedömde kandidaterna.
  promoted: '”{text}” togs upp med {score:.2f}. Hämtningar: {recalls}, olika frågor: {queries},
    dagar: {days}.'
  waiting: '”{text}” väntar med {score:.2f}: {why}.'
  faded: ”{text}” togs bort, eftersom ingen återkom till det.
  lacks:
    score: poängen är för låg
    recalls: för få hämtningar
    queries: för få olika frågor
    approval: en person måste godkänna det
    disputed: det är omtvistat
    expired: det gäller inte längre
    limit: nattens gräns var nådd
    changed: det har ändrats under tiden
  commands: Kommandon
  commands_did: 'stämdes av mot hemmet. Kontrollerade: {checked}.'
  stale: Planen för ”{text}” togs bort, eftersom dess mål är borta.
  unsettled: '”{text}” gick till språkmodellen. Gånger: {times}. {call} skulle avgöra det.'
  notes: Anteckningar
  notes_did: gav dessa kandidater.

# The format is described in docs/languages.md.
harmless:
  - (nic )?nie (widz[eę]|słysz[eę]|widać|słychać)( nic)?|nie przeszkadzać|nie dziękuję
  - dzie[nń] dobry|dobry wiecz[oó]r|(jeśli|jak) (możesz|można)$|jak naj\w+
request:
  - mo[zż]esz|mo[zż]emy|można|m[oó]głbyś|mogłabyś|(mogę|poproszę) (prosić|dostać)
negation:
  - nie|nigdy|nic|niczego|ani|[zż]ad(en|n\w+)|nigdzie|unikaj|zakaz
exception:
  - opr[oó]cz|pr[oó]cz|poza|wyj[aą]tkiem|pomi[nń]|pomijając|ale|lecz|bez|zamiast|reszt[aeęy]|pozostał\w+
delay:
  - p[oó][zź]niej|potem|zaraz|wkr[oó]tce|niedługo|jutro|jutra|pojutrze|codziennie|chwil[aeęi]|chwilkę
  - sekund\w*|minut\w*|godzin\w*|kwadrans|dni|dzie[nń]|tydzie[nń]|tygodni\w*|weekend\w*|miesi[aą]c\w*
  - poniedział\w+|wtor(ek|ki)|środ[ęy]|czwart(ek|ki)|piąt(ek|ki)|sobot[eęy]|niedziel[eę]
  - rano|rana|wieczor(em|a)|południ[eua]|północy|nocy|nocą|na noc|świcie|zmierzchu|zmroku|(za|w)schodzie
  - (o|od|około) (wpół|(pierwsz|drugi|trzeci|czwart|pi[aą]t|sz[oó]st|si[oó]dm|[oó]sm|\w+[aą]t|\w+st)ej)
  - (o|około) (1?\d|2[0-4])$|za \d+|przypomnij|zaplanuj|minutnik
timing:
  - (o|za|na|od|do|przez|około) \d+
condition:
  - je[sś]li|je[zż]eli|gdy|gdyby|kiedy|jak (tylko|będzie|wr[oó]cę|wyjdę|się)|dop[oó]ki|zanim|a[zż]
  - podczas|chyba [zż]e|o ile|w razie|inaczej|po (kolacji|obiedzie|wyjściu|powrocie)|przed (snem|wyjściem)
question:
  - czy(?! (mo[zż]esz|mo[zż]emy|można|m[oó]głbyś|mogłabyś|mogę (prosić|dostać)))
  - ^(jest|s[aą]) (\w+[nt][aey])|^(świeci|pali|działa)|prawda$
  - co|kto|gdzie|dlaczego|czemu|ile|ilu|jak|jak(i|a|ie|ą|iej|im)|kt[oó]r\w+
  - powiedz|powiedzieć|sprawd[zź]|sprawdzić|zerknij|wiesz|wiedzieć|stan|status
statement:
  - jest|s[aą]|był[aoy]?|będzie|został[aoy]?|ma(?! być)|mam(?! ochotę)|mamy|lubię|kocham|ktoś|ja|on|ona
  - \w+(łem|łam|łeś|łaś|liśmy|łyśmy)(?<!światłem)|\w{2,}[aiyąę]ł[aoy]?(?<!biał[aoy])(?<!mał[aoy])(?<!cał[aoy])(?<!kanał)
  - świeci|świecą|pali|działa|gra|\w+(cz|sz|l|r|yk|aw)am|włączę|wyłączę|robię|zrobię|piję
  - zostaw|pozostaw|trzymaj|już(?!$)|wczoraj|może(?! być)|chyba|zawsze|często
reference:
  - to|je|go|j[aą]|ich|tam|tamt\w+|te[zż]|tak[zż]e|r[oó]wnie[zż]|zn[oó]w|znowu|ponownie|z powrotem|ob(a|ie)
  - ^(i|a|teraz|jeszcze|bardziej|mniej|więcej|trochę)
again:
  - jeszcze raz|zn[oó]w|znowu|ponownie|od pocz[aą]tku|dalej
vague:
  - co[sś]|cokolwiek|to|t[eę]|tamto|inn\w+|sam[oaąy]|nast[eę]pn\w+|poprzedni\w*|ostatni\w*
  - ulubion\w+|piosenk\w+|utw[oó]r|muzyk\w+|gr[eę]
leaning:
  - ^\w+ (to|je|go|j[aą])( znowu| ponownie| też| z powrotem)?$|(to|tak) samo|jeszcze raz|t[oęe]n? drug\w+
correction:
  - chodziło|miał[ea]m na myśli|(m[oó]wił|powiedział|prosił)[ea]m|[zź]le|pomyłka|pomylił\w+|bł[aą]d
  - nie (to|ten|ta|tę|te|tam|tutaj|tu|o to)
objection:
  # A bare "nie" before a verb is a negation.
  - ^(nie$|nie nie|nie (w|na|@)|ups|oj|a nie)
undo:
  - cofnij( to)?|wycofaj( to)?|przywr[oó]ć jak było
everywhere:
  - wszystk\w+|wsz[eę]dzie|cał(y|e|a|ym|ej|ą)|ka[zż]d\w+|domu?|mieszkani[eu]
here:
  - tu|tutaj|tym (pokoju|pomieszczeniu)|pomieszczeni[eu]
places:
  - balkon(ie|u)?|biur(o|a|ze)|gabine(t|tu|cie)|gara[zż]u?|jadalni[aę]?|korytarzu?|kuchni[aę]?
  - (l|ł)azien(ka|ki|kę|ce)|ogr(ód|odu|odzie)|piwnic[ayę]|poddasz[eu]|pralni[aę]?|przedpok(ój|oju)
  - salon(ie|u)?|schod(y|ach)|spiżarni[aę]?|strychu?|sypialni[aę]?|taras(ie|u)?|toale(ta|ty|cie)
  - (?<!tym )pok(ój|oju)|garderob(a|y|ie)|szafie|na (zewnątrz|dworze|górze|dole|piętrze|parterze)
locative:
  - we?(?! (dół|górę|tryb|trybie|kolorze))
conjunction:
  - i|oraz
secret:
  - has[lł](o|a|em)|haseł|pin|kod(u|y|em)?|sekret|token|klucz api|szyfr|iban|pesel|kart[ayę] kredytow\w+
joints: [u, ie, em, m]
kept_endings: [ej, szy, sza, sze, szą, ony, ona, one, ono, any, ana, ane, ty, ta, te, ł, ła, ło, ły,
  li, łem, łam, łeś, łaś, am, nik, acz, arka]

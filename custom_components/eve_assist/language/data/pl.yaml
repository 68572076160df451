# The format is described in docs/development/languages.md.
grammar:
  verb_second: false
  compounds: false
  capital_nouns: false
  joints: [u, ie, em, m]
  kept_endings: [ej, szy, sza, sze, szą, ony, ona, one, ono, any, ana, ane, ty, ta, te, ł, ła, ło, ły,
    li, łem, łam, łeś, łaś, am, nik, acz, arka]
  long_vowels: false
  loose_accents: false
  same_words:
    - (.*)robić > \1rób
    - (.+)tworzyć > \1twórz
    - (.+)ścić > \1ść
    - (.+)sić > \1ś
    - (.+[eo])nić > \1ń
    - (.+n)(?:ić|ąć) > \1ij
    - (.{3,})ować > \1uj
    - (.{2,})ać > \1aj
    - (.{3,})[iy]ć > \1
    - świat(?:ła|eł|łem|łach) > światło
    - (.+ość|.+nik)(?:a|i|ów)? > \1
    - (.+)ości > \1ość
    - (\w{3})[ęy](?<!trzy) > \1a
  separable: none
  name_forms:
    - (.{2,})[ęą] > \1a
    - (.{2,})ce > \1ka
    - (.{2,})dze > \1ga
    - (.{2,}[dr])zi?e > \1a
    - (.{2,})cie > \1ta
    - (.{2,})cie > \1t
    - (.{2,}[bfmnpswz])ie > \1a
    - (.{2,}[dr])zi?e > \1
    - (.{2,}r)ze > \1o
    - (.{2,})(?:ie|u|em) > \1
    - (.{2,}[kcz])(?:u|iem) > \1o
    - (.{2,}[cz]|.{2,}ni)u > \1e
    - (.+)o([djgłw])(?:u|zie|em) > \1ó\2
    - (.{2,})ku > \1ek
    - (.{2,}[^i])i?ej > \1a
    - (.{2,})(?:ym|ego) > \1y
    - (.{2,})(?:ym|ego) > \1e
    - (.{2,}i)(?:m|ego) > \1
    - (.{2,}i)(?:m|ego) > \1e
    - (.+)dach > \1dy
  plural_forms:
    - (.{2,})[iy] > \1a
    - (.{2,}i) > \1a
    - (.{3,})a > \1
    - (.{3,})a > \1o
  color_forms:
    - (.+)[aą] > \1y
    - (.+k)[aą] > \1i
  links: none
  politeness:
    - "[czy] (mógłbyś|mogłabyś|możemy)"
    - (dla mnie|dziękuję|chcę|chciałbym|chciałabym)

commands:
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
  unit:
    - procent(y|ów|a)?|stopień|stopni[ea]?|%|°
  quantity:
    - głośnoś[ćc]i?|jasnoś[ćc]i?|temperatur[aęy]|pozycj[aęi]|prędkoś[ćc]i?|wilgotnoś[ćc]i?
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
    - (aktualnie|obecnie|nadal|wciąż) (włączon|wyłączon|zapalon|otwart|zamknięt)[aey]$
  statement:
    - jest|s[aą]|był[aoy]?|będzie|został[aoy]?|ma(?! być)|mam(?! ochotę)|mamy|lubię|kocham|ktoś|ja|on|ona
    - \w+(łem|łam|łeś|łaś|liśmy|łyśmy)(?<!światłem)|\w{2,}[aiyąę]ł[aoy]?(?<!biał[aoy])(?<!mał[aoy])(?<!cał[aoy])(?<!kanał)
    - świeci|świecą|pali|działa|gra|\w+(cz|sz|l|r|yk|aw)am|włączę|wyłączę|robię|zrobię|piję
    - zostaw|pozostaw|trzymaj|już(?!$)|wczoraj|może(?! być)|chyba|zawsze|często
    - aktualnie|obecnie|nadal|wciąż
    - (dziękuję|dzięki) (za|że)|^(mama|tata|babcia|dziadek)
  impersonal:
    - (znowu |zn[oó]w )?jest (\w+ ){0,3}(ciemno|jasno|zimno|ciepło|gorąco|głośno|duszno)
  reference:
    - to|je|go|j[aą]|ich|tam|tamt\w+|te[zż]|tak[zż]e|r[oó]wnie[zż]|zn[oó]w|znowu|ponownie|z powrotem|ob(a|ie)
    - ^(i|a|teraz|jeszcze|bardziej|mniej|więcej|trochę)
  again:
    - jeszcze raz|zn[oó]w|znowu|ponownie|od pocz[aą]tku|dalej
  vague:
    - składniki
    - co[sś]|cokolwiek|to|t[eę]|tamto|inn\w+|sam[oaąy]|nast[eę]pn\w+|poprzedni\w*|ostatni\w*
    - ulubion\w+|piosenk\w+|utw[oó]r|muzyk\w+|gr[eę]
  leaning:
    - ^\w+ (to|je|go|j[aą])( znowu| ponownie| też| z powrotem)?$|(to|tak) samo|jeszcze raz|t[oęe]n? drug\w+
  correction:
    - zł[aey](?= (lamp|świat|pok|rolet|kolor))\b|nie tak$
    - chodziło|miał[ea]m na myśli|(m[oó]wił|powiedział|prosił)[ea]m|[zź]le|pomyłka|pomylił\w+|bł[aą]d
    - nie (to|ten|ta|tę|te|tam|tutaj|tu|o to)
  objection:
    # A bare "nie" before a verb is a negation.
    - ^(nie$|nie nie|nie (w|na|@)|ups|oj|a nie)
  second_thought:
    - (oh|ah|ach|ay|åh|o) nie
    - (oj |och )?(przepraszam|sorry|czekaj|zaczekaj|poczekaj|ups)|oj
  halt:
    - stop|st[oó]j|przesta[nń]|zatrzymaj
  cancel:
    - anuluj|przerwij|nie r[oó]b tego
  alternative:
    - inn[aąeyi]|drug[aąi]|drugie|raczej|odwrotnie
  agreement:
    - te[zż]|tak[zż]e|r[oó]wnie[zż]|nie (jest )?[zź]le
  loose_correction:
    - bł[aą]d|[zź]le
  device_words:
    - lamp\w*|[sś]wiat[lł]\w*|[zż]ar[oó]wk\w|rolet\w?|zasłon\w?|drzwi|okn[oa]|gniazdko|wentylator|głośnik|telewizor
    - ogrzewanie|grzejnik|urządzenie|scen[aę]|kolor|pok[oó]j
  addressee:
    - ty|\w+ł[ea][sś]
  topicless:
    - ok|okay
    - to|ten|ta|tę|te|tego|jest|był[oa]?|ja|mi|mnie|się|o|w|na|co|chciał[ea]m|zrozumiał[ea][sś]|zrobił[ea][sś]|zupełnie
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
  adverbs:
    - pilnie|koniecznie|szybko|natychmiast|jeszcze|naprawdę|chyba|mniej|raczej|prawie|najpierw|razy
    - cicho|ciszej|głośno|głośniej|wreszcie|na (górze|dole)|mówi|myślę
  intangible:
    - pomoc[y]?|czasu?|urlopu?|wakacj[ei]|spok[oó]ju?|przerw[ayę]|cierpliwoś(ć|ci)|szczęści[ae]
    - pieni(ądze|ędzy)|snu|miejsc[ae]|pomysłu?|prądu?|internetu?|lekarza|karetk[iaę]|policj[iaę]|szachy
  manners:
    - proszę|dzięki|dziękuję|(czy )?(możesz|mógłbyś|mogłabyś)|dla (mnie|nas)|teraz|^(ok|hej|dobra|no)
  articles:
    - mój|moja|moją|mojej|nasz|naszą|naszej
  auxiliaries:
    - żeby|żebyś|aby|sw[oó]j\w*
  linking: none
  title: none
  something:
    - coś
  locative:
    - we?(?! (dół|górę|tryb|trybie|kolorze))
  conjunction:
    - i|oraz
  first_person:
    - ja|mi|mnie|mną|mój|moj\w*|moi\w*|jestem|idę
  chance:
    - \w*losow\w*|\w*losuj|przypadkow\w*|zaskocz\w*|niespodzian\w*|dowoln\w*|\w+kolwiek|jakiś|jakąś|jakieś|wybierz|chcesz
    - (inn|now)\w+ (kolor|scen|efekt|nastr|stacj)\w*|zmień kolor(?!.* na )
    - coś (innego|nowego)
  wish:
    - coś
  today:
    - dziś|dzisiaj|dzisiejsz\w*|wczoraj\w*|dat[aęyą]|(ten|tym|tego) (dzień|tydzień|tygodni\w|miesi\w+|roku?)
  calendar:
    - poniedział\w+|wtor(ek|ku)|środ[aęy]|czwart(ek|ku)|piąt(ek|ku)|sobot[aęy]|niedziel[aęi]
    - stycz(eń|nia)|lut(y|ego)|mar(zec|ca)|kwie(cień|tnia)|maja?|czerw(iec|ca)|lip(iec|ca)
    - sierp(ień|nia)|wrze(sień|śnia)|październik\w*|listopad\w*|grud(zień|nia)
  circumstance:
    - zależn\w*|według|zgodnie|odpowiedni\w*|stosownie|dostosuj|dopasuj|optymaln\w*|potrzeb\w*|pogod\w*|wiatr\w*
  outright:
    - (w|wy|za|prze)łącz\w*|zapal\w*|zgaś|zgasić|otw[óo]rz\w*|zamkn\w*|podnieś\w*|opuś\w*|(za|od)słoń|(z|roz)wiń
    - uruchom\w*|start|stop|zatrzym\w*|wstrzym\w*|pauz\w*|wznów|odtw[óo]rz\w*|następn\w*|(dez)?aktywuj|(za|od)blokuj|głośniej|ciszej
  directions:
    - zwiększ|zmniejsz|mocniej|słabiej
  hesitation:
    - yy+|ee+|eh+m*|hm+|przepraszam
  secret:
    - has[lł](o|a|em)|haseł|pin|kod(u|y|em)?|sekret|token|klucz api|szyfr|iban|pesel|kart[ayę] kredytow\w+
  plain:
    - tym pokoju|ten pokój|za (ciemno|jasno|głośno|cicho|zimno|ciepło|gorąco)
    - wyłącz\w* (wyciszenie|tryb cichy)

durations:
  hours: godzina godzinę godziny godzin godz godzinkę godzinki godzinny
  minutes: minuta minutę minuty minut min minutkę minutki minutek minutowy minutowego
  seconds: sekunda sekundę sekundy sekund sek sekundowy
  quarter_hours: kwadrans kwadranse kwadransy kwadransów
  after_number: none
  alone: godzinę godzinkę minutę minutkę kwadrans
  one: jeden jedna jedną jednej
  articles: none
  half: pół
  quarter: ćwierć
  one_and_a_half: półtorej półtora
  hundred: sto stu
  point: przecinek
  and: i oraz
  of: none
  or: lub albo czy do razy x
  inner: dodatkowe dodatkowych dodatkową kolejne kolejnych kolejną
  unreadable: >-
    kilka kilku parę paru trochę tysiąc dwieście trzysta czterysta pięćset sześćset siedemset
    osiemset dziewięćset dzień dni doba dobę tydzień
  clock:
    - 'godzinę (\w+(szą|gą|cią|tą|mą)|[\d:.]+)'
    - 'co (godzinę|minutę|kwadrans)'
    - '(minut[ęy]?|kwadrans) (po|przed) (#|\w+ej|\w+ą)'
    - 'za (# minut[ęy]?|minutę|kwadrans) (\w+(sza|ga|cia|ta|ma))'
    - '(godzin[aęy]?|minut[aęy]?) (bez|minus) (#|kwadransa)'
  said_hours: [jedną godzinę, godziny, godzin]
  said_minutes: [jedną minutę, minuty, minut]
  said_seconds: [jedną sekundę, sekundy, sekund]

entrances:
  door: ['drzwi\w*|\w*zamek|\w*domofon\w*|elektrozaczep\w*|rygiel|odblokuj']
  gate: ['garaż\w*|bram(a|y|ę|ie|ą|ka|ki|kę|ce)|furtk\w+|furtce|szlaban\w*|wrota|wjazd\w*']
  opening: ['otwórz|otwiera\w+|otwarcie']
  fitting: ['świat(ł|l)(o|a)|oświetlenie|lamp(a|y|ka|ki)|kinkiet\w*']
  appliance: ['gniazd\w+|ogrzewanie|grzejnik|wentylator|lodówka|zamrażarka|ładowarka']
  blind: ['rolet\w*|żaluzj\w+|zas(ł|l)on\w*|markiz\w+|okn(o|a)|firan\w+']
  # Alone, it is also the Danish and Swedish "in".
  conjunction: ['(brama|furtka|drzwi) i|i (brama|furtka|drzwi)']

questions:
  opener:
    - (sprawd[zź]|sprawdzić|zobacz|zerknij) czy
    - (powiedz( (mi|nam))?|powiedzieć|(czy )?wiesz|wiedzieć)( czy)?
  asking:
    - ^czy (jest|s[aą])
  idle: >-
    w we mój moja moje mojej moim mojego nasz nasza naszej teraz aktualnie obecnie jeszcze nadal
    wciąż już
  beyond:
    - był[aoy]?|wczoraj|dziś|dzisiaj|rano|w nocy|wieczorem|ostatni\w*|wcześniej|od kiedy|temu
    - będzie|będą|następn\w+|prognoz\w+|średni\w*|najwyższ\w+|najniższ\w+
    - dlaczego|czemu|powin\w+|warto|lepiej|wystarczająco|zbyt|za (ciepło|zimno)|normaln\w+|niż
    - jeśli|jeżeli|gdy|kiedy|zanim|daj znać|jak (długo|często)|ile razy
    - ^(czy )?(muszę|musimy|trzeba|należy)(?!.* kupić)|dobry pomysł
  due:
    - kiedy|jak długo
  manner:
    - jak|ile|kto|gdzie|kolor\w*|jasność
  which:
    - kt[oó]r\w+|jakie|co
  several:
    - kt[oó]re|jakie|jak\w+ś|wszystk\w+
  hedge:
    - nie (mogę|wiem|mam dostępu|jestem pew\w+)|przepraszam|niestety|histori\w+|może|prawdopodobnie|chyba
    - ale|jednak|ponieważ|bo|więc|powin\w+|polecam|już
  affirming:
    - tak
  denying:
    - nie
  is_on:
    - włączon[aey]|zapalon[aey]|świeci|działa|pracuje
  is_off:
    - wyłączon[aey]|zgaszon[aey]
  is_open:
    - otwart[aey]|uchylon[aey]
  is_closed:
    - zamknięt[aey](?! na klucz)
  is_locked:
    - na klucz|zablokowan[aey]|zaryglowan[aey]
  is_unlocked:
    - odblokowan[aey]|odryglowan[aey]
  light:
    - światł[oa]|lamp[ay]|oświetlenie
  window:
    - okn[oa]|okien
  door:
    - drzwi|bram[ay]|zamek|zamki
  cover:
    - rolet[ay]|żaluzj[ae]|zasłon[ay]
  appliance:
    - wentylatory?|przełączniki?|gniazdk[oa]|zaw[oó]ry?
  plain: >-
    gra leci odtwarzany odtwarzana odtwarzane słuchasz piosenka utwór tytuł muzyka nazywa artysta
    wykonawca wykonaniu zespół zespołu śpiewa głośniku chwili stopni stopnie stopnia celsjusza
    procent czujnik pokazuje wskazuje wynosi około zostało pozostało minuta minuty minut sekundy
    sekund godzina godziny godzin minutnik lista liście widzę pozostałe

reports:
  point: ','
  agree: Tak.
  disagree: Nie.
  value: '{name} wskazuje {value}.'
  measured: '{name} mierzy {value}.'
  target: '{name} ma nastawę {value}.'
  one: '{name}: {state}.'
  some: '{state}: {names}.'
  all: Wszystkie są {state}.
  all_of: 'Wszystkie {things} są {state}.'
  light: światła
  window: okna
  door: drzwi
  is_on: włączone
  is_off: wyłączone
  is_open: otwarte
  is_closed: zamknięte
  is_locked: zamknięte na klucz
  is_unlocked: odblokowane
  all_on: włączone
  all_off: wyłączone
  all_open: otwarte
  all_closed: zamknięte
  all_locked: zamknięte na klucz
  all_unlocked: odblokowane
  unavailable: '{name}: brak połączenia.'
  unknown: '{name} nie podaje teraz żadnej wartości.'
  title: Teraz gra „{title}”.
  title_by: 'Teraz gra „{title}”, wykonawca: {artist}.'
  silence: Nic teraz nie gra.
  items: '{name}: {names}.'
  no_items: '{name}: brak pozycji.'
  listed: Tak, „{item}” jest na liście.
  not_listed: Nie, na liście nie ma pozycji „{item}”.
  timer: Minutnik zadzwoni za {duration}.
  named_timer: Minutnik „{name}” zadzwoni za {duration}.
  timer_paused: Teraz jest wstrzymany.
  no_timer: Żaden minutnik nie jest włączony.

requests:
  remember:
    - zapamiętaj( sobie)?|(pamiętaj|nie zapomnij|zanotuj|zapisz)(?=,? że\b)
  polite:
    - (czy )?(możesz|mógłbyś|mogłabyś) (zapamiętać|zanotować)(?=,? że\b)
  not_keeping:
    - (czy )?pamiętasz|(nie )?pamiętam
  keeping:
    - zapamięt\w+|pamiętaj|zanotuj|zanotować|zapisz|zapisać|nie zapomnij|od (teraz|dziś|dzisiaj)|odtąd
  filler:
    - proszę|też|również|jeszcze|hej
  everyone:
    - dla (wszystkich|całej rodziny|domowników)
  that:
    - że
  no_fact:
    - żeby|aby|kiedy|gdzie|jak|kto|dlaczego|czy|któr[yae]|nic|tę|na (później|przyszłość)
  errand:
    - włącz|wyłącz|zapal|zgaś|otwórz|zamknij|ustaw|puść|przypomnij|(kiedy|gdy|jak) powiem|która godzina
  speaker:
    - jestem|jesteśmy|mamy|lubię|mieszkam
  verb:
    - jest(?= \w)|są|lubi|kocha|woli|mieszka|pracuje|przychodzi|leży|stoi|nazywa się|ma na imię|pije
  nickname:
    - '(przez|mówiąc|(kiedy|gdy|jak) mówię) {nickname} (mamy? na myśli|rozumiemy?) {name}'
    - '(nazywamy?) {name} {nickname}'
    - '{nickname} (oznacza|znaczy) {name}'
  instruction:
    - ^(od (teraz|dziś|dzisiaj),? |zawsze |nigdy |nie |proszę ){0,3}(odpowiadaj|mów|nazywaj|zwracaj się|witaj|pytaj|używaj|bądź)
    - musisz|powinieneś|powinnaś|masz (zawsze|nigdy|mówić|odpowiadać)|nie wolno ci
  here:
    - tutaj|tym (pokoju|pomieszczeniu)
  pronoun:
    - on(?= (jest|lubi|mieszka|ma na)\b)|ona|ono|oni|jego|jej|tamt\w+
  state:
    - (jest|są|był[aoy]?) (teraz |nadal )?((w|wy)łączon|zapalon|zgaszon|otwart|zamknięt)[yae]|\d[\d.,]{0,9} ?stopnie?
  habit:
    - zawsze|nigdy|zwykle|zazwyczaj|codziennie|każd\w+|powin\w+|musi|kiedy|gdy|jeśli|w nocy|lubi|lubię|woli|\d+ lata?
  agreement:
    - tak|jasne|oczywiście|dobrze|zgoda|zrób to|potwierdzam|pewnie
  beside_answer:
    - proszę|poproszę|dziękuję|dzięki|o tym|to|je|wszystko
  forget_about:
    - zapomnij|zapomnieć
  refusal:
    - nie|nigdy|czekaj|poczekaj|anuluj|zostaw|(?<=tak )ale|(?<=tak, )ale|tylko|oprócz
  forget_that:
    - ^(proszę,? )?zapomnij(,? o tym)?,? że(?= \w)
  not_forgetting:
    - nie (zapomnij|zapominaj|usuwaj|kasuj)
  forget:
    - zapomnij|zapomnieć|usuń|usunąć|skasuj|wymaż

follow_ups:
  opener:
    - i|a|oraz
  also:
    - te[zż]|tak[zż]e|r[oó]wnie[zż]|(to|tak) samo
  idle:
    - i|a|oraz|teraz|ok|okej
  glue:
    - we|w|na|dla|z|jeszcze
  do:
    - zr[oó]b
  article: none
  pronoun:
    - je|go|j[aą]
  demonstrative:
    - to
  plural: none
  attached: none
  again:
    - z powrotem|zn[oó]w|znowu|ponownie
  switch_on:
    - w[lł][aą]cz(yć)?|zapal(ić)?
  switch_off:
    - wy[lł][aą]cz(yć)?|zga[sś](ić)?
  open:
    - otw[oó]rz(yć)?
  close:
    - zamkn(ij|ąć)
  degree:
    - jeszcze|troch[eę]|troszk[eę]|odrobin[eę]
  more:
    - jeszcze (troch[eę]|troszk[eę]|odrobin[eę])( bardziej| wi[eę]cej)?
    - (jeszcze |troch[eę] |troszk[eę] |odrobin[eę] )?(bardziej|wi[eę]cej)
  less:
    - (troch[eę] |troszk[eę] |odrobin[eę] )?mniej

secrets:
  passwords:
    - has[lł](o|a|em|u)|haśle|klucz (do )?(wi-?fi|sieci|api)
    - (tajne|sekretne) słowo|słowo (klucz|bezpieczeństwa)|fraza odzyskiwania|klucz (dostępu|zabezpieczeń)
  codes:
    - kod(u|em|y|zie)|pin(u|em)|szyfr(u|em)?|kombinacj[aięą]
  harmless:
    - kod(u|em|y)? (pocztow|kreskow|rabatow|promocyjn|źródłow)\w+|kod(u|em|y)? (błędu|qr)|(od|w) (19|20)\d\d roku
    - \w+ (cyfr|cyfry|znaków)|\w+cyfrowy
  is:
    - jest|brzmi|było|będzie
    - to(?! (the|be|my|our|an?) )
  is_last: none
  before_value:
    - (zmień|ustaw|zmieni\w{1,4}) [^.!?]{1,60} na
  articles:
    - moje|nasze|moim|naszym
  elsewhere:
    - na|w|pod|za|obok|przy|zapisane|napisane|schowane|nie|zbyt|błędne|złe|nieważne|zmienione|tajne
    - u|nad|tylko|nigdy|zapisany|zmieniony|tajny|błędny
    - \w{3,12}[ao]n[ey](?= (w|na|pod|za) )
  whose:
    - dla
  unlocking:
    - otw(órz|iera)\w*|odblok\w+|rozbr[oa]j\w*|rozbrój|sejf\w*
  with:
    - za pomocą|numerem|wpisując|przez
  other_digits:
    - jedynka|dwójka|trójka|czwórka|piątka|szóstka|siódemka|ósemka|dziewiątka
  long_numbers: none
  becomes: none
  meanwhile:
    - teraz|nadal|wciąż|zawsze|też|bardzo
  describing:
    - (ten|to|taki|takie) samo?|takie same|inn[ye]|now[ye]|star[ye]|łatw[ye]|trudn[ye]|siln[ye]|słab[ye]|znan[ye]|ważn[ye]|długie?|krótkie?
  ordinary:
    - woln[yea]|szybk(i|ie|a)|dobr[yea]|kiepsk(i|ie|a)|lepsz[yea]|darmow[yea]|drog(i|ie|a)|pust[yea]|pełn[yea]|ciężk(i|ie|a)|duż[yea]|mał[yea]|słaba|stara|nowa|nasz[ea]?
    - czarn[yea]|biał[yea]|szar[yea]|niebiesk(i|ie|a)|żółt[yea]
    - \w{3,}(n[ye]|ona|owana|[aęuy]t[yea]|ow[ye])
  keys:
    - klucz
  locks:
    - sejf(u|ie)?|kłód(k[aięą]|ce)|zam(ek|ka|ku)|skrzynk[aię] na klucze|skrytk[aię]|klawiatur(a|y|ze)|zapięci[ea]
    - (kontrol|blokad)[aiy] rodzicielsk\w+
  guarded:
    - alarm(u|ie)?|drzwi|bram(a|y|ę|ie)|furt(k[aię]|ce)|garażu?|domofon(u|ie)?|szaf(k[aię]|ce)|waliz(k[aię]|ce)|telefon(u|ie)?|table(t|tu|cie)|kart[ay]
  networks:
    - sie(ć|ci)|routera?
  logins:
    - kont[oa]|komputera?|laptopa
    - sie(ć|ci) (dla )?gości
  entering:
    - wpis(z|ać|uje\w*)|wstuka[jć]|wprowad(ź|zić)|wybierz|zalog\w+|wejść
    - (na|w)ciśnij
  other_facts:
    - nazywa|nazwa|seryjny|numer (telefonu|konta|klienta|domu|szafki)|roku?|koszt\w*|cena|czynsz|kupi\w+|zbudow\w+|waży|adres|pokój
  roughly:
    - od|około|z
  and:
    - i|ale
    - potem
  towards:
    - do|aby|żeby

extraction:
  negation:
    - nie|nigdy|nic|nikt|żad(en|n\w+)|bez
  limit:
    - tylko|jedynie|oprócz|rzadko|czasem|czasami|kiedyś|dawniej
  doubt:
    - może|chyba|pewnie|prawdopodobnie|podobno|wydaje|był[ao]?by|gdyby\w*|jeśli|jeżeli
    - myślę|sądzę|przypuszczam|mam nadzieję|(słyszał|czytał)[ae]m|wyobraź sobie|załóżmy|na przykład
    - mówi|mówiła?|powiedziała?|twierdzi|według|żartuję|żart
  pasted:
    - przetłumacz|streść|podsumuj|przeredaguj|(ten|poniższy|następujący) (tekst|e-?mail|mail|artykuł)|tę wiadomość
  question:
    - czy|co (to|jest|mam|się)|kto|gdzie|kiedy|dlaczego|jak|jak(i|a|ie)|ile|któr[yae]|powiedz
  aside:
    - ^tak(?=[,.!]|$)|właściwie|przy okazji|nawiasem mówiąc|przepraszam|proszę|dziękuję|dzięki
  change:
    - właściwie|teraz|już nie|zamiast|jednak|źle|przeprowadzi\w+|zmieni\w+|now(y|a|e|ego|ej|ym)
  person:
    - on(?= (jest|lubi|mieszka|ma na)\b)|ona|oni|jego|jej
  thing:
    - ono
  first_person:
    - jestem|mnie|mój|moj(a|e|ego|ej)|nasz[ae]?
  determiner: none
  naming:
    - nazywa(m|ją)?|imię|imieniu
  until:
    - do(?= (jutra|poniedziałku|wtorku|środy|czwartku|piątku|soboty|niedzieli|\d\d?\.? (\w+(nia|tego|rca|wca|pca)|maja|października|listopada))\b)
  no_end:
    - od|każd\w+|zawsze|zwykle|był\w{0,3}|miał\w{0,3}|przyszł\w+|następn\w+|zeszł\w+|tydzień|tygodni\w*
  tomorrow:
    - jutra
  weekdays:
    - poniedziałku
    - wtorku
    - środy
    - czwartku
    - piątku
    - soboty
    - niedzieli
  months:
    - stycznia
    - lutego
    - marca
    - kwietnia
    - maja
    - czerwca
    - lipca
    - sierpnia
    - września
    - października
    - listopada
    - grudnia

search:
  pairs: [która godzina]
  stop: >-
    a ale bardzo być był była co czy dla dlaczego do gdzie go i ich ile ja jak jaka jaki jakie jego
    jej jest jestem już kiedy kto która które który ma mam mi mnie moja moje mojego mojej może mój
    na nasz nasza nasze o od on ona po przez przy się są ta te ten to tu ty w we z za ze że
  chat: tak nie dziękuję dzięki proszę cześć dobrze dobry dobra dobranoc jasne
  weak: nazywa imię czas godzina dziś dzisiaj jutro dzień zawsze nowy zrób powiedz wiesz włącz wyłącz

question:
  opening: czy co jak powiedz
  anywhere: kto gdzie kiedy ile dlaczego jaki jaka jakie który która które

talk:
  offer:
    - (coś|czymś|czegoś|co|czym|jak|jakoś) (\w+ )?(jeszcze|więcej|innego|innym)
    - jeszcze (\w+ ){0,2}(coś|czymś|czegoś|jakoś|pomóc|pytania)|(jak|czym) mogę|to (już )?wszystko
  offer_words: >-
    a chcesz chciałbyś chciałabyś ci ciebie co coś czegoś czy czym czymś dla dziś dzisiaj innego
    innym jak jakieś jakoś jest jeszcze już masz mogę mógłbym mogłabym pan pani panu pomocy pomóc
    potrzeba potrzebujesz pytania służyć to w więcej wszystko z zrobić życzysz sobie
  declining: >-
    nie nic więcej już dziękuję dzięki bardzo to wszystko na razie teraz wystarczy dobrze ok tak
    proszę poproszę
  pleasantries: >-
    gotowe zrobione ok oczywiście jasne pewnie dobrze pomyślnie problemu rozumiem robi miły miła
    bądź
  wishes:
    - miłego|miłej|dobranoc|dzień dobry|śpij dobrze|słodkich snów|smacznego|daj (mi )?znać
    - jeśli (potrzebujesz|chcesz)|witaj
  telling:
    - bajk[aęi]|histori[aęe]|historyjk[aę]|żart|dowcip|kawał|wiersz(yk)?|haiku|zagadk[aę]|quiz
    - kołysank[aę]|komplement|powitanie|podsumowanie
    - opowiedz|powiedz|(prze|po)czytaj|wyrecytuj|wyjaśnij|wytłumacz|opisz|przetłumacz|zaśpiewaj
    - napisz|odpowiedz|przywitaj|poleć|życz|rzuć (monetą|kostką)

duplicates:
  idle: nasz nasza nasze właściwie
  same: [jest leży stoi]
  fronted: w we na o

answers:
  who: kto kim
  indefinite: jakiś jakaś
  where: gdzie
  place: w we na pod za u przy obok nad między przed
  when: kiedy
  time: codziennie każdy każdą rano wieczorem nocy
  idle: pamiętasz wiesz powiedz znajduje leży leżą stoi wisi znajdę
  months: stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
  date: '{day} {month} {year}'

replies:
  done: Gotowe.
  playing: Odtwarzam {title}.
  failed: 'Nie udało się: {names}.'
  silent: 'Jeszcze brak odpowiedzi: {names}.'
  sent: 'Polecenie wysłane do: {names}.'
  unavailable: 'Niedostępne: {names}.'
  llm_down: Nie mogę teraz połączyć się z modelem językowym, a tego zdania jeszcze nie znam.
  llm_failed: Model językowy zgłosił błąd.
  unsure: Przerwano w trakcie. Sprawdź, czy się udało.
  needs_approval: Mogę to zrobić dopiero po zatwierdzeniu przez administratora.
  undone: Cofnięto.
  cannot_undo: Nie mogę tego cofnąć.
  understood: Rozumiem.
  left_alone: Dobrze, nic nie robię.
  no_longer: To już niemożliwe, więc nic nie zostało zrobione.
  set_aside: To polecenie zostało zawieszone.
  taught_set_aside: Ta wyuczona fraza została zawieszona. Naucz mnie jej ponownie, aby ją przywrócić.
  taught_stays: Tej frazy mnie nauczono, więc ją zachowuję.
  was_set_aside: Po poprawce to polecenie zostało zawieszone.
  remembered: Zapamiętam to.
  remembered_for_all: Zapamiętam to dla wszystkich domowników.
  held: Zanotowane. Zacznie obowiązywać po zatwierdzeniu.
  paused: Uczenie jest wstrzymane, więc tego nie zapiszę.
  no_secrets: Nie zapisuję haseł ani kodów.
  was_told: 'Dnia {date} powiedziano mi: {names}.'
  told_before: 'Wcześniej, {date}: {names}.'
  ask_to_forget: 'Czy mam to zapomnieć na zawsze: {names}?'
  other_claims: 'inne wspomnienia: {names}'
  messages: 'wiadomości: {names}'
  forgotten: Już tego nie pamiętam.
  not_forgotten: Dobrze, niczego nie zapominam.
  nothing_to_forget: Nie mam w pamięci niczego takiego.
  forget_needs_admin: Tylko administrator może kazać mi to zapomnieć.
  learned_commands: 'wyuczone polecenia: {names}'
  note_lines: 'wiersze w twoich notatkach: {names}'
  still_known: 'To nadal wiem: {names}.'
  stays_private: 'Prywatny oryginał zachowuje {names}.'
  timer: minutnik
  named_timer: minutnik {name}
  timer_started: '{timer} na {duration}.'
  timer_extended: '{timer} wydłużony o {duration}.'
  timer_shortened: '{timer} skrócony o {duration}.'
  timer_cancelled: '{timer} anulowany.'
  timers_cancelled: Minutniki anulowane.
  timer_paused: '{timer} wstrzymany.'
  timer_resumed: '{timer} wznowiony.'
  no_timers_here: To urządzenie nie ma minutników.
  no_timer: Żaden minutnik nie jest włączony.
  no_such_timer: Nie znajduję pasującego minutnika.
  several_timers: Pasuje kilka minutników. Powiedz, o który chodzi.
  no_time: Nie mogę ustawić minutnika na taki czas.
  too_little_left: Minutnik ma jeszcze tylko {duration}.
  list: listy
  named_list: listy {name}
  is_on_list: 'Dodano do {list}: {names}.'
  are_on_list: 'Dodano do {list}: {names}.'
  off_list: 'Usunięto z {list}: {names}.'
  ticked_off: 'Skreślono z {list}: {names}.'
  not_on_list: 'Nie znajduję wśród pozycji {list}: {names}.'

showing:
  forms:
    - ((czy )?możesz )?{verb} {what} (jako|pod nazwą) {phrase}
  remember:
    - zapamięta[jć]
  save:
    - zapis(z|ać)|zachowa[jć]
  this:
    - to
  lights:
    - światł[oa]|świateł|lampy|oświetleni[ea]|rolety|żaluzje|scenę|nastrój
  locative:
    - we?|na|dla
  beside:
    - w tym (pokoju|pomieszczeniu)|tu(taj)?|teraz|sobie|t[eę]|ten|obecn[eyą]|aktualn[eyą]|stan|ustawieni[ea]|i
  no_phrase:
    - zrobione|ważne|pierwsze
    - (notatk[ęa]|przypomnienie|zadanie|spotkanie|wydarzenie|kontakt|szkic|plik|ulubion[eyą]|playlistę)( .+)?

shown:
  kept: 'Zapamiętane jako „{phrase}” dla wszystkich domowników. {room}: {names}.'
  replaced: To zastępuje poprzednie działanie tych słów.
  left_out: 'Pominięte, bo nie znam stanu: {names}.'
  many_lights: 'światła: {count}'
  many_blinds: 'rolety: {count}'
  no_room: 'Muszę znać pomieszczenie. Powiedz na przykład: zapamiętaj światła w kuchni jako {phrase}.'
  nothing: '{room}: nie widzę świateł ani rolet, które można zapamiętać.'
  taken: „{phrase}” znaczy już coś innego, więc niczego nie zapisuję. Wybierz inne słowa.
  unusable: Nie mogę użyć tych słów jako polecenia. Wybierz inne.

proposals:
  ask: Czy {steps}?
  switch_on: włączyć {what}
  switch_off: wyłączyć {what}
  open: otworzyć {what}
  close: zamknąć {what}
  percent: ustawić {what} na {value} procent
  position: ustawić {what} na {value} procent otwarcia
  volume: ustawić głośność urządzenia {what} na {value} procent
  degrees: ustawić {what} na {value}°
  colour: ustawić {what} na {value}
  brighter: rozjaśnić {what}
  darker: przyciemnić {what}
  louder: podgłośnić {what}
  quieter: ściszyć {what}
  warmer: podnieść temperaturę na urządzeniu {what}
  cooler: obniżyć temperaturę na urządzeniu {what}
  mute: wyciszyć {what}
  unmute: wyłączyć wyciszenie urządzenia {what}
  pause: wstrzymać {what}
  resume: wznowić {what}
  next: przejść do następnego utworu na urządzeniu {what}
  previous: wrócić do poprzedniego utworu na urządzeniu {what}
  activate: aktywować {what}
  start: uruchomić {what}
  dock: odesłać {what} do bazy
  play: odtworzyć {value} na urządzeniu {what}
  add_item: dodać {value} do {what}
  remove_item: usunąć {value} z {what}
  tick_item: skreślić {value} z {what}
  start_timer: ustawić {what} na {value}
  cancel_timer: anulować {what}
  room_lights: światła w pomieszczeniu {room}
  all_lights: wszystkie światła

notes:
  title: Co wie EVE
  nothing: Na razie nic trwałego poza twoimi własnymi wpisami.
  instruction: Instrukcje
  preference: Upodobania
  fact: Fakty
  more: I jeszcze {count}. Akcja `eve_assist.list_claims` pokazuje wszystko.
  day: Nowe z dnia {day}
  unconfirmed: niepotwierdzone
  disputed: sporne
  open_ends: w we na z ze do od dla u i lub oraz przy
  unticked: jeszcze nie zrobione
  ticked: zrobione
  counted:
    - piętro|piętrze|klasa|klasie

diary:
  scheduled: sen
  manual: sen na życzenie
  backfill: uzupełnienie
  rolled_back: Wycofano.
  nothing: Nic.
  more: I jeszcze {count}.
  light: Sen płytki
  light_did: 'szukał powtórzeń. Zebrane sygnały: {signals}.'
  merged: '„{text}” powiedziano ponownie innymi słowami. Scalone powtórzenia: {count}.'
  rem: REM
  rem_did: szukał tego, co powraca.
  theme: '„{word}”. Stwierdzenia: {claims}, dni: {days}.'
  pattern: Pytanie o „{text}” pada {when}, dotąd {times} razy.
  hour: około {hour}:00
  weekdays: [w poniedziałki, we wtorki, w środy, w czwartki, w piątki, w soboty, w niedziele]
  deep: Sen głęboki
  deep_did: ocenił kandydatów.
  promoted: 'Przyjęto „{text}” z oceną {score:.2f}. Przywołania: {recalls}, różne pytania: {queries},
    dni: {days}.'
  waiting: '„{text}” czeka z oceną {score:.2f}: {why}.'
  faded: Odrzucono „{text}”, bo nikt do tego nie wrócił.
  lacks:
    score: ocena jest za niska
    recalls: za mało przywołań
    queries: za mało różnych pytań
    approval: wymaga zatwierdzenia przez człowieka
    disputed: jest sporne
    expired: już nie obowiązuje
    limit: osiągnięto limit na tę noc
    changed: w międzyczasie się zmieniło
  commands: Polecenia
  commands_did: 'porównano z domem. Sprawdzone: {checked}.'
  stale: Odrzucono plan dla „{text}”, bo jego celu już nie ma.
  unsettled: '„{text}” trafiło do modelu językowego. Ile razy: {times}. {call} by to rozstrzygnęło.'
  notes: Notatki
  notes_did: dały tych kandydatów.

# Words in the names of devices. All languages count in every home, because names are often in
# another one than Home Assistant. The format is described in docs/languages.md.
da:
  door: ['(?!udendør|indendør)\w*dør\w*', 'lås op|\w*lås|låsen|porttelefon\w*|indgang\w*']
  gate: ['garage\w*', '(have|rulle|led|skyde|hoved|gård|vippe)?port(en|e|åbner\w*|motor\w*)?', '\w*låge[nr]?|bommen|vejbom']
  opening: ['åbn|åben|\w*åbner(en)?']
  fitting: ['\w*lys(et)?|\w*lampe[nr]?|\w*belysning\w*|\w*kamera(et)?|\w*ringetone']
  appliance: ['\w*stikkontakt\w*|\w*stik|\w*varme\w*|\w*blæser|\w*fryser|\w*køleskab|\w*lader|kaffe\w*']
  blind: ['\w*gardin\w*|\w*persienne\w*|\w*skodde\w*|\w*vindue\w*|\w*markise\w*']
  conjunction: [og]
de:
  door:
    - (?!natür|türkis|konfitür)\w*tür\w*|haustur|turoffner|\w*pforte|\w*schloss|\w*sprechanlage
    - aufschließen|aufsperren|entriegeln|(haus|haupt)?eingang(?! \d)
  gate:
    - \w*garage\w*|\w*schranke(?<!lichtschranke)|\w*einfahrt\w*|\w*zufahrt\w*|gatter
    - tor(e|s|es)?|tor(antrieb|öffn|offn|steuer|tast|impuls|relais|motor|schalt|flügel|automat)\w*
    # Hoftor and Schiebetor, but not the Latin Monitor, Ventilator, Projektor or interruptor.
    - >-
      (?!(kon|kan|men|inven|extin|proje|dete|cole|prote|interrup|recep|adap|\w*is|\w*as|tes|ges)tor)\w{2,}[^aiouck\s]tor(e|es|s|antrieb|öffner|offner|steuerung|taster|impuls|relais|motor|schalter)?
    - (auto|werk|park|bau|alu)tor
  opening: ['\w*öffne[nr]?|\w*offner|\w*summer|\w*drücker|auf']
  fitting:
    - \w*licht(er|schalter|erkette)?|\w*lampen?|\w*leuchten?|\w*beleuchtung|\w*strahler|\w*laterne
    - \w*kamera|\w*gong|\w*klingelton|\w*melder|\w*erkennung
  appliance:
    - \w*steckdosen?|\w*heizung|\w*heizer|\w*lüfter|\w*lüftung|\w*pumpe|\w*kühlschrank|\w*truhe
    - \w*entfeuchter|\w*kompressor|\w*ladegerät|\w*bewässerung
  blind:
    - \w*roll?l(a|ä)den\w*|\w*rollos?|\w*jalousien?|\w*vorh(a|ä)nge?|\w*gardinen?|\w*markisen?
    - \w*raffstores?|\w*plissees?|\w*fenster\w*|\w*schirm|\w*segel|\w*leinwand|\w*beschattung|lamellen
  conjunction: [und]
en:
  door:
    - (front|back|side|garage|trap|barn|shed|patio)?doors?(bell|bird|way|opener|lock|strike|man)?
    - unlock|unlatch|(mag|dead|smart)?lock|deadbolt|latch|intercom|entryphone|entrance|buzz in
  gate: ['garage\w*', '(front|back|side|garden|drive)?gates?(opener)?|barrier|driveway|bollard']
  opening: [open|opener|release|unlock|unlatch|strike|buzzer]
  fitting:
    - (flood|spot|night|down)?lights?|lighting|lamps?|lanterns?|leds?|bulbs?|cam|cameras?|chime
    - detection|recording|notifications?|alerts?|usb|poe|hdmi|ethernet|(child|key|keypad|button) lock
  appliance:
    - plugs?|sockets?|outlets?|heaters?|heating|fans?|pumps?|fridge|freezer|dehumidifier|compressor
    - chargers?|wallbox|radio|speakers?|tv|sprinklers?|coffee
  blind: ['blinds?|shades?|curtains?|drapes?|shutters?|awnings?|windows?|skylights?|screens?|louvres?']
  conjunction: [and|with]
es:
  door: ['puertas?|abrepuertas?|cerradura|cerrojo|\w*portero|telefonillo|interfono|desbloquear']
  gate: ['garajes?|cocheras?|portón|portones|portal|verjas?|cancelas?|rejas?|barreras?']
  opening: ['abrir|abre|apertura|abridor|abrepuertas?']
  fitting: ['luz|luces|lámparas?|focos?|farol(as?|es)?|iluminación|cámaras?']
  appliance: ['enchufes?|calefacción|calefactor|ventilador|extractor|bomba|nevera|congelador|cargador']
  blind: ['persianas?|cortinas?|toldos?|estor(es)?|ventanas?|contraventanas?']
  conjunction: [y]
fr:
  door: ['portes?|serrure|verrou|gâche|interphone|visiophone|déverrouill\w+']
  gate: ['garages?|portails?|portillons?|grilles?|barrières?']
  opening: [ouvrir|ouvre|ouverture|gâche]
  fitting: ['lumières?|lampes?|éclairages?|spots?|appliques?|plafonniers?|caméras?|carillon']
  appliance: ['prises?|chauffage|radiateur|ventilateur|pompe|frigo|congélateur|chargeur']
  blind: ['volets?|stores?(?! room)|rideaux?|fenêtres?|velux']
  conjunction: [et]
it:
  door: ['porta|porte|portoncino|apriporta|\w*serratura|\w*citofono|sblocca']
  gate: ['(apri)?cancell(o|i|etto|one)|portone|basculante|saracinesca|serranda|sbarra|autorimessa|box auto']
  opening: ['apri\w*|apertura']
  fitting: ['luce|luci|lampad(a|e|ina)|far(o|i|etto|etti)|illuminazione|\w*telecamera']
  appliance: ['pres(a|e)|stufa|riscaldamento|ventilatore|pompa|frigo\w*|congelatore']
  blind: ['tapparell(a|e)|tend(a|e)|persian(a|e)|venezian(a|e)|finestr(a|e)|avvolgibil(e|i)']
  conjunction: [e]
nl:
  door: ['(?!décodeur|répondeur|profondeur|odeur)\w*deur\w*', 'ontgrendel\w*|slot(?! \d)|parlofoon']
  gate: ['\w*poort\w*|\w*(?<!t)hek(je|ken|opener)?|(oprit|inrit)hek|\w*slagboom|oprit']
  opening: ['open(en)?|\w*opener']
  fitting: ['\w*lamp(en|je)?|\w*verlichting']
  appliance: ['\w*stekker|\w*stopcontact|\w*verwarming|\w*kachel|\w*ventilator|\w*pomp|\w*vriezer|\w*koelkast']
  blind: ['\w*rolluik(en)?|\w*gordijn(en)?|\w*jaloezie\w*|\w*zonwering|\w*scherm(en)?|\w*raam']
  # Alone, it is also the Spanish "in".
  conjunction: ['\w*(poort|deur|hek) en|en \w*(poort|deur|hek)']
pl:
  door: ['drzwi\w*|\w*zamek|\w*domofon\w*|elektrozaczep\w*|rygiel|odblokuj']
  gate: ['garaż\w*|bram(a|y|ę|ie|ą|ka|ki|kę|ce)|furtk\w+|furtce|szlaban\w*|wrota|wjazd\w*']
  opening: ['otwórz|otwiera\w+|otwarcie']
  fitting: ['świat(ł|l)(o|a)|oświetlenie|lamp(a|y|ka|ki)|kinkiet\w*']
  appliance: ['gniazd\w+|ogrzewanie|grzejnik|wentylator|lodówka|zamrażarka|ładowarka']
  blind: ['rolet\w*|żaluzj\w+|zas(ł|l)on\w*|markiz\w+|okn(o|a)|firan\w+']
  # Alone, it is also the Danish and Swedish "in".
  conjunction: ['(brama|furtka|drzwi) i|i (brama|furtka|drzwi)']
pt:
  door: ['portas?|fechadura|trinco|interfone|porteiro|destrancar']
  gate: ['garage(m|ns)|portão|portões|cancelas?']
  opening: [abrir|abre|abertura]
  fitting: ['luz|luzes|lâmpadas?|candeeiros?|iluminação|câm(a|e)ras?']
  appliance: ['tomadas?|aquecedor|aquecimento|ventoinha|frigorífico|geladeira|carregador']
  blind: ['persianas?|estores?|cortin(as?|ados?)|toldos?|janelas?']
  conjunction: [e]
sv:
  door: ['\w*dörr\w*|(ytter|bak)?dorr|lås upp|\w*lås(et)?|porttelefon\w*']
  gate: ['garage\w*', '(rull|skjut|vip|takskjut|gårds|infarts)?port(en|ar|öppnare)?', '\w*grind(en|ar|öppnare|motor)?']
  opening: ['öppna|\w*öppnare']
  fitting: ['\w*ljus(et)?|\w*lamp(a|an|or)|\w*belysning\w*']
  appliance: ['\w*uttag(et)?|\w*värmare|\w*värme|\w*fläkt(en)?|\w*frys|\w*kyl|\w*laddare']
  blind: ['\w*gardin\w*|\w*persienn\w*|\w*markis\w*|\w*fönster\w*']
  conjunction: [och]

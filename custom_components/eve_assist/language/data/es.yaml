# The format is described in docs/development/languages.md.
grammar:
  verb_second: false
  compounds: false
  capital_nouns: false
  joints: [s]
  kept_endings: [ado, ada, ados, adas, ido, ida, idos, idas, dor, dora, dores, doras, ndo, ó, é, í,
    aba, aban, aron, ieron, aste, iste, ísimo, ísima]
  long_vowels: false
  loose_accents: true
  same_words:
    - (haz|pon|da)(?:me|nos|le) > \1
    - (.*)á(.+[ae])(?:me|nos|le) > \1a\2
    - (.*)é(.+[ae])(?:me|nos|le) > \1e\2
    - (.*)ú(.+[ae])(?:me|nos|le) > \1u\2
    - (?:encender|encendáis) > enciende
    - (c|cal)e(rr|nt)ar > \1ie\2a
    - (?:poner|ponga) > pon
    - (?:hacer|haga)(?:me)? > haz
    - (\w{3})ar > \1a
    - (\w{3})[ei]r > \1e
  separable: none
  name_forms: none
  plural_forms: none
  color_forms:
    - (.+)as? > \1o
    - (azul)es > \1
  links: [de, del, de la, de los, de las]
  politeness:
    - (puede|quiero que|me gustaría|quisiera|para mí)

commands:
  harmless:
    - no (se |puedo |lo |la )?(veo|ve|ver|oigo|oye|o[ií]r|escucho|escucha)( nada)?
    - no molestar|no gracias|buen(os|as)? (d[ií]as?|tardes|noches)|es hora (de|del)
    - si (puedes|es posible)$|(el )?segundo piso|luz de d[ií]a
  request:
    - puedes|pod[eé]s|puede|podr[ií]as?|podemos|quieres|(te|le) importa(r[ií]a)?|te anim[aá]s
    - ^(me|nos) (haces|pones|preparas|enciendes|apagas|subes|bajas|abres|cierras)
  negation:
    - no|nunca|jam[aá]s|nada|ni|ning[uú]n|ningun[oa]|tampoco|evita|prohibido
  exception:
    - excepto|salvo|excepci[oó]n|pero|sino|sin|aparte de|en (vez|lugar) de|el resto|l[oa]s? dem[aá]s
    - l[oa]s otr[oa]s|menos (el|la|los|las|en)(?<!poco menos el)(?<!poco menos la)|tod[oa]s? .*menos
  delay:
    - luego|pronto|tarde|mañana|manana|diario|diariamente|rato|ratito|un momento|durante|dentro de (un|una|\d+)
    - segundos?|minutos?|horas?|d[ií]as?|semanas?|mes|meses|\d+ (h|min|am|pm)
    - lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bados?|domingos?
    - mediod[ií]a|medianoche|amanecer|atardecer|anochecer|(esta|cada|la|las) noches?
    - (a|hasta|sobre|para|desde) (las \d+|la (una|1))|recu[eé]rdame|programa (el|la|los|las)|con (el |un )?temporizador
  unit:
    - por ciento|por cien|porciento|grados?|%|°
  quantity:
    - volumen|brillo|temperatura|posición|velocidad|humedad
  timing:
    - (a las?|las|en|dentro de|hasta|por|sobre) \d+
  condition:
    - si|cuando|mientras|despu[eé]s|antes|seg[uú]n|en cuanto|en caso|apenas
    - (hasta|siempre|una vez|cada vez|a menos) que|al (llegar|salir|entrar|volver|irme|despertar)
  question:
    - ^(est[aá]n?|estaban?|siguen?|qued[oó]) (\w+[ai]d[oa]s?|abiert[oa]s?|\w+ndo|en|a|el|la|los|las|list[oa])
    - ^(has|han|dejé|tengo (\w+[ai]d[oa]s?)|hay alg[uú]na?|funciona|se ha)|verdad$
    - qué|^(a |de |en )?que (temperatura|luz|luces|volumen|color|hay|es|est[aá]|tal|pasa|nivel)
    - cu[aá]l(es)?|cu[aá]nt[oa]s?(?! antes)|cuándo|cómo|^como|d[oó]nde|qui[eé]n|^por ?que
    - dime|decirme|decir|dices|sabes|saber|comprueba|comprobar|revisa|verifica|estado
    - (actualmente|todav[ií]a|aún) (encendid|prendid|apagad|abiert|cerrad)[oa]s?$
  statement:
    - está|están|estan|esta (\w+[ai]d[oa]|abiert[oa]|\w+ndo|muy|demasiado|en|al?|list[oa]|oscuro)
    - es|son|era|estaban?|estuvo|fue|he|has|ha|hemos|han|hab[ií]a|hay(?! que)|parece|siguen?|alguien
    - tengo(?! ganas)|tenemos|tienen?(?! que)|estoy|estamos|voy a|(me|nos) (gustan?|encantan?)|hace|yo|ella|él
    - se (apaga|enciende|prende|abre|cierra)n?|\w{2,}ó|\w{3,}(aron|ieron|aste|iste)
    - apagué|encendí|prendí|abrí|cerré|subí|bajé|dejé|puse|hice
    - ^(el|la|los|las|mi) ([\w@]+ ){1,4}(sube|baja|abre|cierra|enciende|apaga|aspira|funciona)n?
    - deja(?! (de|entrar))|mant[eé]n|ya(?!$)|ayer|quiz[aá]s?|tal vez|siempre
    - actualmente|todav[ií]a
    - gracias por(?! favor)|^(mam[aá]|pap[aá]|abuel[oa])
  impersonal:
    - (est[aá]|hace) (\w+ ){0,3}(oscuro|fr[ií]o|calor)( otra vez| de nuevo)?
  reference:
    - lo|eso|esto|es[ae]|es[ao]s|ah[ií]|all[ií]|tambi[eé]n|otra vez|de nuevo|amb[oa]s|vuelve a
    - \w*[áéíóú]\w+[ae]l[oa]s?|(pon|haz|apaga|enciende|prende|sube|baja|abre|cierra|\w+[aei]r)l[oa]s?
    - ^(y|ahora|entonces|m[aá]s|menos|un poco)
  again:
    - otra vez|de nuevo|una vez m[aá]s|desde el principio
  vague:
    - ingredientes
    - algo|eso|esto|aquello|otr[oa]s?|mism[oa]s?|cosas?|siguiente|anterior|[uú]ltim[oa]
    - favorit[oa]s?|canci[oó]n|canciones|m[uú]sica|juego
  leaning:
    - (ap[aá]ga|enci[eé]nde|pr[eé]nde|[aá]bre|ci[eé]rra)l[oa]s?( otra vez| de nuevo| también)?$
    - lo mismo|igual|una vez m[aá]s|(la otra|el otro)|es[aeo] tambi[eé]n
  correction:
    - (eso )?est[aá] mal$
    - (quer[ií]a|quise|quiero) decir|me refer[ií]a|dije|he dicho|equivoc\w+|error|incorrect[oa]
    - (entendido|entendiste) mal|(es[aeo]|ah[ií]) no$|no (es|era) (es[aeo]|lo que)
  objection:
    # A bare "no" before a verb is a negation.
    - ^(no$|no no|que no|uy|ups|no (en|(el|la|los|las) del?))
  second_thought:
    - (oh|ah|ach|ay|åh|o) no
    - (ay |oh )?(perd[oó]n|perdona|disculpa|lo siento|espera|uy|ups)
  halt:
    - stop|para$|p[aá]ralo|alto$|basta|detente
  cancel:
    - cancela|cancelar|canc[eé]lalo|no (lo )?hagas( eso)?$
  alternative:
    - otr[oa]s?(?! vez)|mejor(?= (el|la|los|las|en))|al rev[eé]s
  agreement:
    - tambi[eé]n|(ning[uú]n|no hay) error|no est[aá] mal
  loose_correction:
    - quiero decir|error
  device_words:
    - l[aá]mparas?|luz|luces|bombillas?|persianas?|cortinas?|puertas?|ventanas?|enchufes?|ventilador|altavoz
    - tele|calefacci[oó]n|radiador|aparato|dispositivo|escena|color|habitaci[oó]n
  addressee:
    - has|\w+[ai]ste
  topicless:
    - ok|okay
    - el|la|los|las|lo|una?|es[aeo]|est[aeoá]|es|era|fue|yo|me|te|has|he|que|de|del|en|a|al|quer[ií]a|ped[ií]|pedido
  undo:
    - deshaz( eso| lo [uú]ltimo)?|deshazlo|deshacer|revierte( eso)?|d[eé]jalo como estaba
  everywhere:
    - tod[oa]s?(?<!del todo)|cada|enter[oa]|casa|hogar|piso|apartamento|departamento
  here:
    - aqu[ií]|ac[aá]|(esta|este) (habitaci[oó]n|cuarto|sala|zona)
  places:
    - balc[oó]n|[aá]tico|baño|aseo|cocina|comedor|desv[aá]n|despacho|dormitorio|entrada|escalera
    - estudio|garaje|cochera|jard[ií]n|lavadero|oficina|pasillo|patio|porche|recibidor|rec[aá]mara
    - sal[oó]n|s[oó]tano|taller|terraza|trastero|despensa|armario|a?fuera|exterior|de (arriba|abajo)
    - (?<!est[ae] )(sala|habitaci[oó]n|cuarto)|de invitados|de los niños
  adverbs:
    - \w{3,}mente|urgente|rápido|menos|mejor|casi|primero|veces|también|enseguida
    - alto|bajito|fuerte|arriba|abajo|dice|creo
  intangible:
    - ayuda|tiempo|vacaciones|descanso|calma|pausa|paciencia|suerte|dinero|sueño|espacio|ideas?
    - batería|internet|cobertura|médico|ambulancia|policía|ajedrez|cartas
  manners:
    - por favor|porfa|gracias|(me )?(puedes|podrías)|para (mí|nosotros)|ahora|^(vale|oye|bueno|venga)
  articles:
    - el|la|los|las|un|una|unos|unas|mi|mis|nuestr[oa]
  auxiliaries:
    - que|est[eé]n|tus?
  linking:
    - de|del
  title: none
  something:
    - algo( de)?
  locative:
    - en (el|la|los|las|mi|nuestr[oa])(?! (m[aá]ximo|m[ií]nimo|mitad))
  conjunction:
    - y|e
  first_person:
    - yo|me|mi|mis|mí|mío|mía|conmigo|estoy|voy|(pon|haz|da|mánda|envía|avísa|enciénde|apága)me
  chance:
    - aleatori\w*|azar|sorpr[eé]\w*|cualquier\w*|elige|escoge|quieras|tu elección
    - (otr[oa]|nuev[oa]) (color|escena|efecto|ambiente|emisora)|color (distinto|diferente)|cambiar? (de|el) color(?!.* al? )
    - algo (distinto|diferente|nuevo)|otra cosa
  wish:
    - algo(?! (más|menos))
  today:
    - hoy|ayer|fecha|del día|est[ea] (día|semana|mes|año)|hora actual
  calendar:
    - lunes|martes|miércoles|jueves|viernes|sábado|domingo
    - enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre
  circumstance:
    - según|en función|dependiendo|de acuerdo con|acorde|adapt\w*|adecuad\w*|apropiad\w*|convenga|óptim\w*|necesario|el tiempo|al tiempo|viento
  outright:
    - enci[eé]nd\w*|encend\w*|prend\w*|ap[aá]g\w*|abr[aei]\w*|cierr\w*|cerr\w*|sub[aei]\w*|baj[ae]\w*|recog\w*|extiend\w*
    - inici\w*|arranc\w*|^para|parar|det[eé]n\w*|paus\w*|reanud\w*|reproduc\w*|siguiente|(des)?activ\w*|(des)?bloque\w*|(des)?conect\w*
  directions:
    - sube|baja|aument|fuert|m[aá]s (baj|suav)\w*
  hesitation:
    - e+h+m*|em+|mm+|hm+|perd[oó]n
  secret:
    - contrase[ñn]as?|claves?|pin|c[oó]digos?|secretos?|token|combinaci[oó]n|iban|tarjeta de cr[eé]dito
  plain:
    - por cien|por ciento|café
    - (m[aá]s|menos) (baj(it)?[oa]s?|oscur[oa]s?|suaves?|tenues?|fr[ií][oa]s?|lent[oa]s?|despacio)
    - (desactiv|quit|apag)\w+ (el )?(modo )?(silencio|silencioso|mute)

durations:
  hours: hora horas horita horitas
  minutes: minuto minutos min minutito minutitos
  seconds: segundo segundos seg
  quarter_hours: none
  after_number: none
  alone: none
  one: uno
  articles: un una otro otra
  half: medio media
  quarter: cuarto cuartos
  one_and_a_half: none
  hundred: cien ciento cientos cientas
  point: coma punto
  and: y con
  of: de
  or: o u a hasta veces x
  inner: más otro otra
  unreadable: >-
    par pocos pocas varios varias pico poco mil quinientos setecientos novecientos tercio tercios
    día días semana semanas
  clock:
    - '(a|son|hasta|sobre|desde|para|hacia|es) las? (#|una) (horas?|h)'
    - '(horas?|h)( #)? de la (mañana|tarde|noche|madrugada)'
    - 'minutos? para las? (#|una)'
    - '(horas?|minutos?) menos (#|cuarto|una?)'
  said_hours: [una hora, horas]
  said_minutes: [un minuto, minutos]
  said_seconds: [un segundo, segundos]

entrances:
  door: ['puertas?|abrepuertas?|cerradura|cerrojo|\w*portero|telefonillo|interfono|desbloquear']
  gate: ['garajes?|cocheras?|portón|portones|portal|verjas?|cancelas?|rejas?|barreras?']
  opening: ['abrir|abre|apertura|abridor|abrepuertas?']
  fitting: ['luz|luces|lámparas?|focos?|farol(as?|es)?|iluminación|cámaras?']
  appliance: ['enchufes?|calefacción|calefactor|ventilador|extractor|bomba|nevera|congelador|cargador']
  blind: ['persianas?|cortinas?|toldos?|estor(es)?|ventanas?|contraventanas?']
  conjunction: [y]

questions:
  opener:
    - (comprueba|comprobar|mira|mirar|revisa|revisar|verifica) si
    - (dime|dinos|decirme|me dices|sabes|saber)( si)?
  asking:
    - ^(hay|queda|quedan)
  idle: >-
    el la los las un una mi mis nuestro nuestra en de del al ahora mismo actualmente todavía aún
    dentro
  beyond:
    - estaban?|estuvo|estuvieron|hac[ií]a|hizo|hab[ií]a|hubo|era|ayer|anoche|hoy|[uú]ltim[oa]|desde|lleva|esta (mañana|tarde|noche)
    - estar[aá]n|estará|har[aá]|ser[aá]|va a|pr[oó]xim[oa]|previsi[oó]n|media|m[aá]xima|m[ií]nima
    - por ?qu[eé]|debo|deber[ií]a|conviene|mejor|suficiente|demasiado|normal
    - si|cu[aá]ndo|en cuanto|despu[eé]s|antes|av[ií]same|cu[aá]nto tiempo|cu[aá]ntas veces
    - ^(tengo que|tenemos que|hay que|hace falta \w+[aei]r|debemos)(?! comprar)(?<!comprar)|buena idea
  due:
    - cu[aá]ndo|cu[aá]nto tiempo|va a
  manner:
    - c[oó]mo|cu[aá]nt[oa]s?|qui[eé]n|d[oó]nde|color|brillo
  which:
    - qu[eé]|cu[aá]l(es)?
  several:
    - qu[eé]|cu[aá]les|alg[uú]n|algun[oa]s?|tod[oa]s?
  hedge:
    - no (puedo|s[eé]|tengo acceso|estoy segur[oa])|lo siento|lamentablemente|historial|quiz[aá]s?|tal vez|probablemente
    - pero|sin embargo|porque|as[ií] que|deber[ií]as|recomiendo|ya
  affirming:
    - s[ií]
  denying:
    - 'no'
  is_on:
    - encendid[oa]s?|prendid[oa]s?|en marcha|funcionando
  is_off:
    - apagad[oa]s?
  is_open:
    - abiert[oa]s?
  is_closed:
    - cerrad[oa]s?(?! con llave)
  is_locked:
    - con llave|bloquead[oa]s?
  is_unlocked:
    - desbloquead[oa]s?
  light:
    - luz|luces|l[aá]mparas?
  window:
    - ventanas?
  door:
    - puertas?|port[oó]n|cerraduras?
  cover:
    - persianas?|cortinas?|toldos?|estor(es)?
  appliance:
    - ventilador(es)?|interruptor(es)?|enchufes?|v[aá]lvulas?
  plain: >-
    suena sonando reproduciendo reproduce escuchando escuchas canción tema título música llama
    artista cantante grupo canta interpretada altavoz momento actual grados celsius ciento sensor
    marca indica hace unos aproximadamente queda quedan minuto minutos segundo segundos hora horas
    temporizador lista veo demás

reports:
  point: ','
  agree: Sí.
  disagree: No.
  value: '{name} marca {value}.'
  measured: '{name} mide {value}.'
  target: '{name} tiene una consigna de {value}.'
  one: '{name}: {state}.'
  some: '{state}: {names}.'
  all: Todo está {state}.
  all_of: '{things}: todo está {state}.'
  light: luces
  window: ventanas
  door: puertas
  is_on: encendido
  is_off: apagado
  is_open: abierto
  is_closed: cerrado
  is_locked: cerrado con llave
  is_unlocked: desbloqueado
  all_on: encendido
  all_off: apagado
  all_open: abierto
  all_closed: cerrado
  all_locked: cerrado con llave
  all_unlocked: desbloqueado
  unavailable: '{name} no está disponible.'
  unknown: '{name} no da ningún valor ahora mismo.'
  title: Suena «{title}».
  title_by: Suena «{title}», de {artist}.
  silence: No suena nada.
  items: '{name}: {names}.'
  no_items: No hay nada en {name}.
  listed: Sí, «{item}» está en la lista.
  not_listed: No, «{item}» no está en la lista.
  timer: 'Tiempo restante del temporizador: {duration}.'
  named_timer: 'Tiempo restante del temporizador «{name}»: {duration}.'
  timer_paused: Está en pausa.
  no_timer: No hay ningún temporizador en marcha.

requests:
  remember:
    - recuerda|recordá|acuérdate( de)?|ten en cuenta|(no olvides|anota|apunta)(?= que)
  polite:
    - (puedes|podrías) (recordar|anotar|apuntar)(?= que)
  not_keeping:
    - recuerdas|te acuerdas|(no|yo) recuerdo|recuérdame
  keeping:
    - recuerd\w+|record(ar|á)|acuérdate|memoriza|anota\w*|apunta\w*|guarda\w{0,2}|ten en cuenta|no olvides|(a partir de|desde) ahora|de ahora en adelante
  filler:
    - por favor|también|oye|y|esto(?=:)|lo siguiente
  everyone:
    - para (todos|toda la (familia|casa))
  that:
    - que
  no_fact:
    - qué|cuándo|dónde|cómo|quién|cuál|nada|eso|para (mí|luego|después)|comprar|llamar|apagar|encender|cerrar|sacar|regar|pagar
  errand:
    - (^|(?<=[,.;!] )|(y|luego|ahora) )(enciende|prende|apaga|abre|cierra|pon|sube|baja) (el|la|los|las|un|una|todo|música)|recuérdame|cuando (yo )?diga|qué hora
  speaker:
    - yo|nosotr[oa]s|soy|tengo|somos|tenemos
  verb:
    - está|están|tiene|tienen|se llama|gustan?|encantan?|odia|prefiere|vive|trabaja|viene|es (el|la|mi|un|una|alérgic[oa])
  nickname:
    - '(con|por|cuando digo) {nickname} (me refiero|nos referimos) al? {name}'
    - '(con|por|cuando digo) {nickname} (quiero|queremos) decir {name}'
    - '(llamo|llamamos) {nickname} al? {name}'
    - '{nickname} (significa|quiere decir) {name}'
  instruction:
    - ^(a partir de ahora,? |desde ahora,? |siempre )?(responde|respóndeme|contesta|contéstame|habla|háblame|llámame|tutéame|trátame|saluda|salúdame|pregunta|sé breve)
    - ^(no|nunca) (me )?(respondas|contestes|hables|llames|digas|preguntes|uses)|debes|deberías|tienes que
  here:
    - aquí|acá|esta (habitación|sala)|este cuarto
  pronoun:
    - él|ella(?= (es|está|tiene|no|se|vive|viene)\b)|ellos|ellas|eso|esto|allí|ahí
  state:
    - (está|están|estaba) (ahora |todavía )?(encendid|prendid|apagad|abiert|cerrad|(des)?bloquead)[oa]s?|\d[\d.,]{0,9} ?(grados|por ciento)
  habit:
    - siempre|nunca|normalmente|suele|cada|todos los|debe|cuando|por la noche|gusta|prefier[eo]|años?
  agreement:
    - sí|si|claro( que sí)?|vale|de acuerdo|hazlo|adelante|confirmo|por supuesto|exacto
  beside_answer:
    - por favor|gracias|eso|todo|ambos
  forget_about:
    - olv[ií]d(a|ar|ate)
  refusal:
    - nunca|nada|espera|cancela|conserva|pero|s[oó]lo|excepto|salvo
  forget_that:
    - ^(por favor,? )?(olvida|olvídate de) que(?= \w)
  not_forgetting:
    - (no|nunca) (te |l[oa]s? )?(olvides|borres|elimines|olvidar|borrar)
  forget:
    - olv[ií]d\w+|b[oó]rr(?!ow)\w+|elim[ií]na(r|l[oa]s?)?

follow_ups:
  opener:
    - y|e
  also:
    - tambi[eé]n|lo mismo|igual
  idle:
    - y|e|ahora|entonces|vale|ok
  glue:
    - en|para|con|del|de|el|la|los|las|mi|mis
  do:
    - haz|hazlo
  article: [la, el, las]
  pronoun:
    - l[oa]s?
  demonstrative:
    - eso|esto
  plural:
    - l[oa]s
  attached:
    - l[oa]s?
  again:
    - otra vez|de nuevo|vuelve a
  switch_on:
    - enciende|encender|prender?
  switch_off:
    - apagar?
  open:
    - abre|abrir
  close:
    - cierra|cerrar
  degree:
    - un (poco|poquito)|a[uú]n|todav[ií]a
  more:
    - (un (poco|poquito) |a[uú]n |todav[ií]a )?m[aá]s|otro (poco|poquito)
  less:
    - (un (poco|poquito) )?menos

secrets:
  passwords:
    - contrase[ñn]as?|clave (del?|de la) (wi-?fi|red|acceso|router|api)|clave (wi-?fi|api|secreta)
    - palabra (clave|secreta|de (paso|seguridad))|frase (secreta|de recuperación|semilla)|respuesta de seguridad|llave de acceso
  codes:
    - c[oó]digos?|claves?|combinaci[oó]n|número secreto
  harmless:
    - códigos? (postal|de (error|barras|descuento|área|color)|promocional|qr)|gestor de contraseñas|desde (19|20)\d\d
    - \w+ (dígitos|cifras|caracteres)
  is:
    - es|será
    - son|era
  is_last: none
  before_value:
    - (cambia|pon)\w{0,2} [^.!?]{0,40}(contrase[ñn]a|clave)[^.!?]{0,30} (a|por)
  articles:
    - la|mi|nuestra|el|nuestro
  elsewhere:
    - en|debajo|detrás|junto|escrita|guardada|apuntada|no|muy (larga|corta)|demasiado|incorrecta|secreta|caducada|olvidada
    - dentro|encima|sobre|solo|nunca
    - \w{3,12}[ai]d[oa](?= (en|por) )
  whose:
    - para
  unlocking:
    - abre|abrir|desbloque\w+|desarm\w+|desactiv\w+|caja fuerte
  with:
    - con|usando
  other_digits: none
  long_numbers: none
  becomes: none
  meanwhile:
    - ahora|todavía|siempre|también|muy|ya
  describing:
    - (el|la) mism[oa]|diferente|distint[oa]|nuev[oa]|viej[oa]|fácil|difícil|segur[oa]|débil|secreto|larg[oa]|cort[oa]|incorrecto|válid[oa]
  ordinary:
    - lent[oa]|rápid[oa]|buen[oa]|mal[oa]|pésim[oa]|mejor|peor|gratis|gratuit[oa]|car[oa]|barat[oa]|públic[oa]|grande|pequeñ[oa]|antigu[oa]|digital|inteligente|nuestr[oa]
    - negr[oa]|blanc[oa]|gris|azul|verde|amarill[oa]|roj[oa]
    - \w{3,}(ad[oa]|able|ible|ísim[oa]|[áóé]\wic[oa])
  keys:
    - clave|llave
  locks:
    - caja (fuerte|de (las )?llaves|de seguridad)|candado|cerradura|teclado
    - control parental
  guarded:
    - alarma|puerta|portal|port[oó]n|verja|garaje|trastero|taquilla|maleta|m[oó]vil|celular|teléfono|tableta|tarjeta
  networks:
    - red(?= de | wi|:)|rúter
  logins:
    - cuenta|ordenador|computadora|portátil
    - red de invitados
  entering:
    - marcar?|teclear?|introduc(e|ir)|pulsar?|entrar?|conectar\w{0,2}
  other_facts:
    - llama|nombre|modelo|serie|número de (teléfono|móvil|cuenta|cliente|puerta|taquilla)|año
    - cuesta|costó|precio|alquiler|compr\w+|constru\w+|instal\w+|pesa|dirección|habitación
  roughly:
    - a las|desde|hasta|unos
  and:
    - y|pero
    - luego
  towards:
    - al

extraction:
  negation:
    - nunca|jamás|nada|nadie|ning[uú]n[oa]?|tampoco|sin
  limit:
    - sólo|solo(?= (los|las|el|la|en|cuando|por)\b)|solamente|excepto|salvo|apenas|rara vez|a veces|solía
  doubt:
    - quizás?|tal vez|a lo mejor|probablemente|posiblemente|supuestamente|parece|sería|podría|si (yo|fuera|tuviera)|a menos que
    - creo|supongo|pienso|espero que|ojalá|he (oído|leído)|soñé|imagina|supongamos|por ejemplo
    - dicen? que|dijo|según|es broma
  pasted:
    - traduce|resume (este|esto|el)|reescribe|juego de rol|(este|siguiente) (texto|correo|mensaje|artículo)
  question:
    - qué|quién|dónde|cuándo|cómo|cuál(es)?|cuánt[oa]s?|por qué|sabes|puedes|dime
  aside:
    - sí|claro|por cierto|en realidad|perdón|por favor|gracias
  change:
    - en realidad|ahora|ya no|en (vez|lugar) de|quería decir|mud(ado|ó|é)|cambi(ado|ó|é)|nuev[oa]s?
  person:
    - él|ella(?= (es|está|tiene|no|se|vive|viene)\b)|ellos|ellas
  thing:
    - eso|esto
  first_person:
    - yo|soy|estoy|mi|mis|nosotros|nuestr[oa]s?
  determiner: none
  naming:
    - (se|me) llam[ao]n?|llamad[oa]|nombre
  until:
    - hasta( el)?
  no_end:
    - desde|cada|todos los|siempre|normalmente|estaba|tenía|próxim[oa]|que viene|pasad[oa]|semanas?
    - (\w+es|sábado|domingo)(?= hasta)(?<!ones)|del \d\d?
  tomorrow:
    - mañana
  weekdays:
    - lunes
    - martes
    - miércoles
    - jueves
    - viernes
    - sábado
    - domingo
  months:
    - (de )?enero
    - (de )?febrero
    - (de )?marzo
    - (de )?abril
    - (de )?mayo
    - (de )?junio
    - (de )?julio
    - (de )?agosto
    - (de )?septiembre
    - (de )?octubre
    - (de )?noviembre
    - (de )?diciembre

search:
  pairs: [buenos días, buenas noches, qué hora]
  stop: >-
    a al algo como cómo con cual cuál cuando cuándo cuánto cuántos de del donde dónde el él ella
    ellos en era es esa ese eso esta está están este esto fue ha han hay la las le les lo los me mi
    mis muy más ni nos nuestra nuestro o para pero por puede puedes que qué quien quién se si sin
    sobre son soy su sus te tengo tiene todo tu tus tú un una unos y ya yo
  chat: sí no gracias muchas favor hola adiós vale bien bueno buenos buenas claro perfecto
  weak: llama nombre hora tiempo hoy mañana día siempre nuevo hacer decir dime saber enciende apaga

question:
  opening: es está están hay tiene puede dime
  anywhere: qué quién cuándo dónde cómo cuál cuánto cuántos cuánta cuántas

talk:
  offer:
    - (algo|nada|qué|que|cosa) m[aá]s|otra (cosa|pregunta|consulta)|(qué|cómo) (te |le |os )?puedo
    - (es|será|sería) todo
  offer_words: >-
    algo alguna asistirte ayuda ayudar ayudarle ayudarte ayudaros con consulta cosa cómo desea
    deseas el en es eso gustaría hacer haga hay hoy la le lo mas más nada necesita necesitas
    necesites ofrece os otra para por pregunta pueda puedo que quiere quieres quieras qué se será
    sería servirle te ti tiene tienes todo usted y ayude
  declining: >-
    no nada más mas gracias muchas eso es era todo está bien así por ahora de momento vale ok sí si
    favor ya
  pleasantries: >-
    listo hecho vale claro supuesto entendido acuerdo gusto correctamente éxito problema amable
  wishes:
    - disfrut\w+|buenas (noches|tardes)|buenos días|que (descanses|duermas|tengas)|dulces sueños
    - avísame|no dudes|si necesitas?|bienvenid[oa]s?
  telling:
    - cuentos?|historias?|chistes?|poemas?|haiku|adivinanzas?|acertijos?|nana|piropo|saludo|resumen
    - cu[eé]nta(me|nos|le)|di|dinos|lee|l[eé]e(me|nos|le)|recita|expl[ií]ca(me|nos)?|describe
    - traduce|c[aá]nta(me|nos)?|escribe|redacta|responde|saluda|recomi[eé]nda(me)?|des[eé]a(me|nos)
    - lanza una moneda|tira un dado

duplicates:
  idle: el la los las nuestro nuestra
  same: none
  fronted: en cada

answers:
  who: quién quien
  indefinite: un una
  where: dónde donde
  place: en sobre bajo debajo detrás con junto dentro encima entre arriba abajo fuera
  when: cuándo cuando
  time: cada mañana mediodía tarde noche
  idle: recuerdas acuerdas sabes dime encuentra encuentran queda guardo guardamos puse dejé
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  date: '{day} de {month} de {year}'

replies:
  done: Hecho.
  playing: Reproduciendo {title}.
  failed: 'No ha funcionado: {names}.'
  silent: 'Aún no hay respuesta de: {names}.'
  sent: 'Orden enviada a: {names}.'
  unavailable: 'No disponible: {names}.'
  llm_down: Ahora no puedo contactar con el modelo de lenguaje y aún no he aprendido esa frase.
  llm_failed: El modelo de lenguaje ha dado un error.
  unsure: Se ha interrumpido a medias. Comprueba si ha funcionado.
  needs_approval: Solo puedo hacerlo cuando lo apruebe un administrador.
  undone: Deshecho.
  cannot_undo: No puedo deshacer eso.
  understood: Entendido.
  left_alone: De acuerdo, no hago nada.
  no_longer: Ya no es posible, así que no he hecho nada.
  set_aside: He suspendido esa orden.
  taught_set_aside: He suspendido esa frase enseñada. Enséñamela de nuevo para recuperarla.
  taught_stays: Esa frase me la enseñaron, así que la conservo.
  was_set_aside: Tras la corrección, había suspendido esta orden.
  remembered: Lo recordaré.
  remembered_for_all: Lo recordaré para toda la casa.
  held: Anotado. Valdrá cuando se apruebe.
  paused: El aprendizaje está en pausa, así que no lo guardo.
  no_secrets: No guardo contraseñas ni códigos.
  was_told: 'El {date} me dijeron: {names}.'
  told_before: 'Antes, el {date}: {names}.'
  ask_to_forget: '¿Olvido esto para siempre: {names}?'
  other_claims: 'otros recuerdos: {names}'
  messages: 'mensajes: {names}'
  forgotten: Lo he olvidado.
  not_forgotten: De acuerdo, no olvido nada.
  nothing_to_forget: No he encontrado nada parecido que olvidar.
  forget_needs_admin: Solo un administrador puede hacer que olvide eso.
  learned_commands: 'órdenes aprendidas: {names}'
  note_lines: 'líneas de tus notas: {names}'
  still_known: 'Esto lo sigo sabiendo: {names}.'
  stays_private: 'El original privado se queda con {names}.'
  timer: temporizador
  named_timer: temporizador {name}
  timer_started: '{timer} de {duration}.'
  timer_extended: '{timer} ampliado en {duration}.'
  timer_shortened: '{timer} reducido en {duration}.'
  timer_cancelled: '{timer} cancelado.'
  timers_cancelled: Temporizadores cancelados.
  timer_paused: '{timer} en pausa.'
  timer_resumed: '{timer} reanudado.'
  no_timers_here: Este dispositivo no tiene temporizadores.
  no_timer: No hay ningún temporizador en marcha.
  no_such_timer: No encuentro ningún temporizador que coincida.
  several_timers: Coinciden varios temporizadores. Dime a cuál te refieres.
  no_time: No puedo poner un temporizador con ese tiempo.
  too_little_left: El temporizador solo tiene {duration} por delante.
  list: lista
  named_list: lista {name}
  is_on_list: He añadido {names} a la {list}.
  are_on_list: He añadido {names} a la {list}.
  off_list: He quitado {names} de la {list}.
  ticked_off: He tachado {names} de la {list}.
  not_on_list: No encuentro {names} en la {list}.

showing:
  forms:
    - ((puedes|podrías) )?{verb} {what} (como|con el nombre( de)?) {phrase}
    - '{verb}lo( {what})? como {phrase}'
  remember:
    - recu[eé]rda|recordar|memor[ií]zar?
  save:
    - gu[aá]rdar?
  this:
    - esto|eso|así
  lights:
    - luz|luces|lámparas|iluminación|persianas|escena|ambiente
  locative:
    - (en|de|para)( el| la)?|del
  beside:
    - (en|de) esta (habitación|sala)|(de )?aquí|ahora|el|las?|est[ae]s?|actual(es)?|estado|configuración|y
  no_phrase:
    - siempre|está|hecho|importante|si .+
    - ((una?|mi) )?(nota|recordatorio|tarea|cita|evento|contacto|borrador|archivo|favorit[oa]s?|lista)( .+)?

shown:
  kept: 'Guardado como «{phrase}» para toda la casa. {room}: {names}.'
  replaced: Sustituye lo que hacía antes.
  left_out: 'He omitido esto porque no conozco su estado: {names}.'
  many_lights: 'luces: {count}'
  many_blinds: 'persianas: {count}'
  no_room: 'Necesito saber la habitación. Di, por ejemplo: recuerda las luces de la cocina como {phrase}.'
  nothing: '{room}: no encuentro ninguna luz ni persiana que pueda guardar.'
  taken: «{phrase}» ya significa otra cosa, así que no he guardado nada. Elige otras palabras.
  unusable: No puedo usar esas palabras como frase. Elige otras.

proposals:
  ask: ¿{steps}?
  switch_on: encender {what}
  switch_off: apagar {what}
  open: abrir {what}
  close: cerrar {what}
  percent: poner {what} al {value} por ciento
  position: poner {what} al {value} por ciento de apertura
  volume: poner el volumen de {what} al {value} por ciento
  degrees: poner {what} a {value} grados
  colour: poner {what} en {value}
  brighter: subir el brillo de {what}
  darker: bajar el brillo de {what}
  louder: subir el volumen de {what}
  quieter: bajar el volumen de {what}
  warmer: subir la temperatura de {what}
  cooler: bajar la temperatura de {what}
  mute: silenciar {what}
  unmute: volver a activar el sonido de {what}
  pause: pausar {what}
  resume: reanudar {what}
  next: pasar a la pista siguiente en {what}
  previous: volver a la pista anterior en {what}
  activate: activar {what}
  start: poner en marcha {what}
  dock: enviar {what} a su base
  play: reproducir {value} en {what}
  add_item: añadir {value} a la {what}
  remove_item: quitar {value} de la {what}
  tick_item: tachar {value} de la {what}
  start_timer: poner un {what} de {value}
  cancel_timer: cancelar el {what}
  room_lights: las luces de la zona {room}
  all_lights: todas las luces

notes:
  title: Lo que sabe EVE
  nothing: Aún no hay nada duradero, aparte de tus propias líneas.
  instruction: Instrucciones
  preference: Preferencias
  fact: Hechos
  more: Y {count} más. La acción `eve_assist.list_claims` lo muestra todo.
  day: Novedades del {day}
  unconfirmed: sin confirmar
  disputed: en disputa
  open_ends: el la los las un una de del al con para por y o en
  unticked: pendiente
  ticked: hecho
  counted: none

diary:
  scheduled: sueño
  manual: sueño a petición
  backfill: carga retroactiva
  rolled_back: Revertido.
  nothing: Nada.
  more: Y {count} más.
  light: Sueño ligero
  light_did: 'buscó duplicados. Señales recogidas: {signals}.'
  merged: '«{text}» se repitió con otras palabras. Duplicados unidos: {count}.'
  rem: REM
  rem_did: buscó lo que se repite.
  theme: '«{word}». Afirmaciones: {claims}, días: {days}.'
  pattern: Se pregunta por «{text}» {when}, {times} veces hasta ahora.
  hour: hacia las {hour}:00
  weekdays: [los lunes, los martes, los miércoles, los jueves, los viernes, los sábados, los domingos]
  deep: Sueño profundo
  deep_did: puntuó los candidatos.
  promoted: '«{text}» aceptado con {score:.2f}. Consultas: {recalls}, preguntas distintas: {queries},
    días: {days}.'
  waiting: '«{text}» espera con {score:.2f}: {why}.'
  faded: «{text}» descartado, porque nadie volvió a ello.
  lacks:
    score: su puntuación es demasiado baja
    recalls: pocas consultas
    queries: pocas preguntas distintas
    approval: debe aprobarlo una persona
    disputed: está en disputa
    expired: ya no es válido
    limit: se alcanzó el límite de la noche
    changed: cambió entretanto
  commands: Órdenes
  commands_did: 'se cotejaron con la casa. Comprobadas: {checked}.'
  stale: Plan de «{text}» descartado, porque su destino ya no existe.
  unsettled: '«{text}» fue al modelo de lenguaje. Veces: {times}. {call} lo resolvería.'
  notes: Notas
  notes_did: dieron estos candidatos.

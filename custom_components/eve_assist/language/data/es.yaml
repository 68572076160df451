# The format is described in docs/languages.md.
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
  - (a|hasta|sobre|para|desde) (las \d+|la (una|1))|recu[eé]rdame|programa (el|la|los|las)|temporizador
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
statement:
  - está|están|estan|esta (\w+[ai]d[oa]|abiert[oa]|\w+ndo|muy|demasiado|en|al?|list[oa]|oscuro)
  - es|son|era|estaban?|estuvo|fue|he|has|ha|hemos|han|hab[ií]a|hay(?! que)|parece|siguen?|alguien
  - tengo(?! ganas)|tenemos|tienen?(?! que)|estoy|estamos|voy a|(me|nos) (gustan?|encantan?)|hace|yo|ella|él
  - se (apaga|enciende|prende|abre|cierra)n?|\w{2,}ó|\w{3,}(aron|ieron|aste|iste)
  - apagué|encendí|prendí|abrí|cerré|subí|bajé|dejé|puse|hice
  - ^(el|la|los|las|mi) ([\w@]+ ){1,4}(sube|baja|abre|cierra|enciende|apaga|aspira|funciona)n?
  - deja(?! (de|entrar))|mant[eé]n|ya(?!$)|ayer|quiz[aá]s?|tal vez|siempre
reference:
  - lo|eso|esto|es[ae]|es[ao]s|ah[ií]|all[ií]|tambi[eé]n|otra vez|de nuevo|amb[oa]s|vuelve a
  - \w*[áéíóú]\w+[ae]l[oa]s?|(pon|haz|apaga|enciende|prende|sube|baja|abre|cierra|\w+[aei]r)l[oa]s?
  - ^(y|ahora|entonces|m[aá]s|menos|un poco)
again:
  - otra vez|de nuevo|una vez m[aá]s|desde el principio
vague:
  - algo|eso|esto|aquello|otr[oa]s?|mism[oa]s?|cosas?|siguiente|anterior|[uú]ltim[oa]
  - favorit[oa]s?|canci[oó]n|canciones|m[uú]sica|juego
leaning:
  - (ap[aá]ga|enci[eé]nde|pr[eé]nde|[aá]bre|ci[eé]rra)l[oa]s?( otra vez| de nuevo| también)?$
  - lo mismo|igual|una vez m[aá]s|(la otra|el otro)|es[aeo] tambi[eé]n
correction:
  - (quer[ií]a|quise|quiero) decir|me refer[ií]a|dije|he dicho|equivoc\w+|error|incorrect[oa]
  - (entendido|entendiste) mal|(es[aeo]|ah[ií]) no$|no (es|era) (es[aeo]|lo que)
objection:
  # A bare "no" before a verb is a negation.
  - ^(no$|no no|que no|uy|ups|no (en|(el|la|los|las) del?))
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
locative:
  - en (el|la|los|las|mi|nuestr[oa])(?! (m[aá]ximo|m[ií]nimo|mitad))
conjunction:
  - y|e
secret:
  - contrase[ñn]as?|claves?|pin|c[oó]digos?|secretos?|token|combinaci[oó]n|iban|tarjeta de cr[eé]dito
plain:
  - por cien|por ciento|café
joints: [s]
kept_endings: [ado, ada, ados, adas, ido, ida, idos, idas, dor, dora, dores, doras, ndo, ó, é, í,
  aba, aban, aron, ieron, aste, iste, ísimo, ísima]

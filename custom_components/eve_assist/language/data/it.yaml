# The format is described in docs/development/languages.md.
grammar:
  verb_second: false
  compounds: false
  capital_nouns: false
  joints: none
  kept_endings: [ato, ata, ati, ate, ito, ita, uto, uta, tore, tori, trice, ando, endo, ava, eva, ò,
    issimo, issima]
  long_vowels: false
  loose_accents: true
  same_words:
    - (?:fammi|facci|fare|farmi|fa) > fai
    - (.{4,}[ai])(?:mi|ci)(?<!mici)(?<!dici) > \1
    - spenga > spegni
    - (\w{3})are > \1a
    - (\w{3})[ei]re > \1i
  separable: none
  name_forms: none
  plural_forms: none
  color_forms:
    - (.+)[aei] > \1o
    - (.+)i > \1e
    - (.+c)h[ei] > \1o
  links: [di, d, da, del, dell, dello, della, dei, degli, delle]
  politeness:
    - (per cortesia|può|vorrei|per me)

commands:
  harmless:
    - non (ci |si |riesco a )?(vedo|vede|vedere|sento|sente|sentire)( niente| nulla)?
    - non disturbare|no grazie|buona? (giorno|sera|notte|pomeriggio)|(è|e) ora (di|del)
    - se (puoi|possibile)$|secondo piano
  request:
    - puoi|può|potresti|potreste|potrebbe|possiamo|riesci a|ti (di)?spiace|(posso|potrei) avere
    - ^(mi|ci) (fai|faresti|prepari|accendi|spegni|apri|chiudi|alzi|abbassi|metti)
  negation:
    - non|mai|niente|nulla|nessun[oa]?|né|neanche|nemmeno|neppure|mica|evita|vietato
  exception:
    - tranne|eccetto|eccezione|salvo|fuorch[eé]|esclus[oaie]|ma|però|senza|invece|anzich[eé]
    - a parte|al posto|il resto|(le|gli) altr[ei]|tutt[oaie] .*meno
  delay:
    - tardi|domani|dopodomani|domattina|stasera|stanotte|stamattina|fino (alle|all una)|tra|fra|durante
    - second[oi]|minut[oi]|ore|(un|mezz|d) ora|mezzora|giorn[oi]|settiman[ae]|weekend|mes[ei]
    - (lune|marte|mercole|giove|vener)d[iì]|sabato|domenica|mezzogiorno|mezzanotte|alba|tramonto
    - (ogni|questa|questo|di|la|al|nel) (mattina|mattino|pomeriggio|sera|notte)
    - (alle|dalle|verso le|per le) \d+|all una|per un (po$|attimo|momento)|ricordami|programma (il|la|le|l)|(col|con( il| un)?|a) timer
  unit:
    - per cento|percento|grad[oi]|%|°
  quantity:
    - volume|luminosità|temperatura|posizione|velocità|umidità
  timing:
    - (alle|le|tra|fra|per|verso|dalle) \d+
  condition:
    - se|quando|qualora|appena|mentre|finch[eé]|dopo|prima (di|che|del|della)|altrimenti
    - (nel|in) caso|a meno che|(una|ogni) volta che
  question:
    - ^(è|e|sono|era|erano) (ancora |gi[aà] )?(acces|spent|apert|chius|attiv|pront|\w+at)[oaie]
    - ^(hai|sta|stanno|funziona|ci sono)|vero$|o no
    - qual[ei]?|quant[oaie]|com (è|e)|^come|dove?|perch[eé]|chi|cosa|cos|^(a |di )?che
    - dimmi|dirmi|dicci|dire|dici|dica|sai|sapere|controlla|controllare|verifica|lo stato
    - (attualmente|al momento|ancora) (acces|spent|apert|chius)[oaie]$
  statement:
    - è|e (gi[aà] |ancora )?(acces|spent|apert|chius|pront)[oaie]|e (troppo|molto|buio)|c e
    - sono|era|erano|stat[oaie]|sta|stanno|sto|sembra|resta|rimane|qualcuno|io|lui|lei
    - (ho|abbiamo)(?! (bisogno|voglia))|hai|ha|hanno|avevo|piace|piacciono|fa (freddo|caldo)
    - si (accende|spegne|apre|chiude)|accendo|spengo|apro|chiudo|faccio|metto|alzo|abbasso|bevo
    - ^(il|la|le|l|i) ([\w@]+ ){1,4}(si|aumenta|sale|scende|parte|passa|aspira|funziona)
    - lascia|tieni|mantieni|gi[aà]|ieri|forse|sempre|spesso
    - attualmente|al momento
    - grazie (per|di)(?! favore)|^(mamma|pap[aà]|nonn[oa])
  impersonal:
    - (è|fa) (\w+ ){0,3}(buio|freddo|caldo)
  reference:
    - quell[oaie]|questo|lì|là|anche|pure|ancora|di nuovo|entramb[ei]|^(lo|la|le|li) \w+$
    - (accendi|spegni|apri|chiudi|alza|abbassa|metti|fal|\w+[aei]r)l[oaie]|ri(accendi|spegni)\w*
    - ^(e|ora|adesso|poi|pi[uù]|meno|un po)
  again:
    - ancora|di nuovo|un altra volta|da capo|dall inizio
  vague:
    - ingredienti
    - qualcosa|quell[oaie]|quest[oaie]|altr[oaie]|stess[oaie]|prossim[oa]|precedente|ultim[oa]
    - preferit[oaie]|canzon[ei]|bran[oi]|musica|gioco
  leaning:
    - (ri)?(accendi|spegni|apri|chiudi)l[oaie]( di nuovo| ancora)?$
    - (lo|la) stess[oa]|uguale|un altra volta|l altr[oa]|anche quell[oaie]$
  correction:
    - intendevo|volevo dire|(ho|avevo) (detto|chiesto)|sbagli\w+|errore|capito male
    - non (è |era )?(quell[oaie]|quest[oa]|lì)
  objection:
    - ^(no|ops|anzi|macch[eé]|non (il|la in|in|nel|nella))
  second_thought:
    - (oh|ah|ach|ay|åh|o) no
    - (oh |ah )?(scusa|scusami|pardon|aspetta|ops)
  halt:
    - stop|ferma|fermati|fermo|basta
  cancel:
    - non farlo|lascia (stare|perdere)|interrompi
  alternative:
    - altr[oaie](?! volta)|invece|piuttosto|al contrario
  agreement:
    - anche|pure|nessun errore|non (è )?sbagliato
  loose_correction:
    - errore
  device_words:
    - lampad[ae]|luc[ei]|lampadin[ae]|tapparell[ae]|tend[ae]|port[ae]|finestr[ae]|pres[ae]|ventilatore|cassa
    - tv|riscaldamento|termosifone|dispositivo|scena|colore|direzione|quell[oaie]
  addressee:
    - hai
  topicless:
    - ok|okay
    - il|lo|la|le|i|gli|l|un[oa]?|quest[oa]|è|era|io|mi|ti|ho|hai|che|di|del|della|in|nel|nella|tutto|volevo|fatto|detto|chiesto
  undo:
    - annulla( l ultim[oa] (azione|comando))?|torna indietro|rimetti com era
  everywhere:
    - tutt[oaie](?<!del tutto)|ovunque|dappertutto|ogni|inter[oa]|casa|appartamento
  here:
    - qui|qua|stanza
  places:
    - bagno|balcone|camera|cameretta|cantina|corridoio|cucina|garage|giardino|ingresso|lavanderia
    - mansarda|ripostiglio|sala|salone|salotto|scale|soffitta|soggiorno|studio|taverna|terrazz[oa]
    - ufficio|veranda|armadio|fuori|estern[oaie]|di (sopra|sotto)|degli ospiti|dei bambini
  adverbs:
    - \w{3,}mente|subito|davvero|proprio|meno|piuttosto|quasi|volte|anche|urgente
    - forte|sopra|sotto|dice|credo|penso
  intangible:
    - aiuto|tempo|vacanz[ae]|riposo|calma|pausa|pazienza|fortuna|soldi|sonno|spazio|ide[ae]
    - batteria|corrente|internet|medico|ambulanza|polizia|scacchi|carte
  manners:
    - per (favore|piacere|cortesia)|grazie|(mi )?(puoi|potresti)|per (me|noi)|adesso|pure|^(ok|ehi|dai|allora)
  articles:
    - il|lo|la|i|gli|le|l|un|uno|una|mio|mia|nostr[oa]
  auxiliaries:
    - che|sia|siano|tu[oa]
  linking:
    - di|d|del|della|al|alla|da
  title: none
  something:
    - qualcosa( di)?
  locative:
    - nel|nella|nello|nell|in(?! (pausa|funzione|modalit[aà]|muto|silenzioso|carica|su|gi[uù]))
  conjunction:
    - e|ed|poi
  first_person:
    - io|mi|me|mio|mia|miei|mie|(fam|dam|manda|metti|accendi|spegni)mi
  chance:
    - casual\w*|a caso|random|sorpre\w*|stupiscimi|qualsiasi|qualunque|scegli|a (tua )?scelta|vuoi tu|che vuoi
    - (altr[oa]|nuov[oa]) (colore|scena|effetto|atmosfera|stazione)|colore diverso|cambia(re)? (il )?colore(?!.* in )
    - qualcosa (d altro|di diverso|di nuovo)|qualcos altro
  wish:
    - qualcosa
  today:
    - oggi|odiern\w*|ieri|data|del giorno|quest[oa]? (giorno|settimana|mese|anno)|ora attuale
  calendar:
    - (lune|marte|mercole|giove|vener)d[ìi]|sabato|domenica
    - gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre
  circumstance:
    - a seconda|secondo (il|la|le|l)|in base|in funzione d\w*|adatt\w*|adegu\w*|appropriat\w*|ottimal\w*|necessario|meteo|al tempo|vento
  outright:
    - (ri)?accend\w*|spegn\w*|speng\w*|apri\w*|chiud\w*|alza\w*|abbass\w*|su$|giù|ritir\w*|estend\w*
    - avvi(a\w*)?|ferm(a\w*)?|stop|pausa?|riprend\w*|riproduc\w*|successiv\w*|prossim\w*|(dis)?attiv(a\w*)?|s?blocc(a\w*)?
  directions:
    - alza|abbass|aument|fort|pi[uù] bass\w*
  hesitation:
    - e+h+m*|uhm+|mm+|hm+|scusa
  secret:
    - password|parola d ordine|pin|codic[ei]|segret[oi]|token|chiave api|combinazione|iban|carta di credito
  plain:
    - per cento
    - (pi[uù]|meno) (bass[oaie]|scur[oaie]|buio|piano|debol[ei]|soffus[oaie]|fredd[oaie]|lent[oaie])
    - (disattiv|togli|spegn)\w* (il |la )?(modalit[aà] )?(muto|silenzios[oa])

durations:
  hours: ora ore oretta orette
  minutes: minuto minuti min minutino minutini
  seconds: secondo secondi sec
  quarter_hours: none
  after_number: none
  alone: none
  one: uno
  articles: un una
  half: mezzo mezza mezz
  quarter: quarto quarti
  one_and_a_half: none
  hundred: cento cent
  point: virgola
  and: e
  of: d di
  or: o oppure a volte x
  inner: altro altra altri altre
  unreadable: >-
    paio qualche pochi poche alcuni alcune po mille mila terzo terzi giorno giorni settimana
    settimane
  clock:
    - '(alle|dalle|le) # (ore|h)'
    - 'minut[oi] (alle|all|dopo le) (#|una)'
    - '(or[ae]|minut[oi]) meno (#|un)'
  said_hours: [un'ora, ore]
  said_minutes: [un minuto, minuti]
  said_seconds: [un secondo, secondi]

entrances:
  door: ['porta|porte|portoncino|apriporta|\w*serratura|\w*citofono|sblocca']
  gate: ['(apri)?cancell(o|i|etto|one)|portone|basculante|saracinesca|serranda|sbarra|autorimessa|box auto']
  opening: ['apri\w*|apertura']
  fitting: ['luce|luci|lampad(a|e|ina)|far(o|i|etto|etti)|illuminazione|\w*telecamera']
  appliance: ['pres(a|e)|stufa|riscaldamento|ventilatore|pompa|frigo\w*|congelatore']
  blind: ['tapparell(a|e)|tend(a|e)|persian(a|e)|venezian(a|e)|finestr(a|e)|avvolgibil(e|i)']
  conjunction: [e]

questions:
  opener:
    - (controlla|controllare|verifica|verificare|guarda|vedi) se
    - (dimmi|dicci|dirmi|mi dici|sai|sapere)( se)?
  asking:
    - ^c è
  idle: >-
    il lo la l i gli le un una mio mia miei mie nostro nostra in nel nella nello nell di del della
    dello dell ora adesso attualmente ancora dentro
  beyond:
    - era|erano|faceva|stat[aie]|è stato|ieri|oggi|stanotte|stamattina|stasera|scors[oa]|ultim[oa]|da quanto
    - sar[aà]|saranno|far[aà]|prossim[oa]|previsioni|media|massima|minima
    - perch[eé]|come mai|dovrei|conviene|meglio|abbastanza|troppo|normale
    - se|quando|appena|dopo|prima|avvisami|quanto tempo|quante volte
    - ^(devo|dobbiamo|bisogna)(?! (comprare|prendere))|buona idea
  due:
    - quando|quanto tempo
  manner:
    - come|com|quant[oaie]|chi|dove?|colore|luminosit[aà]
  which:
    - qual[ei]?|che|cosa
  several:
    - quali|qualche|qualcosa|tutt[oaie]
  hedge:
    - non (posso|so|riesco|ho accesso|sono sicur[oa])|mi dispiace|purtroppo|cronologia|storico|forse|probabilmente
    - ma|però|tuttavia|perch[eé]|quindi|dovresti|consiglio|già
  affirming:
    - s[iì]
  denying:
    - 'no'
  is_on:
    - acces[oaie]|in funzione
  is_off:
    - spent[oaie]
  is_open:
    - apert[oaie]
  is_closed:
    - chius[oaie](?! a chiave)
  is_locked:
    - a chiave|bloccat[oaie]
  is_unlocked:
    - sbloccat[oaie]
  light:
    - luc[ei]|lampad[ae]
  window:
    - finestr[ae]
  door:
    - port[ae]|porton[ei]|cancell[oi]|serratur[ae]
  cover:
    - tapparell[ae]|tend[ae]|persian[ae]|serrand[ae]
  appliance:
    - ventilator[ei]|interruttor[ei]|pres[ae]|valvol[ae]
  plain: >-
    suona suonando riproduzione riproducendo ascoltando stai canzone brano titolo musica chiama
    intitola artista cantante gruppo canta cantata altoparlante momento attuale gradi celsius cento
    sensore segna indica circa manca mancano restano minuto minuti secondo secondi ore timer lista
    vedo altre altri

reports:
  point: ','
  agree: Sì.
  disagree: No.
  value: '{name} segna {value}.'
  measured: '{name} misura {value}.'
  target: '{name} ha come obiettivo {value}.'
  one: '{name}: {state}.'
  some: '{state}: {names}.'
  all: È tutto {state}.
  all_of: '{things}: è tutto {state}.'
  light: luci
  window: finestre
  door: porte
  is_on: acceso
  is_off: spento
  is_open: aperto
  is_closed: chiuso
  is_locked: chiuso a chiave
  is_unlocked: sbloccato
  all_on: acceso
  all_off: spento
  all_open: aperto
  all_closed: chiuso
  all_locked: chiuso a chiave
  all_unlocked: sbloccato
  unavailable: '{name} non è disponibile.'
  unknown: '{name} al momento non dà alcun valore.'
  title: Stai ascoltando «{title}».
  title_by: Stai ascoltando «{title}» di {artist}.
  silence: Non c’è niente in riproduzione.
  items: '{name}: {names}.'
  no_items: Non c’è niente in {name}.
  listed: Sì, «{item}» è nella lista.
  not_listed: No, «{item}» non è nella lista.
  timer: 'Tempo rimanente del timer: {duration}.'
  named_timer: 'Tempo rimanente del timer «{name}»: {duration}.'
  timer_paused: È in pausa.
  no_timer: Non c’è nessun timer attivo.

requests:
  remember:
    - ricorda(ti)?|tieni a mente|(non dimenticare|memorizza|annota|segnati)(?= che)
  polite:
    - (puoi|potresti) (ricordare|ricordarti|memorizzare|annotare)(?= che)
  not_keeping:
    - ti ricordi|(non |mi )ricordo|ricordami
  keeping:
    - ricord\w+|memorizz\w+|annota(re|ti)?|segnati|salva|tieni a mente|non dimenticare|d['’]ora in (poi|avanti)|da (ora|adesso)
  filler:
    - per favore|anche|ehi|questo(?=:)
  everyone:
    - per (tutti|tutta la (famiglia|casa))
  that:
    - che
  no_fact:
    - di (?=\w+[aei]r(e|mi|l[oaie])\b)\w+|quando|dove (è|ho|sono|si)|chi|cosa|perché|qual[ei]|niente|quello|per (me|dopo)
  errand:
    - accendi|spegni|apri|chiudi|(^|(?<=[,.;!] )|(e|poi) )(alza|abbassa|metti|avvia|imposta) (il|la|le|l|un|una)|ricordami|quando dico|che or[ae]
  speaker:
    - io|noi|sono|abbiamo
  verb:
    - è|hanno|si chiama|si trova|piace|piacciono|odia|preferisce|abita|lavora|beve|mangia
  nickname:
    - '(con|per|quando dico) {nickname} (intendo|intendiamo|voglio dire)( dire)? {name}'
    - '(chiamo|chiamiamo) {name} {nickname}'
    - '{nickname} (significa|vuol dire) {name}'
  instruction:
    - ^(d['’]ora in (poi|avanti),? |da (ora|adesso),? )?(rispondi(mi)?|parla(mi)?|chiamami|dammi del|saluta(mi)?|chiedi(mi)?|sii)
    - ^non (mi )?(rispondere|parlare|chiamar(e|mi)|dire|chiedere|usare)|devi(?= \w+[aei]r(e|mi)\b| sempre| mai)|dovresti
  here:
    - qui dentro|in questa (stanza|camera)|qua|qui(?=\W*$)|^qui
  pronoun:
    - lui|lei(?= (è|ha|non|si|abita|ama)\b)|loro|quell[oa]|lì
  state:
    - (è|sono|era) (ora |ancora |adesso )?(acces|spent|apert|chius|s?bloccat)[oaie]|\d[\d.,]{0,9} ?(gradi|per cento)
  habit:
    - sempre|di solito|ogni|deve|devono|quando|di notte|piace|preferisc[eo]|\d+ anni
  agreement:
    - sì|si|certo|certamente|va bene|d['’]accordo|fallo|procedi|confermo|esatto
  beside_answer:
    - per favore|grazie|pure|tutto|entrambi
  forget_about:
    - dimentica(re|ti)?
  refusal:
    - non|niente|aspetta|annulla|tieni|però|soltanto|tranne|eccetto|(?<=sì )ma|(?<=sì, )ma
  forget_that:
    - ^(per favore,? )?dimentica(ti)? che(?= \w)
  not_forgetting:
    - non (ti |l[oaie] )?(dimentic|cancell|elimin)ar\w+
  forget:
    - dimentic\w+|cancell\w+|elimina(re|l[oaie])?|rimuovi

follow_ups:
  opener:
    - e|ed
  also:
    - anche|pure|(lo )?stesso|(la )?stessa cosa|uguale
  idle:
    - e|ed|ora|adesso|poi|ok
  glue:
    - in|nel|nell[aoe]?|per|con|del|dell[aoe]?|il|lo|la|le|i|gli|l|mi[ao]
  do:
    - fai|fallo
  article: [la, il, le]
  pronoun:
    - l[oaie]
  demonstrative:
    - quell[oaie]|questo
  plural:
    - l[ie]|quell[ie]
  attached:
    - l[oaie]
  again:
    - di nuovo|nuovamente
  switch_on:
    - (ri)?accend(i|ere?)
  switch_off:
    - (ri)?spegn(i|ere?)
  open:
    - (ri)?apr(i|ire?)
  close:
    - (ri)?chiud(i|ere?)
  degree:
    - ancora|un (po|pochino)
  more:
    - ancora un (po|pochino)( di pi[uù])?|(ancora |un (po|pochino) )?(di )?pi[uù]|un altro po
  less:
    - (un (po|pochino) )?(di )?meno

secrets:
  passwords:
    - parola (d['’]ordine|segreta)|chiave (del |di |della )?(wi-?fi|rete|accesso|api)
    - parola (chiave|di sicurezza)|frase (segreta|di recupero)|risposta (segreta|di sicurezza)
  codes:
    - codic[ei]|combinazione|credenziali
  harmless:
    - codice (postale|di avviamento postale|(di |d['’])?errore|sconto|a barre|colore|qr)|gestore (di|delle) password|dal (19|20)\d\d
    - \w+ (cifre|caratteri)|codice (fiscale|cliente|della strada)
  is:
    - è|sono|sarà
    - e['’]|era
  is_last: none
  before_value:
    - (cambia|imposta|metti)\w{0,2} [^.!?]{1,60} (in|a|con|su)
  articles:
    - la|il
  elsewhere:
    - nel|nell[ao]?|sul|sull[ao]?|sotto|dietro|accanto|scritta|salvata|non|troppo|sbagliata|scaduta|cambiata|segreta|dimenticata
    - dentro|sopra|vicino|solo|mai|scritto|salvato|cambiato|scaduto|sbagliato|segreto|attaccat[oa]
    - \w{3,12}[aiu]t[oa](?= (in|nel\w{0,2}|sul\w{0,2}|sotto) )
  whose:
    - per(?= (il|la|lo|gli|le|i|l)\b)
  unlocking:
    - apr(e|i|ire)|sblocc\w+|disinser\w+|disattiv\w+|allarme|cassaforte
  with:
    - con|usando
  other_digits: none
  long_numbers:
    - (due|tre|quattro|cinque|sei|sette|otto|nove)?(cento|mila|mille(?!nn))\w{3,30}
  becomes: none
  meanwhile:
    - ora|adesso|ancora|sempre|anche|molto
  describing:
    - (lo|la) stess[oa]|uguale|divers[oa]|nuov[oa]|vecchi[oa]|facile|difficile|sicur[oa]|debole|lung[oa]|cort[oa]|valid[oa]
  ordinary:
    - lent[oa]|veloce|buon[oa]|ottim[oa]|pessim[oa]|scars[oa]|rott[oa]|guast[oa]|spent[oa]|acces[oa]|apert[oa]|chius[oa]|attiv[oa]|protett[oa]|gratis|gratuit[oa]|liber[oa]|assente|giù
    - vuot[oa]|pien[oa]|grande|piccol[oa]|pesante|dur[oa]|digitale|elettronic[oa]|nostr[oa]|ner[oa]|bianc[oa]|grigi[oa]|verde|giall[oa]|ross[oa]
    - \w{3,}([aiu]t[oa]|abile|ibile|issim[oa])
  keys:
    - chiave
  locks:
    - cassaforte|lucchetto|serratura|cassett(a|ina) (delle |porta ?)?chiavi|tastierino
    - controllo genitori|blocco (schermo|bambini)
  guarded:
    - allarme|antifurto|porta|portone|cancello|garage|armadietto|valigia|telefono|cellulare|bancomat|carta
  networks:
    - rete|modem
  logins:
    - accesso|portatile
    - rete (degli )?ospiti
  entering:
    - digita(re)?|inseri(sci|re)|premi|componi|entra(re)?|accedere|accedi
  other_facts:
    - chiama|nome|modello|serie|numero di (telefono|cellulare|conto)|anno
    - cost(a|at[oa]|o)|prezzo|affitto|compr\w+|costruit[oa]|installat[oa]|pesa|indirizzo|stanza
  roughly:
    - alle|dal|del|nel|fino|circa
  and:
    - e|ma
    - poi
  towards:
    - al|alla|per

extraction:
  negation:
    - non|niente|nulla|nessun[oa]?|neanche|nemmeno|senza
  limit:
    - soltanto|solo(?= (il|lo|le|di|quando|se)\b)|tranne|eccetto|raramente|a volte|qualche volta|una volta
  doubt:
    - forse|magari|probabilmente|pare che|sembra|sarebbe|potrebbe|se (io|fossi|fosse|avessi)|a meno che
    - credo (che|di)|penso|suppongo|spero|ho (sentito|letto|sognato)|immagina|supponiamo|(per|ad) esempio
    - dice (che|di)|dicono|ha detto|sostiene|secondo (me|lui|lei)|scherz(o|avo)
  pasted:
    - traduci|riassumi|riscrivi|correggi|gioco di ruolo|(questo|questa|seguente) (testo|e-?mail|mail|messaggio|articolo)
  question:
    - chi|cosa|che (cosa|ore|ora|tempo)|dov['’]è|dove (è|sono|si|ho)|come (si|mai|sta)|perché|qual[ei]?|quant[oaie]|puoi|dimmi
  aside:
    - sì|certo|a proposito|in realtà|scusa|per favore|grazie
  change:
    - in realtà|adesso|ormai|più|invece|anzi|sbagliato|intendevo|trasferit[oaie]|cambiat[oaie]|nuov[oaie]
  person:
    - lui|lei(?= (è|ha|non|si|abita|ama)\b)|loro
  thing:
    - esso|ciò
  first_person:
    - io|sono|mio|miei|mie|noi|nostr[oaie]
  determiner: none
  naming:
    - chiam(a|o|ano|at[oa])|nome
  until:
    - fino al?
  no_end:
    - dal \d\d?|ogni|tutti i|sempre|di solito|ero|aveva|prossim[oa]|scors[oa]|settiman[ae]|(\w+dì|sabato|domenica)(?= fino)
  tomorrow:
    - domani
  weekdays:
    - luned[iì]
    - marted[iì]
    - mercoled[iì]
    - gioved[iì]
    - venerd[iì]
    - sabato
    - domenica
  months:
    - gennaio
    - febbraio
    - marzo
    - aprile
    - maggio
    - giugno
    - luglio
    - agosto
    - settembre
    - ottobre
    - novembre
    - dicembre

search:
  pairs: [che ora, che ore]
  stop: >-
    a ai al alla anche c che chi ci come con cosa da dal dei del della delle devo di dove e era gli
    ha hai hanno ho i il in io l la le lei lo loro lui ma mi mia mie miei mio molto ne nel nella noi
    non nostra nostro o per perché più puoi può qual quale quando quanto quello questa questo se si
    sono su sua sul suo ti tu tua tuo tutto un una uno è
  chat: sì no grazie mille favore prego ciao buongiorno buonasera buonanotte bene certo perfetto
  weak: chiama nome ora ore tempo oggi domani giorno sempre nuovo fare dire dimmi sapere va accendi spegni

question:
  opening: che come dimmi può
  anywhere: chi cosa dove dov quando quale qual quali quanto quanti quanta quante

talk:
  offer:
    - altro|altr[ae] (cosa|domand[ae]|richiest[ae])|(come|cosa) (ti |la )?posso|è tutto
  offer_words: >-
    aiutare aiutarla aiutarti aiutarvi aiuto altra altre altro ancora bisogno c che come con cos
    cosa cui d desidera desideri di domanda domande e esserti esserle fare faccia ha hai in io la le
    lei occorre oggi per possa posso qualche qualcos qualcosa richiesta richieste serve te ti tutto
    utile vorresti vuoi vuole è
  declining: >-
    no niente nient nulla altro grazie mille è tutto basta così va bene a posto per ora adesso ok sì
    si favore
  pleasantries: >-
    fatto ecco ok certo certamente subito volentieri successo problema capito accordo richiesto
    gentile
  wishes:
    - goditi|buona (notte|serata|giornata|visione)|buon (appetito|divertimento)|dormi bene
    - sogni d oro|fammi sapere|se (hai bisogno|ti serve)|bentornat[oaie]
  telling:
    - stori[ae]|favol[ae]|fiab[ae]|barzellett[ae]|poesi[ae]|haiku|indovinell[oi]|quiz|ninna nanna
    - complimento|saluto|riassunto
    - racconta(mi|ci|re)?|dì|leggi(mi|ci)?|recita(mi)?|spiega(mi|ci)?|descrivi(mi)?|traduci
    - canta(mi|ci)?|scrivi(mi)?|rispondi|saluta(mi)?|consiglia(mi)?|augura(mi|ci)
    - lancia (una moneta|un dado)

duplicates:
  idle: il lo la l i gli le nostro nostra
  same: none
  fronted: in ogni

answers:
  who: chi
  indefinite: un uno una
  where: dove dov
  place: in nel nello nella nell nei su sul sulla sullo sotto dietro da dal dalla dai a al alla accanto dentro sopra fuori
  when: quando
  time: ogni mattina mezzogiorno sera notte
  idle: ricordi sai dimmi trova trovano sta messo tengo teniamo
  months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
  date: '{day} {month} {year}'

replies:
  done: Fatto.
  playing: Riproduco {title}.
  failed: 'Non ha funzionato: {names}.'
  silent: 'Ancora nessuna risposta da: {names}.'
  sent: 'Comando inviato a: {names}.'
  unavailable: 'Non raggiungibile: {names}.'
  llm_down: Al momento non raggiungo il modello linguistico e non ho ancora imparato questa
    frase.
  llm_failed: Il modello linguistico ha segnalato un errore.
  unsure: Si è interrotto a metà. Controlla se ha funzionato.
  needs_approval: Posso farlo solo dopo l'approvazione di un amministratore.
  undone: Annullato.
  cannot_undo: Non posso annullarlo.
  understood: Ho capito.
  left_alone: Va bene, non faccio nulla.
  no_longer: Non è più possibile, quindi non ho fatto nulla.
  set_aside: Ho sospeso quel comando.
  taught_set_aside: Ho sospeso quella frase insegnata. Insegnamela di nuovo per riattivarla.
  taught_stays: Quella frase mi è stata insegnata, quindi la tengo.
  was_set_aside: Dopo la correzione avevo sospeso questo comando.
  remembered: Lo ricorderò.
  remembered_for_all: Lo ricorderò per tutta la casa.
  held: Annotato. Varrà una volta approvato.
  paused: L'apprendimento è in pausa, quindi non lo salvo.
  no_secrets: Non salvo password né codici.
  was_told: 'In data {date} mi è stato detto: {names}.'
  told_before: 'Prima, in data {date}: {names}.'
  ask_to_forget: 'Devo dimenticare questo per sempre: {names}?'
  other_claims: 'altri ricordi: {names}'
  messages: 'messaggi: {names}'
  forgotten: L'ho dimenticato.
  not_forgotten: Va bene, non dimentico niente.
  nothing_to_forget: Non ho trovato niente di simile da dimenticare.
  forget_needs_admin: Solo un amministratore può farmelo dimenticare.
  learned_commands: 'comandi imparati: {names}'
  note_lines: 'righe nelle tue note: {names}'
  still_known: 'Questo lo so ancora: {names}.'
  stays_private: 'La versione privata resta a {names}.'
  timer: timer
  named_timer: timer {name}
  timer_started: '{timer} di {duration}.'
  timer_extended: '{timer} prolungato di {duration}.'
  timer_shortened: '{timer} ridotto di {duration}.'
  timer_cancelled: '{timer} annullato.'
  timers_cancelled: Timer annullati.
  timer_paused: '{timer} in pausa.'
  timer_resumed: '{timer} ripreso.'
  no_timers_here: Questo dispositivo non ha timer.
  no_timer: Nessun timer è attivo.
  no_such_timer: Non trovo un timer corrispondente.
  several_timers: Ci sono più timer. Dimmi quale intendi.
  no_time: Non posso impostare un timer con questa durata.
  too_little_left: Il timer ha ancora solo {duration}.
  list: lista
  named_list: lista {name}
  is_on_list: Ho aggiunto {names} alla {list}.
  are_on_list: Ho aggiunto {names} alla {list}.
  off_list: Ho tolto {names} dalla {list}.
  ticked_off: Ho spuntato {names} dalla {list}.
  not_on_list: Non trovo {names} nella {list}.

showing:
  forms:
    - ((puoi|potresti) )?{verb} {what} (come|con il nome( di)?) {phrase}
    - '{verb}lo( {what})? come {phrase}'
  remember:
    - ricorda(ti|re)?|memorizza(re)?
  save:
    - salva(re)?
  this:
    - questo|così|ciò
  lights:
    - luc[ei]|lampade|illuminazione|tapparelle|tende|scena|atmosfera
  locative:
    - in|nel(l[ao]?)?|del(l[ao]?)?|per( il| la)?
  beside:
    - (in|di) questa stanza|qui|ora|adesso|l[ae]?|il|quest[ae]?|attual[ei]|stato|impostazion[ei]|e
  no_phrase:
    - sempre|al solito|fatto|importante|se .+
    - ((una?|mi[oa]) )?(nota|promemoria|attività|appuntamento|contatto|bozza|file|preferit[oai]|playlist)( .+)?

shown:
  kept: 'Salvato come «{phrase}» per tutta la casa. {room}: {names}.'
  replaced: Sostituisce ciò che la frase faceva prima.
  left_out: 'Ho tralasciato questo perché non ne conosco lo stato: {names}.'
  many_lights: 'luci: {count}'
  many_blinds: 'tapparelle: {count}'
  no_room: 'Devo sapere la stanza. Per esempio: ricorda le luci in cucina come {phrase}.'
  nothing: '{room}: non trovo luci o tapparelle da salvare.'
  taken: «{phrase}» significa già altro, quindi non ho salvato nulla. Scegli altre parole.
  unusable: Non posso usare queste parole come frase. Scegline altre.

proposals:
  ask: Devo {steps}?
  switch_on: accendere {what}
  switch_off: spegnere {what}
  open: aprire {what}
  close: chiudere {what}
  percent: impostare {what} al {value} per cento
  position: portare {what} al {value} per cento di apertura
  volume: impostare il volume di {what} al {value} per cento
  degrees: impostare {what} a {value} gradi
  colour: impostare {what} su {value}
  brighter: aumentare la luminosità per {what}
  darker: ridurre la luminosità per {what}
  louder: alzare il volume di {what}
  quieter: abbassare il volume di {what}
  warmer: alzare la temperatura di {what}
  cooler: abbassare la temperatura di {what}
  mute: disattivare l'audio di {what}
  unmute: riattivare l'audio di {what}
  pause: mettere in pausa {what}
  resume: riprendere la riproduzione su {what}
  next: passare al brano successivo su {what}
  previous: tornare al brano precedente su {what}
  activate: attivare {what}
  start: avviare {what}
  dock: rimandare {what} alla base
  play: riprodurre {value} su {what}
  add_item: aggiungere {value} alla {what}
  remove_item: togliere {value} dalla {what}
  tick_item: spuntare {value} dalla {what}
  start_timer: impostare un {what} di {value}
  cancel_timer: annullare il {what}
  room_lights: le luci della stanza {room}
  all_lights: tutte le luci

notes:
  title: Cosa sa EVE
  nothing: Ancora nulla di duraturo, a parte le tue righe.
  instruction: Istruzioni
  preference: Preferenze
  fact: Fatti
  more: E altri {count}. L'azione `eve_assist.list_claims` li mostra tutti.
  day: Novità del {day}
  unconfirmed: non confermato
  disputed: contestato
  open_ends: il lo la gli le un una di del della dal da con per e o nel nella
  unticked: ancora da fare
  ticked: fatto
  counted: none

diary:
  scheduled: sogno
  manual: sogno su richiesta
  backfill: recupero
  rolled_back: Annullato.
  nothing: Niente.
  more: E altri {count}.
  light: Sonno leggero
  light_did: 'ha cercato i doppioni. Segnali raccolti: {signals}.'
  merged: '«{text}» è stato ripetuto con altre parole. Doppioni uniti: {count}.'
  rem: REM
  rem_did: ha cercato ciò che ricorre.
  theme: '«{word}». Affermazioni: {claims}, giorni: {days}.'
  pattern: «{text}» viene chiesto {when}, finora {times} volte.
  hour: verso le {hour}:00
  weekdays: [il lunedì, il martedì, il mercoledì, il giovedì, il venerdì, il sabato, la domenica]
  deep: Sonno profondo
  deep_did: ha valutato i candidati.
  promoted: '«{text}» accolto con {score:.2f}. Richiami: {recalls}, domande diverse: {queries},
    giorni: {days}.'
  waiting: '«{text}» attende con {score:.2f}: {why}.'
  faded: «{text}» scartato, perché nessuno ci è tornato.
  lacks:
    score: il punteggio è troppo basso
    recalls: troppo pochi richiami
    queries: troppo poche domande diverse
    approval: deve approvarlo una persona
    disputed: è contestato
    expired: non è più valido
    limit: il limite della notte era raggiunto
    changed: nel frattempo è cambiato
  commands: Comandi
  commands_did: 'sono stati confrontati con la casa. Controllati: {checked}.'
  stale: Piano per «{text}» scartato, perché il suo obiettivo non c'è più.
  unsettled: '«{text}» è andato al modello linguistico. Volte: {times}. {call} lo risolverebbe.'
  notes: Note
  notes_did: hanno dato questi candidati.

# The format is described in docs/languages.md.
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
  - (alle|dalle|verso le|per le) \d+|all una|per un (po$|attimo|momento)|ricordami|programma (il|la|le|l)|timer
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
statement:
  - è|e (gi[aà] |ancora )?(acces|spent|apert|chius|pront)[oaie]|e (troppo|molto|buio)|c e
  - sono|era|erano|stat[oaie]|sta|stanno|sto|sembra|resta|rimane|qualcuno|io|lui|lei
  - (ho|abbiamo)(?! (bisogno|voglia))|hai|ha|hanno|avevo|piace|piacciono|fa (freddo|caldo)
  - si (accende|spegne|apre|chiude)|accendo|spengo|apro|chiudo|faccio|metto|alzo|abbasso|bevo
  - ^(il|la|le|l|i) ([\w@]+ ){1,4}(si|aumenta|sale|scende|parte|passa|aspira|funziona)
  - lascia|tieni|mantieni|gi[aà]|ieri|forse|sempre|spesso
reference:
  - quell[oaie]|questo|lì|là|anche|pure|ancora|di nuovo|entramb[ei]|^(lo|la|le|li) \w+$
  - (accendi|spegni|apri|chiudi|alza|abbassa|metti|fal|\w+[aei]r)l[oaie]|ri(accendi|spegni)\w*
  - ^(e|ora|adesso|poi|pi[uù]|meno|un po)
again:
  - ancora|di nuovo|un altra volta|da capo|dall inizio
vague:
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
locative:
  - nel|nella|nello|nell|in(?! (pausa|funzione|modalit[aà]|muto|silenzioso|carica|su|gi[uù]))
conjunction:
  - e|ed|poi
secret:
  - password|parola d ordine|pin|codic[ei]|segret[oi]|token|chiave api|combinazione|iban|carta di credito
plain:
  - per cento
joints: []
kept_endings: [ato, ata, ati, ate, ito, ita, uto, uta, tore, tori, trice, ando, endo, ava, eva, ò,
  issimo, issima]

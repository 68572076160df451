# The format is described in docs/development/languages.md.
grammar:
  verb_second: false
  compounds: false
  capital_nouns: false
  joints: [s]
  kept_endings: [ado, ada, ados, adas, ido, ida, idos, idas, dor, dora, dores, doras, ndo, ei, ou, eu,
    iu, ava, aram, aste, íssimo, íssima]
  long_vowels: false
  loose_accents: true
  same_words:
    - (.*g)ue > \1a
    - (?:fazer|faça) > faz
    - (?:pôr|ponha) > põe
    - (?:subir|suba) > sobe
    - abra > abre
    - (\w{3})ar > \1a
    - (\w{3})[ei]r > \1e
  separable: none
  name_forms: none
  plural_forms: none
  color_forms:
    - (azu)is > \1l
  links: [de, do, da, dos, das]
  politeness:
    - "[você] (poderia|podia|pode)"
    - (por gentileza|faz favor|para mim)

commands:
  harmless:
    - n[aã]o (se |consigo |estou a |estou )?(vejo|vê|ver|vendo|ouço|oiço|ouve|ouvir|ouvindo|escuto)( nada)?
    - n[aã]o (incomodar|perturbe|perturbar)|n[aã]o obrigad[oa]|bom dia|boa (tarde|noite)
    - se (faz favor|puder|puderes|poss[ií]vel$)|(é|est[aá] na) hora d[eo]|segundo (andar|piso)|luz do dia
  request:
    - podes?|podias?|poderias?|podemos|consegues?|d[aá] (para|pra)|importas te|tem como
  negation:
    - n[aã]o|nunca|jamais|nada|nem|nenhuma?|tampouco|evit[ae]|proibido
  exception:
    - excep?to|exce[cç][aã]o|salvo|tirando|mas|por[eé]m|sem|em vez d[eoa]|ao inv[eé]s|no lugar d[eoa]
    - o resto|[oa]s (outr[oa]s|restantes|demais)|(?<!pouco )menos ([oa]s?|n[oa])|(tudo|tod[oa]s?) .*menos
  delay:
    - tarde|logo|amanh[aã]|daqui (a|uns|umas|\d+)|em breve|diariamente|durante|dentro de (um|uma|\d+)
    - segundos?|minutos?|horas?|dias?|semanas?|m[eê]s|meses|\d+ (h|min)|por um (tempo|momento|instante)
    - feiras?|s[aá]bados?|domingos?|(na|à|toda) (segunda|terça|quarta|quinta|sexta)$
    - manh[aã]s?|madrugada|(à|a|de|esta|essa|toda|meia|as) noites?|amanhecer|anoitecer|(p[oô]r|nascer) do sol
    - às \d+|à uma|as \d+($| (e|da|em ponto))|lembr[ae]|agend[ae]|program[ae] [oa]s?|com (o |um )?(temporizador|timer)
  unit:
    - por cento|porcento|graus?|%|°
  quantity:
    - volume|brilho|temperatura|posição|velocidade|h?umidade
  timing:
    - (às|as|em|daqui a|por|até|pelas) \d+
  condition:
    - se|quando|enquanto|caso|depois|antes|ap[oó]s|sen[aã]o|conforme
    - (assim|sempre|at[eé]|desde|a menos|vez) que|ao (chegar|sair|entrar|voltar|acordar)
  question:
    - ^(est[aá]|est[aã]o|t[aá]|estava|ficou|continua) (\w+[ai]d[oa]s?|aces[oa]s?|abert[oa]s?|\w+ndo|pront[oa])
    - ^(tem|h[aá]) alguma?|^(deixei|funciona)|ser[aá] que(?! (voc[eê] |tu )?(pod|consegu|d[aá] )\w*)|né$
    - qual|quais|quant[oa]s?|(?<!tem )como(?! antes)|onde|quem|cad[eê]|porqu[eê]|^(o |a |em |de |por )?que (?!tal)\w+
    - diz|diga|dizer|me fala|sabes?|saber|verifi(ca|que|car)|confer[ea]|confira|estado|status
    - (atualmente|actualmente|ainda) (ligad|desligad|aces|apagad|abert|fechad)[oa]s?$
  statement:
    - está|est[aã]o|t[aá]|esta (\w+[ai]d[oa]|aces[oa]|abert[oa]|\w+ndo|muito|pront[oa]|escuro)
    - é|s[aã]o|era|estavam?|foi|foram|h[aá]|fica|continua|parece|algu[eé]m|estou|estamos|t[oô]
    - tenho(?! vontade)|temos|tem(?! (como|que|de))|vou|gosto|adoro|^(el[ea]s?)
    - eu (?!(quero|queria|gostaria|preciso|adoraria)\b)\w+|\w{3,}(ei|ou|aram|eram|aste)
    - acendi|acendeu|abriu?|subiu?|fiz|fez|pus|mant[eé]m|mantenha|j[aá](?!$)|ontem|talvez|sempre
    - ^([oa]s?|meu|minha) ([\w@]+ ){1,4}(liga|desliga|acende|apaga|abre|fecha|aumenta|aspira)m?
    - deix[ae] .*(ligad|apagad|aces|abert|fechad)[oa]s?
    - atualmente|actualmente
    - obrigad[oa] (por|pel[oa])(?! favor)|^(mãe|pai|av[oóô])
  impersonal:
    - (est[aá]|t[aá]|faz) (\w+ ){0,3}(escuro|claro|frio|quente|calor)( de novo| outra vez)?
  reference:
    - isso|isto|aquilo|el[ea]s?|ess[ea]s?|aquel[ea]s?|l[oa]s?|a[ií]|ali|l[aá]|tamb[eé]m|amb[oa]s
    - de novo|outra vez|novamente|de volta|[oa]s?$|^(e|agora|ent[aã]o|mais|menos|um pouco)
  again:
    - de novo|outra vez|novamente|mais uma vez|desde o in[ií]cio
  vague:
    - ingredientes
    - algo|alguma|coisas?|isso|isto|aquilo|outr[oa]s?|mesm[oa]s?|pr[oó]xim[oa]|anterior
    - favorit[oa]s?|[uú]ltim[oa]|can[cç][aã]o|m[uú]sicas?|jogo
  leaning:
    - (el[ea]s?|isso|[oa]s?) (de novo|outra vez|novamente|tamb[eé]m)|^\w+ (el[ea]s?|l?[oa]s?)$
    - o mesmo|mesma coisa|igual|mais uma vez|(a outra|o outro)
  correction:
    - (quis|queria|quero) dizer|eu (disse|falei|pedi)|errad[oa]s?|errou|erro|engano|enganaste
    - (entendeu|percebeste) mal|(ess[ea]|isso|a[ií]) n[aã]o$|n[aã]o (é|era|foi) (ess[ea]|isso|o que)
  objection:
    # A bare "não" before a verb is a negation.
    - ^(n[aã]o$|n[aã]o n[aã]o|ops|opa|ups|na verdade|n[aã]o (n[oa]|[oa] d[oa]))
  second_thought:
    - (oh|ah|ach|ay|åh|o) n[aã]o
    - (ah |oh )?(desculp[ae]|perd[aã]o|esper[ae]|ops|opa|ups|na verdade)
  halt:
    - stop|p[aá]ra$|pare|chega
  cancel:
    - cancel[ae]|cancelar|n[aã]o fa[cç]as? isso
  alternative:
    - outr[oa]s?(?! vez)|em vez disso|ao contr[aá]rio
  agreement:
    - tamb[eé]m|nenhum erro|(nada|n[aã]o est[aá]) errado
  loose_correction:
    - quero dizer|erro|engano
  device_words:
    - l[aâ]mpadas?|luz(es)?|candeeiros?|abajur|estores?|persianas?|cortinas?|portas?|janelas?|tomadas?|ventilador
    - ventoinha|coluna|tv|aquecimento|aparelho|dispositivo|cena|cor
  addressee:
    - tu|voc[eê]|\w+[aei]ste|ligou|acendeu|apagou
  topicless:
    - ok|okay
    - o|a|os|as|uma?|isso|isto|ess[ea]|est[eaá]|é|era|foi|eu|me|te|tu|voc[eê]|que|de|d[oa]|em|n[oa]|queria|pedi|entendeu
  undo:
    - (desfaz|desfa[cç]a|desfazer|anula|anular|reverte)( isso)?|volta atr[aá]s
  everywhere:
    - tudo|tod[oa]s?|cada|inteir[oa]|casa(?! de banho)|apartamento
  here:
    - aqui|c[aá]|divis[aã]o|c[oô]modo|(n|d)?es[st][ea] (quarto|sala|ambiente)
  places:
    - banheiro|casa de banho|cave|corredor|cozinha|despensa|entrada|escadas?|escrit[oó]rio|garagem
    - jardim|lavand[ae]ria|oficina|por[aã]o|quintal|sacada|s[oó]t[aã]o|terra[cç]o|varanda|hall|arm[aá]rio
    - (?<!es[st][ea] )(quarto|sala)|(l[aá]|de) fora|exterior|(de|em) (cima|baixo)$|embaixo
    - de (h[oó]spedes|jantar)|das crianças
  adverbs:
    - \w{3,}mente|urgente|rápido|depressa|logo|menos|quase|primeiro|vezes|também
    - alto|baixinho|em (cima|baixo)|diz|acho
  intangible:
    - ajuda|tempo|férias|descanso|calma|pausa|paciência|sorte|dinheiro|sono|espaço|ideias?
    - bateria|energia|internet|médico|ambulância|polícia|xadrez|cartas
  manners:
    - por favor|se faz favor|obrigad[oa]|(você )?(podes|pode|podia|poderia)|para (mim|nós)|agora|^(ok|olha|ei|então)
  articles:
    - o|os|as|um|uma|meu|minha|noss[oa]
  auxiliaries:
    - que|fique|fiquem|teu|tua|seu|sua
  linking:
    - de|do|da|dos|das
  title: none
  something:
    - (algo|alguma coisa)( de)?
  locative:
    - n[oa]s?(?! (m[aá]ximo|m[ií]nimo|metade|mudo|modo|silencioso))
  conjunction:
    - e
  first_person:
    - eu|me|mim|meus?|minhas?|comigo|estou|vou
  chance:
    - aleat[óo]ri\w*|acaso|à sorte|surpre\w*|qualquer|escolh\w*|quiser\w*
    - (outr[oa]|nov[oa]) (cor|cena|efeito|ambiente|estação)|cor diferente|(mud|troc|troqu)\w* (de|a) cor(?!.* para )
    - (algo|coisa) (diferente|nov[oa])|outra coisa
  wish:
    - algo|alguma coisa
  today:
    - hoje|ontem|data|do dia|[nd]?est[ea] (dia|semana|mês|ano)|hora atual
  calendar:
    - segunda|terça|quarta|quinta|sexta|sábado|domingo
    - janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  circumstance:
    - conforme|consoante|de acordo|dependendo|em função|com base|adapt\w*|adequad\w*|apropriad\w*|ideal|necessário|a?o tempo|vento
  outright:
    - (des)?lig\w*|acend\w*|apag\w*|abr[aei]\w*|fech\w*|s[ou]b[aei]|subir|levant\w*|a?baix([ae]\w*)?|des[cç]\w*|recolh\w*|estend\w*
    - inici\w*|^par[ae]|parar|paus\w*|retom\w*|continu\w*|to(c|qu)[ae]\w*|próxim\w*|(des)?ativ\w*|(des)?tran(c|qu)\w*
  directions:
    - aument|diminu|a?baix|fort|mais (baix|frac)\w*
  hesitation:
    - h?ã+h*n?|ahn+|e+h+m*|hum+|hm+|desculpa
  secret:
    - senhas?|palavras? (passe|chave)|password|pin|c[oó]digos?|segredos?|token|chave (de |da )?api
    - combina[cç][aã]o|iban|cpf|cart[aã]o de cr[eé]dito
  plain:
    - por cento
    - (mais|menos) (baix(inh)?[oa]s?|escur[oa]s?|frac[oa]s?|suaves?|fri[oa]s?|lent[oa]s?|devagar)
    - (desativ|deslig|tir)\w+ (o |do )?(modo )?(mudo|silencioso)

durations:
  hours: hora horas horinha horinhas
  minutes: minuto minutos min minutinho minutinhos
  seconds: segundo segundos seg
  quarter_hours: none
  after_number: none
  alone: none
  one: none
  articles: um uma outro outra
  half: meio meia
  quarter: quarto quartos
  one_and_a_half: none
  hundred: cem cento centos
  point: vírgula
  and: e
  of: de
  or: ou a até vezes x
  inner: mais outro outra
  unreadable: >-
    par poucos poucas alguns algumas vários pouco tal mil duzentos trezentos quinhentos terço terços
    dia dias semana semanas
  clock:
    - '(às|as|à|das|pelas|são|é) (#|uma) (horas?|h)'
    - '(horas?|h)( #| e meia| e #)? da (manhã|tarde|noite|madrugada)'
    - 'minutos? para (as|a) (#|uma)'
    - '(horas?|minutos?) menos (#|uma?)'
  said_hours: [uma hora, horas]
  said_minutes: [um minuto, minutos]
  said_seconds: [um segundo, segundos]

entrances:
  door: ['portas?|fechadura|trinco|interfone|porteiro|destrancar']
  gate: ['garage(m|ns)|portão|portões|cancelas?']
  opening: [abrir|abre|abertura]
  fitting: ['luz|luzes|lâmpadas?|candeeiros?|iluminação|câm(a|e)ras?']
  appliance: ['tomadas?|aquecedor|aquecimento|ventoinha|frigorífico|geladeira|carregador']
  blind: ['persianas?|estores?|cortin(as?|ados?)|toldos?|janelas?']
  conjunction: [e]

questions:
  opener:
    - (verifica|verifique|verificar|confere|confira|v[eê]|veja|ver) se
    - (diz me|diga me|me diz|me diga|me fala|dizer|sabes?|saber)( se)?
  asking:
    - ^(h[aá]|falta|faltam)
  idle: >-
    o a os as um uma meu minha meus minhas nosso nossa em no na nos nas de do da agora atualmente
    ainda dentro
  beyond:
    - estavam?|esteve|estiveram|fazia|fez|havia|era|foi|ontem|hoje|[uú]ltim[oa]|passad[oa]|desde|esta (manhã|tarde|noite)
    - estar[aá]|estarão|far[aá]|vai|vão|pr[oó]xim[oa]|previs[aã]o|m[eé]dia|m[aá]xima|m[ií]nima
    - por ?qu[eê]|devo|deveria|devia|melhor|suficiente|demais|demasiado|normal
    - se|quando|assim que|depois|antes|avis[ae]|quanto tempo|quantas vezes
    - ^((tenho|temos) (que|de)|devemos|(é )?preciso( de)?(?= \w+[aei]r))(?!( de)? comprar)|boa ideia
  due:
    - quando|quanto tempo|vai
  manner:
    - como|quant[oa]s?|quem|onde|cor|brilho
  which:
    - que|qual|quais
  several:
    - que|quais|algum|algumas?|alguns|tod[oa]s|tudo
  hedge:
    - n[aã]o (posso|sei|consigo|tenho (acesso|certeza))|desculp[ae]|infelizmente|hist[oó]rico|talvez|provavelmente
    - mas|por[eé]m|no entanto|porque|portanto|deveria|recomendo|já
  affirming:
    - sim
  denying:
    - n[aã]o
  is_on:
    - ligad[oa]s?|aces[oa]s?|funcionando|a funcionar
  is_off:
    - desligad[oa]s?|apagad[oa]s?
  is_open:
    - abert[oa]s?
  is_closed:
    - fechad[oa]s?
  is_locked:
    - trancad[oa]s?
  is_unlocked:
    - destrancad[oa]s?
  light:
    - luz|luzes|l[aâ]mpadas?|candeeiros?
  window:
    - janelas?
  door:
    - portas?|port[aã]o|portões|fechaduras?
  cover:
    - persianas?|cortinas?|estores?|toldos?
  appliance:
    - ventilador(es)?|ventoinhas?|interruptor(es)?|tomadas?|v[aá]lvulas?
  plain: >-
    toca tocando tocar reproduzindo ouvindo ouvir canção faixa título música chama artista cantor
    cantora banda canta cantada coluna caixa momento atual graus celsius cento sensor marca indica
    faz cerca aproximadamente falta faltam restam minuto minutos segundo segundos hora horas
    temporizador timer lista vejo outras outros

reports:
  point: ','
  agree: Sim.
  disagree: Não.
  value: '{name} marca {value}.'
  measured: '{name} mede {value}.'
  target: '{name} tem como alvo {value}.'
  one: '{name}: {state}.'
  some: '{state}: {names}.'
  all: Está tudo {state}.
  all_of: '{things}: está tudo {state}.'
  light: luzes
  window: janelas
  door: portas
  is_on: ligado
  is_off: desligado
  is_open: aberto
  is_closed: fechado
  is_locked: trancado
  is_unlocked: destrancado
  all_on: ligado
  all_off: desligado
  all_open: aberto
  all_closed: fechado
  all_locked: trancado
  all_unlocked: destrancado
  unavailable: '{name} está indisponível.'
  unknown: '{name} não indica nenhum valor neste momento.'
  title: É “{title}”.
  title_by: É “{title}”, de {artist}.
  silence: Não há nada em reprodução.
  items: '{name}: {names}.'
  no_items: Não há nada em {name}.
  listed: Sim, “{item}” está na lista.
  not_listed: Não, “{item}” não está na lista.
  timer: 'Tempo restante do temporizador: {duration}.'
  named_timer: 'Tempo restante do temporizador “{name}”: {duration}.'
  timer_paused: Está em pausa.
  no_timer: Não há nenhum temporizador ativo.

requests:
  remember:
    - lembr[ae](-se|-te)?( de)?|(não (te |se )?esqueças?( de)?|anot[ae]|memoriz[ae])(?= que)
  polite:
    - (podes?|poderia) (lembrar(-te|-se)?|anotar|memorizar)( de)?(?= que)
  not_keeping:
    - lembras-te|(você|te|se) lembras?(?! (de )?que)|(não (me )?|eu (me )?)lembro|lembr[ae]-me|me lembr[ae]
  keeping:
    - lembr\w+|memoriz[ae]r?(?= )|anot[ae]r?|guard[ae]r?|não (te |se )?esqueças?|a partir de agora|de agora em diante
  filler:
    - por favor|também|olha|isto(?=:)|o seguinte
  everyone:
    - para (todos|todo (o )?mundo|toda a (gente|família|casa))
  that:
    - que
  no_fact:
    - o que|quando|onde|quem|qual|disso|disto|isso|para (mim|depois)|comprar|ligar|desligar|fechar|levar|tirar|trancar
  errand:
    - (^|(?<=[,.;!] )|(e|depois|agora) )((des)?lig(a|ue)|acend[ae]|apag(a|ue)|abr[ae]|fech[ae]|põe|toca) (o|a|os|as|um|uma|tudo)|lembr[ae]-me|quando eu disser|que horas
  speaker:
    - eu(?= (sou|tenho|gosto|não|moro|prefiro|bebo|como|trabalho)\b)|nós|sou|tenho|temos
  verb:
    - é|são|estão|fica|tem|chama-se|se chama|gosta|adora|odeia|prefere|mora|trabalha|vem
  nickname:
    - '(com|por|quando (eu )?digo) {nickname} (eu )?(quero dizer|queremos dizer|refiro me (a|à|ao)|me refiro (a|à|ao)) {name}'
    - '(chamo|chamamos) {name} de {nickname}'
    - '{nickname} (significa|quer dizer) {name}'
  instruction:
    - ^(a partir de agora,? |de agora em diante,? |sempre )?(respond[ae](-me)?|fal[ae](?= (sempre|comigo|em|mais|só|devagar))|(cham|trat)[ae]-me|me (cham|trat)[ae]|cumpriment[ae]|pergunt[ae]|seja|sê)
    - ^(não|nunca) (me )?(respondas?|fales?|chames?|digas?|perguntes?|uses?)|você (não )?deve|deves|tens (de|que)
  here:
    - aqui|nest[ae] (divisão|quarto|sala|cômodo)
  pronoun:
    - el[ea](?= (é|está|tem|não|se|mora|gosta|vem)\b)|eles|elas|isso|isto|del[ea]s?
  state:
    - (está|estão|estava) (agora |ainda )?((des)?ligad|aces|apagad|abert|fechad|(des)?trancad)[oa]s?|\d[\d.,]{0,9} ?(graus|por cento)
  habit:
    - sempre|nunca|normalmente|costuma|cada|todos os|deve|quando|à noite|gost[ao]|prefere|prefiro|anos?
  agreement:
    - sim|claro( que sim)?|com certeza|pode (ser|apagar|esquecer)|faz isso|confirmo|exato
  beside_answer:
    - por favor|obrigad[oa]|isso|tudo|ambos|pode
  forget_about:
    - esque(ce|ça|cer)
  refusal:
    - não|nunca|espera|espere|cancela|mantém|mas|só|apenas|exceto
  forget_that:
    - ^(por favor,? )?esque(ce|ça)(-te|-se)?( de)? que(?= \w)
  not_forgetting:
    - (não|nunca) (te |se )?(esque[cç]|apag|elimin)\w+
  forget:
    - esque[cç]\w+|apag\w+|remova|exclu(a|i|ir)

follow_ups:
  opener:
    - e
  also:
    - tamb[eé]m|o mesmo|(a )?mesma coisa|igual
  idle:
    - e|agora|ent[aã]o|ok
  glue:
    - em|n[oa]s?|para|com|d[oa]s?|[oa]s?|meu|minha
  do:
    - faz|fa[cç]a
  article: [a, o, as]
  pronoun:
    - el[ea]s?|l?[oa]s?
  demonstrative:
    - isso|isto
  plural:
    - el[ea]s|l?[oa]s
  attached: none
  again:
    - de novo|outra vez|novamente
  switch_on:
    - lig(ar?|á|ue)|acend(er?|ê|a)
  switch_off:
    - (deslig|apag)(ar?|á|ue)
  open:
    - abr(e|a|ir?)
  close:
    - fech(ar?|á|e)
  degree:
    - ainda|um (pouco|pouquinho|bocadinho)
  more:
    - mais um (pouco|pouquinho|bocadinho)|(ainda |um (pouco|pouquinho|bocadinho) )?mais
  less:
    - (um (pouco|pouquinho|bocadinho) )?menos

secrets:
  passwords:
    - senhas?|palavras?[ -]passe|chave (d[aeo] )?(wi-?fi|rede|acesso|api)
    - palavra[ -](chave|secreta|de segurança)|frase (secreta|de recuperação)|resposta de segurança
  codes:
    - c[oó]digos?|combina[cç][aã]o|credenciais
    - segredo(?= d[oa] (cofre|cadeado))
  harmless:
    - códigos? (postal|de (erro|barras|desconto|área|cor)|promocional)|(gestor|gerenciador) de senhas|desde (19|20)\d\d
    - \w+ (dígitos|algarismos|caracteres)
  is:
    - é|são|será|seja
    - era
  is_last: none
  before_value:
    - (mud[ae]|alter[ae]|troc?(a|que)|defin[ae])r? [^.!?]{1,60} (para|pra|por|como)
  articles:
    - a|minha|nossa|o|meu|nosso
  elsewhere:
    - no|na|em|embaixo|debaixo|atrás|ao lado|escrita|guardada|anotada|não|muito (longa|curta)|errada|expirada|secreta
    - dentro|sob|perto|só|nunca|escrito|guardado|anotado|errado|secreto
    - \w{3,12}[ai]d[oa](?= (em|n[oa]|por) )
  whose:
    - para
  unlocking:
    - abr(e|a|ir)|destranc\w+|destrav\w+|desarm\w+|cofre
  with:
    - com|usando
  other_digits:
    - meia|uma|duas
  long_numbers: none
  becomes: none
  meanwhile:
    - agora|ainda|sempre|também|muito
  describing:
    - '[oa] mesm[oa]|igual|diferente|nov[oa]|antig[oa]|fácil|difícil|segur[oa]|frac[oa]|forte|long[oa]|curt[oa]|válid[oa]'
  ordinary:
    - lent[oa]|rápid[oa]|ruim|péssim[oa]|ótim[oa]|melhor|pior|grátis|gratuit[oa]|car[oa]|barat[oa]|abert[oa]|públic[oa]|grande|pequen[oa]|velh[oa]|digital|inteligente|noss[oa]
    - pret[oa]|branc[oa]|cinzent[oa]|cinza|azul|verde|amarel[oa]|vermelh[oa]
    - \w{3,}(ad[oa]|ável|ível|íssim[oa]|[áóôé]\wic[oa])
  keys:
    - chave
  locks:
    - cofre|cadeado|fechadura|caixa d(e|as) chaves|teclado
    - control[eo] parental
  guarded:
    - alarme|porta|portão|garagem|prédio|cacifo|mala|telemóvel|celular|telefone|cartão
  networks:
    - rede|roteador
  logins:
    - conta|computador|portátil|notebook
    - rede d(e|os|as) (convidados|visitas)
  entering:
    - digit(a|e|ar)|marc(a|ar)|marque|introduz\w{0,2}|insira|entrar?|ligar ao
    - carreg(a|ar|ue)|apert(a|ar|e)
  other_facts:
    - chama|nome|modelo|série|número d[eo] (telefone|telemóvel|celular|conta|cliente)|ano
    - cust\w+|preço|renda|aluguel|compr\w+|constru\w+|instal\w+|pesa|morada|endereço|quarto
  roughly:
    - às|desde|até|cerca de
  and:
    - e|mas
    - depois
  towards:
    - ao

extraction:
  negation:
    - não|nunca|jamais|nada|ninguém|nenhuma?|nem|sem
  limit:
    - só|somente|apenas|excep?to|raramente|às vezes|costumava
  doubt:
    - talvez|provavelmente|possivelmente|supostamente|parece|seria|poderia|se (eu|fosse|tivesse|calhar)|a menos que
    - acho|suponho|acredito|espero que|ouvi|sonhei|imagina|suponhamos|por exemplo
    - diz(em)? que|disse que|falou que|de acordo com|brincadeira|(a brincar|brincando)
  pasted:
    - traduz[ae]?|resuma|reescrev[ae]|corrija|(est[ea]|seguinte) (texto|e-?mail|mensagem|artigo)
  question:
    - o que|quem|onde|qual|quais|quant[oa]s?|por ?que|será que|(quando|como) (é|está|se)|você sabe|diz-me
  aside:
    - sim(?=[,!])|^sim(?=\W*$)|não(?!\s+\w)|aliás|na verdade|desculp[ae]|por favor|obrigad[oa]
  change:
    - na verdade|agora|já não|não mais|em vez d[eoa]|errado|quis dizer|mud(ou|ei|ámos|amos)|nov(o|os|as)
  person:
    - el[ea](?= (é|está|tem|não|se|mora|gosta|vem)\b)|eles|elas|del[ea]s?
  thing:
    - isso|isto
  first_person:
    - eu|sou|estou|meus?|minhas?|nós|noss[oa]s?
  determiner: none
  naming:
    - cham(a|o|am|ad[oa])|nome
  until:
    - até( ao?| o)?( dia)?
  no_end:
    - desde|a partir|cada|tod[oa]s? [oa]s|toda|sempre|normalmente|estava|tinha|próxim[oa]|que vem|passad[oa]|semanas?
    - (feira|segunda|terça|quarta|quinta|sexta|sábado|domingo)(?= até)
  tomorrow:
    - amanhã
  weekdays:
    - segunda(-feira)?
    - terça(-feira)?
    - quarta(-feira)?
    - quinta(-feira)?
    - sexta(-feira)?
    - sábado
    - domingo
  months:
    - (de )?janeiro
    - (de )?fevereiro
    - (de )?março
    - (de )?abril
    - (de )?maio
    - (de )?junho
    - (de )?julho
    - (de )?agosto
    - (de )?setembro
    - (de )?outubro
    - (de )?novembro
    - (de )?dezembro

search:
  pairs: [bom dia, boa noite, que horas]
  stop: >-
    a ao as com como da das de do dos e ela ele eles em era essa esse esta este está estão eu foi há
    isso isto já mais mas me meu meus minha minhas muito na nas no nos nossa nosso o onde os ou para
    pode por porque qual quando quanto que quem se sem seu sobre sua são tem tenho tu tudo um uma
    você à é
  chat: sim não obrigado obrigada favor olá oi tchau adeus bem bom boa certo claro perfeito
  weak: chama nome hora tempo hoje amanhã dia sempre novo fazer dizer diga saber liga desliga

question:
  opening: que como diz pode
  anywhere: quem onde cadê quando qual quais quanto quantos quanta quantas

talk:
  offer:
    - mais (alguma|algo|nada)|(algo|coisa|que) mais|outra (coisa|pergunta|dúvida)
    - (como|que) (te |lhe )?posso|(é|será) (tudo|só isso)
  offer_words: >-
    ajuda ajudar ajudá algo alguma com coisa como de deseja dúvida e em eu existe faça fazer
    gostaria há hoje isso la lhe lo mais nada o outra para pergunta por possa posso precisa precisas
    precise que quer queres ser será si só te tem ti tudo você é útil
  declining: >-
    não nao nada mais obrigado obrigada muito é era só isso tudo está tá bem bom por agora enquanto
    ok sim favor valeu
  pleasantries: >-
    pronto feito ok claro certo certeza entendido prazer sucesso problema pedido gentil
  wishes:
    - aproveit[ae]|desfrut[ae]|boa (noite|tarde)|bom (dia|filme|apetite)|(durma|dorme) bem
    - bons sonhos|avis[ae]|se precisar(es)?|bem vind[oa]s?
  telling:
    - hist[oó]rias?|historinha|contos?|piadas?|anedotas?|poemas?|haiku|adivinhas?|charadas?|quiz
    - elogio|saudação|resumo
    - cont[ae] (me|nos|uma?)|me cont[ae]|diz|diga|lê|leia|recit[ae]|explica|explique|descrev[ae]
    - traduza?|cant[ae]|escrev[ae]|respond[ae]|cumpriment[ae]|recomend[ae]|desej[ae] (me|nos)
    - (lança|jogue|joga) (uma moeda|um dado)

duplicates:
  idle: o os as nosso nossa
  same: none
  fronted: em no na

answers:
  who: quem
  indefinite: um uma
  where: onde cadê
  place: em no na nos nas sobre sob debaixo embaixo atrás com junto dentro cima entre fora
  when: quando
  time: cada manhã tarde noite horas
  idle: lembras lembra sabes sabe diz diga fica ficam encontra guardo guardei pus deixei
  months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
  date: '{day} de {month} de {year}'

replies:
  done: Feito.
  playing: A tocar {title}.
  failed: 'Não funcionou: {names}.'
  silent: 'Ainda sem resposta de: {names}.'
  sent: 'Comando enviado para: {names}.'
  unavailable: 'Indisponível: {names}.'
  llm_down: Não consigo aceder ao modelo de linguagem agora e ainda não aprendi essa frase.
  llm_failed: O modelo de linguagem indicou um erro.
  unsure: Foi interrompido a meio. Verifique se funcionou.
  needs_approval: Só posso fazer isso depois de um administrador aprovar.
  undone: Desfeito.
  cannot_undo: Não consigo desfazer isso.
  understood: Entendido.
  left_alone: Está bem, não faço nada.
  no_longer: Já não é possível, por isso não fiz nada.
  set_aside: Suspendi esse comando.
  taught_set_aside: Suspendi essa frase ensinada. Para a recuperar, é preciso ensiná-la de novo.
  taught_stays: Essa frase foi-me ensinada, por isso fico com ela.
  was_set_aside: Depois da correção, eu tinha suspendido este comando.
  remembered: Vou lembrar-me disso.
  remembered_for_all: Vou lembrar-me disso para toda a casa.
  held: Anotado. Só vale depois de aprovado.
  paused: A aprendizagem está em pausa, por isso não guardo isso.
  no_secrets: Não guardo senhas nem códigos.
  was_told: 'Em {date} disseram-me: {names}.'
  told_before: 'Antes disso, em {date}: {names}.'
  ask_to_forget: 'Devo esquecer isto para sempre: {names}?'
  other_claims: 'outras memórias: {names}'
  messages: 'mensagens: {names}'
  forgotten: Já esqueci.
  not_forgotten: Está bem, não esqueço nada.
  nothing_to_forget: Não encontrei nada parecido para esquecer.
  forget_needs_admin: Só um administrador pode fazer-me esquecer isso.
  learned_commands: 'comandos aprendidos: {names}'
  note_lines: 'linhas nas notas: {names}'
  still_known: 'Isto continuo a saber: {names}.'
  stays_private: 'O original privado fica com {names}.'
  timer: temporizador
  named_timer: temporizador {name}
  timer_started: '{timer} de {duration}.'
  timer_extended: '{timer} aumentado em {duration}.'
  timer_shortened: '{timer} reduzido em {duration}.'
  timer_cancelled: '{timer} cancelado.'
  timers_cancelled: Temporizadores cancelados.
  timer_paused: '{timer} em pausa.'
  timer_resumed: '{timer} retomado.'
  no_timers_here: Este dispositivo não tem temporizadores.
  no_timer: Não há nenhum temporizador ativo.
  no_such_timer: Não encontro nenhum temporizador correspondente.
  several_timers: Há vários temporizadores. É preciso dizer qual.
  no_time: Não posso definir um temporizador com essa duração.
  too_little_left: O temporizador só tem mais {duration}.
  list: lista
  named_list: lista {name}
  is_on_list: Adicionei {names} à {list}.
  are_on_list: Adicionei {names} à {list}.
  off_list: Tirei {names} da {list}.
  ticked_off: Risquei {names} da {list}.
  not_on_list: Não encontro {names} na {list}.

showing:
  forms:
    - ((podes?|poderia) )?{verb} {what} (como|com o nome( de)?) {phrase}
  remember:
    - lembr[ae](-se|-te)?|lembrar|memoriz[ae]r?
  save:
    - guard[ae]r?|salv[ae]r?|grav[ae]r?
  this:
    - d?isto|d?isso|assim
  lights:
    - luz(es)?|lâmpadas|iluminação|persianas|estores|cena|ambiente
  locative:
    - n[oa]|d[oa]|em|para( o| a)?
  beside:
    - '[nd]esta (divisão|sala)|[nd]este cômodo|aqui|agora|[oa]s?|das|d?est[ae]s?|atua(l|is)|estado|configuração|e'
  no_phrase:
    - sempre|está|feito|importante|se .+
    - ((uma?|meu|minha) )?(nota|lembrete|tarefa|compromisso|evento|contac?to|rascunho|ficheiro|arquivo|favorit[oa]s?|playlist)( .+)?

shown:
  kept: 'Guardado como «{phrase}» para toda a casa. {room}: {names}.'
  replaced: Isto substitui o que a frase fazia antes.
  left_out: 'Ficou de fora, porque não sei o estado: {names}.'
  many_lights: 'luzes: {count}'
  many_blinds: 'persianas: {count}'
  no_room: 'Preciso de saber a área. Por exemplo: memoriza as luzes da cozinha como {phrase}.'
  nothing: '{room}: não encontro luzes nem persianas que possa guardar.'
  taken: «{phrase}» já significa outra coisa, por isso não guardei nada. São precisas outras palavras.
  unusable: Não posso usar essas palavras como frase. São precisas outras.

proposals:
  ask: Devo {steps}?
  switch_on: ligar {what}
  switch_off: desligar {what}
  open: abrir {what}
  close: fechar {what}
  percent: pôr {what} a {value} por cento
  position: pôr {what} a {value} por cento de abertura
  volume: pôr o volume de {what} a {value} por cento
  degrees: pôr {what} a {value} graus
  colour: pôr {what} em {value}
  brighter: aumentar o brilho para {what}
  darker: diminuir o brilho para {what}
  louder: aumentar o volume de {what}
  quieter: baixar o volume de {what}
  warmer: subir a temperatura de {what}
  cooler: baixar a temperatura de {what}
  mute: silenciar {what}
  unmute: repor o som de {what}
  pause: pausar {what}
  resume: retomar a reprodução em {what}
  next: passar à faixa seguinte em {what}
  previous: voltar à faixa anterior em {what}
  activate: ativar {what}
  start: iniciar {what}
  dock: mandar {what} para a base
  play: tocar {value} em {what}
  add_item: adicionar {value} à {what}
  remove_item: tirar {value} da {what}
  tick_item: riscar {value} da {what}
  start_timer: iniciar um {what} de {value}
  cancel_timer: cancelar o {what}
  room_lights: as luzes da área {room}
  all_lights: todas as luzes

notes:
  title: O que a EVE sabe
  nothing: Ainda nada de duradouro, além das suas próprias linhas.
  instruction: Instruções
  preference: Preferências
  fact: Factos
  more: E mais {count}. A ação `eve_assist.list_claims` mostra tudo.
  day: Novidades de {day}
  unconfirmed: por confirmar
  disputed: contestado
  open_ends: o os as um uma de do da dos das com para por e ou em
  unticked: ainda por fazer
  ticked: feito
  counted: none

diary:
  scheduled: sonho
  manual: sonho a pedido
  backfill: recuperação
  rolled_back: Revertido.
  nothing: Nada.
  more: E mais {count}.
  light: Sono leve
  light_did: 'procurou duplicados. Sinais recolhidos: {signals}.'
  merged: '«{text}» foi repetido por outras palavras. Duplicados unidos: {count}.'
  rem: REM
  rem_did: procurou o que se repete.
  theme: '«{word}». Afirmações: {claims}, dias: {days}.'
  pattern: Pergunta-se por «{text}» {when}, {times} vezes até agora.
  hour: por volta das {hour}:00
  weekdays: [às segundas, às terças, às quartas, às quintas, às sextas, aos sábados, aos domingos]
  deep: Sono profundo
  deep_did: avaliou os candidatos.
  promoted: '«{text}» aceite com {score:.2f}. Consultas: {recalls}, perguntas diferentes: {queries},
    dias: {days}.'
  waiting: '«{text}» aguarda com {score:.2f}: {why}.'
  faded: «{text}» descartado, porque ninguém voltou ao assunto.
  lacks:
    score: a pontuação é demasiado baixa
    recalls: poucas consultas
    queries: poucas perguntas diferentes
    approval: precisa da aprovação de uma pessoa
    disputed: é contestado
    expired: já não é válido
    limit: o limite da noite foi atingido
    changed: mudou entretanto
  commands: Comandos
  commands_did: 'foram comparados com a casa. Verificados: {checked}.'
  stale: Plano de «{text}» descartado, porque o seu alvo já não existe.
  unsettled: '«{text}» foi para o modelo de linguagem. Vezes: {times}. {call} resolveria isso.'
  notes: Notas
  notes_did: deram estes candidatos.

# The format is described in docs/languages.md.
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
  - às \d+|à uma|as \d+($| (e|da|em ponto))|lembr[ae]|agend[ae]|program[ae] [oa]s?|temporizador|timer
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
statement:
  - está|est[aã]o|t[aá]|esta (\w+[ai]d[oa]|aces[oa]|abert[oa]|\w+ndo|muito|pront[oa]|escuro)
  - é|s[aã]o|era|estavam?|foi|foram|h[aá]|fica|continua|parece|algu[eé]m|estou|estamos|t[oô]
  - tenho(?! vontade)|temos|tem(?! (como|que|de))|vou|gosto|adoro|^(el[ea]s?)
  - eu (?!(quero|queria|gostaria|preciso|adoraria)\b)\w+|\w{3,}(ei|ou|aram|eram|aste)
  - acendi|acendeu|abriu?|subiu?|fiz|fez|pus|mant[eé]m|mantenha|j[aá](?!$)|ontem|talvez|sempre
  - ^([oa]s?|meu|minha) ([\w@]+ ){1,4}(liga|desliga|acende|apaga|abre|fecha|aumenta|aspira)m?
  - deix[ae] .*(ligad|apagad|aces|abert|fechad)[oa]s?
reference:
  - isso|isto|aquilo|el[ea]s?|ess[ea]s?|aquel[ea]s?|l[oa]s?|a[ií]|ali|l[aá]|tamb[eé]m|amb[oa]s
  - de novo|outra vez|novamente|de volta|[oa]s?$|^(e|agora|ent[aã]o|mais|menos|um pouco)
again:
  - de novo|outra vez|novamente|mais uma vez|desde o in[ií]cio
vague:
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
locative:
  - n[oa]s?(?! (m[aá]ximo|m[ií]nimo|metade|mudo|modo|silencioso))
conjunction:
  - e
secret:
  - senhas?|palavras? (passe|chave)|password|pin|c[oó]digos?|segredos?|token|chave (de |da )?api
  - combina[cç][aã]o|iban|cpf|cart[aã]o de cr[eé]dito
plain:
  - por cento
joints: [s]
kept_endings: [ado, ada, ados, adas, ido, ida, idos, idas, dor, dora, dores, doras, ndo, ei, ou, eu,
  iu, ava, aram, aste, íssimo, íssima]

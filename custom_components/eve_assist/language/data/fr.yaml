# The format is described in docs/development/languages.md.
grammar:
  verb_second: false
  compounds: false
  capital_nouns: false
  joints: [s]
  kept_endings: [é, ée, és, ées, eur, eurs, euse, euses, ant, ait, aient, era, int, inte, ints, intes]
  long_vowels: false
  loose_accents: true
  same_words:
    - (.+é)e?s? > \1
    - (.+int)e?s? > \1
    - (.+eur)s > \1
    - (.{3,}eu)ses? > \1x
    - (.+ei)(?:ndre|gnez|gnes?) > \1ns
    - (.*met)(?:tre|tez|tes?)? > \1s
    - ((?:re)?fa)(?:ire|ites|sses?) > \1is
    - (.+dui)(?:re|sez|ses?) > \1s
    - (.*[ae]nd)(?:re|ez) > \1s
    - (.*pren)(?:ez|nes?) > \1ds
    - (.+o)(?:yer|yez|ies) > \1ie
    - (.+i)(?:ssez|sses)(?<!aissez)(?<!aisses) > \1r
    - (jou)(?:er|ez|es) > \1e
    - (.*lev)(?:er|ez) > \1e
    - (.*l)ève > \1eve
    - (.{4,})(?:er|ez|es|e) > \1
  separable: none
  name_forms: none
  plural_forms: none
  color_forms: none
  links: [de, du, des, d, de la, de l, à]
  politeness:
    - (s'il|sil) (te|vous) (plaît|plait)
    - (svp|veuillez|pour moi|tout de suite|merci (de|d'))
    - (pouvez|pourriez|voulez) vous
    - (pourrais|veux|voudrais) tu
    - (tu pourrais|vous pouvez|vous pourriez|peut on|puis je avoir)
    - (je veux|je voudrais|j'aimerais|je souhaite) [que (tu|vous)]
    - j'ai besoin que (tu|vous)

commands:
  harmless:
    - (je |j |on )?(ne |n )?(y |l |t |te |vous )?(vois|voit|entends|entend) (presque |plus |même )?(rien|pas)
    - je ne (t|vous) ai pas entendue?
    - (je|on) ne (peux|peut) (pas|rien) (voir|entendre)|ne pas déranger|n importe (quel|quelle)
    - bonne (nuit|soirée|journée)|non merci|(c|il) est (l heure|temps) (de|du|d)
    - (s il|sil) (te|vous) pla[iî]t|si (possible|tu (peux|veux)( bien)?$)|(lumi[eè]re|blanc) du jour
  request:
    - (tu|vous|on) (peux|pouvez|peut|pourrais|pourriez|pourrait|veux bien|voulez bien)
    - (peux|pouvez|peut|pourrais|pourriez|pourrait|veux|voudrais|voulez) (tu|vous|on)
    - (puis je|pourrais je|je peux|je pourrais) avoir|possible (de|d)|tu (me|nous) (fais|ferais|mets|prépares)
  negation:
    - ne|n|pas|jamais|rien|aucune?|ni|nulle part|inutile|interdit|[eé]vite[rz]?
    # Without its "ne", "plus" mostly means "more".
    - plus (besoin|la peine|envie|du tout)|non plus|^(?!encore|peu)\w+ plus (le|la|les|l)
    - (veux|faut) plus (que|qu)|arr[eê]tez? (de|d) (allumer|[eé]teindre|ouvrir|fermer|baisser|monter)
  exception:
    - sauf|except[eé]e?|exception|hormis|mais|sans|[aà] part|en dehors|au lieu|[aà] la place|plut[oô]t que
    - le reste|les autres|tout le reste
    - hors(?! (tension|service))|(tout|lumi[eè]res|lampes) moins (le|la|les|l|celle)
  delay:
    - tard|bient[oô]t|demain|tant[oô]t|jusqu (au|[aà] la) (matin|soir|nuit)|pendant|durant
    - secondes?|minutes?|heures?|(\d+|un|chaque|les|le|quelques) jours?|journée|semaines?|week ?ends?|mois|\d+ (h|min|mn|sec)
    - (lun|mar|mercre|jeu|vendre|same)dis?|dimanches?|midi|minuit|aube|crépuscule|tombée de
    - (ce|cet|cette|chaque|le|la|les|au) (matin|soir|soirée|nuit)s?(?<!de la nuit)|(coucher|lever) du soleil
    - (un|quelques) (petit )?(moment|instant)s?|dans \d+|vers \d+$
    - rappelle|(programme|planifie)[rz]? (le|la|les|l|un|une)|minuteur
  unit:
    - pour cent|pourcents?|degrés?|%|°
  quantity:
    - volume|luminosité|température|position|vitesse|humidité
  timing:
    - (à|a|dans|vers|pour|dès|d ici) \d+
  condition:
    - si|s (il|ils)|quand|lorsque?|(d[eè]s|tant|fois|[aà] moins|[aà] ce) que?
    - apr[eè]s|avant|sinon|selon|en cas|au cas|[aà] condition|[aà] mon (retour|arrivée|départ|réveil)
    - en (partant|rentrant|arrivant|sortant)
  question:
    - est ce que?(?! (tu|vous|on|je) (peux|pouvez|peut|pourrai[st]|pourriez|veux bien)| c est possible)
    - est ce(?! (que?|possible))|qu est ce|(est|sont|était|étaient|t) (il|elle|ils|elles|on)(?! possible)
    - (as|es) tu|(avez|êtes) vous|(ai|dois) je|faut il|^(est(?! (ce|il possible))|sont)
    - quel(le)?s?|lequel|laquelle|lesquel(le)?s|combien|comment|pourquoi|quoi|où|^qui|ou (est|sont|non)
    - di(s|tes) moi|me dire|savoir|sais|v[eé]rifie[rz]?|[eé]tat|statut
    - (actuellement|en ce moment|encore|toujours) (allumée?s?|[eé]teinte?s?|ouverte?s?|fermée?s?)$
    - ^(veux tu|voulez vous|tu veux|vous voulez) (du|des|de la|de l|une?)
  statement:
    - est(?! (ce|il possible))(?<!c est)|c est(?! possible)|sont|[eé]tai(t|ent)|été|sera|seront|semble
    - (j|tu|on|nous|vous) (l |les )?(ai|as|a|avons|avez|avais|avait)(?! (\w+ )?(besoin|envie))
    - il(?! (me |nous )?(faut|faudrait)| possible| (te|vous) pla[iî]t)|ils|elles?|ont|quelqu un
    - (je|j) (?!(veux|voudrais|aimerais|souhaite|souhaiterais|désire|prendrais|ai|peux avoir|pourrais avoir|avoir)\b)\w+
    - a (\w+é|[eé]teint|ouvert|fait|mis|fini)|y a
    # The third person sounds like the imperative. Only a subject in front tells them apart.
    - ^(le|la|les|l|mon|ma|mes) ([\w@]+ ){1,4}(se|s(?! il)|fait|(baiss|mont|augment|diminu|chauff|pass)e(nt)?)
    - ^(le|la|les|l|mon|ma|mes) ([\w@]+ ){1,4}(descend|(allum|ouvr|ferm|démarr|aspir|coul|tourn)e(nt)?)
    - (?<!en )marche(?<!^marche)|fonctionne|vient (de|d)|reste|restent|garde[rz]?
    - laisse[rz]?(?! (entrer|passer))|d[eé]j[aà]|hier|peut [eê]tre|toujours|souvent
    - actuellement|en ce moment
    - merci (pour|d avoir)|^(maman|papa|mamie|papi)
    - ^(tu|vous|on|nous) (?!(peu[xt]|pou[vr]\w+|veux|voulez|me|m|nous)\b)\w+
  impersonal:
    - il fait (\w+ ){0,3}(sombre|noir|clair|froid|frais|chaud)
    - c est (\w+ ){0,3}(sombre|clair|lumineux|fort|bruyant)
  reference:
    - ça|ca|cela|ceci|celle|celui|celles|ceux|là|lui|aussi|[eé]galement|encore|[aà] nouveau|de nouveau
    - (le|la|les) (un peu|plus|moins|à|en|sur|au|maintenant|compl[eè]tement)|(le|la|les)$|l \w+(er|dre|ir)$
    - les 2$|^(et|puis|maintenant|alors|plus|moins|un peu)
  again:
    - encore|[aà] nouveau|de nouveau|depuis le d[eé]but|[aà] la place
  vague:
    - ingrédients
    - quelque chose|chose|ça|ca|cela|ceci|celle|celui|là|autres?|m[eê]mes?|fois|suivante?
    - pr[eé]c[eé]dente?|derni[eè]re?|pr[eé]f[eé]r[eé]e?s?|chansons?|morceaux?|musique|jeu
  leaning:
    - (le|la|les|ça) (aussi|encore|[aà] nouveau|de nouveau)|^\w+ (le|la|les)$
    - pareil|idem|m[eê]me chose|de m[eê]me|encore une fois|l autre|(celle|celui|celles|ceux) (l[aà]|ci)
  correction:
    - c est faux
    - (voulais|veux) dire|j (ai|avais) (dit|demandé)|je parlais|tromp[eé]e?s?|erreur|mal (compris|entendu)
    - mauvaise?s?|pas (ça|ca|celle|celui|celles|ceux|ce que|la bonne|le bon)
  objection:
    - ^(non|nan|l autre|plut[oô]t|oups|mince|mais non|en fait|pas (le|la|les|dans))
  second_thought:
    - (oh|ah|ach|ay|åh|o) non
    - (oh |ah )?(pardon|d[eé]sol[eé]e?|excuse moi|attends|oups|mince|en fait)
  halt:
    - stop|arr[eê]te[rz]?
  cancel:
    - laisse tomber|ne fais pas (ça|ca)|abandonne
  alternative:
    - autres?|plut[oô]t|[aà] la place
  agreement:
    - aussi|[eé]galement|pas mauvaise?|(pas d|aucune) erreur
  loose_correction:
    - veux dire|mauvaise?s?|erreur|je parlais
  device_words:
    - lampes?|lumi[eè]res?|ampoules?|volets?|stores?|rideaux?|portes?|fen[eê]tres?|prises?|ventilateur|enceinte
    - t[eé]l[eé]|chauffage|radiateur|appareil|sc[eè]ne|couleur|sens|celle|celui|celles|ceux
  addressee:
    - tu|t as|vous
  topicless:
    - ok|okay
    - le|la|les|l|une?|ce|cette|c|ça|ca|là|ci|est|[eé]tait|es|as|ai|je|j|tu|t|m|ne|n|que|du tout|de|du|d|dans|il y a
    - fait|dit|demand[eé]|voulais|bonne|bon
  undo:
    - annule[rz]?( ça| ca| cela| la derni[eè]re (action|commande))?|reviens en arri[eè]re|remets comme avant
  everywhere:
    - tout(?! (de suite|doucement|petit|bas))|tous|toutes?|partout|chaque|enti[eè]re?
    - maison|appartement|appart|logement
  here:
    - ici|pi[eè]ce
  places:
    - atelier|balcon|buanderie|cave|cellier|chambres?|couloir|cuisine|dressing|entrée|escalier|garage
    - grenier|jardin|palier|placard|salon|s[eé]jour|terrasse|toilettes|wc|v[eé]randa|(?<!de )bureau
    - salle|sous sol|[eé]tage|rez de chaussée|dehors|ext[eé]rieure?s?|(?<!tout )(?<!jusqu )en (haut|bas)
    - d amis?|des (enfants|parents|invités)
  adverbs:
    - \w{2,}(?<!condi)[aeéium]ment|vite|moins|plutôt|aussi|presque|d abord|surtout|en ligne
    - fort|à fond|en boucle|en (haut|bas)|dit|crois|pense
  intangible:
    - aide|temps|vacances|repos|calme|pause|patience|chance|argent|sommeil|place|idées?|batterie
    - courant|internet|réseau|médecin|ambulance|police|échecs|cartes
  manners:
    - s il (te|vous) pla(î|i)t|stp|svp|merci|(est ce que )?(tu peux|tu pourrais)|peux tu|pourrais tu|pouvez vous|pour (moi|nous)|maintenant|donc|^(ok|dis|bon)
  articles:
    - le|la|les|l|un|une|du|des|de la|de l|mon|ma|mes|notre
  auxiliaries:
    - que?|soit|soient|ton|ta|tes|votre|vos
  linking:
    - de|d|à|au|aux
  title: none
  something:
    - (quelque chose|un truc)( de| d)?
  locative:
    - dans (le|la|l|les|mon|ma|mes|notre)
  conjunction:
    - et|puis|ensuite
  first_person:
    - je|j|me|m|moi|mon|ma|mes|mien\w*
  chance:
    - al[ée]atoire\w*|hasard|surpr\w*|n importe|quelconque|choisis|(ton|votre) choix|tu veux
    - (autre|nouvelle|nouvel) (couleur|sc[èe]ne|effet|ambiance|station)|change[rz]? (de|la) couleur(?!.* (en|pour) )
    - quelque chose (d autre|de différent|de nouveau)|autre chose
  wish:
    - quelque chose
  today:
    - aujourd hui|hier|date|du jour|(ce|cette) (jour|semaine|mois|année)|heure actuelle
  calendar:
    - lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche
    - janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre
  circumstance:
    - selon|en fonction|d après|adapt\w*|approprié\w*|convient|optimal\w*|besoin|nécessaire|météo|vent|temps qu il fait
  outright:
    - r?allum\w*|[ée]tein\w*|ouvr\w*|ferm\w*|(re)?mont(e\w*)?|l[èe]ve\w*|baiss\w*|descend\w*|rentr\w*|sors|coup(e\w*)?
    - d[ée]marr\w*|lanc(e\w*)?|arr[êe]t\w*|stop\w*|pause?|repren\w*|joue\w*|suivante?|(d[ée]s)?activ(e\w*)?|(d[ée])?verrouill\w*|bascul\w*
  directions:
    - fort|haut|plus (bas|dou|faibl)\w*|baiss|mont|augment|diminu
  hesitation:
    - h?euh+|hum|hm+|pardon
  secret:
    - mots? de passe|codes?|digicode|pin|secrets?|jeton|token|cl[eé] (d )?api|combinaison|iban
    - carte (bancaire|bleue|de crédit)
  plain:
    - pour cent|trop \w+|haut parleurs?
    - (plus|moins) (bas(ses?)?|sombres?|dou(x|ces?|cement)|faibles?|froide?s?|fra(is|[iî]ches?)|lente?s?|lentement|tamisée?s?)
    - (d[eé]sactiv|coup|enl[eè]v|[eé]tei|arr[eê]t|retir|quitt)\w+ (la |le )?(mode )?(sourdine|muet|silencieux|silence)

durations:
  hours: heure heures
  minutes: minute minutes min mn
  seconds: seconde secondes sec
  quarter_hours: none
  after_number: none
  alone: none
  one: none
  articles: un une
  half: demi demie
  quarter: quart quarts
  one_and_a_half: none
  hundred: cent cents
  point: virgule
  and: et
  of: d de
  or: ou à fois x
  inner: autre autres petite petites petit
  unreadable: quelques plusieurs peu poussières mille tiers dixième jour jours semaine semaines
  clock:
    - '(à|a|vers|est|dès|avant|après|depuis) (#|une) (heures?|h)'
    - '(heures?|h)( #| et demie| et quart)? (du matin|du soir|de l après midi|pile)'
    - '(réveil|alarme|réveille moi) (pour|sur) (#|une) (heures?|h)'
    - '(heures?|h|minutes?) moins (#|le quart|une?)'
  said_hours: [une heure, heures]
  said_minutes: [une minute, minutes]
  said_seconds: [une seconde, secondes]

entrances:
  door: ['portes?|serrure|verrou|gâche|interphone|visiophone|déverrouill\w+']
  gate: ['garages?|portails?|portillons?|grilles?|barrières?']
  opening: [ouvrir|ouvre|ouverture|gâche]
  fitting: ['lumières?|lampes?|éclairages?|spots?|appliques?|plafonniers?|caméras?|carillon']
  appliance: ['prises?|chauffage|radiateur|ventilateur|pompe|frigo|congélateur|chargeur']
  blind: ['volets?|stores?(?! room)|rideaux?|fenêtres?|velux']
  conjunction: [et]

questions:
  opener:
    - (v[eé]rifie[rz]?|regarde[rz]?) (si|s)
    - (di(s|tes) moi|me dire|sais tu|tu sais|savoir)( (si|s))?
  asking:
    - ^(y a|il (y a|reste|fait) (combien|quelle))
  idle: >-
    le la l les un une mon ma mes notre nos dans du de d au actuellement maintenant encore toujours
    bien
  beyond:
    - '[eé]tait|[eé]taient|[eé]té|avait|faisait|hier|aujourd hui|derni[eè]re?|depuis|cette nuit|ce matin|ce soir'
    - sera|seront|fera|va|vont|prochaine?|pr[eé]visions?|moyenne|maximale?|minimale?
    - pourquoi|dois|devrais|devrait|mieux|assez|trop|normale?
    - si|quand|lorsque?|d[eè]s que?|apr[eè]s|avant|pr[eé]viens|combien de (temps|fois)
    - ^(est ce que? )?(faut il|il faut|devons nous|doit on|on doit)(?!.* (acheter|racheter|prendre))|bonne idée
  due:
    - quand|combien de temps|avant|va
  manner:
    - comment|combien|qui|où|couleur|luminosit[eé]
  which:
    - quel(le)?s?|lesquel(le)?s
  several:
    - quel(le)?s|lesquel(le)?s|tous|toutes|tout
  hedge:
    - (peux|sais) pas|pas acc[eè]s|pas sûre?|d[eé]sol[eé]e?|malheureusement|historique|peut être|probablement
    - mais|cependant|parce|car|donc|devrais|devriez|conseille|recommande|d[eé]jà
  affirming:
    - oui|ouais
  denying:
    - non
  is_on:
    - allum[eé]e?s?|en marche|tourne
  is_off:
    - '[eé]teinte?s?|arrêt[eé]e?s?'
  is_open:
    - ouverte?s?
  is_closed:
    - ferm[eé]e?s?(?! à cl[eé])
  is_locked:
    - verrouill[eé]e?s?|à cl[eé]
  is_unlocked:
    - d[eé]verrouill[eé]e?s?
  light:
    - lumi[eè]res?|lampes?|[eé]clairage
  window:
    - fen[eê]tres?
  door:
    - portes?|portails?|serrures?
  cover:
    - volets?|stores?|rideaux?
  appliance:
    - ventilateurs?|interrupteurs?|prises?|vannes?
  plain: >-
    joue passe écoutes écoutez lecture cours chanson morceau titre musique appelle agit artiste
    chanteur chanteuse groupe chante chantée interprété enceinte moment actuelle degrés celsius pour
    cent capteur indique affiche fait environ reste minute minutes seconde secondes heure heures
    minuteur liste vois autres

reports:
  point: ','
  agree: Oui.
  disagree: Non.
  value: '{name} indique {value}.'
  measured: '{name} mesure {value}.'
  target: '{name} a pour consigne {value}.'
  one: '{name} : {state}.'
  some: '{state} : {names}.'
  all: Tout est {state}.
  all_of: '{things} : tout est {state}.'
  light: lumières
  window: fenêtres
  door: portes
  is_on: allumé
  is_off: éteint
  is_open: ouvert
  is_closed: fermé
  is_locked: verrouillé
  is_unlocked: déverrouillé
  all_on: allumé
  all_off: éteint
  all_open: ouvert
  all_closed: fermé
  all_locked: verrouillé
  all_unlocked: déverrouillé
  unavailable: '{name} est indisponible.'
  unknown: '{name} ne donne aucune valeur pour le moment.'
  title: C’est « {title} ».
  title_by: C’est « {title} » de {artist}.
  silence: Rien n’est en cours de lecture.
  items: '{name} : {names}.'
  no_items: '{name} est vide.'
  listed: Oui, « {item} » est sur la liste.
  not_listed: Non, « {item} » n’est pas sur la liste.
  timer: Il reste {duration} au minuteur.
  named_timer: Il reste {duration} au minuteur « {name} ».
  timer_paused: Il est en pause.
  no_timer: Aucun minuteur n’est en cours.

requests:
  remember:
    - retiens|retenez|souviens[ -]toi|rappelle[ -]toi|n['’]oublie pas(?= que)|note(?= que)
  polite:
    - (peux|pourrais)[ -]tu (retenir|noter|te souvenir)(?= que)|tu peux (retenir|noter)(?= que)
  not_keeping:
    - tu te souviens|te souviens[ -]tu|je (ne )?me souviens|(une|la|ma|cette) note
  keeping:
    - reten\w+|retiens|souvien\w+|souvenir que|rappelle[ -]toi|mémorise\w*|note[rz]|enregistre\w*|n['’]oublie pas|désormais|à partir de maintenant
  filler:
    - s['’]il (te|vous) pla[iî]t|aussi|bien|et|ceci(?= ?:)
  everyone:
    - pour (tout le monde|nous tous|toute la (famille|maison))
  that:
    - que
  no_fact:
    - de (?=\w+(er|ir|re)\b)\w+|d['’]\w+|qu['’]\w+|quand|où|pourquoi|quel(le)?s? (est|sont)|combien|rien|ça|cela|pour (moi|plus tard)
  errand:
    - (?<!je )(?<!j')(?<!j’)(?<!il )(?<!elle )(allume|éteins|ouvre|ferme|mets|baisse|monte|lance|règle) (le|la|les|l|un|une|tout)|rappelle[ -]moi|quand je dis|quelle heure
  speaker:
    - je|j(?=['’])|nous
  verb:
    - est|sont|suis|ont|aime|adore|déteste|préfère|habite|travaille|vient|s['’]appelle|se trouve|boit
  nickname:
    - '(par|avec|quand je dis) {nickname} (je veux dire|j entends|je désigne|je parle de|on entend) {name}'
    - '(j appelle|on appelle|nous appelons) {name} {nickname}'
    - '{nickname} (veut dire|désigne|signifie) {name}'
  instruction:
    - ^(désormais,? |à partir de maintenant,? )?(réponds|répondez|parle|parlez|appelle[ -]moi|tutoie|vouvoie|salue|dis (toujours|moi)|demande|sois)
    - ^ne (me )?(réponds|parle|dis|demande)|^ne m['’]appelle|tu (ne )?(dois|devrais)|vous (ne )?devez
  here:
    - ici|cette (pièce|chambre)
  pronoun:
    - il(?= (est|a|aime|habite|vient|se|s|n|ne)\b)|elle(?= (est|a|aime|habite|vient|se|s|n|ne)\b)|ils|elles|ça|cela|celui|celle|là-bas
  state:
    - (est|sont|était) (actuellement |encore |pas )?(allumé|éteint|ouvert|fermé|(dé)?verrouillé)e?s?|\d[\d.,]{0,9} ?(degrés|pour cent)
  habit:
    - toujours|jamais|d['’]habitude|chaque|tous les|doit|doivent|quand|la nuit|aime|préfère|\d+ ans
  agreement:
    - oui|ouais|d['’]accord|bien sûr|vas[ -]y|allez[ -]y|(je )?confirme|exactement|c['’]est ça
  beside_answer:
    - s['’]il (te|vous) pla[iî]t|merci|les?|la|ça|cela|tout
  forget_about:
    - oublie[zr]?
  refusal:
    - non|pas|jamais|attends|annule|garde|(?<=oui )mais|(?<=oui, )mais|seulement|sauf
  forget_that:
    - ^oublie[z]? qu(e(?= \w)|(?=['’]\w))
  not_forgetting:
    - (n['’]|ne )?(oublie|efface|supprime)z? (pas|jamais|rien)|ne pas (oublier|effacer|supprimer)
  forget:
    - oublie\w*|efface\w*|supprime\w*

follow_ups:
  opener:
    - et
  also:
    - aussi|[eé]galement|pareil|idem|de m[eê]me|(la )?m[eê]me chose
  idle:
    - et|puis|maintenant|alors|ok
  glue:
    - dans|pour|avec|au|aux|à|le|la|les|l|mon|ma|mes|notre|du|de
  do:
    - fais
  article: [la, le, les]
  pronoun:
    - le|la|les
  demonstrative:
    - ça|ca|cela|l
  plural:
    - les
  attached: none
  again:
    - de nouveau|[aà] nouveau
  switch_on:
    - r?allume[rz]?
  switch_off:
    - (r[eé])?[eé]tein(s|dre)|[eé]teignez
  open:
    - r?ouvr(ez?|ir)
  close:
    - (re)?ferme[rz]?
  degree:
    - encore|un (petit )?peu
  more:
    - encore un (petit )?peu( plus)?|(encore |un (petit )?peu )?plus
  less:
    - (un (petit )?peu )?moins

secrets:
  passwords:
    - mots? de passe|mdp|phrase secrète|cl[eé] (du |de |d['’])?(wi-?fi|wpa|api|réseau|sécurité)
    - mot (secret|de code)|phrase de (passe|récupération)|réponse secrète|clef (du |de )?wi-?fi|clé d['’]accès
  codes:
    - combinaison|identifiants|jeton
  harmless:
    - codes?[ -](postal|d['’]erreur|erreur|promo|barres?|couleur|source|de réduction)|gestionnaire de mots de passe|depuis (19|20)\d\d
    - \w+ (chiffres|caractères)|code de la route
  is:
    - est|sont|était|sera
  is_last: none
  before_value:
    - (change[rz]?|mets|remplace[rz]?) [^.!?]{0,40}mot de passe[^.!?]{0,30} (en|par|à)
  articles:
    - la|le|mon|notre
  elsewhere:
    - en|dans|sur|sous|derrière|à côté|écrit|noté|collé|enregistré|pas|trop|faux|expiré|changé|oublié
    - au|chez|près|derriere|écrite|notée|collée|affichée?|inscrite?|jamais|rangée?|cachée?
    - \w{3,12}ée?(?= (dans|sur|sous|derrière|au) )
  whose:
    - pour
  unlocking:
    - ouvr\w+|déverrouill\w+|désarm\w+|coffre
  with:
    - avec
  other_digits: none
  long_numbers: none
  becomes: none
  meanwhile:
    - maintenant|désormais|toujours|encore|aussi|très|bien
  describing:
    - (le|la) même|différente?|nouveau|nouvelle|ancien|facile|difficile|faible|connu|inconnu|cassée?|perdue?|valable|longu?e?|court
  ordinary:
    - lente?|rapide|bonne|mauvaise?|nulle|meilleure?|mort|(in)?actif|gratuit|ouverte?|vide|pleine?|cher|lourde?|petite?|grande?|dure|revenu|public|solide|neuf|neuve
    - noire?|blanc|blanche|grise?|bleue?|verte?|jaune|rouge
    - \w{3,}(ée?|able|ible|ique|eux|euse|ante?)
  keys:
    - clé|cle|clef
  locks:
    - coffre(-fort)?|cadenas|antivol|serrure|bo[iî]t(e|ier) [aà] cl[eé]f?s?|clavier
    - contrôle parental
  guarded:
    - alarme|porte|portail|portillon|garage|interphone|immeuble|casier|valise|téléphone|portable|tablette|carte
  networks:
    - réseau|(?<=la )box|^box(?= ?:)|livebox|freebox|routeur
  logins:
    - compte|ordinateur|ordi
    - réseau (des )?invités?
  entering:
    - tape[rz]?|compose[rz]?|saisi[rs]|entre[rz]|connecte[rz]?
    - appu(ie|yer|yez)
  other_facts:
    - appelle|nom|modèle|série|numéro de (téléphone|portable|compte|client|porte|casier)|année|date
    - co[uû]t\w+|prix|loyer|achetée?|construite?|installée?|pèse|adresse|chambre
  roughly:
    - à|depuis|vers|environ|de
  and:
    - et|mais
  towards:
    - à|puis

extraction:
  negation:
    - pas|jamais|non|rien|aucune?|sans
  limit:
    - seulement|uniquement|sauf|rarement|parfois|autrefois|à peine
  doubt:
    - peut-être|probablement|sans doute|apparemment|semble|paraît|serait|aurait|pourrait|si (je|j|on|nous|tu)|à moins
    - je (pense|crois|suppose)|j['’](espère|ai (entendu|lu|rêvé))|imaginons|supposons|par exemple
    - (a|ont) dit|dit qu\w*|prétend|selon|d['’]après|plaisante|blague
  pasted:
    - traduis|résume|réécris|corrige|jeu de rôle|(ce|cet) (texte|e-?mail|mail|message|article)
  question:
    - est[ -]ce|qu['’]est|qui|où|pourquoi|combien|quel(le)?s? (est|sont|heure|temps|jour)|(quand|comment) (est|va|s)|(peux|sais|as|es)[ -]tu|dis[ -]moi
  aside:
    - oui|ouais|non(?!\s+\w|-)|au fait|en fait|d['’]ailleurs|merci|s['’]il (te|vous) pla[iî]t
  change:
    - non(?!-)|en fait|maintenant|désormais|plutôt|au lieu|faux|déménagé|changé|nouve(au|l|lle)s?
  person:
    - il(?= (est|a|aime|habite|vient|se|s|n|ne)\b)|elle(?= (est|a|aime|habite|vient|se|s|n|ne)\b)|ils|elles|leurs?
  thing:
    - ça|cela
  first_person:
    - je|j|suis|moi|mon|mes|nous|notre|nos
  determiner: none
  naming:
    - appelle|appellent|nommée?|prénom|nom
  until:
    - jusqu['’](à|au)
  no_end:
    - depuis|à partir|chaque|tous les|toujours|d['’]habitude|étai(s|t|ent)|avait|prochaine?|derni(er|ère)|semaines?
    - \w+(di|che)(?= jusqu)|du \d\d?
  tomorrow:
    - demain
  weekdays:
    - lundi
    - mardi
    - mercredi
    - jeudi
    - vendredi
    - samedi
    - dimanche
  months:
    - janvier
    - février
    - mars
    - avril
    - mai
    - juin
    - juillet
    - août
    - septembre
    - octobre
    - novembre
    - décembre

search:
  pairs: [quelle heure]
  stop: >-
    a ai as au aux avec avons c ce ces cet cette combien comment d dans de des dois doit du elle
    elles en es est et il ils j je l la le les leur lui m ma mais me mes moi mon n ne nos notre nous
    on ont ou où par pas peut peux plus pour pourquoi qu quand que quel quelle quelles quels qui
    quoi s sa se ses si son sont suis sur t ta te tes toi ton tout très tu un une vos votre vous y à
    ça était être
  chat: oui ouais non merci beaucoup plaît plait bonjour bonsoir salut revoir accord bien parfait
  weak: appelle nom heure temps aujourd hui demain jour toujours nouveau faire fait dire dis sais allume éteins

question:
  opening: est qui que qu dis peut faut
  anywhere: quand où quoi comment combien pourquoi quel quelle quels quelles

talk:
  offer:
    - autre chose|d autres?|une autre (question|demande)|quelque chose de plus
    - (comment|que|quoi) (puis je|je peux)|(ce sera|c est|est ce) tout|encore
  offer_words: >-
    a aide aider as aujourd autre autres avec avez besoin c ce chose comment d de demande demandes
    désirez désires en encore est et faire faut hui il je peux plus pour puis puisse que quelque
    question questions quoi sera service souhaites souhaitez t te toi tout tu une utile veux voulez
    vous y être laquelle lequel
  declining: >-
    non rien d autre de plus merci beaucoup c est ce sera tout bon ça va ira pas pour le moment l
    instant ok oui s il te vous plaît plait
  pleasantries: >-
    voilà fait ok accord entendu sûr volontiers plaisir succès problème terminé compris demandé
    gentil gentille sois
  wishes:
    - profite[sz]?|bonne (nuit|soirée|journée|séance)|bon (film|appétit)|(dors|dormez) bien
    - beaux rêves|n hésite[sz]?|si (tu as|vous avez) besoin|bienvenue
  telling:
    - histoires?|contes?|blagues?|poèmes?|haïku|devinettes?|quiz|berceuse|compliment|résumé
    - raconte[rz]?|dis (?!donc)\w+|dites|lis|lisez|récite[rz]?|explique[rz]?|décris|décrivez|traduis
    - traduisez|chante[rz]?|écris|écrivez|rédige[rz]?|réponds|répondez|salue[rz]?|suggère
    - souhaitez? (moi|nous|lui)|pile ou face|lance un dé

duplicates:
  idle: le la les l notre nos
  same: none
  fronted: en dans chaque

answers:
  who: qui
  indefinite: un une
  where: où
  place: dans sur sous derrière chez à au aux en près devant entre dehors
  when: quand
  time: chaque matin midi soir nuit heures
  idle: souviens rappelle rappelles sais dis déjà trouve trouvent rangé rangée mis
  months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  date: '{day} {month} {year}'

replies:
  done: C'est fait.
  playing: Lecture de {title}.
  failed: 'Cela n''a pas fonctionné : {names}.'
  silent: 'Pas encore de réponse de : {names}.'
  sent: 'Commande envoyée à : {names}.'
  unavailable: 'Injoignable : {names}.'
  llm_down: Je ne peux pas joindre le modèle de langage, et je n'ai pas encore appris cette
    phrase.
  llm_failed: Le modèle de langage a signalé une erreur.
  unsure: Cela s'est interrompu en cours de route. Vérifie si cela a fonctionné.
  needs_approval: Je ne peux le faire qu'avec l'accord d'un administrateur.
  undone: C'est annulé.
  cannot_undo: Je ne peux pas annuler cela.
  understood: Compris.
  left_alone: D'accord, je ne fais rien.
  no_longer: Ce n'est plus possible, je n'ai donc rien fait.
  set_aside: J'ai suspendu cette commande.
  taught_set_aside: J'ai suspendu cette phrase enseignée. Il faut me l'enseigner à nouveau pour la rétablir.
  taught_stays: Cette phrase m'a été enseignée, donc je la garde.
  was_set_aside: Après la correction, j'avais suspendu cette commande.
  remembered: Je m'en souviendrai.
  remembered_for_all: Je m'en souviendrai pour tout le foyer.
  held: C'est noté. Cela comptera une fois approuvé.
  paused: L'apprentissage est en pause, je ne l'enregistre donc pas.
  no_secrets: Je n'enregistre ni mots de passe ni codes.
  was_told: 'Le {date}, on m''a dit : {names}.'
  told_before: 'Avant cela, le {date} : {names}.'
  ask_to_forget: 'Dois-je oublier ceci définitivement : {names} ?'
  other_claims: 'autres souvenirs : {names}'
  messages: 'messages : {names}'
  forgotten: Je l'ai oublié.
  not_forgotten: D'accord, je n'oublie rien.
  nothing_to_forget: Je n'ai rien trouvé de tel à oublier.
  forget_needs_admin: Seul un administrateur peut me faire oublier cela.
  learned_commands: 'commandes apprises : {names}'
  note_lines: 'lignes de notes : {names}'
  still_known: 'Je sais encore ceci : {names}.'
  stays_private: 'La version privée reste chez {names}.'
  timer: minuteur
  named_timer: minuteur {name}
  timer_started: '{timer} réglé sur {duration}.'
  timer_extended: '{timer} prolongé : {duration} de plus.'
  timer_shortened: '{timer} raccourci : {duration} de moins.'
  timer_cancelled: '{timer} annulé.'
  timers_cancelled: Minuteurs annulés.
  timer_paused: '{timer} en pause.'
  timer_resumed: '{timer} relancé.'
  no_timers_here: Cet appareil n'a pas de minuteur.
  no_timer: Aucun minuteur n'est en cours.
  no_such_timer: Je ne trouve aucun minuteur qui corresponde.
  several_timers: Plusieurs minuteurs correspondent. Il faut préciser lequel.
  no_time: Je ne peux pas régler un minuteur sur cette durée.
  too_little_left: Il reste seulement {duration} au minuteur.
  list: liste
  named_list: liste {name}
  is_on_list: J'ai ajouté {names} à la {list}.
  are_on_list: J'ai ajouté {names} à la {list}.
  off_list: J'ai retiré {names} de la {list}.
  ticked_off: J'ai coché {names} sur la {list}.
  not_on_list: Je ne trouve pas {names} sur la {list}.

showing:
  forms:
    - ((peux|pourrais)[ -]tu |tu peux )?{verb} {what} (comme|en tant que|sous( le nom( de)?)?) {phrase}
  remember:
    - retiens|retenez|retenir|mémorise[rz]?|souviens[ -]toi
  save:
    - enregistre[rz]?|sauvegarde[rz]?|garde[rz]?
  this:
    - ça|ca|ceci|cela
  lights:
    - lumières?|lampes|éclairage|volets|stores|scène|ambiance
  locative:
    - (dans|de|pour)( le| la| l)?|du|au|à la
  beside:
    - (dans|de) (cette|la) pièce|ici|maintenant|les?|la|l|ce[st]?|cette|actuel(le)?s?|état|réglages?|et|des
  no_phrase:
    - d habitude|ça|fait|important|si .+
    - ((une?|mon|ma) )?(note|rappel|tâche|rendez vous|contact|brouillon|fichier|favoris?|playlist)( .+)?

shown:
  kept: 'Retenu sous le nom « {phrase} » pour tout le foyer. {room} : {names}.'
  replaced: Cela remplace ce que la phrase faisait avant.
  left_out: 'Laissé de côté, car je n''en connais pas l''état : {names}.'
  many_lights: 'lumières : {count}'
  many_blinds: 'volets : {count}'
  no_room: 'Il me faut la pièce. Par exemple : retiens les lumières de la cuisine comme {phrase}.'
  nothing: '{room} : je ne trouve ni lumière ni volet à retenir.'
  taken: « {phrase} » veut déjà dire autre chose, je n'ai donc rien retenu. Il faut d'autres mots.
  unusable: Je ne peux pas utiliser ces mots comme phrase. Il en faut d'autres.

proposals:
  ask: '{steps} ?'
  switch_on: allumer {what}
  switch_off: éteindre {what}
  open: ouvrir {what}
  close: fermer {what}
  percent: régler {what} à {value} pour cent
  position: régler {what} à {value} pour cent d'ouverture
  volume: régler le volume de {what} à {value} pour cent
  degrees: régler {what} à {value} degrés
  colour: mettre {what} en {value}
  brighter: augmenter la luminosité pour {what}
  darker: baisser la luminosité pour {what}
  louder: monter le volume de {what}
  quieter: baisser le volume de {what}
  warmer: monter la température de {what}
  cooler: baisser la température de {what}
  mute: couper le son de {what}
  unmute: remettre le son de {what}
  pause: mettre {what} en pause
  resume: reprendre la lecture sur {what}
  next: passer au titre suivant sur {what}
  previous: revenir au titre précédent sur {what}
  activate: activer {what}
  start: démarrer {what}
  dock: renvoyer {what} à sa base
  play: jouer {value} sur {what}
  add_item: ajouter {value} à la {what}
  remove_item: retirer {value} de la {what}
  tick_item: cocher {value} sur la {what}
  start_timer: régler un {what} sur {value}
  cancel_timer: annuler le {what}
  room_lights: les lumières de la pièce {room}
  all_lights: toutes les lumières

notes:
  title: Ce que sait EVE
  nothing: Rien de durable pour l'instant, hormis tes propres lignes.
  instruction: Consignes
  preference: Préférences
  fact: Faits
  more: Et {count} de plus. L'action `eve_assist.list_claims` affiche tout.
  day: Nouveau le {day}
  unconfirmed: non confirmé
  disputed: contesté
  open_ends: le la les un une de du des à au aux chez avec pour dans et ou
  unticked: pas encore fait
  ticked: fait
  counted: none

diary:
  scheduled: rêve
  manual: rêve à la demande
  backfill: rattrapage
  rolled_back: Annulé.
  nothing: Rien.
  more: Et {count} de plus.
  light: Sommeil léger
  light_did: 'a cherché les doublons. Signaux recueillis : {signals}.'
  merged: '« {text} » a été redit en d''autres mots. Doublons fusionnés : {count}.'
  rem: Sommeil paradoxal
  rem_did: a cherché ce qui revient souvent.
  theme: '« {word} ». Énoncés : {claims}, jours : {days}.'
  pattern: « {text} » est demandé {when}, {times} fois jusqu'ici.
  hour: vers {hour} h
  weekdays: [le lundi, le mardi, le mercredi, le jeudi, le vendredi, le samedi, le dimanche]
  deep: Sommeil profond
  deep_did: a évalué les candidats.
  promoted: '« {text} » retenu avec {score:.2f}. Rappels : {recalls}, questions différentes
    : {queries}, jours : {days}.'
  waiting: '« {text} » attend avec {score:.2f} : {why}.'
  faded: « {text} » écarté, car personne n'y est revenu.
  lacks:
    score: son score est trop bas
    recalls: trop peu de rappels
    queries: trop peu de questions différentes
    approval: une personne doit l'approuver
    disputed: il est contesté
    expired: il n'est plus valable
    limit: la limite de la nuit était atteinte
    changed: il a changé entre-temps
  commands: Commandes
  commands_did: 'ont été comparées à la maison. Vérifiées : {checked}.'
  stale: Plan de « {text} » écarté, car sa cible n'existe plus.
  unsettled: « {text} » est allé {times} fois au modèle de langage. {call} réglerait cela.
  notes: Notes
  notes_did: ont donné ces candidats.

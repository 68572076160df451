rooms:
  - Cucina
  - Soggiorno
  - Camera da letto
commands:
  - accendi la luce
  - spegni la luce in cucina per favore
  - Puoi abbassare le luci?
  - Mi fai un caffè?
  - potresti alzare le tapparelle
  - metti la luce blu
  - imposta la luce al cinquanta per cento
  - più luce
  - un po' meno luce
  - voglio che spegni la luce
  - accendi la luce e chiudi le tapparelle
  - alza il volume
  - abbassa un po' il volume
  - togli l'audio
  - metti in muto la cassa
  - fammi un caffè
  - vorrei un caffè
  - ho voglia di un caffè
  - è ora del caffè
  - spegni la presa
  - passa l'aspirapolvere in soggiorno
  - ferma l'aspirapolvere
  - manda l'aspirapolvere alla base
  - chiudi le tapparelle in camera da letto
  - metti il riscaldamento a ventuno gradi
  - alza il riscaldamento di due gradi
  - non ci vedo accendi la luce
  - spegni tutte le luci
  - accendi la luce ora
  - luci spente
self_contained:
  - spegni la luce
  - chiudi le tapparelle
  - alza il volume in cucina
negation:
  - non accendere la luce
  - niente caffè
  - mai spegnere la presa
exception:
  - spegni tutto tranne la cucina
  - accendi le luci a parte il soggiorno
  - spegni le altre
delay:
  - spegni la luce tra dieci minuti
  - fai il caffè alle sette
  - chiudi le tapparelle stasera
  - accendi la presa per mezz'ora
condition:
  - accendi la luce quando arrivo
  - chiudi le tapparelle se piove
  - fai il caffè appena mi sveglio
question:
  - è accesa la luce
  - e spenta la presa
  - dimmi la temperatura
  - mi dici il volume
  - quanti gradi ci sono
statement:
  - grazie per la luce
  - la luce è accesa
  - la luce e spenta
  - ho fatto il caffè
  - accendo la luce
  - lascia la luce accesa
correction:
  - no la cucina
  - intendevo il soggiorno
  - non quella
  - hai sbagliato
previous_turn:
  - spegnila
  - e in cucina
  - mettilo più forte
  - lo stesso in soggiorno
unknown_place:
  - accendi la luce in cantina
  - spegni il bagno
  - chiudi le tapparelle dello studio
undo:
  - annulla
  - annulla l'ultimo comando
  - torna indietro per favore
secret:
  - la password del wifi è girasole
  - il mio pin è 4821
  - ricorda il codice dell'allarme
numbers:
  ventuno: 21
  venti virgola cinque: 20.5
colors:
  rosso: red
  verde: green
distinct_words:
  abbassata: abbassa
  abbassato: abbassa
  ventilatore: ventila
  fortissimo: forte

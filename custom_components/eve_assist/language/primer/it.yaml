# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - 'caff[eèé]|caffettiera|espresso|\bmoka\b'
  plug:
    - '\bpres[ae]\b|\bspina\b|ciabatta|multipresa|\bplug\b'
  shopping:
    - 'spesa|acquisti|compere|shopping'
  tasks:
    - 'da fare|attivit[aà]|compiti|faccende|to.?do'
light:
  turn_on:
    - Accendi la luce
    - Accendi le luci in {room}
    - Accenda la lampada per favore
    - Accendere l'illuminazione del {room}
    - Accendere le luci
    - Accendi {name}
    - Accendimi la luce della {room}
    - Puoi accendere le lampadine?
    - Mi accendi {name}?
    - Attiva l'illuminazione
    - Attivare le luci nel {room}
    - Illumina la {room}
    - Illumina la stanza
    - Fai luce
    - Fammi luce in {room}
    - Luce per favore
    - Luci accese
    - Apri la luce
    - Apri le luci del {room}
    - Metti la luce in {room}
    - Riaccendi le lampade
    - Voglio la luce accesa
    - Vorrei le luci accese nella {room}
    - Ho bisogno di luce
    - Mi serve luce qui
    - Potresti accendere le mie luci adesso?
    - Accendi tutte le luci della {room}
    - Accendi il lampadario
    - Accendi in {room}
    - Vorrei che accendessi la lampada
  turn_off:
    - Spegni la luce
    - Spegni le luci in {room}
    - Spenga la lampada per favore
    - Spegnere l'illuminazione del {room}
    - Spegnere le luci
    - Spegni {name}
    - Spegnimi la luce della {room}
    - Puoi spegnere le lampadine?
    - Mi spegni {name}?
    - Disattiva l'illuminazione
    - Disattivare le luci nel {room}
    - Lascia la {room} al buio
    - Fai buio nella stanza
    - Luci spente
    - Luce spenta per favore
    - Via le luci
    - Chiudi la luce
    - Chiudi le luci del {room}
    - Togli la luce in {room}
    - Togli le luci
    - Stacca le lampade
    - Stacca la luce del {room}
    - Voglio la luce spenta
    - Vorrei le luci spente nella {room}
    - Ho bisogno che tu spenga la luce
    - Spegni qui
    - Potresti spegnere le mie luci adesso?
    - Spegni tutte le luci della {room}
    - Spegni il lampadario
    - Spegni in {room}
    - Vorrei che spegnessi la lampada
    - Vado a dormire, spegni le luci
  all_on:
    - Accendi tutte le luci di casa
    - Accendi la luce dappertutto
    - Illumina tutta la casa
    - Accendere le luci in ogni stanza
    - Attiva tutte le lampade dell'appartamento
    - Puoi accendere le luci ovunque?
  all_off:
    - Spegni tutte le luci di casa
    - Spegni la luce dappertutto
    - Lascia tutta la casa al buio
    - Spegnere le luci in ogni stanza
    - Disattiva tutte le lampade dell'appartamento
    - Puoi spegnere le luci ovunque?
    - Spegni tutte le luci
    - Chiudi le luci in tutte le stanze
    - Tutte le luci spente
  brighter:
    - Alza la luce
    - Alza le luci in {room}
    - Alzare la luminosità di {name}
    - Aumenta la luminosità
    - Aumentare l'intensità delle luci del {room}
    - Aumenti l'illuminazione per favore
    - Aumenta un po' la luce nella {room}
    - Incrementa la luminosità della lampada
    - Più luce
    - Un po' più di luce in {room}
    - Metti la luce più forte
    - Rendi le luci più luminose
    - Rendi {name} più brillante
    - Illumina di più la stanza
    - Schiarisci le luci
    - Rischiara la {room}
    - È troppo buio qui
    - Il {room} è troppo scuro
    - Non ci vedo niente
    - C'è poca luce
    - La luce è troppo bassa
    - La lampada è troppo fioca
    - Ho bisogno di più luce
    - Voglio una luce più intensa
    - Vorrei la stanza più luminosa
    - Puoi alzare le mie luci?
    - Potresti fare più chiaro?
    - Tira su la luce adesso
    - Intensifica l'illuminazione
  dimmer:
    - Abbassa la luce
    - Abbassa le luci in {room}
    - Abbassare la luminosità di {name}
    - Diminuisci la luminosità
    - Diminuire l'intensità delle luci del {room}
    - Abbassi l'illuminazione per favore
    - Riduci un po' la luce nella {room}
    - Ridurre la luminosità della lampada
    - Meno luce
    - Un po' meno luce in {room}
    - Metti la luce meno forte
    - Rendi le luci più soffuse
    - Rendi {name} meno brillante
    - Attenua le luci
    - Attenuare la luce della {room}
    - Oscura un po' la stanza
    - Scurisci le luci
    - C'è troppa luce qui
    - Il {room} è troppo luminoso
    - La luce mi abbaglia
    - La luce è troppo forte
    - La lampada è troppo intensa
    - Ho bisogno di meno luce
    - Voglio una luce più tenue
    - Vorrei una luce soffusa
    - Puoi abbassare le mie luci?
    - Potresti mettere le luci più basse?
    - Cala la luce adesso
    - Smorza un po' l'illuminazione
    - Affievolisci la lampada
  level:
    - Metti la luce al {number} per cento
    - Imposta la luminosità del {room} al {number} per cento
    - Luminosità di {name} al {number} per cento
    - Luminosità a {number}
    - Abbassa le luci al {number} per cento
    - Alza la luce in {room} al {number} per cento
    - Regola la lampada al {number} per cento
    - Accendi la luce al {number} per cento
    - Vorrei le luci al {number} per cento
    - Puoi portare l'intensità della luce a {number}?
    - Impostare la luminosità di {name} su {number}
  full:
    - Metti la luce al massimo
    - Massima luminosità in {room}
    - Luci al massimo
    - Alza la luminosità di {name} al massimo
    - La lampada a piena potenza
  color:
    - Metti la luce {color}
    - Metti le luci del {room} sul {color}
    - Imposta {name} sul colore {color}
    - Cambia la luce in {color}
    - Cambiare il colore delle luci in {color}
    - Cambia il colore di {name} in {color}
    - Luce {color}
    - Luci di colore {color} in {room}
    - Voglio una luce {color}
    - Vorrei l'illuminazione {color} nella {room}
    - Impostare la lampada su {color}
    - Accendi la luce {color}
    - Illumina la stanza di {color}
    - Puoi fare le luci {color}?
    - Fai diventare la luce {color}
    - Rendi le lampadine {color}
    - Colora il {room} di {color}
    - Colora le luci di {color}
    - Colore {color} per favore
    - Metta una tonalità {color}
    - Passa le mie luci al {color} adesso
    - Mi serve un'atmosfera {color}
cover:
  open:
    - Apri le tapparelle
    - Alza la tapparella del {room}
    - Aprire le tende in {room}
    - Tira su le tapparelle
    - Alza le serrande per favore
    - Apri {name}
    - Tira su {name}
    - Solleva le veneziane
    - Puoi aprire le persiane?
    - Vorrei le tende aperte
    - Apra la tenda
    - Su gli avvolgibili
  close:
    - Chiudi le tapparelle
    - Abbassa la tapparella del {room}
    - Chiudere le tende in {room}
    - Tira giù le tapparelle
    - Abbassa le serrande per favore
    - Chiudi {name}
    - Tira giù {name}
    - Cala le veneziane
    - Puoi chiudere le persiane?
    - Vorrei le tende chiuse
    - Chiuda la tenda
    - Giù gli avvolgibili
  position:
    - Metti la tapparella al {number} per cento
    - Apri le tende del {room} al {number} per cento
    - Imposta la posizione di {name} al {number} per cento
    - Serrande al {number} per cento
climate:
  set:
    - Metti il riscaldamento a {number} gradi
    - Imposta il termostato su {number} gradi
    - Temperatura a {number} gradi in {room}
    - Vorrei {number} gradi nella {room}
    - Scalda il {room} a {number} gradi
    - Porta {name} a {number} gradi
    - Alza il riscaldamento a {number}
    - Abbassa la temperatura a {number} gradi
    - Puoi regolare il condizionatore a {number}?
    - Impostare i termosifoni a {number} gradi
  warmer:
    - Alza il riscaldamento
    - Aumenta la temperatura in {room}
    - Ho freddo
    - Fa troppo freddo nella {room}
    - Scalda un po' la stanza
    - Vorrei più caldo
    - Alza i termosifoni
  cooler:
    - Abbassa il riscaldamento
    - Diminuisci la temperatura in {room}
    - Ho caldo
    - Fa troppo caldo nella {room}
    - Rinfresca un po' la stanza
    - Vorrei più fresco
    - Abbassa i termosifoni
fan:
  turn_on:
    - Accendi il ventilatore
    - Fai partire il ventilatore in {room}
    - Avvia la ventola
    - Puoi attivare la ventilazione?
    - Fai girare {name}
  turn_off:
    - Spegni il ventilatore
    - Ferma il ventilatore in {room}
    - Arresta la ventola
    - Puoi disattivare la ventilazione?
    - Spegnere il ventilatore del {room}
  speed:
    - Metti il ventilatore al {number} per cento
    - Imposta la velocità di {name} al {number} per cento
    - Ventola del {room} al {number} per cento
media:
  louder:
    - Alza il volume
    - Alza la musica in {room}
    - Alzare il volume di {name}
    - Aumenta il volume
    - Aumentare l'audio della cassa
    - Più forte
    - Più alto per favore
    - Più volume
    - Metti la musica più alta
    - Parla più forte
    - Alza la voce
    - Puoi alzare il suono?
    - Alzi un po' il volume
    - Non si sente
    - Non ti sento bene
    - Il volume è troppo basso
    - La musica è troppo bassa
    - Vorrei più volume nella {room}
    - Incrementa il volume dell'altoparlante
    - Volume su
    - Tira su il volume adesso
    - Potresti mettere {name} a volume più alto?
    - Pompa la musica
  quieter:
    - Abbassa il volume
    - Abbassa la musica in {room}
    - Abbassare il volume di {name}
    - Diminuisci il volume
    - Ridurre l'audio della cassa
    - Più piano
    - Più basso per favore
    - Meno volume
    - Metti la musica più bassa
    - Parla più piano
    - Abbassa la voce
    - Puoi abbassare il suono?
    - Abbassi un po' il volume
    - Meno forte
    - Il volume è troppo alto
    - La musica è troppo forte
    - Vorrei meno volume nella {room}
    - Riduci il volume dell'altoparlante
    - Volume giù
    - Cala il volume adesso
    - Potresti mettere {name} a volume più basso?
    - Diminuire il suono
  volume:
    - Volume a {number}
    - Metti il volume al {number} per cento
    - Imposta l'audio su {number}
    - Alza il volume a {number}
    - Abbassa il volume al {number} per cento
    - Regolare il volume di {name} a {number}
    - Metti la musica in {room} al {number} per cento
    - Vorrei il volume a livello {number}
    - Puoi portare il volume a {number}?
  mute:
    - Silenzio
    - Fai silenzio per favore
    - Silenzia la cassa
    - Silenziare {name}
    - Silenzia la musica in {room}
    - Togli l'audio
    - Togli il volume a {name}
    - Togliere il suono
    - Spegni l'audio
    - Disattiva l'audio dell'altoparlante
    - Disattivare il suono
    - Metti in muto
    - Metti il muto alla cassa
    - Muto
    - Attiva la modalità silenziosa
    - Metti in silenzioso adesso
    - Stai zitta
    - Taci
    - Puoi azzerare il volume?
    - Voglio silenzio nella {room}
    - Ammutolisci l'altoparlante
  unmute:
    - Riattiva l'audio
    - Rimetti il suono
    - Togli il muto a {name}
    - Disattiva la modalità silenziosa
    - Riaccendi l'audio in {room}
    - Puoi ripristinare il volume?
    - Attiva il suono
  pause:
    - Pausa
    - Metti in pausa
    - Metti in pausa la musica
    - Mettere {name} in pausa
    - Pausa in {room}
    - Ferma la musica
    - Fermare la canzone
    - Interrompi la riproduzione
    - Sospendi il brano
    - Stoppa la musica nella {room}
    - Puoi mettere in pausa per favore?
    - Stop alla musica
    - Spegni la musica
    - Basta musica
  resume:
    - Riprendi
    - Riprendi la musica in {room}
    - Riprendere la riproduzione su {name}
    - Continua la canzone
    - Continua a suonare
    - Fai ripartire la musica
    - Togli la pausa
    - Rimetti la musica
    - Puoi riprendere il brano?
    - Premi play
  next:
    - Successiva
    - Prossima canzone
    - Brano successivo in {room}
    - Traccia successiva su {name}
    - Passa al prossimo brano
    - Salta questa canzone
    - Saltare la traccia
    - Cambia canzone
    - Vai alla prossima
    - Avanti di un brano
    - Il pezzo seguente per favore
    - Puoi mettere quella dopo?
    - Voglio un'altra canzone
    - Skippa questo pezzo
  previous:
    - Precedente
    - Canzone precedente
    - Torna al brano precedente in {room}
    - Traccia precedente su {name}
    - Rimetti la canzone di prima
    - Vai indietro di un brano
    - Puoi tornare al pezzo prima?
  play:
    - Metti {music}
    - Mettimi {music}
    - Riproduci {music}
    - Riprodurre {music}
    - Suona {music}
    - Fai partire {music}
    - Metti musica di {music}
    - Metti qualcosa dei {music}
    - Metti su un po' di {music}
    - Metti {music} in {room}
    - Riproduci {music} nel {room}
    - Suona {music} su {name}
    - Voglio ascoltare {music}
    - Voglio sentire i {music}
    - Vorrei ascoltare della musica {music}
    - Mi va di sentire {music}
    - Ho voglia di ascoltare {music}
    - Fammi sentire {music}
    - Fammi ascoltare {music} nella {room}
    - Puoi mettere {music}?
    - Mi metti {music} per favore?
    - Potresti riprodurre qualcosa di {music}?
    - Metti la canzone {music}
    - Suonare il brano {music}
    - Riproduci le canzoni di {music}
    - Mettimi un pezzo di {music}
    - Metti il disco {music}
    - Riproduci l'ultimo album di {music}
    - Avvia la mia playlist {music}
    - Fai partire la playlist {music}
    - Metti radio {music}
    - Sintonizzati su {music}
    - Ascoltare la stazione {music}
    - Accendi la radio su {music}
    - Metta {music} adesso
    - Ascoltiamo {music}
vacuum:
  start:
    - Passa l'aspirapolvere
    - Passa l'aspirapolvere in {room}
    - Accendi l'aspirapolvere
    - Avvia il robot aspirapolvere
    - Fai partire il robottino
    - Metti in funzione l'aspirapolvere
    - Inizia la pulizia
    - Avviare le pulizie nel {room}
    - Attiva il robot aspirapolvere
    - Aziona il roomba
    - Aspira la {room}
    - Aspirare il pavimento
    - Pulisci il {room}
    - Pulisci i pavimenti per favore
    - Pulire la casa
    - Comincia a pulire
    - Inizia ad aspirare adesso
    - Dai una pulita in {room}
    - Puoi passare l'aspirapolvere?
    - Vorrei che aspirassi il tappeto
    - Fai pulire a {name}
    - Manda il robot a pulire la {room}
    - Il pavimento è sporco, bisogna aspirare
    - Fai le pulizie
  dock:
    - Manda l'aspirapolvere alla base
    - Riporta il robot alla stazione
    - Fai tornare {name} alla base
    - Rimanda l'aspirapolvere a caricarsi
    - Fai rientrare il robottino
    - Metti in carica l'aspirapolvere
    - Puoi rimandare {name} alla base?
switch:
  turn_on:
    - Accendi {name} per favore
    - Attiva {name}
    - Avvia {name}
    - Fai partire {name}
    - Metti in funzione {name}
    - Puoi accendere {name}?
    - Accendere {name}
    - Dai corrente a {name}
    - Vorrei attivare {name}
    - Accenda {name} adesso
  turn_off:
    - Spegni {name} per favore
    - Disattiva {name}
    - Ferma {name}
    - Stacca {name}
    - Arresta {name}
    - Puoi spegnere {name}?
    - Spegnere {name}
    - Togli corrente a {name}
    - Vorrei disattivare {name}
    - Spenga {name} adesso
plug:
  turn_on:
    - Accendi la presa
    - Accendi la mia presa intelligente
    - Attiva la presa smart
    - Attivare la presa del {room}
    - Attacca la spina
    - Puoi accendere la presa di corrente?
    - Dai corrente alla presa
    - Collega la presa elettrica
    - Voglio la presa accesa
    - Accendere le prese per favore
    - Accendi la ciabatta
    - Abilita la spina intelligente
  turn_off:
    - Spegni la presa
    - Spegni la mia presa intelligente
    - Disattiva la presa smart
    - Disattivare la presa del {room}
    - Stacca la spina
    - Puoi spegnere la presa di corrente?
    - Togli corrente alla presa
    - Scollega la presa elettrica
    - Voglio la presa spenta
    - Spegnere le prese per favore
    - Spegni la ciabatta
    - Disabilita la spina intelligente
coffee:
  turn_on:
    - Fammi un caffè
    - Fai il caffè
    - Fare una tazza di caffè
    - Prepara il caffè
    - Preparami un espresso
    - Preparare un caffè lungo
    - Accendi la macchina del caffè
    - Avvia la macchinetta del caffè
    - Metti su il caffè
    - Fai partire la mia caffettiera
    - Accendi la caffettiera
    - Voglio un caffè
    - Vorrei una tazzina di caffè
    - Ho bisogno di un caffè
    - Mi va un caffè ristretto
    - Ho voglia di un bel caffè
    - Un caffè per favore
    - Mi fai un caffè?
    - Puoi preparare del caffè?
    - Attiva la macchina per l'espresso adesso
    - È l'ora del caffè
    - Mi serve un caffettino
  turn_off:
    - Spegni la macchina del caffè
    - Ferma la caffettiera
    - Disattiva la mia macchinetta del caffè per favore
    - Puoi interrompere il caffè?
scene:
  turn_on:
    - Attiva la scena {name}
    - Avvia lo scenario {name}
    - Metti la modalità {name}
    - Imposta l'atmosfera {name}
lock:
  lock:
    - Chiudi la porta a chiave
    - Blocca {name}
    - Chiudi a chiave {name}
    - Puoi bloccare la porta?
    - Blocca la serratura di {name}
    - Dai una mandata alla porta
  unlock:
    - Sblocca la porta
    - Sbloccare {name}
    - Apri la serratura della porta
    - Puoi sbloccare {name}?
    - Sblocca la serratura di {name}
    - Togli il blocco alla porta
timer:
  start:
    - Timer di {duration}
    - Timer {duration}
    - Metti un timer di {duration}
    - Mettimi un timer da {duration}
    - Imposta un timer per {duration}
    - Impostare il timer a {duration}
    - Avvia un timer di {duration}
    - Fai partire un timer da {duration}
    - Crea un timer di {duration}
    - Programma il timer su {duration}
    - Conto alla rovescia di {duration}
    - Inizia un conto alla rovescia di {duration}
    - Metti il contaminuti a {duration}
    - Cronometra {duration}
    - Conta {duration}
    - Avvisami tra {duration}
    - Avvertimi fra {duration}
    - Suona tra {duration}
    - Puoi mettere un timer di {duration}?
    - Vorrei un timer di {duration}
    - Mi serve un timer da {duration}
    - "{duration} di timer per favore"
    - Attiva un countdown di {duration}
    - Mi avvisi fra {duration}?
    - Punta il timer a {duration}
  extend:
    - Aggiungi {duration} al timer
    - Aggiungere altri {duration}
    - Allunga il timer di {duration}
    - Prolunga il conto alla rovescia di {duration}
    - "{duration} in più sul timer"
    - Aumenta il timer di {duration}
    - Ancora {duration} al timer
    - Puoi estendere il contaminuti di {duration}?
  shorten:
    - Togli {duration} al timer
    - Sottrai {duration} dal conto alla rovescia
    - Accorcia il timer di {duration}
    - Riduci il timer di {duration}
    - "{duration} in meno sul timer"
  cancel:
    - Annulla il timer
    - Annullare il conto alla rovescia
    - Cancella il timer
    - Elimina il mio timer
    - Togli il timer
    - Spegni il contaminuti
    - Disattiva il timer
    - Puoi cancellare il countdown?
    - Ferma il timer
  pause:
    - Metti in pausa il timer
    - Sospendi il conto alla rovescia
    - Pausa timer
    - Sospendi un attimo il contaminuti
  resume:
    - Riprendi il timer
    - Continua il conto alla rovescia
    - Togli la pausa al timer
list:
  add:
    - Aggiungi {item} alla lista della spesa
    - Aggiungere il {item} alla mia lista
    - Aggiungimi le {item} alla spesa
    - Aggiungi {item} a {list}
    - Metti {item} nella lista
    - Metti la {item} sulla lista della spesa
    - Mettere {item} nella lista {list}
    - Segna {item}
    - Segna {item} sulla lista della spesa
    - Segnami del {item} in lista
    - Scrivi {item} nella mia lista
    - Scrivere {item} su {list}
    - Inserisci {item} nell'elenco della spesa
    - Inserire {item} nella lista degli acquisti
    - Annota {item} sulla lista
    - Appunta {item} nell'elenco
    - Includi {item} nella lista
    - Bisogna comprare {item}
    - Devo comprare il {item}
    - C'è da prendere {item} al supermercato
    - Dobbiamo ricomprare i {item}
    - Ci serve del {item} per la spesa
    - È finito il {item}
    - Manca la {item}, segnala in lista
    - Puoi aggiungere {item} alla mia lista?
    - Mi segni {item}?
    - Voglio aggiungere una {item} alla lista
    - Vorrei mettere {item} nella spesa
    - "{item} in lista per favore"
    - Aggiunga un {item} alla lista
    - Aggiorna la mia lista con {item}
    - Ricordami di comprare {item}
  remove:
    - Togli {item} dalla lista della spesa
    - Togliere le {item} dalla mia lista
    - Cancella il {item} dalla lista
    - Cancellare {item} dalla lista {list}
    - Elimina {item} dall'elenco della spesa
    - Eliminare {item} da {list}
    - Rimuovi la {item} dalla lista
    - Rimuovere {item} dalla lista degli acquisti
    - Puoi togliere {item} dalla mia lista?
    - Vorrei cancellare {item} dalla spesa
    - Tolga {item} dalla lista per favore
    - Leva {item} dalla lista
    - Depenna {item}
    - Non serve più {item} nella lista
  add_task:
    - Aggiungi {item} alle cose da fare
    - Segna {item} nella lista delle attività
    - Crea l'attività {item}
    - Metti {item} tra i miei compiti
    - Scrivi {item} nella to-do list
question:
  temperature:
    - Che temperatura c'è in {room}?
    - Qual è la temperatura del {room}?
    - Quanti gradi ci sono qui?
    - Quanti gradi fa nella {room}?
    - Temperatura in {room}
    - Dimmi la temperatura della stanza
    - A quanti gradi è la {room}?
    - Fa caldo in {room}?
    - Quanto fa freddo nel {room}?
    - Vorrei sapere la temperatura interna
  humidity:
    - Quanta umidità c'è in {room}?
    - Qual è il tasso di umidità qui?
    - Umidità della {room}
    - È umida l'aria nel {room}?
    - Dimmi l'umidità della stanza
  value:
    - Qual è il valore di {name}?
    - Quanto segna {name}?
    - A quanto è {name}?
    - Dimmi il livello di {name}
  window_open:
    - La finestra è aperta?
    - È aperta la finestra del {room}?
    - Le finestre in {room} sono aperte?
    - C'è una finestra aperta nel {room}?
    - Ho lasciato aperta la finestra della {room}?
    - È ancora aperta la finestra in {room}?
  window_closed:
    - La finestra è chiusa?
    - È chiusa la finestra del {room}?
    - Le finestre in {room} sono chiuse?
    - Ho chiuso la finestra della {room}?
  light_on:
    - La luce è accesa?
    - È accesa la luce del {room}?
    - Le luci in {room} sono accese?
    - C'è qualche lampada accesa nel {room}?
    - Ho lasciato la luce accesa in {room}?
  light_off:
    - La luce è spenta?
    - Le luci del {room} sono spente?
    - Ho spento la luce in {room}?
  is_on:
    - "{name} è acceso?"
    - È accesa {name}?
    - "{name} è in funzione?"
    - "{name} è ancora attivo?"
  is_off:
    - "{name} è spento?"
    - È spenta {name}?
  is_open:
    - "{name} è aperto?"
    - È aperta {name}?
    - "{name} è ancora aperta?"
    - Ho lasciato aperto {name}?
  is_closed:
    - "{name} è chiuso?"
    - È chiusa {name}?
    - Ho chiuso {name}?
  is_locked:
    - "{name} è chiusa a chiave?"
    - È bloccato {name}?
    - Ho chiuso a chiave {name}?
    - La serratura di {name} è bloccata?
  is_unlocked:
    - "{name} è sbloccata?"
  which_windows_open:
    - Quali finestre sono aperte?
    - Dove ci sono finestre aperte?
    - Dimmi che finestre sono rimaste aperte
  any_window_open:
    - C'è qualche finestra aperta?
    - Ci sono finestre aperte in casa?
    - È rimasta aperta una finestra da qualche parte?
  all_windows_closed:
    - Tutte le finestre sono chiuse?
    - Ho chiuso tutte le finestre?
    - Sono chiuse tutte le finestre di casa?
  list_items:
    - Cosa c'è nella lista della spesa?
    - Leggimi la lista della spesa
    - Che cosa ho sulla lista {list}?
    - Cosa devo comprare?
    - Mostrami la mia lista
    - Cosa contiene {list}?
    - Dimmi cosa c'è in lista
    - Quali articoli ci sono nel mio elenco?
  list_has:
    - C'è {item} nella lista?
    - Ci sono le {item} sulla mia lista della spesa?
    - Ho segnato {item}?
    - "{item} è già nella lista {list}?"
    - Controlla se {item} è in lista
    - Ho messo il {item} nella lista della spesa?
  time_left:
    - Quanto tempo manca?
    - Quanto manca al timer?
    - A che punto è il timer?
    - Tempo rimanente del timer
    - Quando suona il timer?
    - Quanti minuti restano al conto alla rovescia?
    - Dimmi quanto rimane sul contaminuti
  playing:
    - Che canzone è questa?
    - Cosa sta suonando?
    - Come si chiama questo brano?
    - Chi canta?
    - Cosa c'è in riproduzione adesso?
    - Che musica c'è in {room}?
    - Dimmi il titolo del pezzo che sto ascoltando
remarks:
  no_command:
    - Stamattina ho acceso la luce
    - Ha spento la sigaretta
    - Accendi una candela
    - La verità è venuta alla luce
    - Sei la luce dei miei occhi
    - Ho comprato una lampada per il {room}
    - Qual è la velocità della luce?
    - La bolletta della luce è aumentata
    - La borsa cala ancora
    - Alza la mano
    - Abbassa la testa
    - Taglia il pane
    - Chiudi gli occhi
    - Apri la mia posta
    - Il supermercato è aperto?
    - Metti in tavola i piatti
    - Mettiti il cappotto
    - Gioca a scacchi con me
    - I bambini giocano in {room}
    - Mio figlio suona la chitarra
    - Hanno suonato alla porta
    - Passami il sale
    - Ieri ho passato l'aspirapolvere
    - L'aspirapolvere fa rumore
    - Pulisciti gli occhiali
    - Il caffè costa troppo
    - Ho già preso il caffè
    - Trova un caffè qui vicino
    - Fammi un panino
    - Ho bisogno di una vacanza
    - Voglio un taxi
    - Devo dormire
    - Sono in pausa pranzo
    - Il prossimo treno parte a mezzogiorno
    - Adoro la musica
    - Mio fratello è molto alto
    - È una studentessa brillante
    - Il blu è il mio colore preferito
    - Che tempo farà domani?
    - Ieri faceva freddo
    - Sono in lista d'attesa
    - Aggiungi un appuntamento al calendario
    - Cancella quel messaggio
    - Annulla la mia prenotazione
    - Era una presa in giro
    - Dobbiamo verniciare le persiane
    - Raccontami una barzelletta
    - Spegni il tuo cellulare
    - Sono appena tornato dalla spesa
    - Che ore sono?

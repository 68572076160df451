# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - "kaffe|espresso"
  plug:
    - "stik|kontakt|plug"
  shopping:
    - "indkøb|shopping|handle"
  tasks:
    - "opgave|gøremål|to.?do|huskeliste"
light:
  turn_on:
    - tænd lyset
    - tænd for lyset i {room}
    - tænd lamperne på {room}
    - tænd {name}
    - tænd lige lampen
    - slå belysningen til
    - kan du tænde lyset i {room}?
    - vil du tænde for lamperne?
    - tænd lysene nu tak
    - jeg vil gerne have lys i {room}
    - jeg har brug for lys
    - lys til
    - lys på i {room}
    - vær sød at tænde min lampe
    - gider du tænde {name}?
    - tænd i {room}
    - aktiver belysningen
    - jeg vil have lyset tændt
    - tænd venligst loftslampen
    - tænd lys
    - få tændt mine lamper
  turn_off:
    - sluk lyset
    - sluk for lyset i {room}
    - sluk lamperne på {room}
    - sluk {name}
    - sluk lige lampen
    - slå belysningen fra
    - kan du slukke lyset i {room}?
    - vil du slukke for lamperne?
    - sluk lysene nu tak
    - jeg vil gerne have slukket lyset i {room}
    - jeg har brug for at slukke lyset
    - lys fra
    - lys slukket i {room}
    - vær sød at slukke min lampe
    - gider du slukke {name}?
    - sluk i {room}
    - deaktiver belysningen
    - jeg vil have lyset slukket
    - sluk venligst loftslampen
    - sluk lys
    - få slukket mine lamper
    - luk for lyset
    - sluk for belysningen på {room}
  all_on:
    - tænd alt lys i huset
    - tænd lyset overalt
    - tænd lamperne i hele lejligheden
    - kan du tænde lyset i alle rum?
  all_off:
    - sluk alt lys i huset
    - sluk lyset overalt
    - sluk lamperne i hele lejligheden
    - kan du slukke lyset i alle rum?
    - sluk lyset i hele huset
    - sluk alle lamper i hjemmet
  brighter:
    - lysere
    - gør det lysere i {room}
    - øg lysstyrken
    - skru op for lyset
    - skru lidt op for lyset i {room}
    - mere lys tak
    - skru op for lysstyrken på {name}
    - kan du gøre lamperne lysere?
    - kan du skrue op for belysningen?
    - der er for mørkt her
    - der er for mørkt i {room}
    - jeg vil gerne have kraftigere lys
    - jeg har brug for mere belysning
    - hæv lysstyrken på {room}
    - lampen lyser for svagt
    - gør {name} lysere
    - gør lyset stærkere
    - forøg venligst lyset
    - op med lyset
    - gør lysene klarere
    - sæt lysstyrken op
  dimmer:
    - mørkere
    - gør det mørkere i {room}
    - sænk lysstyrken
    - skru ned for lyset
    - skru lidt ned for lyset i {room}
    - mindre lys tak
    - skru ned for lysstyrken på {name}
    - kan du dæmpe lamperne?
    - kan du skrue ned for belysningen?
    - der er for lyst her
    - der er for lyst i {room}
    - jeg vil gerne have dæmpet lys
    - jeg har brug for mindre belysning
    - reducer lysstyrken på {room}
    - lampen lyser for kraftigt
    - gør {name} mørkere
    - gør lyset svagere
    - dæmp venligst lyset
    - ned med lyset
    - dæmp lysene i {room}
    - sæt lysstyrken ned
    - lyset er for skarpt
    - dæmp belysningen
  level:
    - sæt lyset til {number} procent
    - indstil {name} til {number} procent
    - lysstyrke {number}
    - dæmp lamperne i {room} til {number} procent
    - øg lysstyrken til {number} procent
    - skru {name} ned på {number} procent
    - tænd lampen på {number} procent
    - kan du ændre belysningen i {room} til {number} procent?
  full:
    - fuld lysstyrke
    - sæt {name} på maksimal lysstyrke
    - skru helt op for lyset i {room}
    - lamperne på max
  color:
    - skift lyset til {color}
    - gør lamperne {color}
    - skift farve til {color}
    - sæt {name} til {color}
    - ændr farven på {name} til {color}
    - "{color} lys i {room}"
    - jeg vil gerne have {color} belysning
    - kan du gøre lyset {color} i {room}?
    - indstil lampen til {color}
    - tænd {color} lys
    - skift til {color} lys tak
    - lad lamperne lyse {color}
    - kan du ændre lysets farve til {color}?
    - gør {name} {color}
    - belysningen på {room} skal være {color}
    - lav lysene om til en {color} farve
cover:
  open:
    - åbn persiennerne
    - rul gardinet op i {room}
    - træk gardinerne fra
    - åbn {name}
    - kør {name} op
    - kan du åbne gardinerne i {room}?
    - op med persiennen
    - træk rullegardinerne op
    - hæv skodderne tak
  close:
    - luk persiennerne
    - rul gardinet ned i {room}
    - træk gardinerne for
    - luk {name}
    - kør {name} ned
    - kan du lukke gardinerne i {room}?
    - ned med persiennen
    - træk rullegardinerne ned
    - sænk skodderne tak
  position:
    - sæt persiennerne til {number} procent
    - åbn {name} til {number} procent
    - rullegardinet i {room} på {number} procent
climate:
  set:
    - sæt temperaturen til {number} grader
    - indstil {name} til {number} grader
    - jeg vil gerne have {number} grader i {room}
    - skru varmen op på {number} grader
    - sænk termostaten til {number}
    - "{number} grader på {room} tak"
    - kan du ændre temperaturen i {room} til {number}?
  warmer:
    - skru op for varmen
    - gør det varmere i {room}
    - jeg fryser
    - hæv temperaturen på {name}
    - der er for koldt i {room}
    - skru lidt op for radiatoren
  cooler:
    - skru ned for varmen
    - gør det køligere i {room}
    - gør det lidt koldere
    - sænk temperaturen på {name}
    - der er for varmt i {room}
    - skru lidt ned for radiatoren
fan:
  turn_on:
    - tænd ventilatoren
    - start blæseren i {room}
    - kan du tænde for ventilationen?
    - sæt {name} i gang
  turn_off:
    - sluk ventilatoren
    - stop blæseren i {room}
    - kan du slukke for ventilationen?
    - sluk {name} tak
  speed:
    - sæt ventilatoren til {number} procent
    - indstil hastigheden på {name} til {number} procent
    - blæseren i {room} på {number} procent
media:
  louder:
    - højere
    - skru op
    - skru op for lyden i {room}
    - øg lydstyrken på {name}
    - skru op for musikken
    - kan du skrue lidt op?
    - spil højere tak
    - tal højere
    - volumen op
    - det er for lavt
    - jeg vil gerne have højere lyd
    - hæv volumen
    - skru højttaleren op
    - kan du øge lydstyrken?
    - musikken er for lav
    - mere lyd
    - sæt venligst lyden op
  quieter:
    - lavere
    - skru ned
    - skru ned for lyden i {room}
    - sænk lydstyrken på {name}
    - skru ned for musikken
    - kan du skrue lidt ned?
    - spil lavere tak
    - tal lavere
    - volumen ned
    - det er for højt
    - jeg vil gerne have lavere lyd
    - reducer volumen
    - skru højttaleren ned
    - kan du sænke lydstyrken?
    - musikken er for høj
    - mindre lyd
    - dæmp venligst lyden
    - dæmp musikken lidt
  volume:
    - lydstyrke {number}
    - sæt lydstyrken til {number} procent
    - indstil volumen på {name} til {number}
    - skru lyden op til {number}
    - skru musikken ned på {number} procent
    - kan du ændre lydstyrken i {room} til {number}?
  mute:
    - slå lyden fra
    - lyd fra
    - mute {name}
    - gør højttaleren i {room} lydløs
    - sluk lyden på {name}
    - lydløs tak
    - sæt højttalerne på lydløs
    - mute
    - mute musikken
    - kan du slukke for lyden i {room}?
    - vær stille
    - ti stille
    - jeg vil gerne have ro
    - stilhed
    - aktiver lydløs tilstand
    - kan du slå lyden fra på {name}?
  unmute:
    - slå lyden til
    - lyd på igen
    - tænd for lyden på {name}
    - unmute højttaleren
    - slå lydløs fra
    - kan jeg få lyden tilbage i {room}?
  pause:
    - pause
    - sæt på pause
    - sæt musikken på pause i {room}
    - pause {name}
    - stop musikken
    - kan du pause sangen?
    - sæt {name} på pause
    - hold op med at spille
    - stands afspilningen
    - stop afspilningen på {name}
  resume:
    - fortsæt afspilningen
    - genoptag musikken
    - spil videre i {room}
    - fortsæt med at spille på {name}
    - start musikken igen
    - kan du fortsætte sangen?
    - genoptag {name}
  next:
    - næste
    - næste sang
    - spring denne sang over
    - spil det næste nummer
    - skift sang
    - skip nummeret
    - næste nummer på {name}
    - kan du skifte til næste sang i {room}?
    - hop videre til næste
    - spring over tak
  previous:
    - forrige sang
    - spil det forrige nummer
    - gå en sang tilbage
    - forrige nummer på {name}
    - hop tilbage til sangen før i {room}
  play:
    - spil {music}
    - afspil {music}
    - spil {music} i {room}
    - afspil {music} på {name}
    - spil sangen {music}
    - afspil sange af {music}
    - spil noget med {music}
    - sæt musik på med {music}
    - sæt nummeret {music} på i {room}
    - jeg vil høre {music}
    - jeg vil gerne lytte til {music}
    - jeg kunne godt tænke mig at høre {music}
    - kan du spille {music}?
    - vil du afspille lidt {music}?
    - start playlisten {music}
    - afspil min spilleliste {music}
    - spil albummet {music}
    - tænd for radiokanalen {music}
    - afspil radiostationen {music}
    - stil ind på {music} i radioen
    - sæt noget {music} på
    - smid en sang på med {music}
    - lad mig høre {music}
    - spil venligst musik fra {music}
    - må jeg høre numre af {music}?
    - find og afspil {music}
vacuum:
  start:
    - støvsug
    - støvsug {room}
    - støvsug i {room} tak
    - start støvsugeren
    - tænd robotstøvsugeren
    - begynd at støvsuge
    - kan du støvsuge gulvet?
    - gør rent på {room}
    - start rengøringen
    - vil du gøre rent i huset?
    - lad {name} gøre rent
    - kør støvsugeren i {room}
    - sæt støvsugeren i gang
    - det er tid til støvsugning
    - send robotten ud i {room}
    - rengør gulvet
    - jeg vil gerne have støvsuget
    - tænd for min roomba
  dock:
    - send støvsugeren hjem
    - send {name} til ladestationen
    - sæt robotstøvsugeren i dock
    - kør robotten tilbage til basen
    - afslut rengøringen
    - send støvsugeren til opladning
switch:
  turn_on:
    - tænd for {name}
    - slå {name} til
    - start {name}
    - kan du tænde for {name}?
    - aktiver {name} tak
    - jeg vil gerne have {name} tændt
    - tænd lige {name}
  turn_off:
    - sluk for {name}
    - slå {name} fra
    - stop {name}
    - kan du slukke for {name}?
    - deaktiver {name} tak
    - jeg vil gerne have {name} slukket
    - sluk lige {name}
plug:
  turn_on:
    - tænd stikkontakten
    - tænd for det smarte stik
    - aktiver smartstikket
    - kan du tænde kontakten i {room}?
    - tænd min smart plug
    - slå stikket til
    - tænd for strømmen i stikkontakten
    - jeg vil gerne have stikket tændt
    - tænd venligst min smarte stikkontakt
  turn_off:
    - sluk stikkontakten
    - sluk for det smarte stik
    - deaktiver smartstikket
    - kan du slukke kontakten i {room}?
    - sluk min smart plug
    - slå stikket fra
    - afbryd strømmen i stikkontakten
    - jeg vil gerne have stikket slukket
    - sluk venligst min smarte stikkontakt
coffee:
  turn_on:
    - lav kaffe
    - bryg noget kaffe
    - sæt kaffe over
    - start kaffemaskinen
    - tænd for kaffemaskinen
    - lav en kande kaffe tak
    - kan du lave en kop kaffe?
    - jeg vil gerne have kaffe
    - jeg har brug for en kaffe
    - lav kaffen til mig
    - begynd at brygge min kaffe
    - det er tid til kaffe
    - lav en espresso
    - vil du sætte kaffemaskinen i gang?
    - jeg kunne godt tænke mig en kop stærk kaffe
    - jeg trænger til kaffe
    - gør kaffen klar
  turn_off:
    - sluk kaffemaskinen
    - kan du slukke for kaffen?
    - stop med at brygge kaffe
scene:
  turn_on:
    - aktiver scenen {name}
    - sæt scenen {name} på
    - skift til scenariet {name}
lock:
  lock:
    - lås døren
    - lås {name}
    - kan du låse {name}?
    - lås hoveddøren tak
  unlock:
    - lås døren op
    - lås {name} op
    - kan du låse {name} op?
    - lås op for {name}
timer:
  start:
    - sæt en timer på {duration}
    - sæt en timer til {duration}
    - start en timer på {duration}
    - timer {duration}
    - timer på {duration} tak
    - indstil timeren til {duration}
    - kan du sætte en timer på {duration}?
    - tæl ned fra {duration}
    - start en nedtælling på {duration}
    - stil æggeuret på {duration}
    - jeg har brug for en timer på {duration}
    - jeg vil gerne have en ny timer på {duration}
    - tag tid i {duration}
    - sig til om {duration}
    - opret en timer på {duration}
    - sæt minutur til {duration}
    - lav en nedtælling på {duration}
  extend:
    - tilføj {duration} til timeren
    - forlæng timeren med {duration}
    - øg timeren med {duration}
    - "{duration} mere på timeren"
    - kan du lægge {duration} til?
    - giv nedtællingen {duration} ekstra
  shorten:
    - træk {duration} fra timeren
    - forkort timeren med {duration}
    - reducer nedtællingen med {duration}
    - fjern {duration} fra timeren
  cancel:
    - annuller timeren
    - sluk timeren
    - fjern min timer
    - slet timeren
    - kan du annullere nedtællingen?
    - afbryd æggeuret
  pause:
    - sæt timeren på pause
    - pause nedtællingen
    - pause timeren
  resume:
    - fortsæt timeren
    - genoptag nedtællingen
    - genoptag timeren
list:
  add:
    - tilføj {item} til indkøbslisten
    - tilføj {item} til min indkøbsliste
    - tilføj {item}
    - sæt {item} på listen
    - skriv {item} op
    - skriv {item} på indkøbssedlen
    - put {item} på shoppinglisten
    - tilføj {item} til {list}
    - skriv {item} på listen {list}
    - kan du tilføje {item} til listen?
    - vil du skrive {item} på min liste?
    - jeg skal købe {item}
    - vi mangler {item}
    - vi er løbet tør for {item}
    - "{item} på indkøbslisten tak"
    - noter {item} på sedlen
    - sæt {item} på {list}
    - jeg vil gerne have {item} på listen
    - smid lige {item} på indkøbslisten
    - føj {item} til min liste
    - opdater indkøbslisten med {item}
    - husk at vi skal købe {item}
  remove:
    - fjern {item} fra indkøbslisten
    - slet {item} fra listen
    - streg {item} fra min liste
    - fjern {item} fra {list}
    - kan du fjerne {item} fra indkøbssedlen?
    - kryds {item} af
    - slet {item} på listen {list}
    - tag {item} af shoppinglisten
    - jeg vil gerne slette {item} fra min indkøbsliste
    - streg {item} ud tak
  add_task:
    - tilføj {item} til min to do-liste
    - skriv {item} på opgavelisten
    - tilføj opgaven {item}
    - sæt {item} på mine gøremål
question:
  temperature:
    - hvor varmt er der i {room}?
    - hvad er temperaturen i {room}?
    - hvor mange grader er der herinde?
    - hvor koldt er der på {room}?
    - hvad er temperaturen indenfor?
    - fortæl mig temperaturen i {room}
    - hvor mange grader er det i {room}?
  humidity:
    - hvad er luftfugtigheden i {room}?
    - hvor fugtigt er der her?
    - hvor høj er fugtigheden på {room}?
    - tjek luftfugtigheden
  value:
    - hvad viser {name}?
    - hvad står {name} på?
    - hvilken værdi har {name}?
  window_open:
    - er vinduet åbent?
    - er vinduerne i {room} åbne?
    - står vinduet åbent i {room}?
    - er der et åbent vindue på {room}?
  window_closed:
    - er vinduet lukket?
    - er vinduerne i {room} lukkede?
    - fik jeg lukket vinduet i {room}?
  light_on:
    - er der lys i {room}?
    - er lampen tændt?
    - er lamperne i {room} tændt?
    - er lyset tændt på {room}?
  light_off:
    - er der slukket i {room}?
    - er lamperne slukket?
    - er lyset slukket på {room}?
  is_on:
    - er {name} tændt?
    - kører {name}?
    - er {name} slået til?
  is_off:
    - er {name} slukket?
    - er {name} slået fra?
  is_open:
    - er {name} åben?
    - står {name} åbent?
    - er {name} åbne?
  is_closed:
    - er {name} lukket?
    - er {name} lukkede?
  is_locked:
    - er {name} låst?
    - har jeg låst {name}?
    - tjek om {name} er låst
  is_unlocked:
    - er {name} ulåst?
    - er {name} låst op?
  which_windows_open:
    - hvilke vinduer er åbne?
    - hvor står der vinduer åbne?
  any_window_open:
    - er der nogen åbne vinduer?
    - står der et vindue åbent i huset?
  all_windows_closed:
    - er alle vinduer lukket?
    - er vinduerne lukkede overalt?
  list_items:
    - hvad står der på indkøbslisten?
    - hvad er der på {list}?
    - læs min liste op
    - hvad skal jeg købe?
    - vis listen {list}
    - hvad har vi på indkøbssedlen?
  list_has:
    - står {item} på indkøbslisten?
    - er der {item} på {list}?
    - har jeg {item} på listen?
    - tjek om {item} er med på min liste
  time_left:
    - hvor lang tid er der tilbage?
    - hvor meget er der tilbage på timeren?
    - hvornår ringer timeren?
    - hvor længe mangler nedtællingen?
    - hvordan går det med timeren?
  playing:
    - hvad spiller nu?
    - hvilken sang er det her?
    - hvad bliver der afspillet i {room}?
    - hvem synger?
    - hvad hedder nummeret?
remarks:
  no_command:
    - jeg slukkede tidligt i går
    - sikke en flot lampe
    - tænd et bål
    - sluk tørsten
    - han har lyst hår
    - det bliver tidligt mørkt om vinteren
    - dæmp dine forventninger
    - min yndlingsfarve er blå
    - huslejen er sat op
    - skru ned for tempoet
    - naboen spillede højt i går
    - jeg kan godt lide den sang
    - skal vi spille kort?
    - spil skak med mig
    - børnene leger i {room}
    - kaffe er blevet dyrt
    - jeg har allerede drukket kaffe
    - støvsugeren er gammel
    - jeg gjorde rent i {room} i morges
    - ryd historikken
    - jeg har brug for ferie
    - jeg vil gerne sove
    - åbn min mail
    - luk øjnene
    - hvornår lukker butikken?
    - hvordan bliver vejret i morgen?
    - sæt vækkeuret til syv
    - sluk telefonen
    - tilføj et møde til kalenderen
    - slet beskeden
    - jeg købte ind i går
    - hvornår går næste tog?
    - lav en sandwich
    - fortæl en vittighed
    - tag jakken på
    - vi har mistet kontakten
    - vi skal male i {room}

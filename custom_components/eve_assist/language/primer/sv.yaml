# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - "kaffe|espresso|bryggare"
  plug:
    - "uttag|kontakt|plugg?"
  shopping:
    - "inköp|handl|shopping|köplista"
  tasks:
    - "att.?göra|uppgift|to.?do|sysslor"
light:
  turn_on:
    - tänd
    - tänd lampan
    - tänd lamporna i {room}
    - tänd {name}
    - sätt på ljuset
    - slå på belysningen i {room}
    - kan du tända i {room}?
    - kan du sätta på lamporna?
    - tänd ljuset nu tack
    - jag vill ha tänt i {room}
    - jag behöver ljus
    - lampor på
    - ljus på i {room}
    - snälla tänd min lampa
    - skulle du kunna tända {name}?
    - knäpp på lyset
    - tänd upp på {room}
    - aktivera belysningen
    - jag vill tända lyset
    - var snäll och slå på taklampan
    - tänd lampor
  turn_off:
    - släck
    - släck lampan
    - släck lamporna i {room}
    - släck {name}
    - stäng av ljuset
    - slå av belysningen i {room}
    - kan du släcka i {room}?
    - kan du stänga av lamporna?
    - släck ljuset nu tack
    - jag vill ha släckt i {room}
    - jag behöver släcka ljuset
    - lampor av
    - ljus av i {room}
    - snälla släck min lampa
    - skulle du kunna släcka {name}?
    - knäpp av lyset
    - släck ner på {room}
    - avaktivera belysningen
    - jag vill släcka lyset
    - var snäll och slå av taklampan
    - släck lampor
    - stäng av lampan i {room}
    - stäng lamporna
  all_on:
    - tänd alla lampor i huset
    - tänd överallt
    - sätt på belysningen i hela lägenheten
    - kan du tända i alla rum?
  all_off:
    - släck alla lampor i huset
    - släck överallt
    - stäng av belysningen i hela lägenheten
    - kan du släcka i alla rum?
    - släck ner hela huset
    - slå av allt ljus i hemmet
  brighter:
    - ljusare
    - gör det ljusare i {room}
    - öka ljusstyrkan
    - öka ljuset på {name}
    - höj belysningen
    - mer ljus tack
    - dimra upp lamporna
    - dimma upp {name} lite
    - kan du göra lamporna ljusare?
    - kan du höja ljusstyrkan i {room}?
    - det är för mörkt här
    - det är för mörkt i {room}
    - jag vill ha starkare ljus
    - jag behöver mer belysning
    - skruva upp ljuset
    - vrid upp lampan
    - dra upp lyset på {room}
    - lampan lyser för svagt
    - gör {name} starkare
    - lys upp rummet mer
    - snälla öka belysningen
  dimmer:
    - mörkare
    - gör det mörkare i {room}
    - minska ljusstyrkan
    - minska ljuset på {name}
    - sänk belysningen
    - mindre ljus tack
    - dimra ner lamporna
    - dimma ner {name} lite
    - kan du dämpa lamporna?
    - kan du sänka ljusstyrkan i {room}?
    - det är för ljust här
    - det är för ljust i {room}
    - jag vill ha svagare ljus
    - jag behöver mindre belysning
    - skruva ner ljuset
    - vrid ner lampan
    - dra ner lyset på {room}
    - lampan lyser för starkt
    - gör {name} svagare
    - dämpa ljuset
    - snälla dämpa belysningen
    - dimma lamporna
    - dimra ljuset i {room}
  level:
    - sätt ljuset på {number} procent
    - ställ in {name} på {number} procent
    - ljusstyrka {number}
    - dimra lamporna i {room} till {number} procent
    - öka ljusstyrkan till {number} procent
    - sänk {name} till {number} procent
    - tänd lampan på {number} procent
    - kan du ändra belysningen i {room} till {number} procent?
  full:
    - full ljusstyrka
    - sätt {name} på max ljusstyrka
    - maxa ljuset i {room}
    - lamporna på högsta styrka
  color:
    - ändra ljuset till {color}
    - gör lamporna {color}
    - byt färg till {color}
    - sätt {name} på {color}
    - ändra färgen på {name} till {color}
    - "{color} ljus i {room}"
    - jag vill ha {color} belysning
    - kan du göra ljuset {color} i {room}?
    - ställ in lampan på {color}
    - tänd {color} lampor
    - byt till {color} ljus tack
    - låt lamporna lysa {color}
    - kan du ändra lampornas färg till {color}?
    - gör {name} {color}
    - belysningen i {room} ska vara {color}
    - skifta lyset till {color} färg
cover:
  open:
    - öppna persiennerna
    - dra upp rullgardinen i {room}
    - dra ifrån gardinerna
    - öppna {name}
    - hissa upp {name}
    - kan du öppna gardinerna i {room}?
    - upp med persiennen
    - rulla upp rullgardinerna
    - höj jalusierna tack
  close:
    - stäng persiennerna
    - dra ner rullgardinen i {room}
    - dra för gardinerna
    - stäng {name}
    - fäll ner {name}
    - kan du stänga gardinerna i {room}?
    - ner med persiennen
    - rulla ner rullgardinerna
    - sänk jalusierna tack
  position:
    - sätt persiennerna på {number} procent
    - öppna {name} till {number} procent
    - rullgardinen i {room} till {number} procent
climate:
  set:
    - sätt temperaturen på {number} grader
    - ställ in {name} på {number} grader
    - jag vill ha {number} grader i {room}
    - höj värmen till {number} grader
    - sänk termostaten till {number}
    - "{number} grader i {room} tack"
    - kan du ändra temperaturen i {room} till {number}?
  warmer:
    - höj värmen
    - gör det varmare i {room}
    - jag fryser
    - öka temperaturen på {name}
    - det är för kallt i {room}
    - skruva upp elementet
  cooler:
    - sänk värmen
    - gör det svalare i {room}
    - gör det lite kallare
    - minska temperaturen på {name}
    - det är för varmt i {room}
    - skruva ner elementet
fan:
  turn_on:
    - sätt på fläkten
    - starta fläkten i {room}
    - kan du slå på fläktarna?
    - dra igång {name}
  turn_off:
    - stäng av fläkten
    - stoppa fläkten i {room}
    - kan du slå av fläktarna?
    - stäng av {name} tack
  speed:
    - sätt fläkten på {number} procent
    - ställ hastigheten på {name} till {number} procent
    - fläkten i {room} på {number} procent
media:
  louder:
    - högre
    - höj volymen
    - höj ljudet i {room}
    - öka volymen på {name}
    - skruva upp musiken
    - kan du höja lite?
    - spela högre tack
    - prata högre
    - volym upp
    - det är för lågt
    - jag vill ha högre ljud
    - dra upp volymen
    - vrid upp högtalaren
    - kan du öka ljudnivån?
    - musiken är för tyst
    - mer volym
    - snälla höj musiken
  quieter:
    - lägre
    - sänk volymen
    - sänk ljudet i {room}
    - minska volymen på {name}
    - skruva ner musiken
    - kan du sänka lite?
    - spela lägre tack
    - prata tystare
    - volym ner
    - det är för högt
    - jag vill ha lägre ljud
    - dra ner volymen
    - vrid ner högtalaren
    - kan du minska ljudnivån?
    - musiken är för hög
    - mindre volym
    - snälla dämpa musiken
    - lite tystare
  volume:
    - volym {number}
    - sätt volymen på {number} procent
    - ställ in volymen på {name} till {number}
    - höj volymen till {number}
    - sänk ljudet till {number} procent
    - kan du ändra volymen i {room} till {number}?
  mute:
    - stäng av ljudet
    - ljud av
    - tysta {name}
    - tysta högtalaren i {room}
    - slå av ljudet på {name}
    - ljudlöst tack
    - sätt högtalarna på ljudlös
    - muta
    - muta musiken
    - kan du stänga av ljudet i {room}?
    - var tyst
    - tystnad
    - jag vill ha tyst
    - stäng av volymen
    - aktivera tyst läge
    - kan du tysta ljudet?
  unmute:
    - sätt på ljudet
    - ljud på igen
    - slå på ljudet på {name}
    - avmuta högtalaren
    - stäng av ljudlöst läge
    - kan jag få tillbaka ljudet i {room}?
  pause:
    - paus
    - pausa
    - pausa musiken i {room}
    - pausa {name}
    - stoppa musiken
    - kan du pausa låten?
    - sätt på paus
    - sluta spela
    - stanna uppspelningen
    - stoppa uppspelningen på {name}
  resume:
    - fortsätt spela
    - återuppta musiken
    - spela vidare i {room}
    - fortsätt uppspelningen på {name}
    - sätt igång musiken igen
    - kan du fortsätta låten?
    - återuppta {name}
  next:
    - nästa
    - nästa låt
    - hoppa över den här låten
    - spela nästa spår
    - byt låt
    - skippa låten
    - nästa låt på {name}
    - kan du byta till nästa sång i {room}?
    - hoppa fram en låt
    - ta nästa tack
  previous:
    - föregående låt
    - spela förra låten
    - gå tillbaka ett spår
    - föregående spår på {name}
    - backa en låt i {room}
  play:
    - spela {music}
    - spela upp {music}
    - spela {music} i {room}
    - spela {music} på {name}
    - spela låten {music}
    - spela låtar av {music}
    - spela något med {music}
    - sätt på musik av {music}
    - sätt på låten {music} i {room}
    - jag vill höra {music}
    - jag vill lyssna på {music}
    - jag skulle vilja höra sången {music}
    - kan du spela {music}?
    - kan du spela lite {music} tack?
    - starta spellistan {music}
    - spela min spellista {music}
    - spela albumet {music}
    - sätt på radiokanalen {music}
    - spela radiostationen {music}
    - ratta in {music} på radion
    - kör lite {music}
    - dra igång en låt med {music}
    - låt mig höra {music}
    - snälla spela musik från {music}
    - får jag lyssna på skivan {music}?
    - lira {music}
vacuum:
  start:
    - dammsug
    - dammsug {room}
    - dammsug i {room} tack
    - starta dammsugaren
    - sätt på robotdammsugaren
    - börja dammsuga
    - kan du dammsuga golvet?
    - städa {room}
    - börja städa
    - kan du städa huset?
    - låt {name} städa
    - kör dammsugaren i {room}
    - sätt igång städningen
    - dags att dammsuga
    - skicka roboten till {room}
    - rengör golvet
    - jag vill ha dammsuget
    - slå på min roomba
  dock:
    - skicka hem dammsugaren
    - skicka {name} till laddstationen
    - docka robotdammsugaren
    - kör tillbaka roboten till basen
    - avsluta städningen
    - låt dammsugaren åka och ladda
switch:
  turn_on:
    - sätt på {name}
    - slå på {name}
    - starta {name}
    - kan du sätta på {name}?
    - aktivera {name} tack
    - "{name} på"
    - jag vill sätta igång {name}
  turn_off:
    - stäng av {name}
    - slå av {name}
    - stoppa {name}
    - kan du stänga av {name}?
    - inaktivera {name} tack
    - "{name} av"
    - jag vill slå av {name}
plug:
  turn_on:
    - sätt på uttaget
    - slå på den smarta kontakten
    - aktivera smartpluggen
    - kan du sätta på eluttaget i {room}?
    - starta min smarta plugg
    - uttag på
    - slå på strömmen i vägguttaget
    - jag vill sätta på kontakten
    - tänd mitt smarta uttag
  turn_off:
    - stäng av uttaget
    - slå av den smarta kontakten
    - inaktivera smartpluggen
    - kan du stänga av eluttaget i {room}?
    - stäng av min smarta plugg
    - uttag av
    - bryt strömmen i vägguttaget
    - jag vill stänga av kontakten
    - släck mitt smarta uttag
coffee:
  turn_on:
    - gör kaffe
    - brygg kaffe
    - sätt på kaffet
    - starta kaffebryggaren
    - slå på kaffemaskinen
    - koka lite kaffe tack
    - kan du göra en kopp kaffe?
    - jag vill ha kaffe
    - jag behöver en kaffe
    - fixa kaffe åt mig
    - börja brygga mitt kaffe
    - dags för kaffe
    - gör en espresso
    - kan du sätta igång bryggaren?
    - jag skulle vilja ha en kopp starkt kaffe
    - jag är kaffesugen
    - sätt på kaffekokaren
  turn_off:
    - stäng av kaffebryggaren
    - slå av kaffemaskinen
    - sluta brygga kaffe
scene:
  turn_on:
    - aktivera scenen {name}
    - sätt på scen {name}
    - byt till läget {name}
lock:
  lock:
    - lås dörren
    - lås {name}
    - kan du låsa {name}?
    - lås ytterdörren tack
  unlock:
    - lås upp dörren
    - lås upp {name}
    - kan du låsa upp {name}?
    - öppna låset på dörren
timer:
  start:
    - sätt en timer på {duration}
    - ställ en timer på {duration}
    - starta en timer på {duration}
    - timer {duration}
    - timer på {duration} tack
    - ställ in timern på {duration}
    - kan du sätta en timer för {duration}?
    - räkna ner {duration}
    - starta en nedräkning på {duration}
    - ställ äggklockan på {duration}
    - jag behöver en timer på {duration}
    - jag vill ha en ny timer på {duration}
    - ta tid i {duration}
    - säg till om {duration}
    - skapa en timer på {duration}
    - "{duration} timer"
    - sätt igång en nedräkning från {duration}
  extend:
    - lägg till {duration} på timern
    - förläng timern med {duration}
    - öka timern med {duration}
    - "{duration} till på timern"
    - kan du lägga på {duration}?
    - plussa på nedräkningen med {duration}
  shorten:
    - dra av {duration} från timern
    - korta timern med {duration}
    - minska nedräkningen med {duration}
    - ta bort {duration} från timern
  cancel:
    - avbryt timern
    - stäng av timern
    - ta bort min timer
    - radera timern
    - kan du avbryta nedräkningen?
    - avsluta äggklockan
  pause:
    - pausa timern
    - pausa nedräkningen
    - sätt timern på paus
  resume:
    - fortsätt timern
    - återuppta nedräkningen
    - återuppta timern
list:
  add:
    - lägg till {item} på inköpslistan
    - lägg till {item} i min inköpslista
    - lägg till {item}
    - sätt upp {item} på listan
    - skriv upp {item}
    - skriv {item} på handlingslistan
    - lägg {item} på shoppinglistan
    - lägg till {item} på {list}
    - skriv upp {item} på listan {list}
    - kan du lägga till {item} på listan?
    - kan du skriva upp {item} på min lista?
    - jag behöver köpa {item}
    - vi måste handla {item}
    - vi har slut på {item}
    - "{item} på inköpslistan tack"
    - anteckna {item} på handlalistan
    - för upp {item} på {list}
    - jag vill lägga till {item} i listan
    - lägg in {item} på matlistan
    - fyll på listan med {item}
    - uppdatera inköpslistan med {item}
    - snälla sätt {item} på min lista
  remove:
    - ta bort {item} från inköpslistan
    - stryk {item} från listan
    - radera {item} från min lista
    - ta bort {item} från {list}
    - kan du ta bort {item} från handlingslistan?
    - bocka av {item}
    - stryk {item} på listan {list}
    - plocka bort {item} ur shoppinglistan
    - jag vill stryka {item} från min inköpslista
    - ta bort {item} tack
  add_task:
    - lägg till {item} på att göra-listan
    - skriv upp {item} bland mina uppgifter
    - lägg till uppgiften {item}
    - sätt {item} på min todolista
question:
  temperature:
    - hur varmt är det i {room}?
    - vad är temperaturen i {room}?
    - hur många grader är det här inne?
    - hur kallt är det på {room}?
    - vad är det för temperatur inne?
    - säg temperaturen i {room}
    - hur många grader har vi i {room}?
  humidity:
    - vad är luftfuktigheten i {room}?
    - hur fuktigt är det här?
    - hur hög är fuktigheten på {room}?
    - kolla luftfuktigheten
  value:
    - vad visar {name}?
    - vad står {name} på?
    - vilket värde har {name}?
  window_open:
    - är fönstret öppet?
    - är fönstren i {room} öppna?
    - står fönstret öppet i {room}?
    - är något fönster öppet i {room}?
  window_closed:
    - är fönstret stängt?
    - är fönstren i {room} stängda?
    - stängde jag fönstret i {room}?
  light_on:
    - är det tänt i {room}?
    - är lampan på?
    - är lamporna i {room} tända?
    - lyser det i {room}?
  light_off:
    - är det släckt i {room}?
    - är lamporna släckta?
    - är ljuset av i {room}?
  is_on:
    - är {name} på?
    - är {name} igång?
    - är {name} påslagen?
  is_off:
    - är {name} av?
    - är {name} avstängd?
  is_open:
    - är {name} öppen?
    - står {name} öppet?
    - är {name} öppna?
  is_closed:
    - är {name} stängd?
    - är {name} stängt?
  is_locked:
    - är {name} låst?
    - har jag låst {name}?
    - kolla om {name} är låst
  is_unlocked:
    - är {name} olåst?
    - är {name} upplåst?
  which_windows_open:
    - vilka fönster är öppna?
    - var står det fönster öppna?
  any_window_open:
    - är något fönster öppet?
    - finns det några öppna fönster i huset?
  all_windows_closed:
    - är alla fönster stängda?
    - är fönstren stängda överallt?
  list_items:
    - vad står på inköpslistan?
    - vad finns på {list}?
    - läs upp min lista
    - vad behöver jag handla?
    - visa listan {list}
    - vad har vi på handlingslistan?
  list_has:
    - står {item} på inköpslistan?
    - finns {item} på {list}?
    - har jag {item} på listan?
    - kolla om {item} är med på min lista
  time_left:
    - hur lång tid är det kvar?
    - hur mycket är kvar på timern?
    - när ringer timern?
    - hur länge är det kvar på nedräkningen?
    - hur går det med timern?
  playing:
    - vad spelas nu?
    - vilken låt är det här?
    - vad är det som spelar i {room}?
    - vem sjunger?
    - vad heter låten?
remarks:
  no_command:
    - jag släckte tidigt igår
    - vilken fin lampa
    - tänd en brasa
    - släck törsten
    - han har ljust hår
    - det blir mörkt tidigt på vintern
    - det är dimma ute
    - min favoritfärg är blå
    - de har höjt hyran
    - sänk priset
    - grannen spelade högt igår
    - jag gillar den här låten
    - ska vi spela kort?
    - spela schack med mig
    - barnen leker i {room}
    - kaffet har blivit dyrt
    - jag har redan druckit kaffe
    - dammsugaren är gammal
    - jag städade {room} i morse
    - rensa historiken
    - jag behöver semester
    - jag vill sova
    - öppna mejlen
    - stäng munnen
    - när stänger affären?
    - vad blir det för väder imorgon?
    - ställ väckarklockan på sju
    - stäng av telefonen
    - lägg till ett möte i kalendern
    - ta bort meddelandet
    - jag handlade igår
    - när går nästa tåg?
    - gör en smörgås
    - berätta ett skämt
    - sätt på dig jackan
    - vi har tappat kontakten
    - vi ska måla om i {room}

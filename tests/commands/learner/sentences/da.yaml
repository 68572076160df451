rooms:
  - Køkken
  - Stue
  - Soveværelse
commands:
  - tænd lyset
  - sluk lyset i køkkenet tak
  - tænd for lamperne i stuen
  - Kan du dæmpe lyset?
  - Vil du rulle gardinerne op?
  - gider du slukke lyset
  - gør lampen blå
  - sæt lyset på halvtreds procent
  - mere lys
  - lidt lysere
  - jeg vil gerne have mere lys
  - skru op for lyden
  - skru lidt ned
  - slå lyden fra
  - lav en kop kaffe
  - Må jeg få en kop kaffe?
  - jeg har brug for kaffe
  - det er tid til kaffe
  - sluk for stikkontakten
  - støvsug køkkenet
  - start støvsugeren
  - send støvsugeren hjem
  - rul persiennerne ned i soveværelset
  - sæt varmen til enogtyve grader
  - skru varmen to grader op
  - jeg kan ikke se noget tænd lyset
  - sluk alt lyset
  - tænd køkkenlyset
  - er du sød at slukke lyset
  - sluk lyset med det samme
self_contained:
  - sluk lyset
  - tænd for kaffemaskinen
  - skru op for lyden i stuen
negation:
  - tænd ikke lyset
  - ingen kaffe
  - lad være med at slukke
exception:
  - sluk alt undtagen køkkenet
  - tænd alle lamper bortset fra stuen
  - sluk de andre
delay:
  - sluk lyset om ti minutter
  - lav kaffe klokken syv
  - rul ned i aften
  - støvsug om lidt
condition:
  - tænd lyset når jeg kommer hjem
  - rul ned hvis det regner
  - støvsug efter maden
question:
  - er lyset tændt
  - kører støvsugeren
  - hvor varmt er der
  - vil du tjekke stikkontakten
statement:
  - tak for kaffe
  - lyset i køkkenet er tændt
  - jeg har lavet kaffe
  - jeg slukker lyset
  - lad lyset være tændt
correction:
  - nej køkkenet
  - jeg mente stuen
  - forkert lampe
previous_turn:
  - sluk det
  - og i køkkenet
  - gør den lidt lysere
  - det samme i stuen
unknown_place:
  - tænd lyset i kælderen
  - sluk på badeværelset
  - tænd lyset i haven
undo:
  - fortryd
  - fortryd det
  - fortryd venligst det sidste
secret:
  - kodeordet til wifi er solsikke
  - min pinkode er 4821
  - husk koden til alarmen
numbers:
  enogtyve: 21
  tyve komma fem: 20.5
colors:
  rød: red
  gule: yellow
distinct_words:
  varmere: varm
  slukket: slukke
  tændt: tænd
  støvsuger: støvsug
  dæmpet: dæmp

# Forms that count as one word.
same:
  fr:
    - [éteins, éteindre, éteignez, éteignes, eteins]
    - [mets, met, mettre, mettez]
    - [fais, faire, faites]
    - [réduis, réduire, réduisez]
    - [descends, descendre, descendez]
    - [nettoie, nettoyer, nettoyez]
    - [règle, régler, réglez, regle]
    - [lève, lever, levez]
    - [désactive, désactiver, desactivez]
    - [baisse, baisser, baissez, baisses]
    - [assombris, assombrir, assombrissez]
    - [enceinte, enceintes]
    - [éteint, éteinte, eteintes]
    - [couleur, couleurs]
    - [lumineux, lumineuses]
    - [lumière, lumieres]
  nl:
    - [zet, zetten]
    - [dim, dimmen]
    - [verhoog, verhogen]
    - [maak, maken]
    - [speel, spelen]
    - [activeer, activeren]
    - [verander, veranderen]
    - [raam, ramen]
    - [slim, slimme]
  es:
    - [enciende, encender, enciéndeme]
    - [cierra, cerrar]
    - [sube, subir, súbele]
    - [baja, bajar, bájame]
    - [pon, poner, ponme]
    - [prepara, prepárame]
    - [lámpara, lampara]
  it: [[alza, alzare], [apri, aprire], [accendi, accendere, accendimi], [fai, fammi]]
  pt: [[liga, ligar, ligue], [abre, abrir, abra], [faz, fazer, faça], [lâmpada, lampada]]
  pl:
    - [włącz, włączyć]
    - [zgaś, zgasić]
    - [zrób, zrobić]
    - [zmień, zmienić]
    - [rozjaśnij, rozjaśnić]
    - [zamknij, zamknąć]
    - [otwórz, otworzyć]
    - [zablokuj, zablokować]
    - [kawa, kawę, kawy]
    - [światło, świateł]
apart:
  fr: [[à, a], [où, ou], [robot, robotique], [éteint, éteins], [activé, active], [base, bas]]
  nl: [[zet, zette], [maak, maakt], [fel, feller], [verhoog, verhoogd]]
  es: [[está, esta], [año, ano], [apagó, apago], [cerrada, cierra]]
  it: [[alzato, alza], [è, e]]
  pt: [[ligou, liga], [está, esta]]
  pl: [[włącz, wyłącz], [zrobił, zrób], [zakluczyć, odkluczyć]]
# Words that state an action, also as the corpus counts them.
outright:
  fr: [baisse, monter, coupez, lance, démarrer, arrête, désactive, éteindre, lever, déverrouille]
  es: [encender, apaga, bajar, súbele, cerrar]
  it: [abbassa, alzare, avvia, ferma, attiva, spegni]
  pt: [abaixa, ligue, subir, fechar]
  pl: [włączyć, zgasić, otworzyć, zamknąć]
  sv: [öppna, starta, spela]
# The same words, with the particle apart or not.
separable:
  - [nl, de lamp aanzetten, zet de lamp aan, true]
  - [nl, lamp uitdoen, doe lamp uit alsjeblieft, true]
  - [nl, de lamp inschakelen, schakel de lamp in, true]
  - [nl, de lamp inschakelen, schakel de lamp aan, true]
  - [nl, de lamp inschakelen, de lamp uitschakelen, false]
no_particle:
  - [nl, pas de lamp aan, aan]
  - [nl, sluit de lamp aan alsjeblieft, aan]
  - [nl, leg de lamp uit, uit]
  - [nl, schakel in de gang het licht uit, aan]
  - [de, pass das Licht an, an]
  - [de, such eine Lampe aus, aus]
# What is said, and the name that it is. An empty one is none.
rooms:
  pl:
    names: [Piwnica, Kuchnia, Łazienka, Ogród, Duży pokój, Pokój, Biuro, Weranda, Toaleta, Gabinet,
      Przedpokój, Poddasze, Pokój gościnny, Schody, Ganek, Mała sypialnia]
    said:
      w piwnicy: Piwnica
      w kuchni: Kuchnia
      odkurz kuchnię: Kuchnia
      w łazience: Łazienka
      w lazience: Łazienka
      w ogrodzie: Ogród
      w dużym pokoju: Duży pokój
      do dużego pokoju: Duży pokój
      w pokoju gościnnym: Pokój gościnny
      w małej sypialni: Mała sypialnia
      w biurze: Biuro
      na werandzie: Weranda
      w toalecie: Toaleta
      w gabinecie: Gabinet
      w przedpokoju: Przedpokój
      na poddaszu: Poddasze
      na schodach: Schody
      na ganku: Ganek
      w tym pokoju: ""
      w dużej sypialni: ""
      w pralni: ""
      wyłącz kuchenkę: ""
      zapal na biurku: ""
  fr:
    names: [Salle de bains, Salle à manger, Séjour, Chambre enfants, Chambre d'amis]
    said:
      la salle de bain: Salle de bains
      la salle a manger: Salle à manger
      le sejour: Séjour
      la chambre des enfants: Chambre enfants
      la chambre des amis: Chambre d'amis
      la chambre des parents: ""
      la salle de jeux: ""
  es:
    names: [Cuarto de baño, Salón]
    said: {el cuarto del baño: Cuarto de baño, el salon: Salón, el cuarto de juegos: ""}
  sv:
    names: [Källare, Sovrum]
    said: {i källaren: Källare, i sovrummet: Sovrum, i badrummet: ""}
# Each is one light of several, in the Salon.
lights:
  - [pl, Lampka nocna, włącz lampkę nocną, true]
  - [pl, Lampka nocna, włącz lampki nocne, false]
  - [pl, Lampa, włącz lampy, false]
  - [sv, Golvlampa, tänd golvlampan, true]
  - [sv, Golvlampa, tänd golvlamporna, false]
  - [da, Gulvlampe, tænd gulvlampen, true]
  - [fr, Lampe salon, allume la lampe du salon, true]
  - [fr, Lampe de chevet, allume la lampe chevet, true]
  - [fr, Lampe de chevet, allume les lampes de chevet, false]
  - [fr, Lampe de bureau, allume la lampe de bureau, true]
  - [fr, Lampe de bureau, allume la lampe du bureau, false]
  - [fr, Lampe de salon, allume la lampe du salon, false]
  - [fr, Lampe bureau, allume la lampe du bureau, false]
  - [fr, Éclairé, éclaire le salon, false]
  - [it, Luce scala, accendi la luce della scala, true]
  - [pt, Luz da mesa, liga a luz de mesa, true]
colors:
  nl: {rode: red, gele: yellow, witte: white}
  es: {roja: red, blancas: white, azules: blue}
  it: {rossa: red, bianche: white, verdi: green}
  pt: {azuis: blue}
  pl: {czerwoną: red, niebieska: blue}
politeness:
  fr: ["s'il vous plaît", "s'il te plait", veuillez, pourriez-vous, "j'aimerais", je veux que tu]
  nl: [wilt u, ik zou graag]
  es: [quisiera]
  it: [per cortesia]
  pt: [você poderia]
  pl: [czy mógłbyś]
  da: [kan du]
  sv: [är du snäll]
# Their "more" turns nothing up, and their "off" mutes nothing.
one_word:
  fr: [plus sombres, plus bas, moins froid, haut-parleur, coupe la sourdine]
  es: [más bajo, apaga el modo silencio]
  it: [più piano, spegni il muto]
  pt: [mais baixo, desliga o mudo]
  nl: [minder donker, dempen uitzetten]
  pl: [za głośno, wyłącz tryb cichy]
  en: [mute off]
  de: [Stummschaltung aus]
  sv: [av tyst läge]
  da: [lydløs fra]

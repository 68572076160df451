rooms:
  - Cuisine
  - Salon
  - Chambre
commands:
  - mets la prise hors tension
  - tu me fais un thé
  - je ne t'entends pas parle plus fort
  - allume la lumière
  - éteins la lumière du salon s'il te plaît
  - éteignez les lampes s'il vous plaît
  - est-ce que tu peux allumer la cuisine
  - Est-ce que vous pourriez fermer les volets ?
  - Tu peux baisser le son ?
  - peux-tu mettre la lumière en bleu
  - plus de lumière
  - un peu plus fort
  - un peu moins de lumière dans la chambre
  - baisse un peu plus la lumière
  - mets la lumière à cinquante pour cent
  - coupe le son
  - remets le son
  - mets le volume à 20
  - fais-moi un café
  - je voudrais un café
  - j'ai besoin d'un café
  - j'aimerais plus de lumière
  - c'est l'heure du café
  - il me faut un café
  - Est-ce que je peux avoir un café ?
  - éteins la prise
  - mets la prise en marche
  - passe l'aspirateur dans le salon
  - renvoie l'aspirateur à sa base
  - arrête l'aspirateur
  - ouvre les stores à moitié
  - monte le chauffage de deux degrés
  - mets le chauffage a 21
  - je ne vois rien allume la lumière
  - je veux que la lumière soit rouge
  - allume la lampe de bureau
  - éteins tout
  - puis-je avoir du thé
  - je ne vous ai pas entendu montez le son
self_contained:
  - allume la lumière
  - baisse le son dans la cuisine
  - ferme les volets
  - lance l'aspirateur
negation:
  - n'allume pas la lumière
  - éteins pas le salon
  - allume plus la lumière
  - plus besoin de café
  - ne ferme jamais les volets
exception:
  - ferme les volets hors salon
  - éteins tout sauf la cuisine
  - allume les lampes à part celle du salon
  - ferme les volets mais laisse la chambre
  - éteins les autres
delay:
  - éteins la lumière dans dix minutes
  - fais un café à 7h30
  - ferme les volets ce soir
  - passe l'aspirateur tout à l'heure
  - allume le chauffage demain
condition:
  - allume la lumière quand je rentre
  - ferme les volets s'il pleut
  - coupe le son si le téléphone sonne
  - passe l'aspirateur dès que je pars
  - éteins la lumière en partant
question:
  - veux-tu du thé
  - est-ce que la lumière est allumée
  - la prise est-elle éteinte
  - est-ce que tu peux me dire la température
  - quel est le volume
  - est-ce qu'il y a du café
  - Lumière allumée ?
statement:
  - merci d'avoir fermé les volets
  - mamie ferme les volets
  - vous fermez les volets
  - la lumière est allumée
  - j'ai fait du café
  - j'allume la lumière
  - les volets sont fermés
  - laisse la lumière allumée
  - le volume baisse
correction:
  - non la cuisine
  - je voulais dire le salon
  - pas celle-là
  - tu t'es trompé de lampe
previous_turn:
  - éteins-la
  - et dans la cuisine
  - mets-le plus fort
  - pareil pour le salon
  - tu peux l'éteindre
unknown_place:
  - allume la lumière du grenier
  - éteins la salle de bain
  - allume la chambre d'amis
  - ferme les volets du bureau
undo:
  - annule
  - annule ça s'il te plaît
  - reviens en arrière
secret:
  - le mot de passe du wifi est tournesol
  - mon code est 4821
  - retiens le numéro de ma carte bancaire
numbers:
  vingt et un: 21
  quatre-vingt-dix: 90
  vingt virgule cinq: 20.5
colors:
  rouge: red
  vertes: green
distinct_words:
  allumée: allume
  fermés: ferme
  éteinte: éteins
  chauffeur: chauffe
  allumait: allume

# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - 'caf[ée]|cafeti[èe]re|e[xs]presso|percolateur|senseo'
  plug:
    - '\bprises?\b|multiprise|\bplug\b'
  shopping:
    - 'courses|achats|commissions|[ée]picerie|shopping'
  tasks:
    - 't[âa]ches|[àa] faire|to.?do|corv[ées]+'
light:
  turn_on:
    - Allume la lumière
    - Allume les lumières du {room}
    - Allumez la lampe s'il vous plaît
    - Allumer l'éclairage dans la {room}
    - Allume {name}
    - Tu peux allumer les lampes de la {room} ?
    - Mets la lumière dans le {room}
    - Mets-moi de la lumière
    - Lumière s'il te plaît
    - Éclaire la {room}
    - Éclaire la pièce maintenant
    - Active l'éclairage
    - Activer les lumières de la {room}
    - Rallume la lumière
    - Rallume {name} s'il te plaît
    - Ouvre la lumière du {room}
    - Ouvre les lumières
    - Je voudrais de la lumière dans la {room}
    - J'ai besoin de lumière
    - Je veux la lumière allumée
    - Pourrais-tu éclairer le {room} ?
    - Est-ce que tu peux mettre la lumière ?
    - Allume dans le {room}
    - Mets les lampes en marche
    - Allume-moi le plafonnier
    - Que la lumière soit
    - J'aimerais que tu allumes mes lampes
    - Allume toutes les lumières de la {room}
    - Merci d'allumer ici
    - Illumine le {room}
  turn_off:
    - Éteins la lumière
    - Éteins les lumières du {room}
    - Éteignez la lampe s'il vous plaît
    - Éteindre l'éclairage dans la {room}
    - Éteins {name}
    - Tu peux éteindre les lampes de la {room} ?
    - Coupe la lumière dans le {room}
    - Coupe-moi les lumières
    - Couper l'éclairage maintenant
    - Désactive l'éclairage
    - Désactiver les lumières de la {room}
    - Ferme la lumière du {room}
    - Ferme les lumières
    - Fermer la lampe
    - Arrête la lumière
    - Arrête les lampes du {room}
    - Je voudrais que tu éteignes la {room}
    - Je veux la lumière éteinte
    - Pourrais-tu éteindre {name} ?
    - Est-ce que tu peux couper la lumière ?
    - Éteins dans le {room}
    - Éteins-moi le plafonnier
    - Extinction des lumières
    - Extinction des feux dans la {room}
    - J'aimerais que tu éteignes mes lampes
    - Éteins toutes les lumières de la {room}
    - Merci d'éteindre ici
    - Fais le noir dans la pièce
    - Mets la {room} dans le noir
    - Enlève la lumière
    - Lumière éteinte s'il te plaît
    - Lumières off
  all_on:
    - Allume toutes les lumières de la maison
    - Allume la lumière partout
    - Éclaire toute la maison
    - Allumer les lampes dans toutes les pièces
    - Mets la lumière dans tout l'appartement
    - Tu peux allumer partout ?
  all_off:
    - Éteins toutes les lumières de la maison
    - Éteins la lumière partout
    - Coupe l'éclairage dans toute la maison
    - Éteindre les lampes dans toutes les pièces
    - Ferme les lumières de tout l'appartement
    - Tu peux éteindre partout ?
    - Éteins toutes les lumières
    - Coupe toutes les lampes
    - Mets toute la maison dans le noir
  brighter:
    - Augmente la lumière
    - Augmente la luminosité du {room}
    - Augmenter l'intensité des lampes
    - Augmentez l'éclairage s'il vous plaît
    - Monte la lumière dans la {room}
    - Monte un peu les lumières
    - Tu peux monter la luminosité de {name} ?
    - Plus de lumière
    - Un peu plus de lumière dans le {room}
    - Mets la lumière plus fort
    - Rends la pièce plus lumineuse
    - Rends {name} plus lumineux
    - Plus clair s'il te plaît
    - Je voudrais une lumière plus vive
    - Éclaircis la {room}
    - Éclaircir les lumières
    - Il fait trop sombre ici
    - C'est trop sombre dans le {room}
    - La lumière est trop faible
    - On n'y voit rien
    - Il n'y a pas assez de lumière
    - Éclaire davantage
    - J'ai besoin de plus de luminosité
    - Intensifie l'éclairage
    - Hausse la luminosité maintenant
    - Je veux des lampes plus fortes
    - Pourrais-tu rendre la {room} plus claire ?
    - Moins sombre
    - Fais briller plus mes lampes
  dimmer:
    - Baisse la lumière
    - Baisse la luminosité du {room}
    - Diminuer l'intensité des lampes
    - Baissez l'éclairage s'il vous plaît
    - Diminue la lumière dans la {room}
    - Baisse un peu les lumières
    - Tu peux baisser la luminosité de {name} ?
    - Moins de lumière
    - Un peu moins de lumière dans le {room}
    - Mets la lumière moins fort
    - Rends la pièce moins lumineuse
    - Tamise {name}
    - Tamise les lumières
    - Tamiser l'éclairage de la {room}
    - Plus sombre s'il te plaît
    - Je voudrais une lumière plus douce
    - Assombris la {room}
    - Assombrir les lumières
    - Il fait trop clair ici
    - C'est trop lumineux dans le {room}
    - La lumière est trop forte
    - La lampe m'éblouit
    - Il y a trop de lumière
    - Atténue l'éclairage
    - Atténuer mes lampes
    - Réduis la luminosité maintenant
    - Réduire la lumière
    - Je veux une lumière tamisée
    - Adoucis la lumière
    - La lumière est trop vive
    - Pourrais-tu mettre les lampes plus faibles ?
  level:
    - Mets la lumière à {number} pour cent
    - Règle la luminosité du {room} à {number} pour cent
    - "{name} à {number} pour cent de luminosité"
    - Luminosité à {number}
    - Baisse les lumières à {number} pour cent
    - Monte l'éclairage de la {room} à {number} pour cent
    - Régler la luminosité de {name} sur {number}
    - Tamise la lampe à {number} pour cent
    - Allume la lumière à {number} pour cent
    - Je voudrais les lampes à {number} pour cent
    - Tu peux passer l'intensité de la lumière à {number} ?
  full:
    - Mets la lumière à fond
    - Luminosité au maximum dans le {room}
    - Règle la luminosité de {name} au max
    - Les lampes à pleine puissance
    - Monte l'éclairage au maximum
  color:
    - Mets la lumière en {color}
    - Mets les lumières du {room} en {color}
    - Mets {name} en {color}
    - Change la couleur de la lampe en {color}
    - Changer les lumières en {color}
    - Passe l'éclairage au {color}
    - Passe la {room} en {color}
    - Lumière {color}
    - Lumières en {color} dans la {room}
    - Je veux une lumière {color}
    - Je voudrais un éclairage {color} dans le {room}
    - Règle la couleur de {name} sur {color}
    - Régler les lampes sur {color}
    - Allume la lumière en {color}
    - Éclaire la pièce en {color}
    - Tu peux mettre du {color} dans le {room} ?
    - Rends la lumière {color}
    - Couleur {color} s'il te plaît
    - Colore mes lampes en {color}
    - Mettez une teinte {color}
    - Bascule les lumières en {color} maintenant
    - J'aimerais une ambiance {color}
cover:
  open:
    - Ouvre les volets
    - Ouvre les rideaux du {room}
    - Ouvrir {name}
    - Monte le store
    - Remonte les volets de la {room}
    - Lève les stores s'il te plaît
    - Relève le volet
    - Tu peux ouvrir les persiennes ?
    - Ouvrez le rideau
    - Relever {name}
    - Je voudrais les volets ouverts
    - Écarte les rideaux
  close:
    - Ferme les volets
    - Ferme les rideaux du {room}
    - Fermer {name}
    - Baisse le store
    - Descends les volets de la {room}
    - Baisse les stores s'il te plaît
    - Descends le volet
    - Tu peux fermer les persiennes ?
    - Fermez le rideau
    - Abaisser les stores
    - Je voudrais les volets fermés
    - Tire les rideaux
  position:
    - Mets les volets à {number} pour cent
    - Ouvre le store du {room} à {number} pour cent
    - Règle la position de {name} à {number} pour cent
    - Rideaux à {number} pour cent
climate:
  set:
    - Mets le chauffage à {number} degrés
    - Règle le thermostat sur {number} degrés
    - Température à {number} degrés dans le {room}
    - Je voudrais {number} degrés dans la {room}
    - Chauffe le {room} à {number} degrés
    - Mets {name} à {number} degrés
    - Monte le chauffage à {number}
    - Baisse la température à {number} degrés
    - Tu peux régler la clim sur {number} ?
    - Régler le radiateur à {number} degrés
  warmer:
    - Monte le chauffage
    - Augmente la température du {room}
    - J'ai froid
    - Il fait trop froid dans la {room}
    - Chauffe un peu plus
    - Je voudrais qu'il fasse plus chaud
    - Réchauffe la pièce
    - On se gèle ici
  cooler:
    - Baisse le chauffage
    - Diminue la température du {room}
    - J'ai trop chaud
    - Il fait trop chaud dans la {room}
    - Chauffe un peu moins
    - Je voudrais qu'il fasse plus frais
    - Rafraîchis la pièce
    - Refroidis le {room}
fan:
  turn_on:
    - Allume le ventilateur
    - Mets le ventilo en marche
    - Démarre le ventilateur du {room}
    - Tu peux lancer la ventilation ?
    - Fais tourner {name}
  turn_off:
    - Éteins le ventilateur
    - Coupe le ventilo
    - Arrête le ventilateur du {room}
    - Tu peux stopper la ventilation ?
    - Arrêter {name}
  speed:
    - Mets le ventilateur à {number} pour cent
    - Règle la vitesse de {name} à {number} pour cent
    - Ventilo du {room} à {number} pour cent
media:
  louder:
    - Monte le son
    - Monte le volume dans le {room}
    - Augmente le volume
    - Augmenter le son de {name}
    - Plus fort
    - Un peu plus fort s'il te plaît
    - Mets la musique plus fort
    - Parle plus fort
    - Tu peux monter la musique ?
    - Montez le volume s'il vous plaît
    - Hausse le son
    - Hausser le volume de l'enceinte
    - Je n'entends rien
    - Le son est trop bas
    - Ce n'est pas assez fort
    - La musique est trop faible
    - Plus de volume
    - Je voudrais plus de son dans la {room}
    - Pousse le volume
    - Volume plus haut
    - Pourrais-tu augmenter le volume du haut-parleur ?
    - Mets {name} plus fort maintenant
  quieter:
    - Baisse le son
    - Baisse le volume dans le {room}
    - Diminue le volume
    - Diminuer le son de {name}
    - Moins fort
    - Un peu moins fort s'il te plaît
    - Mets la musique moins fort
    - Parle plus doucement
    - Tu peux baisser la musique ?
    - Baissez le volume s'il vous plaît
    - Réduis le son
    - Réduire le volume de l'enceinte
    - Le son est trop haut
    - C'est trop fort
    - La musique est trop forte
    - Moins de volume
    - Je voudrais moins de son dans la {room}
    - Descends le volume
    - Volume plus bas
    - Pourrais-tu diminuer le volume du haut-parleur ?
    - Mets {name} moins fort maintenant
    - Plus doucement la musique
  volume:
    - Volume à {number}
    - Mets le volume à {number} pour cent
    - Règle le son sur {number}
    - Monte le volume à {number}
    - Baisse le son à {number} pour cent
    - Régler le volume de {name} à {number}
    - Mets la musique du {room} à {number} pour cent
    - Je voudrais le volume au niveau {number}
    - Tu peux passer le son à {number} ?
  mute:
    - Coupe le son
    - Coupe le son dans le {room}
    - Couper le volume de {name}
    - Mets en sourdine
    - Mets l'enceinte en sourdine
    - Sourdine
    - Mode muet
    - Mets {name} en muet
    - Silence
    - Silence s'il te plaît
    - Passe en mode silencieux
    - Mets le haut-parleur en silencieux
    - Désactive le son
    - Désactiver le son de l'enceinte
    - Éteins le son
    - Enlève le son maintenant
    - Tu peux couper le son ?
    - Tais-toi
    - Active la sourdine
    - Je voudrais le silence dans la {room}
    - Chut
  unmute:
    - Remets le son
    - Réactive le son de {name}
    - Rétablis le son dans le {room}
    - Enlève la sourdine
    - Désactive le mode muet
    - Tu peux rallumer le son ?
    - Active le son
  pause:
    - Pause
    - Mets en pause
    - Mets la musique sur pause
    - Mettre {name} en pause
    - Pause dans le {room}
    - Arrête la musique
    - Stoppe la lecture
    - Stop la musique
    - Suspends la lecture
    - Interromps la chanson
    - Tu peux faire pause ?
    - Coupe la musique de la {room}
    - Arrête ce morceau s'il te plaît
    - Éteins la musique
  resume:
    - Reprends la lecture
    - Reprends la musique dans le {room}
    - Reprendre
    - Remets la musique
    - Relance la lecture sur {name}
    - Continue la chanson
    - Continuer la lecture
    - Enlève la pause
    - Tu peux relancer la musique ?
    - Lecture
  next:
    - Suivant
    - Chanson suivante
    - Morceau suivant dans le {room}
    - Piste suivante sur {name}
    - Passe au titre suivant
    - Passe cette chanson
    - Saute ce morceau
    - Sauter la piste
    - Change de chanson
    - Mets la prochaine chanson
    - Prochain titre s'il te plaît
    - Zappe
    - Tu peux mettre celle d'après ?
    - Je veux un autre morceau
  previous:
    - Précédent
    - Chanson précédente
    - Reviens au morceau précédent dans le {room}
    - Piste précédente sur {name}
    - Remets la chanson d'avant
    - Retourne au titre d'avant
    - Tu peux revenir une piste en arrière ?
  play:
    - Joue {music}
    - Mets {music}
    - Lance {music}
    - Passe {music}
    - Mets-moi du {music}
    - Joue de la musique de {music}
    - Joue {music} dans le {room}
    - Mets {music} dans la {room}
    - Lance {music} sur {name}
    - Je veux écouter {music}
    - Je voudrais entendre {music}
    - J'aimerais écouter du {music}
    - J'ai envie d'écouter {music}
    - Tu peux jouer {music} ?
    - Est-ce que tu peux mettre {music} s'il te plaît ?
    - Jouer la chanson {music}
    - Mets la chanson {music}
    - Joue des chansons de {music}
    - Passe un morceau de {music}
    - Lance le titre {music}
    - Mets l'album {music}
    - Joue le dernier album de {music}
    - Lance ma playlist {music}
    - Démarre la playlist {music}
    - Mets la radio {music}
    - Allume la radio {music}
    - Écouter la station {music}
    - Mets la station {music} dans le {room}
    - Diffuse {music} dans la {room}
    - Fais-moi écouter {music}
    - Fais jouer {music}
    - Un peu de {music} s'il te plaît
    - Mettez de la musique {music}
    - Lis {music}
    - Balance du {music} maintenant
    - Joue quelque chose de {music}
vacuum:
  start:
    - Passe l'aspirateur
    - Passe l'aspirateur dans le {room}
    - Lance l'aspirateur
    - Démarre le robot aspirateur
    - Démarrer {name}
    - Allume l'aspirateur
    - Active le robot aspirateur
    - Mets l'aspirateur en marche
    - Mets l'aspi en route
    - Aspire la {room}
    - Aspirer le sol
    - Nettoie le {room}
    - Nettoie le sol s'il te plaît
    - Fais le ménage
    - Commence le nettoyage
    - Lance le nettoyage de la {room}
    - Tu peux passer l'aspi ?
    - Un coup d'aspirateur dans la {room}
    - Je voudrais que tu aspires la maison
    - Envoie le robot nettoyer
    - Dis à {name} de nettoyer
    - Le sol est sale, il faut aspirer
    - Fais tourner mon aspirateur maintenant
    - Démarrez le ménage
  dock:
    - Renvoie l'aspirateur à sa base
    - Ramène le robot à sa station
    - "{name} retourne à la base"
    - Envoie l'aspirateur se recharger
    - Fais rentrer l'aspi
    - Range l'aspirateur
    - Tu peux renvoyer {name} à sa base ?
switch:
  turn_on:
    - Allume {name} s'il te plaît
    - Active {name}
    - Mets {name} en marche
    - Démarre {name}
    - Tu peux allumer {name} ?
    - Mettre {name} en route
    - Enclenche {name}
    - Je voudrais que tu actives {name}
    - Mets {name} sous tension
    - Allumez {name} maintenant
  turn_off:
    - Éteins {name} s'il te plaît
    - Désactive {name}
    - Mets {name} à l'arrêt
    - Arrête {name}
    - Tu peux éteindre {name} ?
    - Couper {name}
    - Coupe {name}
    - Je voudrais que tu désactives {name}
    - Mets {name} hors tension
    - Éteignez {name} maintenant
plug:
  turn_on:
    - Allume la prise
    - Allume ma prise connectée
    - Active la prise intelligente
    - Activer la prise du {room}
    - Mets la prise en marche
    - Tu peux allumer la prise ?
    - Branche la prise
    - Mets le courant sur la prise
    - Démarre la prise électrique
    - Je veux la prise allumée
    - Rallume les prises s'il te plaît
    - Allumer la multiprise
  turn_off:
    - Éteins la prise
    - Éteins ma prise connectée
    - Désactive la prise intelligente
    - Désactiver la prise du {room}
    - Mets la prise hors tension
    - Tu peux éteindre la prise ?
    - Débranche la prise
    - Coupe le courant de la prise
    - Arrête la prise électrique
    - Je veux la prise éteinte
    - Coupe les prises s'il te plaît
    - Éteindre la multiprise
coffee:
  turn_on:
    - Fais-moi un café
    - Fais du café
    - Prépare le café
    - Prépare-moi un expresso
    - Préparer une tasse de café
    - Lance la cafetière
    - Allume la machine à café
    - Démarre ma cafetière
    - Mets la cafetière en route
    - Mets la machine à café en marche
    - Fais couler un café
    - Je veux un café
    - Je voudrais une tasse de café
    - J'ai besoin d'un café
    - J'aimerais un bon café bien serré
    - Un café s'il te plaît
    - Tu peux faire du café ?
    - Pourrais-tu me préparer un café ?
    - Active la machine à expresso
    - C'est l'heure du café
    - J'ai envie d'un petit café
    - Sers-moi un café maintenant
  turn_off:
    - Éteins la cafetière
    - Arrête la machine à café
    - Coupe ma cafetière s'il te plaît
    - Tu peux arrêter le café ?
scene:
  turn_on:
    - Active la scène {name}
    - Lance l'ambiance {name}
    - Mets le mode {name}
    - Passe en scène {name}
lock:
  lock:
    - Verrouille la porte
    - Verrouiller {name}
    - Ferme la porte à clé
    - Ferme {name} à clé
    - Tu peux verrouiller {name} ?
    - Mets le verrou de la porte
  unlock:
    - Déverrouille la porte
    - Déverrouiller {name}
    - Ouvre la serrure de la porte
    - Débloque {name}
    - Tu peux déverrouiller {name} ?
    - Enlève le verrou de la porte
timer:
  start:
    - Minuteur {duration}
    - Minuteur de {duration}
    - Mets un minuteur de {duration}
    - Lance un minuteur pour {duration}
    - Démarre une minuterie de {duration}
    - Règle la minuterie sur {duration}
    - Programme un minuteur de {duration}
    - Crée un minuteur de {duration}
    - Compte à rebours de {duration}
    - Lance un compte à rebours de {duration}
    - Mets un chrono de {duration}
    - Chronomètre {duration}
    - Compte {duration}
    - Préviens-moi dans {duration}
    - Sonne dans {duration}
    - Fais sonner le minuteur dans {duration}
    - Avertis-moi dans {duration}
    - Tu peux mettre un timer de {duration} ?
    - Je voudrais un minuteur de {duration}
    - J'ai besoin d'une minuterie de {duration}
    - "{duration} au minuteur s'il te plaît"
    - Régler un minuteur à {duration}
    - Active un minuteur de {duration}
    - Démarrer un décompte de {duration}
  extend:
    - Ajoute {duration} au minuteur
    - Rajoute {duration}
    - Prolonge le minuteur de {duration}
    - "{duration} de plus sur la minuterie"
    - Augmente le minuteur de {duration}
    - Rallonge le chrono de {duration}
    - Encore {duration} au minuteur
    - Tu peux ajouter {duration} au compte à rebours ?
  shorten:
    - Enlève {duration} au minuteur
    - Retire {duration} de la minuterie
    - Raccourcis le minuteur de {duration}
    - Réduis le compte à rebours de {duration}
    - "{duration} de moins au minuteur"
  cancel:
    - Annule le minuteur
    - Arrête le minuteur
    - Supprime la minuterie
    - Annuler le compte à rebours
    - Stoppe le chrono
    - Efface mon minuteur
    - Coupe la minuterie
    - Tu peux enlever le minuteur ?
    - Désactive le timer
  pause:
    - Mets le minuteur en pause
    - Suspends la minuterie
    - Pause du compte à rebours
    - Interromps le chrono un instant
  resume:
    - Reprends le minuteur
    - Continue le compte à rebours
    - Remets la minuterie en route
list:
  add:
    - Ajoute {item} à la liste de courses
    - Ajoute du {item} à ma liste
    - Ajouter des {item} à la liste des courses
    - Rajoute de la {item} sur la liste
    - Rajoute {item} aux courses
    - Mets {item} sur la liste de courses
    - Mets des {item} dans ma liste d'achats
    - Mettre {item} sur la liste {list}
    - Ajoute {item} à {list}
    - Note {item} sur la liste
    - Note qu'il faut acheter du {item}
    - Inscris {item} sur ma liste de courses
    - Inscrire {item} dans la liste {list}
    - Écris {item} sur la liste des commissions
    - Marque {item} sur la liste
    - Il faut acheter des {item}
    - Il nous faut du {item}
    - Je dois acheter {item}
    - Il faut racheter de la {item}
    - On a besoin de {item} sur la liste
    - On n'a plus de {item}
    - Il n'y a plus de {item}, note-le
    - Tu peux ajouter {item} à ma liste ?
    - Pourrais-tu mettre {item} sur la liste d'épicerie ?
    - Je voudrais ajouter un {item} à la liste
    - Je veux {item} sur ma liste de courses
    - "{item} sur la liste s'il te plaît"
    - Ajoutez une {item} à la liste
    - Inclus {item} dans la liste
    - Mets à jour ma liste avec {item}
    - Rappelle-moi d'acheter du {item}
  remove:
    - Enlève {item} de la liste de courses
    - Retire les {item} de ma liste
    - Supprime le {item} de la liste
    - Supprimer {item} de la liste {list}
    - Efface {item} de la liste des courses
    - Raye {item} de la liste
    - Barre la {item} de ma liste d'achats
    - Ôte {item} de {list}
    - Tu peux retirer {item} de ma liste ?
    - Je voudrais enlever {item} des courses
    - Enlevez {item} de la liste s'il vous plaît
    - Vire {item} de la liste
    - Plus besoin de {item} sur la liste
    - Effacer {item} de ma liste
  add_task:
    - Ajoute {item} à ma liste de tâches
    - Mets {item} dans les choses à faire
    - Note la tâche {item}
    - Rajoute {item} à ma to-do list
    - Inscris {item} sur la liste des tâches
question:
  temperature:
    - Quelle est la température dans le {room} ?
    - Il fait combien dans la {room} ?
    - Combien de degrés fait-il ici ?
    - Quelle température fait-il à l'intérieur ?
    - Température du {room}
    - Donne-moi la température de la pièce
    - Dis-moi combien il fait dans le {room}
    - Est-ce qu'il fait chaud dans la {room} ?
    - Il fait froid dans le {room} ?
    - Je voudrais connaître la température de la {room}
  humidity:
    - Quelle est l'humidité dans le {room} ?
    - Quel est le taux d'humidité ici ?
    - Humidité de la {room}
    - L'air est-il humide dans la {room} ?
    - Donne-moi l'hygrométrie de la pièce
  value:
    - Quelle est la valeur de {name} ?
    - Qu'indique {name} ?
    - À combien est {name} ?
    - Quel est le niveau de {name} ?
  window_open:
    - La fenêtre est ouverte ?
    - Est-ce que la fenêtre du {room} est ouverte ?
    - La fenêtre de la {room} est-elle ouverte ?
    - Y a-t-il une fenêtre ouverte dans le {room} ?
    - J'ai laissé la fenêtre de la {room} ouverte ?
    - Les fenêtres du {room} sont encore ouvertes ?
  window_closed:
    - La fenêtre est fermée ?
    - Est-ce que la fenêtre du {room} est fermée ?
    - Les fenêtres de la {room} sont-elles fermées ?
    - J'ai bien fermé la fenêtre du {room} ?
  light_on:
    - La lumière est allumée ?
    - Est-ce que la lumière du {room} est allumée ?
    - Les lampes de la {room} sont-elles allumées ?
    - C'est encore allumé dans le {room} ?
    - J'ai laissé la lumière allumée dans la {room} ?
  light_off:
    - La lumière est éteinte ?
    - Est-ce que les lumières du {room} sont éteintes ?
    - J'ai bien éteint dans la {room} ?
  is_on:
    - Est-ce que {name} est allumé ?
    - "{name} est-elle allumée ?"
    - "{name} est en marche ?"
    - Est-ce que {name} tourne encore ?
  is_off:
    - Est-ce que {name} est éteint ?
    - "{name} est-elle éteinte ?"
  is_open:
    - Est-ce que {name} est ouvert ?
    - "{name} est-elle ouverte ?"
    - "{name} est encore ouvert ?"
    - J'ai laissé {name} ouverte ?
  is_closed:
    - Est-ce que {name} est fermé ?
    - "{name} est-elle fermée ?"
    - "{name} est bien fermé ?"
  is_locked:
    - Est-ce que {name} est verrouillée ?
    - "{name} est-il verrouillé ?"
    - "{name} est fermée à clé ?"
    - J'ai bien verrouillé {name} ?
  is_unlocked:
    - Est-ce que {name} est déverrouillée ?
  which_windows_open:
    - Quelles fenêtres sont ouvertes ?
    - Où y a-t-il des fenêtres ouvertes ?
    - Dis-moi quelles sont les fenêtres encore ouvertes
  any_window_open:
    - Y a-t-il une fenêtre ouverte ?
    - Est-ce qu'il reste des fenêtres ouvertes dans la maison ?
    - Une fenêtre est ouverte quelque part ?
  all_windows_closed:
    - Toutes les fenêtres sont fermées ?
    - Est-ce que toutes les fenêtres sont bien fermées ?
    - Les fenêtres sont-elles fermées partout ?
  list_items:
    - Qu'est-ce qu'il y a sur ma liste de courses ?
    - Lis-moi la liste des courses
    - Que contient la liste {list} ?
    - Qu'est-ce que je dois acheter ?
    - Montre ma liste
    - Il y a quoi sur {list} ?
    - Dis-moi ce qu'il y a sur la liste
    - Quels articles sont sur ma liste ?
  list_has:
    - Est-ce que {item} est sur la liste ?
    - Y a-t-il du {item} sur ma liste de courses ?
    - Est-ce que j'ai mis des {item} sur la liste ?
    - "{item} est déjà sur la liste {list} ?"
    - Vérifie si {item} est sur ma liste
    - J'ai noté {item} dans les courses ?
  time_left:
    - Combien de temps reste-t-il ?
    - Il reste combien au minuteur ?
    - Où en est le minuteur ?
    - Temps restant sur la minuterie
    - Quand est-ce que le minuteur sonne ?
    - Encore combien de minutes au compte à rebours ?
    - Dis-moi le temps qu'il reste au chrono
  playing:
    - C'est quoi cette chanson ?
    - Qu'est-ce qui passe en ce moment ?
    - Quel est ce morceau ?
    - Qui chante ?
    - Quel est le titre de cette musique ?
    - Qu'est-ce qui joue dans le {room} ?
    - Comment s'appelle la chanson qu'on écoute ?
remarks:
  no_command:
    - J'ai allumé la lumière ce matin
    - Il a éteint sa cigarette
    - Allume une bougie
    - Ce type n'est pas une lumière
    - La lumière est belle en automne
    - J'ai acheté une lampe pour le {room}
    - Quelle est la vitesse de la lumière ?
    - Les prix ont encore augmenté
    - La bourse baisse
    - Baisse les bras
    - Monte dans la voiture
    - Coupe le pain
    - Ferme les yeux
    - Ouvre mes mails
    - Le magasin est ouvert ?
    - Mets la table
    - Mets ton manteau
    - Joue aux échecs avec moi
    - Les enfants jouent dans la {room}
    - On joue à un jeu ?
    - Lance un dé
    - Passe-moi le sel
    - J'ai passé l'aspirateur hier
    - L'aspirateur fait du bruit
    - Nettoie tes lunettes
    - Le café est trop cher
    - J'ai déjà bu mon café
    - Trouve un café près d'ici
    - Fais-moi un sandwich
    - J'ai besoin de vacances
    - Je veux un taxi
    - Il faut que je dorme
    - Elle est en pause déjeuner
    - Le train suivant part à midi
    - J'adore la musique
    - Mon frère chante faux
    - Il est très fort en maths
    - Le bleu est ma couleur préférée
    - Quel temps fera-t-il demain ?
    - Il faisait froid hier
    - Je suis sur liste d'attente
    - Ajoute un rendez-vous à mon agenda
    - Supprime ce message
    - Annule ma réservation
    - La prise de sang s'est bien passée
    - On va repeindre les volets
    - Raconte-moi une blague
    - Éteins ton téléphone
    - Je rentre des courses
    - Quelle heure est-il ?

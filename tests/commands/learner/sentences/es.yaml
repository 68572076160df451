rooms:
  - Cocina
  - Salón
  - Dormitorio
commands:
  - enciende la luz
  - apaga la luz de la cocina por favor
  - prende las luces del salón
  - ¿Puedes bajar la luz?
  - ¿Me pones un café?
  - podrías subir las persianas
  - pon la luz en azul
  - pon la luz al cincuenta por ciento
  - más luz
  - un poco menos de luz
  - quiero que apagues la luz
  - baja las persianas del todo
  - sube el volumen
  - baja un poco el volumen
  - silencia el altavoz
  - quita el sonido
  - hazme un café
  - prepara un café para mí
  - tengo ganas de un café
  - es hora del café
  - apaga el enchufe
  - pasa la aspiradora por el salón
  - para la aspiradora
  - manda la aspiradora a su base
  - cierra las persianas del dormitorio
  - pon la calefacción a veintiún grados
  - sube la calefacción dos grados
  - no veo nada enciende la luz
  - apaga esta luz
  - apaga todas las luces
  - enciende la luz de esta habitación
self_contained:
  - apaga la luz
  - cierra las persianas
  - sube el volumen del salón
negation:
  - no enciendas la luz
  - no la apagues
  - nunca apagues el enchufe
  - no quiero café
exception:
  - apaga todo menos la cocina
  - enciende las luces excepto la del salón
  - apaga las demás
delay:
  - apaga la luz en diez minutos
  - haz café a las siete
  - baja las persianas esta noche
  - pasa la aspiradora mañana
condition:
  - enciende la luz cuando llegue
  - baja las persianas si llueve
  - apaga la luz al salir
question:
  - está encendida la luz
  - esta apagado el enchufe
  - que temperatura hace
  - dime el volumen
  - ¿Luz encendida?
statement:
  - gracias por la luz
  - la luz está encendida
  - la luz esta apagada
  - he hecho café
  - apagué la luz
  - deja la luz encendida
correction:
  - quería decir la cocina
  - esa no
  - no, la del salón
  - te has equivocado
previous_turn:
  - apágala
  - y en la cocina
  - ponlo más alto
  - lo mismo en el salón
unknown_place:
  - enciende la luz del garaje
  - apaga el baño
  - enciende el dormitorio de invitados
undo:
  - deshaz eso
  - deshacer
  - déjalo como estaba por favor
secret:
  - la contraseña del wifi es girasol
  - mi pin es 4821
  - recuerda el código de la alarma
numbers:
  veintiuno: 21
  veinte coma cinco: 20.5
colors:
  rojo: red
  verdes: green
distinct_words:
  apagada: apaga
  apagó: apaga
  calentador: calenta
  subido: sube

# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - 'caf[eé]|cafetera|e[xs]pres+o'
  plug:
    - 'enchufe|tomacorriente|\btoma\b|regleta|\bcontacto inteligente|\bplug\b'
  shopping:
    - 'compras?|s[uú]per|mandado|mercado|shopping'
  tasks:
    - 'tareas?|pendientes|quehaceres|por hacer|to.?do list'
light:
  turn_on:
    - Enciende la luz
    - Enciende las luces del {room}
    - Encienda la lámpara por favor
    - Encender la iluminación de la {room}
    - Encender luces
    - Enciende {name}
    - Prende la luz de la {room}
    - Prende los focos
    - Prender las lámparas del {room}
    - Préndeme {name}
    - ¿Puedes encender las bombillas?
    - ¿Me enciendes la luz?
    - Da la luz
    - Dame luz en el {room}
    - Pon la luz
    - Pon las luces de la {room} ahora
    - Activa la iluminación
    - Activar las luces del {room}
    - Ilumina la {room}
    - Ilumina la habitación
    - Alumbra aquí
    - Luz por favor
    - Luces encendidas
    - Quiero la luz encendida
    - Necesito luz en el {room}
    - Me gustaría que encendieras mis luces
    - Quiero que prendas la lámpara
    - ¿Podrías prender el foco?
    - Enciende todas las luces de la {room}
    - Conecta las luces
    - Que se haga la luz
  turn_off:
    - Apaga la luz
    - Apaga las luces del {room}
    - Apague la lámpara por favor
    - Apagar la iluminación de la {room}
    - Apagar luces
    - Apaga {name}
    - Apaga los focos
    - Apagar las lámparas del {room}
    - Apágame {name}
    - ¿Puedes apagar las bombillas?
    - ¿Me apagas la luz?
    - Quita la luz
    - Quita las luces de la {room} ahora
    - Quitar la luz del {room}
    - Desactiva la iluminación
    - Desactivar las luces del {room}
    - Deja la {room} a oscuras
    - Deja la habitación a oscuras
    - Apaga aquí
    - Luces fuera
    - Fuera luces por favor
    - Luces apagadas
    - Quiero la luz apagada
    - Necesito que apagues el {room}
    - Me gustaría que apagaras mis luces
    - Quiero que apagues la lámpara
    - ¿Podrías apagar el foco?
    - Apaga todas las luces de la {room}
    - Desconecta las luces
    - Desconectar la lámpara
    - Corta la luz del {room}
    - Cierra la luz
    - Me voy a dormir, apaga la luz
  all_on:
    - Enciende todas las luces de la casa
    - Prende todas las luces
    - Ilumina toda la casa
    - Encender las luces en todas las habitaciones
    - Pon las luces de todo el piso
    - ¿Puedes dar la luz en todas partes?
  all_off:
    - Apaga todas las luces de la casa
    - Apaga todas las luces
    - Deja toda la casa a oscuras
    - Apagar las luces en todas las habitaciones
    - Quita las luces de todo el piso
    - ¿Puedes apagar la luz en todas partes?
    - Desactiva todas las lámparas
    - Apaga las luces de casa
    - Todas las luces fuera
  brighter:
    - Sube la luz
    - Sube el brillo del {room}
    - Subir la intensidad de las luces
    - Súbele a la luz
    - Suba la iluminación por favor
    - Aumenta el brillo de {name}
    - Aumentar la luminosidad en la {room}
    - Aumenta un poco las luces
    - Incrementa la intensidad de la lámpara
    - Más luz
    - Más brillo en el {room}
    - Pon la luz más fuerte
    - Haz las luces más brillantes
    - Pon {name} más brillante
    - Ilumina más la habitación
    - Aclara la {room}
    - Aclarar las luces
    - Está muy oscuro aquí
    - El {room} está demasiado oscuro
    - No veo nada
    - Hay poca luz
    - La luz está muy baja
    - La lámpara está demasiado tenue
    - Necesito más luz
    - Quiero una luz más intensa
    - Me gustaría más claridad en la {room}
    - ¿Puedes subir mis luces?
    - ¿Podrías poner la luz más clara?
    - Dale más brillo a los focos ahora
  dimmer:
    - Baja la luz
    - Baja el brillo del {room}
    - Bajar la intensidad de las luces
    - Bájale a la luz
    - Baje la iluminación por favor
    - Disminuye el brillo de {name}
    - Disminuir la luminosidad en la {room}
    - Reduce un poco las luces
    - Reducir la intensidad de la lámpara
    - Menos luz
    - Menos brillo en el {room}
    - Pon la luz más suave
    - Haz las luces menos brillantes
    - Pon {name} más tenue
    - Atenúa las luces
    - Atenuar la luz de la {room}
    - Oscurece la habitación
    - Oscurecer un poco el {room}
    - Hay demasiada luz aquí
    - El {room} está demasiado iluminado
    - La luz me deslumbra
    - La luz está muy fuerte
    - La lámpara está demasiado brillante
    - Necesito menos luz
    - Quiero una luz más tenue
    - Me gustaría menos claridad en la {room}
    - ¿Puedes atenuar mis luces?
    - ¿Podrías poner la luz más baja?
    - Suaviza la iluminación
    - Quítale brillo a los focos ahora
  level:
    - Pon la luz al {number} por ciento
    - Ajusta el brillo del {room} al {number} por ciento
    - Brillo de {name} al {number} por ciento
    - Brillo al {number}
    - Baja las luces al {number} por ciento
    - Sube la luz de la {room} al {number} por ciento
    - Atenúa la lámpara al {number} por ciento
    - Enciende la luz al {number} por ciento
    - Quiero las luces a un {number} por ciento
    - ¿Puedes cambiar la intensidad de la luz a {number}?
    - Establecer el brillo de {name} en {number}
  full:
    - Pon la luz al máximo
    - Brillo máximo en el {room}
    - Luces a tope
    - Sube el brillo de {name} a tope
    - La lámpara a toda potencia
  color:
    - Pon la luz {color}
    - Pon las luces del {room} en {color}
    - Pon {name} de color {color}
    - Cambia la luz a {color}
    - Cambiar el color de las luces a {color}
    - Cambia el color de {name} a {color}
    - Luz {color}
    - Luces en {color} en la {room}
    - Quiero una luz {color}
    - Me gustaría la iluminación de color {color}
    - Ajusta la lámpara a {color}
    - Enciende la luz en {color}
    - Prende los focos de color {color}
    - Ilumina la habitación de {color}
    - ¿Puedes poner el {room} en {color}?
    - Haz que la luz sea {color}
    - Vuelve las luces {color}
    - Color {color} por favor
    - Ponga un tono {color}
    - Pasa mis lámparas a {color} ahora
    - Establecer el color de la luz en {color}
    - Necesito un ambiente {color}
cover:
  open:
    - Abre las persianas
    - Sube la persiana del {room}
    - Abrir las cortinas de la {room}
    - Levanta las persianas
    - Sube los estores por favor
    - Abre {name}
    - Subir {name}
    - Descorre las cortinas
    - ¿Puedes abrir la cortina?
    - Quiero las persianas subidas
    - Levante el estor
    - Persianas arriba
  close:
    - Cierra las persianas
    - Baja la persiana del {room}
    - Cerrar las cortinas de la {room}
    - Echa las cortinas
    - Baja los estores por favor
    - Cierra {name}
    - Bajar las persianas
    - ¿Puedes cerrar la cortina?
    - Quiero las persianas bajadas
    - Cierre el estor
    - Persianas abajo
  position:
    - Pon la persiana al {number} por ciento
    - Abre las cortinas del {room} al {number} por ciento
    - Ajusta la posición de {name} al {number} por ciento
    - Estores al {number} por ciento
climate:
  set:
    - Pon la calefacción a {number} grados
    - Ajusta el termostato a {number} grados
    - Temperatura a {number} grados en el {room}
    - Quiero {number} grados en la {room}
    - Calienta el {room} a {number} grados
    - Pon {name} a {number} grados
    - Sube la calefacción a {number}
    - Baja la temperatura a {number} grados
    - ¿Puedes poner el aire a {number}?
    - Fijar la temperatura en {number}
  warmer:
    - Sube la calefacción
    - Aumenta la temperatura del {room}
    - Tengo frío
    - Hace mucho frío en la {room}
    - Calienta un poco la habitación
    - Quiero más calor
    - Sube el termostato
  cooler:
    - Baja la calefacción
    - Reduce la temperatura del {room}
    - Tengo calor
    - Hace mucho calor en la {room}
    - Enfría un poco la habitación
    - Lo quiero más fresco
    - Baja el termostato
fan:
  turn_on:
    - Enciende el ventilador
    - Pon el ventilador del {room}
    - Prende el abanico
    - ¿Puedes activar la ventilación?
    - Pon a girar {name}
  turn_off:
    - Apaga el ventilador
    - Quita el ventilador del {room}
    - Para el abanico
    - ¿Puedes desactivar la ventilación?
    - Detener el ventilador
  speed:
    - Pon el ventilador al {number} por ciento
    - Ajusta la velocidad de {name} al {number} por ciento
    - Ventilador del {room} al {number} por ciento
media:
  louder:
    - Sube el volumen
    - Sube la música en el {room}
    - Subir el volumen de {name}
    - Súbele
    - Súbele al volumen
    - Aumenta el volumen
    - Aumentar el sonido del altavoz
    - Más alto
    - Más fuerte por favor
    - Más volumen
    - Pon la música más alta
    - Habla más alto
    - Habla más fuerte
    - ¿Puedes subir el sonido?
    - Suba un poco el volumen
    - No se oye
    - No te escucho bien
    - Está muy bajito
    - La música está demasiado baja
    - Quiero más volumen en la {room}
    - Incrementa el volumen de la bocina
    - Volumen arriba
    - Dale más volumen ahora
    - ¿Podrías poner {name} más alto?
  quieter:
    - Baja el volumen
    - Baja la música en el {room}
    - Bajar el volumen de {name}
    - Bájale
    - Bájale al volumen
    - Disminuye el volumen
    - Reducir el sonido del altavoz
    - Más bajo
    - Más bajito por favor
    - Menos volumen
    - Pon la música más baja
    - Habla más bajo
    - Habla menos fuerte
    - ¿Puedes bajar el sonido?
    - Baje un poco el volumen
    - Suena demasiado fuerte
    - El volumen está muy alto
    - La música está demasiado alta
    - Quiero menos volumen en la {room}
    - Reduce el volumen de la bocina
    - Volumen abajo
    - Pon la música más suave ahora
    - ¿Podrías poner {name} más bajo?
    - Disminuir el sonido
  volume:
    - Volumen al {number}
    - Pon el volumen al {number} por ciento
    - Ajusta el sonido a {number}
    - Sube el volumen a {number}
    - Baja el volumen al {number} por ciento
    - Establecer el volumen de {name} en {number}
    - Pon la música del {room} al {number} por ciento
    - Quiero el volumen en el nivel {number}
    - ¿Puedes cambiar el volumen a {number}?
  mute:
    - Silencio
    - Silencio por favor
    - Silencia el altavoz
    - Silenciar {name}
    - Silencia la música del {room}
    - Quita el sonido
    - Quítale el volumen a {name}
    - Quitar el audio
    - Apaga el sonido
    - Desactiva el sonido de la bocina
    - Pon el altavoz en silencio
    - Activa el modo silencio
    - Ponte en mudo
    - Mutea el parlante
    - Pon mute
    - Cállate
    - Calla ahora
    - ¿Puedes silenciar el volumen?
    - Quiero silencio en la {room}
    - Corta el sonido
    - Sin sonido
  unmute:
    - Activa el sonido
    - Vuelve a poner el sonido
    - Quita el silencio de {name}
    - Desactiva el modo silencio
    - Reactiva el audio en el {room}
    - ¿Puedes restaurar el sonido?
    - Desmutea el altavoz
  pause:
    - Pausa
    - Pausa la música
    - Pausar la reproducción
    - Pon {name} en pausa
    - Pausa en el {room}
    - Para la música
    - Parar la canción
    - Detén la reproducción
    - Detener la música de la {room}
    - ¿Puedes pausar esto?
    - Ponle pausa por favor
    - Quita la música
    - Apaga la música
    - Interrumpe la canción
  resume:
    - Reanuda la música
    - Reanudar la reproducción en {name}
    - Continúa la canción
    - Continuar reproduciendo
    - Sigue con la música en el {room}
    - Quita la pausa
    - Dale al play
    - Vuelve a poner la música
    - ¿Puedes retomar la reproducción?
    - Que siga la música
  next:
    - Siguiente
    - Siguiente canción
    - Pon la siguiente en el {room}
    - Siguiente pista en {name}
    - Pasa de canción
    - Pasa al próximo tema
    - Salta esta canción
    - Saltar pista
    - Sáltate este tema
    - Cambia de canción
    - Próxima canción por favor
    - ¿Puedes poner la que sigue?
    - Quiero otra canción
    - Omite esta pista
  previous:
    - Anterior
    - Canción anterior
    - Vuelve al tema anterior en el {room}
    - Pista anterior en {name}
    - Pon la canción de antes
    - Retrocede una canción
    - ¿Puedes regresar a la pista previa?
  play:
    - Pon {music}
    - Ponme {music}
    - Reproduce {music}
    - Reproducir {music}
    - Toca {music}
    - Pon música de {music}
    - Pon algo de {music}
    - Ponme un poco de {music}
    - Pon {music} en el {room}
    - Reproduce {music} en la {room}
    - Reproduce {music} en {name}
    - Quiero escuchar {music}
    - Quiero oír a {music}
    - Me gustaría escuchar música {music}
    - Me apetece oír {music}
    - Tengo ganas de escuchar a {music}
    - ¿Puedes poner {music}?
    - ¿Me pones {music} por favor?
    - ¿Podrías reproducir algo de {music}?
    - Pon la canción {music}
    - Tocar la canción {music}
    - Reproduce canciones de {music}
    - Ponme un tema de {music}
    - Pon el disco {music}
    - Reproduce el último álbum de {music}
    - Pon mi lista de reproducción {music}
    - Inicia la playlist {music}
    - Pon la radio {music}
    - Sintoniza {music}
    - Sintoniza la emisora {music} en el {room}
    - Escuchar la estación {music}
    - Enciende la radio en {music}
    - Que suene {music}
    - Ponga {music} ahora
    - Dale play a {music}
    - Necesito escuchar {music}
vacuum:
  start:
    - Pasa la aspiradora
    - Pasa el aspirador por el {room}
    - Enciende la aspiradora
    - Prende el robot aspirador
    - Pon la aspiradora
    - Pon en marcha el robot de limpieza
    - Inicia la limpieza
    - Iniciar la aspiradora
    - Activa el aspirador
    - Arranca la roomba
    - Aspira la {room}
    - Aspirar el suelo
    - Limpia el {room}
    - Limpia el piso por favor
    - Limpiar la casa
    - Empieza a limpiar
    - Comienza a aspirar ahora
    - Barre la {room}
    - ¿Puedes pasar la aspiradora?
    - Quiero que aspires la alfombra
    - Pon a {name} a limpiar
    - Manda el robot a limpiar el {room}
    - El suelo está sucio, hay que aspirar
    - Necesito que limpies el suelo
  dock:
    - Manda la aspiradora a la base
    - Devuelve el robot a su estación
    - Que {name} vuelva a la base
    - Envía el aspirador a cargar
    - Aspiradora a casa
    - Guarda la aspiradora
    - ¿Puedes regresar {name} a su base?
switch:
  turn_on:
    - Enciende {name} por favor
    - Prende {name}
    - Activa {name}
    - Conecta {name}
    - Pon en marcha {name}
    - ¿Puedes encender {name}?
    - Encender {name}
    - Arranca {name}
    - Quiero que actives {name}
    - Encienda {name} ahora
  turn_off:
    - Apaga {name} por favor
    - Desactiva {name}
    - Desconecta {name}
    - Para {name}
    - Detén {name}
    - ¿Puedes apagar {name}?
    - Apagar {name}
    - Corta {name}
    - Quiero que desactives {name}
    - Apague {name} ahora
plug:
  turn_on:
    - Enciende el enchufe
    - Prende mi enchufe inteligente
    - Activa la toma de corriente
    - Activar el enchufe del {room}
    - Conecta el enchufe
    - ¿Puedes encender el tomacorriente?
    - Dale corriente al enchufe
    - Pon en marcha el enchufe
    - Quiero el enchufe encendido
    - Encender los enchufes por favor
    - Prende la regleta
    - Encienda la toma inteligente
  turn_off:
    - Apaga el enchufe
    - Apaga mi enchufe inteligente
    - Desactiva la toma de corriente
    - Desactivar el enchufe del {room}
    - Desconecta el enchufe
    - ¿Puedes apagar el tomacorriente?
    - Corta la corriente del enchufe
    - Quítale la corriente al enchufe
    - Quiero el enchufe apagado
    - Apagar los enchufes por favor
    - Apaga la regleta
    - Apague la toma inteligente
coffee:
  turn_on:
    - Hazme un café
    - Haz café
    - Hacer una taza de café
    - Prepara el café
    - Prepárame un expreso
    - Preparar café con leche
    - Enciende la cafetera
    - Prende la máquina de café
    - Pon la cafetera
    - Pon en marcha mi cafetera
    - Ponme un cafecito
    - Quiero un café
    - Quisiera una taza de café
    - Necesito café
    - Me apetece un café solo
    - Me gustaría un café bien cargado
    - Un café por favor
    - ¿Me haces un café?
    - ¿Puedes preparar algo de café?
    - Activa la máquina de café ahora
    - Es hora del café
    - Inicia la cafetera
  turn_off:
    - Apaga la cafetera
    - Para la máquina de café
    - Desconecta mi cafetera por favor
    - ¿Puedes detener el café?
scene:
  turn_on:
    - Activa la escena {name}
    - Pon el ambiente {name}
    - Pon el modo {name}
    - Cambia a la escena {name}
lock:
  lock:
    - Cierra la puerta con llave
    - Bloquea {name}
    - Echa la llave a la puerta
    - Cierra {name} con llave
    - ¿Puedes bloquear la puerta?
    - Ponle el seguro a {name}
  unlock:
    - Desbloquea la puerta
    - Desbloquear {name}
    - Abre la cerradura de la puerta
    - Quita el cerrojo de {name}
    - ¿Puedes desbloquear {name}?
    - Quítale el seguro a la puerta
timer:
  start:
    - Temporizador de {duration}
    - Temporizador {duration}
    - Pon un temporizador de {duration}
    - Ponme un temporizador para {duration}
    - Inicia un temporizador de {duration}
    - Programa un temporizador de {duration}
    - Crea un temporizador por {duration}
    - Configura el temporizador en {duration}
    - Establecer un temporizador de {duration}
    - Cuenta atrás de {duration}
    - Empieza una cuenta regresiva de {duration}
    - Pon el cronómetro {duration}
    - Cronometra {duration}
    - Cuenta {duration}
    - Avísame en {duration}
    - Avísame dentro de {duration}
    - Suena en {duration}
    - ¿Puedes poner un timer de {duration}?
    - Quiero un temporizador de {duration}
    - Necesito una cuenta atrás de {duration}
    - "{duration} en el temporizador por favor"
    - Activa un contador de {duration}
    - Ponga un minutero de {duration}
    - ¿Me avisas en {duration}?
  extend:
    - Añade {duration} al temporizador
    - Agrega {duration} al timer
    - Súmale {duration}
    - Alarga el temporizador {duration}
    - "{duration} más en el temporizador"
    - Aumenta la cuenta atrás en {duration}
    - Extiende el temporizador {duration}
    - ¿Puedes ponerle otros {duration} al cronómetro?
  shorten:
    - Quita {duration} al temporizador
    - Réstale {duration} a la cuenta atrás
    - Acorta el temporizador {duration}
    - Reduce el timer en {duration}
    - "{duration} menos en el temporizador"
  cancel:
    - Cancela el temporizador
    - Cancelar la cuenta atrás
    - Quita el temporizador
    - Borra mi temporizador
    - Elimina el timer
    - Apaga el temporizador
    - Anula la cuenta regresiva
    - ¿Puedes cancelar el cronómetro?
    - Para el temporizador
  pause:
    - Pausa el temporizador
    - Pon la cuenta atrás en pausa
    - Pausar el cronómetro
    - Suspende un momento el timer
  resume:
    - Reanuda el temporizador
    - Continúa la cuenta atrás
    - Sigue con el cronómetro
list:
  add:
    - Añade {item} a la lista de la compra
    - Añadir {item} a mi lista
    - Añádeme {item} a la compra
    - Agrega {item} a la lista de compras
    - Agregar {item} a la lista del súper
    - Agrega {item} a {list}
    - Pon {item} en la lista
    - Poner {item} en la lista {list}
    - Apunta {item}
    - Apunta {item} en la lista de la compra
    - Apúntame unos {item} en la lista
    - Anota {item} en mi lista del supermercado
    - Anotar {item} en {list}
    - Mete {item} en la lista
    - Incluye {item} en la lista del mandado
    - Escribe {item} en mi lista
    - Suma {item} a la lista
    - Hay que comprar {item}
    - Tengo que comprar {item}
    - Necesito comprar {item}
    - Necesitamos más {item}
    - Nos hace falta {item}
    - Se ha acabado el {item}
    - No queda {item}, apúntalo
    - ¿Puedes añadir {item} a mi lista?
    - ¿Me apuntas {item}?
    - Quiero agregar una {item} a la lista
    - Me gustaría incluir {item} en la compra
    - "{item} a la lista por favor"
    - Añada un {item} a la lista
    - Actualiza mi lista con {item}
    - Recuérdame comprar {item}
  remove:
    - Quita {item} de la lista de la compra
    - Quitar los {item} de mi lista
    - Borra el {item} de la lista
    - Borrar {item} de la lista {list}
    - Elimina {item} de la lista de compras
    - Eliminar {item} de {list}
    - Tacha la {item} de la lista
    - Saca {item} de mi lista del súper
    - ¿Puedes quitar {item} de mi lista?
    - Quiero borrar {item} de la compra
    - Retire {item} de la lista por favor
    - Suprime {item} de la lista
    - Ya no necesito {item} en la lista
    - Remueve {item} de mi lista
  add_task:
    - Añade {item} a mi lista de tareas
    - Apunta {item} en las cosas por hacer
    - Crea la tarea {item}
    - Agrega {item} a mis pendientes
    - Pon {item} en la lista de quehaceres
question:
  temperature:
    - ¿Qué temperatura hace en el {room}?
    - ¿Cuál es la temperatura de la {room}?
    - ¿Cuántos grados hay aquí?
    - ¿A cuánto estamos aquí dentro?
    - Temperatura del {room}
    - Dime la temperatura de la habitación
    - ¿A cuántos grados está la {room}?
    - ¿Hace calor en el {room}?
    - ¿Hace frío en la {room}?
    - Quiero saber la temperatura interior
  humidity:
    - ¿Qué humedad hay en el {room}?
    - ¿Cuál es el nivel de humedad aquí?
    - Humedad de la {room}
    - ¿Está húmedo el aire de la {room}?
    - Dime cuánta humedad hay
  value:
    - ¿Cuál es el valor de {name}?
    - ¿Qué marca {name}?
    - ¿A cuánto está {name}?
    - Dime el nivel de {name}
  window_open:
    - ¿Está abierta la ventana?
    - ¿La ventana del {room} está abierta?
    - ¿Están abiertas las ventanas de la {room}?
    - ¿Hay alguna ventana abierta en el {room}?
    - ¿Me he dejado abierta la ventana de la {room}?
    - ¿Sigue abierta la ventana del {room}?
  window_closed:
    - ¿Está cerrada la ventana?
    - ¿La ventana del {room} está cerrada?
    - ¿Están cerradas las ventanas de la {room}?
    - ¿Cerré la ventana del {room}?
  light_on:
    - ¿Está encendida la luz?
    - ¿La luz del {room} está prendida?
    - ¿Están encendidas las luces de la {room}?
    - ¿Hay alguna lámpara encendida en el {room}?
    - ¿Dejé la luz dada en la {room}?
  light_off:
    - ¿Está apagada la luz?
    - ¿Las luces del {room} están apagadas?
    - ¿Apagué la luz de la {room}?
  is_on:
    - ¿Está encendido {name}?
    - ¿{name} está prendida?
    - ¿Está en marcha {name}?
    - ¿Sigue funcionando {name}?
  is_off:
    - ¿Está apagado {name}?
    - ¿{name} está apagada?
  is_open:
    - ¿Está abierto {name}?
    - ¿{name} está abierta?
    - ¿Sigue abierta {name}?
    - ¿Me dejé {name} abierto?
  is_closed:
    - ¿Está cerrado {name}?
    - ¿{name} está cerrada?
    - ¿He cerrado {name}?
  is_locked:
    - ¿Está {name} cerrada con llave?
    - ¿Está bloqueado {name}?
    - ¿Tiene {name} el seguro puesto?
    - ¿Está echada la llave de {name}?
  is_unlocked:
    - ¿Está desbloqueada {name}?
  which_windows_open:
    - ¿Qué ventanas están abiertas?
    - ¿Dónde hay ventanas abiertas?
    - Dime cuáles ventanas siguen abiertas
  any_window_open:
    - ¿Hay alguna ventana abierta?
    - ¿Quedan ventanas abiertas en casa?
    - ¿Me he dejado alguna ventana abierta?
  all_windows_closed:
    - ¿Están todas las ventanas cerradas?
    - ¿He cerrado todas las ventanas?
    - ¿Todas las ventanas de la casa están cerradas?
  list_items:
    - ¿Qué hay en la lista de la compra?
    - Léeme la lista de compras
    - ¿Qué tengo en la lista {list}?
    - ¿Qué tengo que comprar?
    - Muéstrame mi lista
    - ¿Qué contiene {list}?
    - Dime lo que hay apuntado en la lista
    - ¿Cuáles son los artículos de mi lista?
  list_has:
    - ¿Está {item} en la lista?
    - ¿Hay {item} en mi lista de la compra?
    - ¿He apuntado {item}?
    - ¿Ya tengo {item} en la lista {list}?
    - Comprueba si {item} está en mi lista
    - ¿Puse {item} en la lista de compras?
  time_left:
    - ¿Cuánto tiempo queda?
    - ¿Cuánto le falta al temporizador?
    - ¿Cómo va el temporizador?
    - Tiempo restante del timer
    - ¿Cuándo suena el temporizador?
    - ¿Cuántos minutos quedan en la cuenta atrás?
    - Dime cuánto le queda al cronómetro
  playing:
    - ¿Qué canción es esta?
    - ¿Qué está sonando?
    - ¿Cómo se llama este tema?
    - ¿Quién canta?
    - ¿Qué se está reproduciendo ahora?
    - ¿Qué suena en el {room}?
    - Dime qué música estoy escuchando
remarks:
  no_command:
    - Encendí la luz esta mañana
    - Apagó el cigarro
    - Enciende una vela
    - Tiene pocas luces
    - Mi hermana dio a luz ayer
    - Compré una lámpara para el {room}
    - ¿Cuál es la velocidad de la luz?
    - Ha subido la factura de la luz
    - La bolsa baja otra vez
    - Estoy de baja
    - Sube al coche
    - Corta el pan
    - Cierra los ojos
    - Abre mi correo
    - ¿Está abierto el supermercado?
    - Pon la mesa
    - Ponte el abrigo
    - Juega al ajedrez conmigo
    - Los niños juegan en la {room}
    - Mi hijo toca la guitarra
    - Te toca a ti
    - Pásame la sal
    - Ayer pasé la aspiradora
    - La aspiradora hace mucho ruido
    - Límpiate las gafas
    - El café está carísimo
    - Ya me tomé el café
    - Busca un café cerca de aquí
    - Hazme un bocadillo
    - Necesito vacaciones
    - Quiero un taxi
    - Tengo que dormir
    - Hicimos una pausa para comer
    - El siguiente tren sale a mediodía
    - Me encanta la música
    - Mi hermano es muy alto
    - Es una alumna brillante
    - El azul es mi color favorito
    - ¿Qué tiempo hará mañana?
    - Ayer hizo frío
    - Ya estoy lista
    - Añade una cita al calendario
    - Borra ese mensaje
    - Cancela mi reserva
    - Entró en la empresa por enchufe
    - Hay que pintar las persianas
    - Cuéntame un chiste
    - Apaga tu móvil
    - Vengo de hacer la compra
    - ¿Qué hora es?

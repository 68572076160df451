# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - "caf[eé]|expresso|espresso"
  plug:
    - "tomada|plugue|ficha|plug"
  shopping:
    - "compras|mercado"
  tasks:
    - "tarefa|afazeres|a fazer|to.?do list"
light:
  turn_on:
    - liga a luz
    - acende a luz da {room}
    - acenda as luzes
    - ligue o {name}
    - acende a {name} por favor
    - ligar as luzes do {room}
    - acender a lâmpada
    - podes ligar o candeeiro?
    - você pode acender as luzes na {room}?
    - quero a luz acesa
    - preciso de luz no {room}
    - ativa a iluminação
    - ilumina a {room}
    - acenda meu abajur agora
    - luzes ligadas
    - gostaria de acender as lâmpadas
    - liga aí a luminária
    - acende-me a luz se faz favor
    - dá pra ligar a {name}?
    - deixa as luzes acesas no {room}
    - ative minhas luzes
  turn_off:
    - desliga a luz
    - apaga a luz da {room}
    - apague as luzes
    - desligue o {name}
    - apaga a {name} por favor
    - desligar as luzes do {room}
    - apagar a lâmpada
    - podes desligar o candeeiro?
    - você pode apagar as luzes na {room}?
    - quero a luz apagada
    - preciso de apagar a luz no {room}
    - desativa a iluminação
    - corta a luz da {room}
    - apague meu abajur agora
    - luzes desligadas
    - gostaria de apagar as lâmpadas
    - desliga aí a luminária
    - apaga-me a luz se faz favor
    - dá pra desligar a {name}?
    - deixa as luzes apagadas no {room}
    - desative minhas luzes
    - desligue a iluminação da {room}
  all_on:
    - liga todas as luzes da casa
    - acenda as luzes da casa toda
    - acender as luzes em todo o lado
    - ilumina a casa inteira
  all_off:
    - desliga todas as luzes da casa
    - apague as luzes da casa toda
    - apagar as luzes em todo o lado
    - apaga a luz da casa inteira
    - desligue as luzes de todos os cômodos
    - podes apagar as luzes em todas as divisões?
  brighter:
    - aumenta a luz
    - aumente o brilho
    - aumentar a luminosidade da {room}
    - mais luz por favor
    - mais brilho no {name}
    - está muito escuro aqui
    - tá escuro demais no {room}
    - clareia um pouco a {room}
    - clarear as luzes
    - deixa a luz mais forte
    - põe a {name} mais clara
    - podes subir a intensidade da luz?
    - você pode aumentar as luzes?
    - quero mais claridade
    - preciso de mais iluminação na {room}
    - a luz está muito fraca
    - sobe um bocado o brilho do candeeiro
    - deixe as lâmpadas mais brilhantes
    - intensifica a luz
    - ilumine mais o {room}
    - mais claro
  dimmer:
    - diminui a luz
    - diminua o brilho
    - reduzir a luminosidade da {room}
    - menos luz por favor
    - menos brilho no {name}
    - está muito claro aqui
    - tá claro demais no {room}
    - escurece um pouco a {room}
    - escurecer as luzes
    - deixa a luz mais fraca
    - põe a {name} mais escura
    - podes baixar a intensidade da luz?
    - você pode diminuir as luzes?
    - quero menos claridade
    - preciso de menos iluminação na {room}
    - a luz está muito forte
    - baixa um bocado o brilho do candeeiro
    - deixe as lâmpadas mais suaves
    - abaixa a luz
    - reduza as luzes do {room}
    - mais escuro
    - atenua a iluminação
    - abaixe as luzes
  level:
    - põe a luz a {number} por cento
    - coloque o {name} em {number} por cento
    - brilho em {number}
    - ajusta o brilho da {room} para {number} por cento
    - diminui as luzes para {number} por cento
    - aumenta a {name} para {number} por cento
    - definir a luminosidade para {number}
    - luzes do {room} a {number} por cento
    - pode deixar a lâmpada em {number} por cento?
  full:
    - luz no máximo
    - põe o {name} no brilho máximo
    - aumente as luzes da {room} ao máximo
    - brilho total
  color:
    - muda a luz para {color}
    - mude a cor das luzes para {color}
    - põe a luz {color}
    - coloque o {name} em {color}
    - deixa a luz da {room} {color}
    - luzes {color} no {room}
    - quero a luz {color}
    - podes mudar a cor da {name} para {color}?
    - trocar a cor da lâmpada para {color}
    - altera a iluminação para {color}
    - acende a luz {color}
    - define as luzes para a cor {color}
    - bota a luz em {color} por favor
    - gostaria de um tom {color} na {room}
    - torna as luzes {color}
    - mete o candeeiro a {color}
    - você pode deixar as lâmpadas {color}?
cover:
  open:
    - abre as persianas
    - abra a cortina da {room}
    - sobe os estores
    - levanta o estore do {room}
    - abrir o {name}
    - suba a {name} por favor
    - podes abrir os cortinados?
    - pode levantar a persiana?
    - quero as cortinas abertas
  close:
    - fecha as persianas
    - feche a cortina da {room}
    - desce os estores
    - baixa o estore do {room}
    - fechar o {name}
    - desça a {name} por favor
    - podes fechar os cortinados?
    - pode abaixar a persiana?
    - quero as cortinas fechadas
  position:
    - põe os estores a {number} por cento
    - abra a {name} em {number} por cento
    - persiana da {room} em {number} por cento
climate:
  set:
    - põe a temperatura a {number} graus
    - coloque o ar condicionado em {number} graus
    - ajusta o {name} para {number} graus
    - quero {number} graus na {room}
    - definir o termostato para {number}
    - aquecimento do {room} a {number} graus
    - aquece a {room} até {number} graus
    - pode baixar a temperatura para {number} graus?
  warmer:
    - aumenta a temperatura
    - sobe o aquecimento da {room}
    - estou com frio
    - esquenta um pouco o {room}
    - deixe mais quente
    - aumente a temperatura do {name}
  cooler:
    - diminui a temperatura
    - baixa o aquecimento da {room}
    - estou com calor
    - esfria um pouco o {room}
    - deixe mais fresco
    - reduza a temperatura do {name}
    - arrefece a {room}
fan:
  turn_on:
    - liga o ventilador
    - ligue a ventoinha da {room}
    - pode ligar o {name}?
    - ativar a ventilação no {room}
  turn_off:
    - desliga o ventilador
    - desligue a ventoinha da {room}
    - pode desligar o {name}?
    - parar a ventilação no {room}
  speed:
    - ventilador em {number} por cento
    - põe a ventoinha da {room} a {number} por cento
    - velocidade do {name} em {number} por cento
media:
  louder:
    - mais alto
    - aumenta o volume
    - aumente o som
    - sobe o volume na {room}
    - aumentar o volume do {name}
    - põe a música mais alta
    - podes subir o som?
    - você pode aumentar um pouco a música?
    - está muito baixo
    - fala mais alto por favor
    - mais volume
    - quero o som mais alto no {room}
    - suba o volume da coluna
    - aumenta aí a caixa de som
    - levanta o som da {name}
    - o volume tá baixo demais
    - volume para cima
  quieter:
    - mais baixo
    - diminui o volume
    - abaixe o som
    - baixa o volume na {room}
    - diminuir o volume do {name}
    - põe a música mais baixa
    - podes baixar o som?
    - você pode abaixar um pouco a música?
    - está muito alto
    - fala mais baixo por favor
    - menos volume
    - quero o som mais baixo no {room}
    - reduza o volume da coluna
    - abaixa aí a caixa de som
    - desce o som da {name}
    - o volume tá alto demais
    - volume para baixo
    - diminua o som
  volume:
    - volume {number}
    - põe o volume a {number} por cento
    - coloque o volume do {name} em {number}
    - aumenta o volume para {number}
    - baixa o som para {number} por cento
    - ajustar o volume da {room} para {number}
    - pode definir o volume em {number}?
  mute:
    - silêncio
    - silencia o {name}
    - silenciar a coluna
    - silencie o som na {room}
    - tira o som
    - tire o som da {name}
    - coloca no mudo
    - mudo por favor
    - desliga o som
    - corta o áudio
    - podes pôr sem som?
    - muta a caixa de som
    - ativar o modo silencioso
    - fica quieto
    - cala-te
    - quero o alto-falante no mudo
  unmute:
    - tira do mudo
    - volta a ligar o som
    - desmuta o {name}
    - reativar o som na {room}
    - devolve o áudio
    - desative o mudo da {name}
  pause:
    - pausa
    - pausa a música
    - pausar o {name}
    - pause a reprodução na {room}
    - para a música
    - pare de tocar
    - põe em pausa
    - podes parar a canção?
    - dá um pause
    - interrompe a reprodução
  resume:
    - continua a música
    - retoma a reprodução
    - continue tocando na {room}
    - retomar o {name}
    - volta a tocar
    - despausa
    - tira da pausa
    - pode continuar a canção?
  next:
    - próxima música
    - próxima faixa no {name}
    - música seguinte
    - pula essa música
    - salta esta faixa
    - passa para a próxima
    - avança para a canção seguinte na {room}
    - pode pular esta?
    - troca de música
    - toca a próxima por favor
  previous:
    - música anterior
    - volta uma faixa
    - toca a anterior no {name}
    - voltar para a canção anterior na {room}
    - recua uma música
  play:
    - toca {music}
    - toque {music} por favor
    - tocar {music} na {room}
    - reproduz {music}
    - reproduzir {music} no {name}
    - põe {music} a tocar
    - coloca {music} pra tocar no {room}
    - bota uma música do {music}
    - quero ouvir {music}
    - queria escutar {music}
    - gostaria de ouvir músicas de {music}
    - podes tocar a canção {music}?
    - você pode colocar a música {music}?
    - toca algo dos {music}
    - reproduza o álbum {music}
    - toque minha playlist {music}
    - liga a rádio {music}
    - sintoniza a estação {music}
    - põe a rádio {music} na {room}
    - apetece-me ouvir {music}
    - vamos escutar um pouco de {music}
    - passa canções da {music}
    - mete música {music}
    - inicia a lista de reprodução {music}
    - dá play em {music}
    - toca a faixa {music}
vacuum:
  start:
    - aspira a {room}
    - aspire a casa
    - aspirar o chão
    - liga o aspirador
    - ligue o robô aspirador
    - inicia a limpeza
    - começa a aspirar
    - limpa o {room}
    - limpe o chão por favor
    - passa o aspirador na {room}
    - podes aspirar o {room}?
    - você pode limpar a casa?
    - põe o {name} a aspirar
    - manda o robô limpar
    - bota o aspirador pra trabalhar
    - quero o piso aspirado
    - hora de aspirar
    - iniciar a limpeza com o {name}
    - ativa o roomba
  dock:
    - manda o aspirador para a base
    - "{name} volta para a base"
    - põe o robô a carregar
    - recolhe o aspirador
    - termina a limpeza
    - envie o {name} de volta para a estação
switch:
  turn_on:
    - liga o {name}
    - ligue a {name} por favor
    - ativar {name}
    - podes ligar a {name}?
    - quero o {name} ligado
    - aciona o {name}
    - põe a {name} a funcionar
  turn_off:
    - desliga o {name}
    - desligue a {name} por favor
    - desativar {name}
    - podes desligar a {name}?
    - quero o {name} desligado
    - desative a {name}
    - corta a energia do {name}
plug:
  turn_on:
    - liga a tomada
    - ligue a tomada inteligente
    - ativar o plugue
    - podes ligar a ficha?
    - liga a minha tomada da {room}
    - quero a tomada ligada
    - ative o plugue inteligente por favor
    - acende a ficha inteligente
  turn_off:
    - desliga a tomada
    - desligue a tomada inteligente
    - desativar o plugue
    - podes desligar a ficha?
    - desliga a minha tomada da {room}
    - quero a tomada desligada
    - desative o plugue inteligente por favor
    - apaga a ficha inteligente
coffee:
  turn_on:
    - faz um café
    - faça café por favor
    - faz-me um café
    - prepara o meu café
    - liga a cafeteira
    - ligue a máquina de café
    - quero um café
    - preciso de café
    - podes tirar um café?
    - você pode fazer um cafezinho?
    - passa um café pra mim
    - gostaria de uma xícara de café
    - prepare uma chávena de café
    - tira-me um expresso
    - hora do café
    - começa a preparar o café
    - iniciar a cafeteira
  turn_off:
    - desliga a cafeteira
    - desligue a máquina de café
    - para de fazer café
scene:
  turn_on:
    - ativa a cena {name}
    - ative o cenário {name}
    - põe o modo {name}
lock:
  lock:
    - tranca a porta
    - tranque a {name}
    - fecha a porta à chave
    - pode trancar o {name}?
    - bloquear a {name}
  unlock:
    - destranca a porta
    - destranque a {name}
    - abre a fechadura da porta
    - pode destrancar o {name}?
    - desbloquear a {name}
timer:
  start:
    - põe um temporizador de {duration}
    - coloca um timer de {duration}
    - define um temporizador para {duration}
    - inicia um cronômetro de {duration}
    - timer de {duration}
    - temporizador {duration} por favor
    - conta {duration}
    - marca {duration}
    - cria um timer para {duration}
    - podes pôr um cronómetro de {duration}?
    - você pode programar um timer de {duration}?
    - preciso de um temporizador de {duration}
    - quero uma contagem regressiva de {duration}
    - começa uma contagem decrescente de {duration}
    - cronometra {duration}
    - me avisa em {duration}
    - avisa-me daqui a {duration}
    - configure o timer para {duration}
  extend:
    - adiciona {duration} ao temporizador
    - mais {duration} no timer
    - aumenta o timer em {duration}
    - acrescente {duration} ao cronômetro
    - prolonga o temporizador por {duration}
    - põe mais {duration}
  shorten:
    - tira {duration} do temporizador
    - menos {duration} no timer
    - diminui o timer em {duration}
    - reduza {duration} do cronômetro
  cancel:
    - cancela o temporizador
    - cancele o timer
    - desliga o cronômetro
    - apaga o meu temporizador
    - pode cancelar a contagem?
    - remove o timer
  pause:
    - pausa o temporizador
    - pausar o timer
    - põe a contagem em pausa
  resume:
    - retoma o temporizador
    - continuar o timer
    - retome a contagem
list:
  add:
    - adiciona {item} à lista de compras
    - adicione {item} na minha lista
    - adicionar {item} à lista {list}
    - põe {item} na lista
    - coloca {item} na lista de compras
    - coloque {item} em {list}
    - acrescenta {item} às compras
    - bota {item} na lista do mercado
    - anota {item} na lista
    - inclui {item} na lista de {list}
    - inclua {item} nas compras por favor
    - podes juntar {item} à lista?
    - você pode colocar {item} na lista do supermercado?
    - preciso comprar {item}
    - temos de comprar {item}
    - mete {item} na lista das compras
    - escreve {item} na lista
    - aponta {item} na minha lista
    - "{item} para a lista de compras"
    - quero acrescentar {item} à lista
    - falta comprar {item}
    - insira {item} na lista
  remove:
    - tira {item} da lista de compras
    - remove {item} da lista
    - remova {item} da lista {list}
    - apaga {item} da minha lista
    - retira {item} das compras
    - risca {item} da lista do mercado
    - exclua {item} de {list}
    - podes tirar {item} da lista?
    - eliminar {item} da lista por favor
    - quero remover {item} da lista
  add_task:
    - adiciona {item} à lista de tarefas
    - põe {item} nas minhas tarefas
    - cria a tarefa {item}
    - anote {item} na lista de afazeres
question:
  temperature:
    - qual é a temperatura da {room}?
    - quantos graus estão no {room}?
    - quantos graus faz aqui dentro?
    - que temperatura está aqui?
    - como está a temperatura na {room}?
    - diz-me a temperatura do {room}
    - quanto tá a temperatura aqui?
  humidity:
    - qual é a humidade na {room}?
    - qual a umidade do {room}?
    - como está a umidade do ar aqui?
    - diz-me a humidade
  value:
    - quanto marca o {name}?
    - qual é o valor do {name}?
    - qual o nível da {name}?
  window_open:
    - a janela está aberta?
    - as janelas da {room} estão abertas?
    - deixei a janela do {room} aberta?
    - tem janela aberta na {room}?
  window_closed:
    - a janela está fechada?
    - as janelas do {room} estão fechadas?
    - fechei a janela da {room}?
  light_on:
    - a luz está acesa?
    - as luzes da {room} estão ligadas?
    - a luz do {room} ficou ligada?
    - há luzes acesas na {room}?
  light_off:
    - a luz da {room} está apagada?
    - as luzes estão desligadas?
  is_on:
    - o {name} está ligado?
    - a {name} tá ligada?
    - o {name} está a funcionar?
  is_off:
    - o {name} está desligado?
    - a {name} está desligada?
  is_open:
    - o {name} está aberto?
    - a {name} está aberta?
    - a {name} ficou aberta?
  is_closed:
    - o {name} está fechado?
    - a {name} está fechada?
  is_locked:
    - a {name} está trancada?
    - o {name} tá trancado?
    - a {name} está fechada à chave?
  is_unlocked:
    - a {name} está destrancada?
  which_windows_open:
    - que janelas estão abertas?
    - quais janelas ficaram abertas?
  any_window_open:
    - há alguma janela aberta?
    - tem alguma janela aberta em casa?
  all_windows_closed:
    - as janelas estão todas fechadas?
    - todas as janelas estão fechadas?
  list_items:
    - o que tem na lista de compras?
    - o que está na lista {list}?
    - lê a minha lista de compras
    - o que preciso comprar?
    - quais são os itens da lista?
    - mostre a lista {list}
  list_has:
    - "{item} está na lista de compras?"
    - tem {item} na lista?
    - já pus {item} na lista {list}?
    - verifica se tenho {item} na lista
  time_left:
    - quanto tempo falta?
    - quanto falta no temporizador?
    - quanto tempo resta no timer?
    - quando acaba a contagem?
    - como está o cronômetro?
  playing:
    - o que está a tocar?
    - que música é essa?
    - o que tá tocando na {room}?
    - quem canta esta canção?
    - qual é o nome desta faixa?
remarks:
  no_command:
    - ontem apaguei a luz cedo
    - a conta de luz veio alta
    - ela deu à luz ontem
    - esse candeeiro é bonito
    - liga para a minha mãe
    - desliga a chamada
    - acende uma vela
    - apaga essa mensagem
    - claro que sim
    - no inverno escurece cedo
    - a minha cor preferida é azul
    - o preço aumentou muito
    - ele é mais alto que eu
    - baixa o aplicativo
    - meu irmão toca violão
    - alguém tocou à campainha
    - adoro esta música
    - vamos jogar cartas
    - já tomei café
    - o café está caro
    - o aspirador é velho
    - limpei a {room} ontem
    - limpa o histórico
    - preciso de férias
    - quero dormir
    - abre o email
    - fecha os olhos
    - a que horas fecha o mercado?
    - como vai estar o tempo amanhã?
    - põe o despertador para as sete
    - adiciona uma reunião à agenda
    - fui às compras de manhã
    - o próximo comboio sai logo
    - faz uma sanduíche
    - conta uma piada
    - as crianças estão no {room}
    - tira uma foto

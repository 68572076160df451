rooms:
  - Cozinha
  - Sala
  - Quarto
commands:
  - acende a luz
  - apaga a luz da cozinha se faz favor
  - liga a luz no quarto
  - desligue as luzes por favor
  - Podes baixar a luz?
  - Você poderia abrir as persianas?
  - Dá pra ligar a luz?
  - põe a luz azul
  - coloca a luz em cinquenta por cento
  - mais luz
  - um pouco menos de luz
  - quero que apagues a luz
  - aumenta o volume
  - abaixa um pouco o som
  - coloca a caixa no mudo
  - tira o som
  - faz-me um café
  - eu quero um café
  - está na hora do café
  - desliga a tomada
  - aspira a sala
  - para o aspirador
  - manda o aspirador para a base
  - fecha os estores do quarto
  - põe o aquecimento a vinte e um graus
  - aumenta o aquecedor dois graus
  - não vejo nada acende a luz
  - apaga as duas luzes
  - apaga todas as luzes
  - deixa a luz mais fraca
self_contained:
  - apaga a luz
  - fecha as persianas
  - aumenta o volume no quarto
negation:
  - não acendas a luz
  - nao apaga a luz
  - nunca desligue a tomada
  - nada de café
exception:
  - apaga tudo menos a cozinha
  - liga as luzes exceto a da sala
  - desliga as outras
delay:
  - apaga a luz daqui a dez minutos
  - faz café às sete
  - faz café as 7
  - fecha os estores à noite
  - aspira a sala amanhã
condition:
  - acende a luz quando eu chegar
  - fecha as persianas se chover
  - apaga a luz ao sair
question:
  - está acesa a luz
  - tá ligada a tomada
  - qual é a temperatura
  - será que a luz está acesa
  - A luz está acesa?
statement:
  - obrigado pela luz
  - a luz está acesa
  - a tomada ta ligada
  - já fiz café
  - apaguei a luz
  - deixa a luz acesa
correction:
  - eu quis dizer a cozinha
  - essa não
  - não, na sala
  - luz errada
previous_turn:
  - apaga-a
  - desliga ela
  - e na cozinha
  - o mesmo na sala
unknown_place:
  - acende a luz da garagem
  - apaga a luz do banheiro
  - liga a luz da casa de banho
  - acende o quarto de hóspedes
undo:
  - desfaz isso
  - desfazer
  - anula por favor
secret:
  - a senha do wifi é girassol
  - a palavra-passe é girassol
  - o meu pin é 4821
numbers:
  vinte e um: 21
  vinte vírgula cinco: 20.5
colors:
  vermelho: red
  verdes: green
distinct_words:
  desligada: desliga
  desligou: desliga
  aspirador: aspira
  fechei: fecha

# A sentence, with its durations in brackets, and their seconds.
en:
  set a [5 minute] timer: [300]
  a [one-minute] timer: [60]
  give me [a minute]: [60]
  for [one hour] please: [3600]
  for [half an hour]: [1800]
  for [a half hour]: [1800]
  for [an hour and a half]: [5400]
  for [one and a half hours]: [5400]
  for [two and a half minutes]: [150]
  for [a quarter of an hour]: [900]
  for [three quarters of an hour]: [2700]
  for [an hour and a quarter]: [4500]
  for [1 hour and 15 minutes]: [4500]
  for [2 hrs, 5 mins and 3 secs]: [7503]
  for [.5 hours]: [1800]
  for [1h30]: [5400]
  for [1m30s]: [90]
  for [2 minutes 30]: [150]
  for [twenty-two minutes]: [1320]
  for [twenty one minutes]: [1260]
  for [a hundred and twenty seconds]: [120]
  for [two hundred seconds]: [200]
  for [one point five hours]: [5400]
  for [0 minutes]: [0]
  add [5 more minutes]: [300]
  add [another minute]: [60]
  add [2 minutes] to the [10 minute] timer: [120, 600]
  add [2 minutes] to a [10 minute] timer: [120, 600]
  a second timer for [3 minutes]: [180]
  none:
    - at 8:30
    - quarter past seven
    - ten minutes past seven
    - ten minutes to eight
    - a few minutes
    - a couple of minutes
    - a couple hundred seconds
    - 5 to 10 minutes
    - 5-10 minutes
    - one or two minutes
    - a minute or two
    - between five and ten minutes
    - an hour and a bit
    - a few hours and ten minutes
    - one day and two hours
    - a third of an hour
    - 1/2 hour
    - 1 1/2 hours
    - 1:30 minutes
    - 1.30 hours
    - 1,000 seconds
    - two thousand and five seconds
    - an hour minus five minutes
    - -5 minutes
    - 5 minutes 3 eggs
    - 5 minutes and 2 hours
    - play 80s music
    - turn on the light
de:
  stell einen [5-Minuten]-Timer: [300]
  einen [zehnminütigen] Timer: [600]
  Timer [eine Minute]: [60]
  Timer [eine halbe Stunde]: [1800]
  Timer [anderthalb Stunden]: [5400]
  Timer [eineinhalb Stunden]: [5400]
  Timer [zweieinhalb Stunden]: [9000]
  Timer [zwei einhalb Minuten]: [150]
  Timer [Viertelstunde]: [900]
  in [einer Viertelstunde]: [900]
  Timer [eine Dreiviertelstunde]: [2700]
  Timer [drei viertel Stunde]: [2700]
  Timer [1,5 Stunden]: [5400]
  Timer [eine Stunde zwanzig]: [4800]
  Timer [eine Stunde und fünfzehn Minuten]: [4500]
  Timer [hundertzwanzig Sekunden]: [120]
  Timer [einundzwanzig Minuten]: [1260]
  noch [5 weitere Minuten]: [300]
  um [zwei Stunden] verlängern: [7200]
  none:
    - um 7 Uhr
    - um halb acht
    - 7 Uhr 30 Minuten
    - fünf Minuten vor acht
    - ein paar Minuten
    - fünf bis zehn Minuten
    - eindreiviertel Stunden
    - zwei dreiviertel Stunden
    - Timer 2 eine halbe Stunde
nl:
  timer van [een kwartier]: [900]
  timer van [drie kwartier]: [2700]
  timer van [een half uur]: [1800]
  timer van [een halfuurtje]: [1800]
  timer van [anderhalf uur]: [5400]
  timer van [tweeënhalve minuut]: [150]
  timer van [twee en een half uur]: [9000]
  timer van [een uur en een kwartier]: [4500]
  timer van [vijfentwintig minuten]: [1500]
  nog [5 extra minuten]: [300]
  zet [5 minuten] voor een ei: [300]
  none: [om 7 uur, "7 uur 's ochtends", een paar minuten, een minuut of vijf, tien minuten over drie]
fr:
  minuteur d'[une demi-heure]: [1800]
  minuteur d'[une heure et demie]: [5400]
  minuteur d'[une heure trente]: [5400]
  minuteur d'[une heure et quart]: [4500]
  minuteur d'[un quart d'heure]: [900]
  minuteur de [trois quarts d'heure]: [2700]
  minuteur de [vingt et une minutes]: [1260]
  minuteur de [quatre-vingt-dix secondes]: [90]
  minuteur de [cent vingt secondes]: [120]
  règle le minuteur à [10 minutes]: [600]
  none: [à 7 heures, à vingt et une heures, à 7h30, 19h30, 7 heures du matin, quelques minutes,
    une heure moins le quart, de 5 à 10 minutes]
es:
  temporizador de [media hora]: [1800]
  temporizador de [hora y media]: [5400]
  temporizador de [un cuarto de hora]: [900]
  temporizador de [dos minutos y medio]: [150]
  temporizador de [treinta y cinco minutos]: [2100]
  temporizador de [ciento veinte segundos]: [120]
  añade [cinco minutos] más: [300]
  none: [a las 7 horas, un par de minutos, una hora y pico, un segundo temporizador]
it:
  timer di [mezz'ora]: [1800]
  timer di [mezzora]: [1800]
  timer di [un'ora e mezza]: [5400]
  timer di [tre quarti d'ora]: [2700]
  timer di [un'ora e un quarto]: [4500]
  timer di [centoventi secondi]: [120]
  timer di [ventun minuti]: [1260]
  none: [alle sette, un paio di minuti, qualche minuto, che ora è, un secondo timer]
pt:
  temporizador de [meia hora]: [1800]
  temporizador de [uma hora e meia]: [5400]
  temporizador de [vinte e cinco minutos]: [1500]
  temporizador de [duas horas e dez minutos]: [7800]
  temporizador de [cento e vinte segundos]: [120]
  none: [às 7 horas, 7 horas da manhã, alguns minutos, duzentos e dez segundos]
pl:
  minutnik na [pół godziny]: [1800]
  minutnik na [półtorej godziny]: [5400]
  minutnik na [kwadrans]: [900]
  minutnik na [godzinę]: [3600]
  minutnik na [godzinę i piętnaście minut]: [4500]
  minutnik na [dwie i pół minuty]: [150]
  minutnik na [dwadzieścia dwie minuty]: [1320]
  przedłuż o [pięć minut]: [300]
  none: [na godzinę siódmą, na godzinę 7, na godzinę 7:30, kilka minut, kwadrans po piątej,
    dwieście dziesięć sekund]
sv:
  timer på [en halvtimme]: [1800]
  timer på [en kvart]: [900]
  timer på [trekvart]: [2700]
  timer på [en och en halv timme]: [5400]
  timer på [två och en halv minut]: [150]
  stoppa min [5 minuters] timer: [300]
  none: [kvart över sju, en kvart i åtta, ett par minuter, klockan sju]
da:
  sæt en timer på [fem minutter]: [300]
  en [5 minutters] timer: [300]
  timer [10 minutter]: [600]
  timer på [to timer]: [7200]
  timer på [en halv time]: [1800]
  timer på [halvanden time]: [5400]
  timer på [tre kvarter]: [2700]
  none: [sæt en timer, et par minutter, fem minutter over syv, et par timer og ti minutter]

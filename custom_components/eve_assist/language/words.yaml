# stop: function words. chat: small talk. Neither starts a search.
# pairs: the second word is a stop word after the first.
# weak: words that fit any topic. They help to rank, and match only if a query has nothing better.
# Stop words and small talk count as written, weak words by their stem.
da:
  pairs: [er klokken]
  stop: >-
    af alle at blev bliver da de dem den denne der deres det dette dig din dine dit du efter eller
    en er et for fra han hans har havde hende hendes her hos hun hvad hvem hvilke hvilken hvis hvor
    hvordan hvorfor hvornår i ikke jeg jer kan kunne man med meget men mig min mine mit må noget nu
    når og også om op os over på sig sin skal som så til ud var ved vi vil vores være
  chat: ja jo nej tak hej farvel godmorgen godnat fint undskyld venligst
  weak: hedder navn tid klokken dag god ny gøre sige fortæl vide tænd sluk mange
de:
  pairs: [guten morgen, guten tag, guten abend, gute nacht, wie spät, viel uhr, wieviel uhr]
  stop: >-
    ab aber alle allem allen aller alles als also am an ans auch auf aus bei beim bin bis bist da
    dabei dafür damit dann darf daran darauf darüber das dass davon dazu dein deine deinem deinen
    deiner dem den denn der deren des dessen dich die dies diese diesem diesen dieser dieses dir
    dort du durch eben eigentlich ein eine einem einen einer eines er es etwas euch euer eure für
    gar gegen gewesen hab habe haben habt hast hat hatte hatten hätte hier ich ihm ihn ihnen ihr
    ihre ihrem ihren ihrer ihres im in ins ist jede jedem jeden jeder jedes jetzt kann kannst kein
    keine keinen können könnte könntest mal man mein meine meinem meinen meiner meines mich mir mit
    möchte muss musst müssen nach nicht nichts noch nun nur ob oder ohne s schon sehr sei sein seine
    seinem seinen seiner seines seit sich sie sind so soll sollen sollte über um und uns unser
    unsere unserem unseren unserer unseres unter viel viele vom von vor wann war waren warum was
    wäre weil welche welchem welchen welcher welches wem wen wenn wer werde werden wessen wie wieso
    will wir wird wo wofür woher wohin wollen womit worden wurde wurden würde zu zum zur
  chat: >-
    ja jawohl jo jep nein nee nö doch danke dank dankeschön vielen bitte gern gerne hallo moin
    servus tschüss tschüs genau klar prima gut gute guten schön alles passt stimmt richtig egal
    perfekt toll ach na äh ähm
  weak: >-
    heißen heißt name zeit uhr spät heute morgen gestern gerade gleich immer nie oft wieder tag neu
    machen macht gehen geht geben gibt gab kommen kommt sagen sag erzählen erzähl wissen weiß weißt
    stehen steht liegen liegt schalten stellen lassen brauchen finden raus rein ganz mehr wenig
    lange etwa einfach wirklich vielleicht bisschen nochmal zwei drei erste letzte nächste während
    zwischen neben
en:
  pairs: [good morning, good evening, good night, what time, the time]
  stop: >-
    a about after all also am an and any anything are aren as at be because been before being but
    by can could d did didn do does doesn don each every for from had has have he her here hers him
    his how i if in into is isn it its just ll m many me might mine much must my not now of off on
    only or our ours out over re s shall she should so some something t than that the their them
    then there these they this those to too up us ve very was wasn we were what when where which
    who whom whose why will with would you your yours
  chat: >-
    yes yeah yep yup no nope thanks thank please hello bye goodbye cheers sure fine great good
    nice alright right perfect welcome nevermind um uh
  weak: >-
    name call time clock today tomorrow yesterday day always never often again new make go get give
    come say tell know think want need like take put turn switch set let use keep find thing way
    lot one two three first last next more most other really actually maybe long down back still
    during between
es:
  pairs: [buenos días, buenas noches, qué hora]
  stop: >-
    a al algo como cómo con cual cuál cuando cuándo cuánto cuántos de del donde dónde el él ella
    ellos en era es esa ese eso esta está están este esto fue ha han hay la las le les lo los me mi
    mis muy más ni nos nuestra nuestro o para pero por puede puedes que qué quien quién se si sin
    sobre son soy su sus te tengo tiene todo tu tus tú un una unos y ya yo
  chat: sí no gracias muchas favor hola adiós vale bien bueno buenos buenas claro perfecto
  weak: llama nombre hora tiempo hoy mañana día siempre nuevo hacer decir dime saber enciende apaga
fr:
  pairs: [quelle heure]
  stop: >-
    a ai as au aux avec avons c ce ces cet cette combien comment d dans de des dois doit du elle
    elles en es est et il ils j je l la le les leur lui m ma mais me mes moi mon n ne nos notre nous
    on ont ou où par pas peut peux plus pour pourquoi qu quand que quel quelle quelles quels qui
    quoi s sa se ses si son sont suis sur t ta te tes toi ton tout très tu un une vos votre vous y à
    ça était être
  chat: oui ouais non merci beaucoup plaît plait bonjour bonsoir salut revoir accord bien parfait
  weak: appelle nom heure temps aujourd hui demain jour toujours nouveau faire fait dire dis sais allume éteins
it:
  pairs: [che ora, che ore]
  stop: >-
    a ai al alla anche c che chi ci come con cosa da dal dei del della delle devo di dove e era gli
    ha hai hanno ho i il in io l la le lei lo loro lui ma mi mia mie miei mio molto ne nel nella noi
    non nostra nostro o per perché più puoi può qual quale quando quanto quello questa questo se si
    sono su sua sul suo ti tu tua tuo tutto un una uno è
  chat: sì no grazie mille favore prego ciao buongiorno buonasera buonanotte bene certo perfetto
  weak: chiama nome ora ore tempo oggi domani giorno sempre nuovo fare dire dimmi sapere va accendi spegni
nl:
  pairs: [hoe laat]
  stop: >-
    aan al alle als ben bij dan dat de deze die dit door een en er had heb hebben heeft hem het hier
    hij hoe hoeveel hun ik in is je jij jouw kan kun kunnen maar me met mij mijn moet naar niet nog
    nu of om ons onze ook op over s t te tot u uit van veel voor waar waarom wanneer was wat we wel
    welk welke wie wij wil wordt ze zij zijn zo zou
  chat: ja nee dank bedankt dankjewel alsjeblieft alstublieft hallo hoi doei goed prima oké graag
  weak: heet naam tijd uur laat vandaag morgen dag altijd nieuw doe maken gaat zeg vertel weet zet staat ligt
pl:
  pairs: [która godzina]
  stop: >-
    a ale bardzo być był była co czy dla dlaczego do gdzie go i ich ile ja jak jaka jaki jakie jego
    jej jest jestem już kiedy kto która które który ma mam mi mnie moja moje mojego mojej może mój
    na nasz nasza nasze o od on ona po przez przy się są ta te ten to tu ty w we z za ze że
  chat: tak nie dziękuję dzięki proszę cześć dobrze dobry dobra dobranoc jasne
  weak: nazywa imię czas godzina dziś dzisiaj jutro dzień zawsze nowy zrób powiedz wiesz włącz wyłącz
pt:
  pairs: [bom dia, boa noite, que horas]
  stop: >-
    a ao as com como da das de do dos e ela ele eles em era essa esse esta este está estão eu foi há
    isso isto já mais mas me meu meus minha minhas muito na nas no nos nossa nosso o onde os ou para
    pode por porque qual quando quanto que quem se sem seu sobre sua são tem tenho tu tudo um uma
    você à é
  chat: sim não obrigado obrigada favor olá oi tchau adeus bem bom boa certo claro perfeito
  weak: chama nome hora tempo hoje amanhã dia sempre novo fazer dizer diga saber liga desliga
sv:
  pairs: [är klockan]
  stop: >-
    alla att av blir de dem den denna det detta dig din ditt du där då efter eller en ett från för
    hade han hans har hennes hon hur här i inte jag kan man med men mig min mina mitt mycket måste
    ni nu när något och också om oss på sig sin ska som så till upp ut vad var vara varför vem vi
    vid vilka vilken vilket vill vår våra vårt är över
  chat: ja jo nej tack hej hejdå godmorgon godnatt bra okej snälla visst
  weak: heter namn tid klockan idag imorgon dag alltid ny göra säg berätta vet tänd släck många

# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - "ekspres|kaw[ayię]|kawiark"
  plug:
    - "gniazd|wtycz|kontakt"
  shopping:
    - "zakup|sprawunk"
  tasks:
    - "zada[nń]|do zrobienia|to.?do"
light:
  turn_on:
    - włącz światło
    - zapal światło w {room}
    - zaświeć lampę
    - włącz {name}
    - zapal proszę {name}
    - zaświeć światła w {room}
    - czy możesz włączyć światła w {room}?
    - możesz zapalić lampkę?
    - proszę włączyć oświetlenie
    - załącz oświetlenie w {room}
    - załącz mi {name}
    - chcę światło w {room}
    - potrzebuję światła
    - poproszę o światło na {room}
    - weź odpal lampy
    - oświetl {room}
    - niech się zapali {name}
    - chciałabym włączyć lampy w {room}
    - zapalić światło
    - daj teraz światło
    - uruchom moje lampki
    - włącz żarówkę w {room}
  turn_off:
    - wyłącz światło
    - zgaś światło w {room}
    - zgaś lampę
    - wyłącz {name}
    - zgaś proszę {name}
    - pogaś światła w {room}
    - czy możesz wyłączyć światła w {room}?
    - możesz zgasić lampkę?
    - proszę wyłączyć oświetlenie
    - wygaś oświetlenie w {room}
    - wyłącz mi teraz {name}
    - chcę zgasić światło w {room}
    - gaś światło
    - poproszę o wyłączenie światła na {room}
    - weź pogaś lampy
    - powyłączaj lampy w {room}
    - niech zgaśnie {name}
    - chciałabym wyłączyć lampy w {room}
    - zgasić światło
    - gasimy światła
    - wyłącz moje lampki
    - zgaś żarówkę w {room}
    - potrzebuję wyłączyć światło
    - światło w {room} wyłącz
  all_on:
    - włącz wszystkie światła w domu
    - zapal wszędzie światło
    - zaświeć lampy w całym mieszkaniu
    - proszę włączyć oświetlenie w całym domu
  all_off:
    - wyłącz wszystkie światła w domu
    - zgaś wszędzie światło
    - pogaś lampy w całym mieszkaniu
    - proszę wyłączyć oświetlenie w całym domu
    - zgaś światła we wszystkich pokojach
    - możesz wszędzie pogasić światła?
    - powyłączaj wszystkie lampy w mieszkaniu
  brighter:
    - jaśniej
    - rozjaśnij światło
    - rozjaśnij {name}
    - rozjaśnij trochę światła w {room}
    - zrób jaśniej w {room}
    - zwiększ jasność
    - zwiększ proszę jasność {name}
    - czy możesz rozjaśnić lampy?
    - proszę zwiększyć natężenie światła
    - więcej światła
    - daj więcej światła w {room}
    - tu jest za ciemno
    - w {room} jest zbyt ciemno
    - podkręć światło
    - podkręć mi {name}
    - chcę jaśniejsze światło
    - potrzebuję mocniejszego światła
    - światło jest za słabe
    - podnieś jasność oświetlenia
    - ustaw lampę nieco jaśniej
    - niech {name} świeci mocniej
    - pojaśnij odrobinę
  dimmer:
    - ciemniej
    - przyciemnij światło
    - przyciemnij {name}
    - ściemnij trochę światła w {room}
    - zrób ciemniej w {room}
    - zmniejsz jasność
    - zmniejsz proszę jasność {name}
    - czy możesz przyciemnić lampy?
    - proszę zmniejszyć natężenie światła
    - mniej światła
    - daj mniej światła w {room}
    - tu jest za jasno
    - w {room} jest zbyt jasno
    - przygaś światło
    - przygaś mi {name}
    - chcę ciemniejsze światło
    - potrzebuję słabszego światła
    - światło jest za mocne
    - obniż jasność oświetlenia
    - ustaw lampę nieco ciemniej
    - niech {name} świeci słabiej
    - ściemnij odrobinę
    - możesz przygasić światła?
    - światło mnie razi
  level:
    - ustaw jasność na {number} procent
    - ustaw {name} na {number} procent
    - światło w {room} na {number} procent
    - przyciemnij światła do {number} procent
    - rozjaśnij {name} do {number} procent
    - jasność {number}
    - zmień jasność w {room} na {number}
    - czy możesz ustawić lampę na {number} procent?
    - daj oświetlenie na {number} procent
  full:
    - światło na maksa
    - ustaw maksymalną jasność w {room}
    - rozjaśnij {name} do maksimum
    - pełna jasność
    - daj lampy najjaśniej jak się da
  color:
    - zmień kolor światła na {color}
    - ustaw światło na {color}
    - ustaw {name} na {color}
    - zmień kolor {name} na {color}
    - światła w {room} na {color}
    - zrób {color} światło
    - włącz {color} światło w {room}
    - czy możesz zmienić światła na {color}?
    - chcę {color} oświetlenie
    - poproszę kolor {color} w {room}
    - niech {name} świeci na {color}
    - przełącz lampę na kolor {color}
    - zmień barwę oświetlenia na {color}
    - daj mi {color} światło
    - proszę ustawić {color} kolor lamp
    - zaświeć na {color}
    - "{color} światło"
    - chciałbym {color} barwę światła w {room}
cover:
  open:
    - otwórz rolety
    - podnieś rolety w {room}
    - odsłoń zasłony
    - otwórz {name}
    - podnieś proszę {name}
    - żaluzje do góry
    - możesz odsłonić okna w {room}?
    - rozsuń firanki
    - podciągnij roletę
    - proszę otworzyć żaluzje
  close:
    - zamknij rolety
    - opuść rolety w {room}
    - zasłoń zasłony
    - zamknij {name}
    - opuść proszę {name}
    - żaluzje w dół
    - możesz zasłonić okna w {room}?
    - zasuń firanki
    - spuść roletę
    - proszę zamknąć żaluzje
    - zaciągnij zasłony
  position:
    - ustaw rolety na {number} procent
    - otwórz {name} na {number} procent
    - żaluzje w {room} na {number} procent
climate:
  set:
    - ustaw temperaturę na {number} stopni
    - ustaw {number} stopnie w {room}
    - ustaw {name} na {number} stopni
    - ogrzewanie na {number} stopni
    - chcę mieć {number} stopni w {room}
    - zmień termostat na {number}
    - nagrzej do {number} stopni
    - możesz obniżyć temperaturę do {number} stopni?
  warmer:
    - zrób cieplej
    - podkręć ogrzewanie w {room}
    - zwiększ temperaturę
    - zimno mi
    - podnieś temperaturę na {name}
    - w {room} jest za zimno
  cooler:
    - zrób chłodniej
    - przykręć ogrzewanie w {room}
    - zmniejsz temperaturę
    - gorąco mi
    - obniż temperaturę na {name}
    - w {room} jest za ciepło
fan:
  turn_on:
    - włącz wentylator
    - uruchom wiatrak w {room}
    - włącz proszę {name}
    - możesz włączyć nawiew?
  turn_off:
    - wyłącz wentylator
    - zatrzymaj wiatrak w {room}
    - wyłącz proszę {name}
    - możesz wyłączyć nawiew?
  speed:
    - ustaw wentylator na {number} procent
    - prędkość {name} na {number} procent
    - obroty wiatraka w {room} na {number} procent
media:
  louder:
    - głośniej
    - podgłośnij
    - pogłośnij muzykę
    - podgłośnij {name}
    - zrób głośniej w {room}
    - zwiększ głośność
    - zwiększ proszę głośność {name}
    - czy możesz podgłośnić?
    - daj trochę głośniej
    - podkręć dźwięk
    - jest za cicho
    - głośność w górę
    - proszę zwiększyć głośność w {room}
    - mów głośniej
    - chcę głośniejszą muzykę
    - podnieś poziom dźwięku
    - pogłośnij mi nieco głośnik
    - zgłośnij to
  quieter:
    - ciszej
    - ścisz
    - przycisz muzykę
    - ścisz {name}
    - zrób ciszej w {room}
    - zmniejsz głośność
    - zmniejsz proszę głośność {name}
    - czy możesz ściszyć?
    - daj trochę ciszej
    - przykręć dźwięk
    - jest za głośno
    - głośność w dół
    - proszę zmniejszyć głośność w {room}
    - mów ciszej
    - chcę cichszą muzykę
    - obniż poziom dźwięku
    - przycisz mi nieco głośnik
    - możesz to przyciszyć?
  volume:
    - ustaw głośność na {number}
    - głośność {number} procent
    - ustaw głośność {name} na {number} procent
    - ścisz do {number}
    - podgłośnij do {number} procent
    - zmień głośność w {room} na {number}
    - możesz ustawić dźwięk na {number} procent?
  mute:
    - wycisz
    - wycisz dźwięk
    - wycisz {name}
    - wycisz głośnik w {room}
    - wyłącz dźwięk
    - wyłącz głos w {name}
    - czy możesz wyciszyć muzykę?
    - proszę wyciszyć głośniki
    - włącz wyciszenie
    - cisza
    - poproszę o ciszę
    - bądź cicho
    - zamilknij
    - ucisz głośnik
    - ścisz całkowicie
    - chcę wyłączyć dźwięk w {room}
  unmute:
    - wyłącz wyciszenie
    - włącz dźwięk
    - przywróć dźwięk w {room}
    - odcisz {name}
    - cofnij wyciszenie {name}
    - możesz włączyć głos z powrotem?
  pause:
    - pauza
    - zatrzymaj muzykę
    - wstrzymaj odtwarzanie
    - zapauzuj {name}
    - wstrzymaj muzykę w {room}
    - możesz zatrzymać tę piosenkę?
    - zrób pauzę
    - przerwij odtwarzanie na {name}
    - przestań grać
    - proszę wstrzymać utwór
    - zastopuj muzykę
  resume:
    - wznów odtwarzanie
    - wznów muzykę w {room}
    - graj dalej
    - kontynuuj odtwarzanie na {name}
    - puść dalej
    - możesz wznowić piosenkę?
    - odpauzuj {name}
    - włącz muzykę z powrotem
  next:
    - następna piosenka
    - następny utwór
    - pomiń tę piosenkę
    - kolejny kawałek proszę
    - puść następną piosenkę w {room}
    - następny utwór na {name}
    - przełącz na kolejną piosenkę
    - możesz pominąć ten utwór?
    - przeskocz ten kawałek
    - zmień piosenkę
    - daj następny
  previous:
    - poprzednia piosenka
    - poprzedni utwór na {name}
    - wróć do poprzedniego utworu
    - cofnij piosenkę
    - puść poprzednią piosenkę w {room}
    - daj wcześniejszy kawałek
  play:
    - puść {music}
    - odtwórz {music}
    - zagraj {music}
    - włącz muzykę {music}
    - puść mi {music} w {room}
    - odtwórz {music} na {name}
    - zagraj piosenkę {music}
    - puść piosenki {music}
    - odtwórz utwory zespołu {music}
    - włącz utwór {music}
    - chcę posłuchać {music}
    - chciałabym posłuchać piosenek {music}
    - czy możesz puścić {music}?
    - możesz zagrać coś od {music}?
    - proszę odtworzyć album {music}
    - włącz radio {music}
    - nastaw stację {music}
    - puść stację radiową {music} w {room}
    - odpal playlistę {music}
    - odtwórz moją playlistę {music}
    - mam ochotę posłuchać {music}
    - zapodaj jakiś kawałek {music}
    - posłuchajmy {music}
    - graj {music}
    - poproszę muzykę {music}
    - puść trochę {music}
    - znajdź i odtwórz płytę {music}
vacuum:
  start:
    - odkurz
    - odkurz {room}
    - poodkurzaj w {room}
    - włącz odkurzacz
    - uruchom odkurzacz
    - zacznij odkurzać
    - rozpocznij sprzątanie
    - posprzątaj w {room}
    - czy możesz odkurzyć podłogę?
    - proszę posprzątać mieszkanie
    - niech {name} posprząta
    - uruchom robota sprzątającego
    - wyślij odkurzacz do {room}
    - odpal roombę
    - czas na odkurzanie
    - wyczyść podłogę w {room}
    - chcę włączyć odkurzacz
    - zacznij odkurzanie {name}
  dock:
    - odeślij odkurzacz do bazy
    - niech {name} wraca do stacji
    - wyślij robota do ładowania
    - odkurzacz do stacji dokującej
    - zakończ odkurzanie
    - zadokuj {name}
switch:
  turn_on:
    - uruchom {name}
    - załącz {name}
    - czy możesz włączyć {name}?
    - odpal {name}
    - proszę włączyć {name}
    - aktywuj {name}
    - chcę włączyć {name}
    - "{name} włącz"
  turn_off:
    - dezaktywuj {name}
    - odłącz {name}
    - czy możesz wyłączyć {name}?
    - weź wyłącz {name}
    - proszę wyłączyć {name}
    - chcę wyłączyć {name}
    - "{name} wyłącz"
plug:
  turn_on:
    - włącz gniazdko
    - włącz inteligentną wtyczkę
    - załącz gniazdo w {room}
    - możesz włączyć wtyczkę?
    - proszę uruchomić inteligentne gniazdko
    - aktywuj moje gniazdko
    - włącz prąd w gniazdku
    - chcę włączyć kontakt
    - włącz zasilanie gniazdka
  turn_off:
    - wyłącz gniazdko
    - wyłącz inteligentną wtyczkę
    - odłącz gniazdo w {room}
    - możesz wyłączyć wtyczkę?
    - proszę wyłączyć inteligentne gniazdko
    - dezaktywuj moje gniazdko
    - odetnij prąd w gniazdku
    - chcę wyłączyć kontakt
    - wyłącz zasilanie gniazdka
coffee:
  turn_on:
    - zrób mi kawę
    - zaparz kawę
    - włącz ekspres
    - uruchom ekspres do kawy
    - poproszę kawę
    - chcę kawy
    - czy możesz zrobić kawę?
    - przygotuj filiżankę kawy
    - potrzebuję kawy
    - mam ochotę na kawkę
    - nastaw kawę
    - zacznij parzyć kawę
    - proszę zaparzyć mocną kawę
    - napiłbym się kawy
    - zrób espresso
    - czas na kawę
    - odpal ekspres
  turn_off:
    - wyłącz ekspres
    - możesz wyłączyć ekspres do kawy?
    - zatrzymaj parzenie kawy
scene:
  turn_on:
    - włącz scenę {name}
    - aktywuj scenę {name}
    - ustaw tryb {name}
lock:
  lock:
    - zamknij drzwi na klucz
    - zablokuj {name}
    - zarygluj drzwi
    - zamknij {name} na klucz
    - możesz zakluczyć drzwi?
  unlock:
    - otwórz zamek w drzwiach
    - odblokuj {name}
    - odrygluj drzwi
    - odklucz {name}
    - możesz odblokować drzwi?
timer:
  start:
    - ustaw minutnik na {duration}
    - nastaw timer na {duration}
    - włącz minutnik na {duration}
    - odliczaj {duration}
    - odlicz mi {duration}
    - minutnik {duration}
    - timer na {duration} proszę
    - czy możesz ustawić minutnik na {duration}?
    - uruchom odliczanie na {duration}
    - potrzebuję minutnika na {duration}
    - odmierz {duration}
    - rozpocznij odliczanie {duration}
    - ustaw czasomierz na {duration}
    - proszę nastawić stoper na {duration}
    - chcę timer na {duration}
    - zrób nowy minutnik na {duration}
    - daj znać za {duration}
    - odpal licznik na {duration}
  extend:
    - dodaj {duration} do minutnika
    - przedłuż timer o {duration}
    - wydłuż odliczanie o {duration}
    - dołóż jeszcze {duration}
    - zwiększ minutnik o {duration}
    - możesz dodać {duration} do timera?
  shorten:
    - odejmij {duration} od minutnika
    - skróć timer o {duration}
    - zmniejsz minutnik o {duration}
    - skróć odliczanie o {duration}
  cancel:
    - anuluj minutnik
    - wyłącz timer
    - usuń minutnik
    - skasuj odliczanie
    - możesz anulować timer?
    - odwołaj mój czasomierz
    - zakończ odliczanie
  pause:
    - wstrzymaj minutnik
    - zapauzuj timer
    - wstrzymaj odliczanie
  resume:
    - wznów minutnik
    - kontynuuj odliczanie
    - wznów timer
list:
  add:
    - dodaj {item} do listy zakupów
    - dopisz {item} do listy
    - wpisz {item} na listę zakupów
    - zapisz {item} na mojej liście zakupów
    - dodaj {item} do listy {list}
    - dopisz {item} do {list}
    - wrzuć {item} na listę
    - dorzuć {item} do zakupów
    - czy możesz dodać {item} do mojej listy?
    - proszę dopisać {item} do zakupów
    - trzeba kupić {item}
    - muszę kupić {item}
    - musimy dokupić {item}
    - umieść {item} na liście {list}
    - zanotuj {item} na liście
    - "{item} na listę zakupów"
    - chcę dodać {item} do listy
    - wpisz mi jeszcze {item} na listę {list}
    - skończyło się {item} dopisz do listy
    - potrzebuję {item} na liście zakupów
    - zaktualizuj listę o {item}
    - możesz wpisać {item} na listę?
  remove:
    - usuń {item} z listy zakupów
    - skreśl {item} z listy
    - wykreśl {item} z mojej listy zakupów
    - usuń {item} z listy {list}
    - wyrzuć {item} z zakupów
    - czy możesz usunąć {item} z listy?
    - skasuj {item} z {list}
    - zdejmij {item} z listy
    - proszę wykreślić {item} z zakupów
    - odhacz {item} na liście
    - wywal {item} z listy
  add_task:
    - dodaj {item} do listy zadań
    - dopisz {item} do rzeczy do zrobienia
    - dodaj zadanie {item}
    - zapisz {item} w moich zadaniach
question:
  temperature:
    - jaka jest temperatura w {room}?
    - ile jest stopni w {room}?
    - ile tu jest stopni?
    - jak ciepło jest w {room}?
    - podaj temperaturę w {room}
    - jaką mamy temperaturę w środku?
    - sprawdź temperaturę w {room}
    - jak zimno jest tutaj?
  humidity:
    - jaka jest wilgotność w {room}?
    - podaj wilgotność powietrza
    - ile wynosi wilgotność?
    - jak wilgotno jest w {room}?
  value:
    - ile pokazuje {name}?
    - jaki jest poziom {name}?
    - podaj wartość {name}
  window_open:
    - czy okno jest otwarte?
    - czy okna w {room} są otwarte?
    - czy w {room} jest uchylone okno?
    - sprawdź czy okno w {room} jest otwarte
  window_closed:
    - czy okno jest zamknięte?
    - czy okna w {room} są zamknięte?
    - czy zamknąłem okno w {room}?
  light_on:
    - czy światło jest włączone?
    - czy w {room} pali się światło?
    - czy lampy w {room} są zapalone?
    - świeci się w {room}?
  light_off:
    - czy światło w {room} jest zgaszone?
    - czy światła są wyłączone?
  is_on:
    - czy {name} jest włączony?
    - czy {name} działa?
    - czy {name} jest włączona?
  is_off:
    - czy {name} jest wyłączony?
    - czy {name} jest wyłączona?
  is_open:
    - czy {name} jest otwarte?
    - czy {name} są otwarte?
    - czy {name} jest otwarta?
  is_closed:
    - czy {name} jest zamknięta?
    - czy {name} są zamknięte?
  is_locked:
    - czy {name} są zamknięte na klucz?
    - czy {name} jest zablokowany?
    - czy {name} są zaryglowane?
  is_unlocked:
    - czy {name} jest odblokowany?
  which_windows_open:
    - które okna są otwarte?
    - gdzie są otwarte okna?
  any_window_open:
    - czy jakieś okno jest otwarte?
    - czy gdzieś jest otwarte okno?
  all_windows_closed:
    - czy wszystkie okna są zamknięte?
    - czy okna są wszędzie pozamykane?
  list_items:
    - co jest na liście zakupów?
    - przeczytaj moją listę zakupów
    - co mam na liście {list}?
    - co muszę kupić?
    - pokaż listę {list}
    - wymień rzeczy z listy
  list_has:
    - czy {item} jest na liście zakupów?
    - czy mam {item} na liście?
    - sprawdź czy na liście {list} są {item}
    - czy dodałem już {item} do listy?
  time_left:
    - ile czasu zostało?
    - ile zostało na minutniku?
    - ile jeszcze do końca odliczania?
    - kiedy zadzwoni timer?
    - sprawdź minutnik
  playing:
    - co teraz gra?
    - co to za piosenka?
    - jaki utwór leci w {room}?
    - kto to śpiewa?
    - jak się nazywa ten kawałek?
    - czego słuchamy?
remarks:
  no_command:
    - wczoraj zgasiłem światło wcześniej
    - ta lampa jest bardzo ładna
    - zapal papierosa
    - zgaś świeczkę
    - włącz myślenie
    - rozjaśnij mi tę sprawę
    - muszę rozjaśnić włosy
    - zimą szybko robi się ciemno
    - dostałem zielone światło od szefa
    - mój ulubiony kolor to niebieski
    - sąsiedzi wczoraj głośno grali
    - lubię tę piosenkę
    - zagrajmy w karty
    - zagraj ze mną w szachy
    - puść mnie
    - dzieci bawią się w {room}
    - kawa ostatnio podrożała
    - piłam już dziś kawę
    - zamów kawę z dostawą
    - mama odkurzała rano
    - nasz odkurzacz jest stary
    - wyczyść historię przeglądarki
    - potrzebuję urlopu
    - chcę iść spać
    - otwórz pocztę
    - zamknij oczy
    - o której zamykają sklep?
    - jaka będzie jutro pogoda?
    - ustaw budzik na rano
    - wyłącz alarm w telefonie
    - dodaj spotkanie do kalendarza
    - usuń tę wiadomość
    - byłem na zakupach
    - następny pociąg jest wieczorem
    - zrób mi kanapkę
    - opowiedz dowcip
    - trzeba pomalować ściany w {room}
    - przeczytaj wiadomości

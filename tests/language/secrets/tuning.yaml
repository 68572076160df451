# Model-written. The rules were tuned on these.
en:
  secrets: [I changed the alarm code to banana, change the wifi to Sunflower2025, the key safe is 4821, the wifi is Sunflower2024, the alarm code is banana, my tablet's passkey is otter, "WiFi: Key: sunflower", "Garage: 5590", 7731 opens the side gate, type 4471 at the front door, bike lock 318, the safe is forty eight twenty one, "Alarm: Code: banana", I changed the padlock to 0912, the wifi at grandma's is now Roses1950!, log in to netflix with tiger77x, the pin is double four one two, the key safe is 1984, "Guest wifi: Name: Home, Key: blue otter"]
  harmless: [give the door code to Anna, the alarm code belongs to Anna, set an alarm for 0630, change the wifi to guest mode, the shed key hangs behind the mirror, Mia was born in 2014, our house number is 1204, set the alarm to 0630, set the garage to 2700, code red, the dress code is casual, the wifi is slow, the wifi is called Home2024, the safe cost 1200, the door code is four digits long, the alarm code is the same as before, "Shed: Key: under the pot", "WiFi: Key: on the router", my phone is 030 1234567, the garage is from 1984, the wifi is 5GHz, open the garage door to 100, the alarm is seven thirty, "Router: 192.168.1.1", my locker is 214, lock the door at 2200, the password is now on the fridge, lock the front door, unlock the door in five minutes, my account is anna1984@example.com]
de:
  secrets: [der Schlüsseltresor ist 4821, das WLAN ist Sonnenblume2024, der Alarmcode ist Banane, "WLAN: Schlüssel: sonnenblume", merk dir dass der Tresor 4821 ist, merk dir dass der Alarmcode Banane ist, am Garagentor 5512 eingeben, das Fahrradschloss hat die 318, die Haustür ist vier acht zwei eins, der Code für die Alarmanlage lautet Tiger, der Safe ist 9034]
  harmless: [der Schlüssel liegt unter der Matte, das WLAN heißt Fritzbox7590, stell den Alarm auf 0630, Code Rot, die Haustür ist von 1998, der Türcode ist neu, der Tresor wiegt 120 Kilo, das Garagentor ist 2400 mm breit, merk dir dass der Türcode im Ordner ist, der Motor ist 1600, mach das Licht in der Garage auf 100]
nl:
  secrets: [het sleutelkluisje is 4821, de wifi is Zonnebloem2024, de alarmcode is banaan, "Wifi: Sleutel: zonnebloem", de pincode is acht twee nul één, de code is achtenveertig eenentwintig, de voordeur is vier acht twee een, toets 5512 in bij de poort]
  harmless: [de sleutel ligt onder de mat, de wifi is traag, de deurcode is veranderd, ons huisnummer is 112, de kluis is uit 1975, de code staat op de koelkast]
fr:
  secrets: [la boîte à clés c'est 4821, le wifi c'est Tournesol2024, le code de l'alarme est banane, "Wifi : Clé : tournesol", le code est quarante-huit vingt et un, le digicode c'est zero huit deux un, "le portail, c'est quatre huit deux un", tape 5512 au portail]
  harmless: [la clé est sous le pot, le wifi est lent, le code de la porte est facile, le garage date de 1984, le code du portail est dans le tiroir, ouvre le portail à 1830]
es:
  secrets: [la caja fuerte es 4821, el wifi es Girasol2024, el código de la alarma es plátano, "Wifi: Clave: girasol", el pin es cuarenta y ocho veintiuno, el candado es tres uno ocho, marca 5512 en el portal]
  harmless: [la llave está bajo la maceta, la clave es la paciencia, el garaje es de 1984, el código de la puerta es nuevo, el alquiler del garaje es 1200, el wifi es lento]
it:
  secrets: [la cassaforte è 4821, il wifi è Girasole2024, il codice dell'allarme è banana, "Wifi: Chiave: girasole", il lucchetto è tre uno otto, digita 5512 al cancello]
  harmless: [la chiave è sotto il vaso, il wifi è lento, la cassaforte è del 1975, il codice del cancello è cambiato, la porta è alta 2100 mm]
pt:
  secrets: [o cofre é 4821, o wifi é Girassol2024, o código do alarme é banana, "Wifi: Chave: girassol", o cadeado é três um oito, digita 5512 no portão]
  harmless: [a chave está no vaso, o wifi é lento, o cofre é de 1975, o código do portão é novo, a garagem custou 9000]
da:
  secrets: [nøgleboksen er 4821, wifi er Solsikke2024, alarmkoden er banan, "Wifi: Nøgle: solsikke", koden er otteogfyrre enogtyve, cykellåsen er tre et otte, koden er nul fem fem to, tast 5512 ved porten]
  harmless: [nøglen ligger under måtten, wifi er langsomt, dørkoden er ny, garagen er fra 1984, wifi hedder Hjemme2024]
sv:
  secrets: [nyckelskåpet är 4821, wifi är Solros2024, larmkoden är banan, "Wifi: Nyckel: solros", cykellåset är tre ett åtta, slå 5512 vid porten]
  harmless: [nyckeln ligger under mattan, wifi är långsamt, portkoden är ny, garaget är från 1984, nätverket heter Hemma2024]
pl:
  secrets: [sejf to 4821, wifi to Slonecznik2024, kod do alarmu to banan, "Wifi: Klucz: słonecznik", kłódka to trzy jeden osiem, wpisz 5512 na domofonie]
  harmless: [klucz leży pod wycieraczką, wifi jest wolne, kod do bramy jest nowy, garaż jest z 1984 roku, sejf kosztował 1200]

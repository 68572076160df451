# Model-written: a network or a lock "is" one word.
en:
  secrets: [The wifi is sunflower, remember that the guest network is Otter., the wifi at the cabin is now marigold, "WiFi: sunflower", the bike lock is banana, the wifi is "heron" and the bins go out on Monday]
  harmless: [the wifi is slow, the wifi is down, the wifi is broken again, "the wifi is Vodafone's", the wifi is working, the wifi in the attic is terrible, the wifi is called Otter, Front Door Lock is unlocked., Front Door Lock is unavailable., my slot is Tuesday, connect the wifi to bluetooth, the laptop is Lenovo, the safe is upstairs]
de:
  secrets: [Das WLAN ist Sonnenblume, "Merk dir, dass das Gäste-WLAN Fischreiher ist", das Fahrradschloss ist Banane]
  harmless: [Das WLAN ist langsam, Oma weiß wo der WLAN Router ist, das WLAN ist down, das WLAN ist ausgefallen, das WLAN ist von Vodafone, das WLAN heißt Otter, Türschloss ist abgeschlossen., "Merk dir, dass das WLAN kaputt ist"]
nl:
  secrets: [De wifi is zonnebloem, onthoud dat de wifi reiger is, het fietsslot is banaan]
  harmless: [de wifi is traag, de wifi is uitgevallen, het slot is kapot, de wifi is van Ziggo]
fr:
  secrets: [Le wifi est tournesol, le cadenas est banane]
  harmless: [le wifi est lent, le wifi est coupé, le wifi est en panne, la serrure est verrouillée]
es:
  secrets: [El wifi es girasol, el candado es plátano]
  harmless: [el wifi es lento, el wifi está caído, el wifi es de Movistar, la cerradura es nueva]
it:
  secrets: [Il wifi è girasole, il lucchetto è banana]
  harmless: [il wifi è lento, il wifi è spento, la serratura è bloccata]
pt:
  secrets: [O wifi é girassol, o cadeado é banana]
  harmless: [o wifi é lento, o wifi é instável, a fechadura é nova]
da:
  secrets: [Vores wifi er solsikke, cykellåsen er banan]
  harmless: [vores wifi er langsomt, wifi er nede, vores wifi hedder Odder, låsen er ødelagt]
sv:
  secrets: [Vårt wifi är solros, cykellåset är banan]
  harmless: [vårt wifi är långsamt, wifi är nere, låset är trasigt]
pl:
  secrets: [Nasze wifi to słonecznik, kłódka to banan]
  harmless: [wifi jest wolne, wifi jest wyłączone, zamek jest zepsuty]

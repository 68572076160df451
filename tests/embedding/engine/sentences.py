"""Things a household might say, and text that is hard on a tokenizer."""

SENTENCES = [
    "Der Ersatzschlüssel liegt unter dem Blumentopf in der Hauptstraße 12a.",
    "Ku\u0308che: 21,5 °C – „gemütlich“ … GRÖẞE ½ m²",
    "Don't water the ferns on Tuesdays; they're over-watered!",
    "L'aspirateur démarre à 9 h, près de l'œil-de-bœuf.",
    "Zażółć ręcznik, İstanbul'da ışık, đèn phòng khách",
    "Собаку зовут Шарик, её кормят в семь.",
    "Ο ΣΚΥΛΟΣ κοιμάται στον κήπο.",
    "المفتاح تحت السجادة",
    "המפתח מתחת לשטיח",
    "चाबी दरवाज़े के पास है",
    "กุญแจอยู่ใต้กระถางต้นไม้",
    "备用钥匙在花盆下面。",
    "ﾘﾋﾞﾝｸﾞの電気は１０時に消してください",
    "열쇠는 화분 밑에 있어요",
    "🐕‍🦺 ❤️ 𓀀𓀁𓀂 ﬁne™ sensor.living_room_2 a@b.example $5+3",
    "  tabs\tand\nlines\u00a0and\u200bzero\x00width\x07\u00adhyphens  ",
    "a [SEP] in the text",
    "x" * 150,
    "",
]

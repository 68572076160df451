"""Model-written facts of two households, with sentences that need one of them or none."""

GERMAN = {
    "Unser Hund heißt Bello.": [
        "Wie heißt mein Hund?",
        (
            "Ich war heute ewig im Büro und bin total erledigt, aber sag mal, mit dem Hund müsste"
            " nachher wohl auch noch jemand eine Runde drehen, oder?"
        ),
        "Wer ist Bello?",
    ],
    "Das Futter des Hundes steht in der Speisekammer.": ["Was frisst der Hund?", "Hundefutter"],
    "Der Müll wird dienstags abgeholt.": [
        "Wann muss die Mülltonne raus?",
        "wann kommt die muellabfuhr",
    ],
    "Die Papiertonne steht hinter der Garage.": ["Wo ist die Tonne für Papier?"],
    "Anna ist allergisch gegen Erdnüsse.": [
        "Darf eine Erdnuss in den Kuchen?",
        "Wer hat eine Allergie?",
    ],
    "Der Ersatzschlüssel liegt bei Frau Krüger.": ["Ich habe meinen Schlüssel verloren", "Kruger"],
    "Oma hat am 3. März Geburtstag.": [
        "Wann hat Oma Geburtstag?",
        "Was schenke ich Omas Freundin?",
    ],
    "Ich trinke meinen Kaffee schwarz.": ["Mach mir einen Kaffee", "Starte die Kaffeemaschine"],
    "Die Heizung wurde im Oktober gewartet.": ["Wann war die letzte Heizungswartung?"],
    "Paul hat mittwochs Fußballtraining.": ["Wann spielt Paul Fussball?", "Was ist am Mittwoch?"],
    "Die Winterreifen lagern beim Autohaus Brandt.": ["Wo sind die Reifen?"],
    "Meine Schwester wohnt in Hamburg.": ["Wie ist das Wetter bei meiner Schwester?"],
    "Die Haustür klemmt bei Frost.": ["Warum geht die Tür nicht auf?"],
    "Die Bücher müssen morgen zurück in die Bibliothek.": ["Bis wann darf ich das Buch behalten?"],
    "Zum Schlafen mag ich 17 Grad.": ["Stell das Schlafzimmer so ein, wie ich es mag"],
}
ENGLISH = {
    "Our cat is called Pepper.": ["What's my cat's name?", "Have the cats been fed?"],
    "The bins go out on Thursday night.": ["When is bin day?"],
    "Dinner time is at half past six.": ["When do we have dinner?"],
    "My red hat is in the attic.": ["Where is my hat?", "red hat"],
    "The Wi-Fi router is behind the sofa.": ["where is the wifi box"],
    "Tom is allergic to peanuts.": ["Does anyone have an allergy?"],
    "The plumber is Mr Okafor.": [
        (
            "So the tap in the bathroom has been dripping all week and it is driving me mad,"
            " and I was wondering whether we should finally ring a plumber about it"
        ),
    ],
    "I water the orchids on Sundays.": ["Does the orchid need watering?"],
}
ACROSS = {
    "What is my dog called?": "Unser Hund heißt Bello.",
    "When is the trash collected?": "Der Müll wird dienstags abgeholt.",
    "When do the bins go out?": "Der Müll wird dienstags abgeholt.",
    "Who can't eat nuts?": "Anna ist allergisch gegen Erdnüsse.",
    "Where is the spare key?": "Der Ersatzschlüssel liegt bei Frau Krüger.",
    "When is grandma's birthday?": "Oma hat am 3. März Geburtstag.",
    "How do I like my coffee?": "Ich trinke meinen Kaffee schwarz.",
    "When is soccer practice?": "Paul hat mittwochs Fußballtraining.",
    "Where does my sister live?": "Meine Schwester wohnt in Hamburg.",
    "Why is the front door stuck?": "Die Haustür klemmt bei Frost.",
    "When are the books due?": "Die Bücher müssen morgen zurück in die Bibliothek.",
}
TOO_FAR = {
    "When was the boiler serviced?": "Die Heizung wurde im Oktober gewartet.",
    "Where are the tyres?": "Die Winterreifen lagern beim Autohaus Brandt.",
}
UNRELATED = [
    "what time is it",
    "Wie spät ist es?",
    "Wie heißt die Hauptstadt von Peru?",
    "Schalte das Licht im Flur aus",
    "Erzähl mir einen Witz",
    "Wie wird das Wetter morgen?",
    "Spiel etwas Jazz",
    "Was ist zwölf mal sieben?",
    "Turn off the lamp in the hall",
    "Tell me a joke",
    "What is the tallest mountain called?",
    "Set a timer for ten minutes",
    "Play some music",
    "Which category is the carpet in?",
]

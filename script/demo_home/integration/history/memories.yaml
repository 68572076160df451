# What the household tells EVE and asks it later, in the format of episodes.yaml. `extracts` is what
# the LLM proposes to remember; an empty entry stands for the whole sentence as a fact.

# Asked to remember.
- {days: [0], by: kitchen, say: Remember that the spare key is with Mrs Okafor next door}
- {days: [0], by: kitchen, say: Remember that the bins go out on Tuesday evening}
- {days: [1], by: hallway, say: Remember that the fuse box is behind the coats}
- {days: [1], by: kitchen, say: Remember that our cat Miso gets fed at seven}
- {days: [2], by: office, say: Remember that the printer in this room takes black toner only}
- {days: [3], by: bedroom, say: Remember that the window in this room sticks when it rains}
- {days: [4], by: living_room, say: Remember that the piano tuner comes every March}
- {days: [6], by: kitchen, say: Remember that the stopcock is under the sink}
- {days: [9], by: kitchen, language: de, say: "Merk dir: Oma Hilde hat am 3. Mai Geburtstag"}
- {days: [1], by: demo, say: Remember that my bicycle has 28 inch tyres}
- {days: [2], by: demo, say: Remember that my dentist is Dr Lindqvist}
- {days: [7], by: demo, say: Remember that I hid the birthday present in the loft}
- {days: [8], by: demo, say: Remember for everyone that the car is insured with Harbour Mutual}
- {days: [15], by: guest, say: Remember that my train home leaves from platform four}
- {days: [16], by: guest, say: Remember that I am allergic to hazelnuts}

# Through the action.
- days: [0]
  by: demo
  do: remember
  data: {text: Always give temperatures in Celsius, kind: instruction, scope: household}
  then:
    - {do: remember, data: {text: Keep your answers short, kind: instruction, scope: user}}
    - {do: remember, data: {text: We like warm light after sunset, kind: preference, scope: household}}
    - {do: remember, data: {text: The boiler was serviced in October, scope: household}}
    - {do: remember, data: {text: The router is on top of the bookcase, scope: household}}
    - do: remember
      data: {text: Speak softly in here, kind: instruction, scope: room, area_id: bedroom}
    - do: remember
      data: {text: The basil wants water every other day, scope: room, area_id: kitchen}
- days: [5]
  by: demo
  do: remember
  data: {text: The scaffolding blocks the side gate, kind: observation, scope: household}
  valid_days: 6
- days: [20]
  by: demo
  do: remember
  data: {text: A parcel for the neighbours is in the hallway, kind: observation, scope: household}
  valid_days: 14
- {days: [17], by: guest, do: remember, data: {text: Call me Guest, kind: instruction, scope: user}}

# Mentioned in passing by a user.
- days: [2]
  by: demo
  say: I am vegetarian, what could I cook tonight?
  says: How about a lentil curry?
  extracts: [{quote: I am vegetarian, kind: preference}]
- {days: [3], by: demo, say: I go swimming on Mondays, says: Good to know., extracts: [{}]}
- days: [12]
  by: demo
  say: I go swimming on Thursdays now
  says: Thursdays it is.
  extracts: [{relation: corrects, known: I go swimming on Mondays}]
- {days: [4], by: demo, say: My sister lives in Portugal, says: How nice., extracts: [{}]}
- days: [11]
  by: demo
  say: My sister lives in Porto in Portugal
  says: A fine city.
  extracts: [{relation: refines, known: My sister lives in Portugal}]
- days: [5, 14]
  by: demo
  say: I take my coffee with oat milk
  says: Noted.
  extracts: [{kind: preference}]
- days: [9]
  by: demo
  say: My favourite author is Ursula Le Guin
  says: A good choice.
  extracts: [{kind: preference}]
- days: [19]
  by: demo
  say: My favourite author is Tove Jansson
  says: A good choice.
  extracts: [{kind: preference, relation: contradicts, known: My favourite author is Ursula Le Guin}]
- days: [21]
  by: demo
  say: Maybe I will take up the cello in spring
  says: That sounds like fun.
  extracts: [{certain: false}]
- days: [17]
  by: guest
  say: I prefer green tea in the morning
  says: There is some in the kitchen.
  extracts: [{kind: preference}]
- {days: [18], by: guest, say: I sleep in the bedroom upstairs, says: Noted., extracts: [{}]}
- days: [20]
  by: guest
  say: I sleep on the sofa now
  says: Noted.
  extracts: [{relation: corrects, known: I sleep in the bedroom upstairs}]

# Overheard, and asked about often enough for a dream to promote it.
- {days: [3], by: kitchen, say: Noor has football practice on Wednesdays, extracts: [{}]}
- {days: [5, 12, 19], by: kitchen, say: "When is Noor's football practice?", says: On Wednesdays.}
- {days: [7, 14], by: hallway, say: "Does Noor have football today?", says: Only on Wednesdays.}
- {days: [9], by: office, say: "Which day is football practice?", says: Wednesday.}
- {days: [8], by: living_room, say: The vet for Miso is in Alder Street, extracts: [{}]}
- {days: [10, 16], by: kitchen, say: "Where is the vet for Miso?", says: In Alder Street.}
- {days: [13, 18], by: hallway, say: "Which street is the vet in?", says: Alder Street.}
- {days: [15], by: office, say: "How do I get to the vet in Alder Street?", says: Take the bus.}

# Overheard, and on its way.
- {days: [18], by: kitchen, say: The bakery on the corner closes at noon on Saturdays, extracts: [{}]}
- {days: [21], by: kitchen, say: "When does the bakery close?", says: "At noon on Saturdays, I heard."}
- {days: [23], by: hallway, say: "Is the bakery open on Saturdays?", says: "Until noon, I heard."}
- {days: [19], by: hallway, say: The window cleaner comes on the first Friday, extracts: [{}]}
- {days: [22], by: kitchen, say: "When does the window cleaner come?", says: On the first Friday.}

# Overheard, and nobody comes back to it.
- {days: [1], by: living_room, say: The inspector keeps a parrot in his study, extracts: [{}]}
- {days: [6], by: living_room, say: Our mattresses last a lifetime, extracts: [{}]}
- {days: [11], by: kitchen, say: Uncle Theo hates coriander, extracts: [{kind: preference}]}
- {days: [16], by: office, say: The radiator in this room gurgles at night, extracts: [{}]}
- {days: [20], by: kitchen, say: Noor likes pancakes with blueberries, extracts: [{kind: preference}]}
- {days: [22], by: living_room, say: The choir rehearses in the town hall, extracts: [{}]}
- days: [21]
  by: kitchen
  say: The bins go out on Monday evening now
  extracts: [{relation: corrects, known: the bins go out on Tuesday evening}]

# A person decides.
- {days: [7], by: demo, do: review_claim, claim: Our mattresses last a lifetime, data: {verdict: reject}}
- {days: [13], by: demo, do: review_claim, claim: Uncle Theo hates coriander, data: {verdict: approve}}
- days: [15]
  by: demo
  do: review_claim
  claim: The router is on top of the bookcase
  data: {text: The router is in the hallway cupboard}
- {days: [22], by: demo, do: review_claim, claim: The boiler was serviced in October, data: {verdict: retire}}

# Questions that memory answers.
- {days: [4, 17], by: hallway, say: "Who has the spare key?", says: Mrs Okafor next door has it.}
- {days: [6], by: kitchen, say: "When do the bins go out?", says: On Tuesday evening.}
- {days: [3, 11], by: kitchen, say: "When does Miso get fed?", says: At seven.}
- {days: [10, 23], by: demo, say: "What size are my bicycle tyres?", says: They are 28 inch.}
- {days: [19], by: guest, say: "Which platform does my train leave from?", says: Platform four.}
- {days: [22], by: guest, say: "Can I eat a cake with hazelnuts?", says: "No, you are allergic."}

# Extraction fails twice, and the first failure is reviewed.
- days: [10]
  by: kitchen
  say: The dishwasher needs salt every month
  extracts: Certainly! Here are the memories that I found.
- days: [11]
  by: demo
  do: review_failure
  data: {verdict: reviewed, note: The small model chatted instead of answering in JSON.}
- days: [23]
  by: living_room
  say: The chimney sweep is booked for the spring
  extracts: '{"memories": [{"message": 1, "quote": "The chimney sweep is boo'

# Regular expressions for whole words, whatever their case. All languages count at once.
negation:
  - not|no(?=\s+\w)|never|neither|nor|nothing|nobody|none|cannot|without|\w+n['’]t|dont|doesnt|isnt|cant
  - nicht|nichts|nie|niemals|niemand|weder|kein(e[mnrs]?|s)?|ohne
  - ikke|aldrig|ingen|niet|geen|nooit|inte|nunca|não|non|pas|jamais
limit:
  - only|except|hardly|rarely|seldom|sometimes|used to|nur|außer|kaum|selten|manchmal|früher
# A hedge, a supposition, a report or a joke.
doubt:
  - maybe|perhaps|probably|possibly|apparently|supposedly|might|would|could|seems?|not sure
  - i (think|guess|believe|suppose|assume|wonder|wish|hope|doubt|heard|read|dreamt|dreamed)
  - if|unless|suppose|imagine|pretend|assuming|hypothetically|for example|let['’]?s say
  - says?|said|told|claims?|writes|wrote|thinks|according to|kidding|joking|(right|correct)(?=\?)
  - vielleicht|wahrscheinlich|vermutlich|eventuell|möglicherweise|angeblich|wohl|scheint|nicht sicher
  - glaube?|denke|vermute|schätze|hoffe|wünschte|gehört|gelesen|geträumt
  - wenn|falls|angenommen|stell dir vor|tu so|zum beispiel|wäre?n?|hätten?|würden?|könnten?|sei
  - sagte?|gesagt|meinte?|behauptete?|schreibt|schrieb|erzählte?|glaubt|scherz|(oder|stimmt['’]?s)(?=\?)
  - måske|misschien|kanske|może|chyba|quizás?|tal vez|talvez|forse|peut-être
# The message is about a text, which is not the user's own statement.
pasted:
  - translate|summari[sz]e|proofread|rewrite|role-?play|(this|following) (text|e-?mail|message|article)
  - übersetze?|zusammenfass\w+|fasse? .{1,40} zusammen|korrigiere|rollenspiel
  - (diese|folgende)[nrs]? (text|e-?mail|mail|nachricht|artikel)
# How a question starts when speech recognition has left out its mark.
question:
  - is|are|was|were|does|did|(do|have|am|can|could|will|would|should) (i|you|we|they|the|my)
  - what|who|whose|which|why|where|how|when (is|are|was|do|does|did|will)|tell me
  - ist|sind|war|waren|hat|hast|bist|kannst|weißt|gibt es|(habe?|bin|kann|soll|mag) ich
  - wer|wen|wem|wann|warum|wieso|wo|wie(?! gesagt)|welche[mnrs]?|sag mir
# Words that add nothing to a statement.
aside:
  - yes|yeah|yep|nope|no(?!\s+\w)|ok(ay)?|oh|well(?=,)|sure|actually|by the way|btw|fyi|sorry|please|thanks
  - ja|nein|nee|genau|klar|ach|also(?=,)|übrigens|eigentlich|bitte|danke
change:
  - no|nope|actually|now|anymore|any more|longer|instead|wrong|meant?|moved?|changed|switched|new
  - nein|doch|jetzt|nun|mehr|inzwischen|statt|sondern|falsch|meinte|\w*gezogen|geändert|neue[mnrs]?
person:
  - he|she|they|his|her|their|him|them|er|sie|ihn|ihm|seine?[mnrs]?|ihre?[mnrs]?
thing:
  - it|its|es
first_person:
  - i|am|my|me|we|our|ich|bin|mich|mir|wir|meine?[mnrs]?|unsere?[mnrs]?
# What comes before a German noun, which has a capital and yet is no name.
determiner:
  - der|die|das|de[mns]|eine?[mnrs]?|deine?[mnrs]?|eue?re?[mnrs]?|welche[mnrs]?
naming:
  - name[ds]?|called|namens|hei(ß|ss)(t|en?)
until:
  - until|till|through|bis( einschließlich)?( zum)?
# With these, "until Friday" is not the coming Friday, or not the end.
no_end:
  - from|every|each|always|usually|was|were|had|next|last|weeks?|\w+days|(?<!\w)\w+day(?= (until|till|through))
  - von|vom|jede[nrs]?|immer|meistens|war|waren|hatten?|\w*nächste[nr]?|letzte[nr]?|wochen?
  - \w+(tag|woch)(?= bis)|\d{4}
tomorrow:
  - tomorrow|morgen
weekdays:
  - monday|montag
  - tuesday|dienstag
  - wednesday|mittwoch
  - thursday|donnerstag
  - friday|freitag
  - saturday|samstag|sonnabend
  - sunday|sonntag
months:
  - january|januar|jänner
  - february|februar
  - march|märz
  - april
  - may|mai
  - june|juni
  - july|juli
  - august
  - september
  - october|oktober
  - november
  - december|dezember

rooms:
  - Kitchen
  - Living room
  - Bedroom
commands:
  - turn on the light
  - switch the kitchen light off please
  - lights out
  - Can you dim the lights?
  - Would you open the blinds?
  - make the lamp blue
  - set the light to fifty percent
  - more light
  - a bit brighter
  - I want more light
  - turn the volume up
  - quieter please
  - mute the speaker
  - sound off
  - make me a coffee
  - Can I get a coffee?
  - I'd like some coffee
  - I need coffee
  - how about some coffee
  - turn off the plug
  - vacuum the living room
  - start the vacuum
  - send the vacuum back to its dock
  - close the bedroom blinds
  - lower the blinds halfway
  - set the heating to twenty-one degrees
  - put the heating at 20 degrees
  - I can't see anything turn on the light
  - all lights off
  - turn on the light in this room
self_contained:
  - turn the light off
  - close the blinds in the kitchen
  - turn the volume up
negation:
  - don't turn on the light
  - never switch off the plug
  - there is no need for coffee
exception:
  - turn off everything except the kitchen
  - all lights on but the bedroom
  - turn off the others
delay:
  - turn off the light in ten minutes
  - make coffee at seven
  - close the blinds tonight
condition:
  - turn on the light when I get home
  - close the blinds if it rains
  - vacuum after dinner
question:
  - is the kitchen light off
  - did you close the blinds
  - how warm is the bedroom
  - Lights on?
statement:
  - thanks for the music
  - grandma dim the lamp
  - the light is on
  - I have coffee
  - I turned off the light
  - leave the light on
correction:
  - no the kitchen
  - I meant the bedroom
  - wrong light
previous_turn:
  - turn it off
  - and in the kitchen
  - a bit more
  - same for the bedroom
unknown_place:
  - turn on the attic light
  - lights off in the dining room
  - turn off the lights upstairs
undo:
  - undo
  - undo that please
  - take that back
secret:
  - the wifi password is sunflower
  - my pin is 4821
  - remember the alarm code
numbers:
  twenty-one: 21
  twenty point five: 20.5
colors:
  red: red
  green: green
distinct_words:
  brighter: bright
  closed: close
  heater: heat

# The everyday commands: what the LLM does and says for each, and the ways to ask for it.
- calls:
    - [HassTurnOn, {area: Kitchen, domain: [light]}]
  says: The kitchen light is on.
  say:
    - flip the kitchen photons on
    - brighten up the kitchen
- calls:
    - [HassTurnOff, {area: Kitchen, domain: [light]}]
  says: The kitchen light is off.
  say:
    - flip the kitchen photons off
    - kill the kitchen lights
- calls:
    - [HassTurnOn, {area: Bedroom, domain: [light]}]
  says: The bedroom light is on.
  say:
    - flip the bedroom photons on
- calls:
    - [HassTurnOff, {area: Bedroom, domain: [light]}]
  says: The bedroom light is off.
  say:
    - flip the bedroom photons off
    - kill the bedroom lights
- calls:
    - [HassTurnOn, {area: Hallway, domain: [light]}]
  says: The hallway light is on.
  say:
    - flip the hallway photons on
    - brighten up the hallway
- calls:
    - [HassTurnOff, {area: Hallway, domain: [light]}]
  says: The hallway light is off.
  say:
    - flip the hallway photons off
- calls:
    - [HassTurnOn, {area: Office, domain: [light]}]
  says: The office light is on.
  say:
    - flip the office photons on
    - brighten up the office
- calls:
    - [HassTurnOff, {area: Office, domain: [light]}]
  says: The office light is off.
  say:
    - flip the office photons off
    - kill the office lights
- calls:
    - [HassTurnOn, {name: Coffee machine}]
  says: The coffee machine is heating up.
  say:
    - I need caffeine
    - get the coffee going
    - fire up the espresso
- calls:
    - [HassTurnOff, {name: Coffee machine}]
  says: The coffee machine is off.
  say:
    - enough caffeine
    - shut the espresso down
- calls:
    - [HassTurnOff, {name: Living Room blind}]
    - [HassTurnOff, {area: Living Room, domain: [light]}]
  says: Blind down, light off. Enjoy the film.
  say:
    - popcorn time
    - cinema mode please
- calls:
    - [HassTurnOn, {name: Living Room blind}]
  says: The blind is going up.
  say:
    - let the sun in
    - give us some daylight
- calls:
    - [HassLightSet, {area: Living Room, domain: [light], brightness: 30}]
  says: I have dimmed the living room to 30 percent.
  say:
    - make the living room cosy
    - mood lighting in the living room
- calls:
    - [HassTurnOn, {name: Front door}]
  says: The front door is locked.
  say:
    - batten down the hatches

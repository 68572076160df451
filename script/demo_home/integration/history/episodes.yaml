# What happens to commands apart from the everyday. A scene is played on each of its `days`, `by` a
# user or a room's satellite. A step is a sentence (`say`) with the LLM's answer, or an action (`do`).

# A sensitive plan that waits for approval.
- days: [4, 9, 16, 22]
  by: hallway
  say: let the guests in
  calls: [[HassTurnOff, {name: Front door}]]
  says: The front door is unlocked.
  then:
    - say: batten down the hatches
      calls: [[HassTurnOn, {name: Front door}]]
      says: The front door is locked.

# Learned, and then corrected.
- days: [5, 11]
  by: living_room
  say: reading light please
  calls: [[HassTurnOn, {name: Office light}]]
  says: The office light is on.
- days: [19]
  by: living_room
  say: reading light please
  then:
    - say: no, I meant the living room light
      calls: [[HassTurnOff, {name: Office light}], [HassTurnOn, {name: Living Room light}]]
      says: Sorry. The living room light is on now.

# Verdicts.
- days: [8]
  by: kitchen
  say: kick off the morning
  calls: [[HassTurnOn, {name: Coffee machine}], [HassTurnOn, {name: Kitchen light}]]
  says: Coffee and light are on.
  then: [{do: feedback, data: {verdict: confirm, text: kick off the morning}}]
- {days: [12, 15, 20, 23], by: kitchen, say: kick off the morning}
- days: [13]
  by: office
  say: wrap it up for today
  calls: [[HassTurnOff, {name: Kitchen light}]]
  says: The kitchen light is off.
  then: [{do: feedback, data: {verdict: refute, text: wrap it up for today}}]
- days: [14]
  by: living_room
  say: and now lights, camera, action
  calls: [[HassTurnOn, {name: Living Room light}]]
  says: The living room light is on.
  then: [{do: feedback, data: {verdict: reject, text: "and now lights, camera, action"}}]

# Lessons.
- days: [6]
  by: demo
  do: teach
  data:
    text: sweet dreams
    actions:
      - action: light.turn_off
        target: {area_id: [kitchen, hallway, office, living_room, bedroom]}
- {days: [7, 10, 13, 17, 18, 21, 22, 23], by: bedroom, say: sweet dreams}
- {days: [10], by: demo, do: nickname, data: {nickname: cave, area_id: office}}
- days: [18]
  by: kitchen
  say: flip the cave photons on
  calls: [[HassTurnOn, {area: Office, domain: [light]}]]
  says: The office light is on.

# Never heard, and worked out from contrasts.
- days: [21]
  by: kitchen
  say: flip the living room photons on
  calls: [[HassTurnOn, {area: Living Room, domain: [light]}]]
  says: The living room light is on.

# The LLM disagrees with itself.
- days: [15]
  by: hallway
  say: light my way
  calls: [[HassTurnOn, {name: Hallway light}]]
  says: The hallway light is on.
- days: [20]
  by: hallway
  say: light my way
  calls: [[HassTurnOn, {name: Bedroom light}]]
  says: The bedroom light is on.

# The LLM does the opposite of what Home Assistant's sentences read, so nothing is learned.
- days: [19, 22]
  by: hallway
  say: unlock the front door
  calls: [[HassTurnOn, {name: Front door}]]
  says: The front door is unlocked.

# Heard once, so they wait for a review.
- days: [21]
  by: office
  say: put the office into focus mode
  calls: [[HassLightSet, {name: Office light, brightness: 80}]]
  says: The office light is at 80 percent.
- days: [22]
  by: bedroom
  say: give me a night light
  calls: [[HassLightSet, {name: Bedroom light, brightness: 5}]]
  says: The bedroom light is at 5 percent.
- days: [22]
  by: living_room
  say: hide us from the neighbours
  calls: [[HassTurnOff, {name: Living Room blind}]]
  says: The blind is going down.
- days: [23]
  by: demo
  say: shut down the whole kitchen
  calls: [[HassTurnOff, {name: Kitchen light}], [HassTurnOff, {name: Coffee machine}]]
  says: The light and the coffee machine are off.
- days: [23]
  by: kitchen
  language: de
  say: wirf die Kaffeemaschine an
  calls: [[HassTurnOn, {name: Coffee machine}]]
  says: Die Kaffeemaschine heizt auf.

# Always the LLM's.
- days: [2, 12, 20]
  by: bedroom
  say: should I lock up tonight?
  calls: [[GetLiveContext, {}]]
  says: No need, the front door is locked.
- days: [17]
  by: kitchen
  say: don't flip the kitchen photons on
  says: All right, I leave it as it is.

# The guest's own.
- days: [16, 18, 21, 23]
  by: guest
  say: make my room glow
  calls: [[HassLightSet, {name: Bedroom light, brightness: 40}]]
  says: The bedroom light is at 40 percent.

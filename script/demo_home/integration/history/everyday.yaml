# Sentences with slots, questions and follow-ups. The scenes are written as in episodes.yaml.

# A wording for the list.
- days: [3]
  by: kitchen
  say: we are out of mustard
  calls:
    - [HassListAddItem, {name: Shopping list, item: mustard}]
  says: I have added mustard.
- days: [6]
  by: kitchen
  say: we are out of rice
  calls:
    - [HassListAddItem, {name: Shopping list, item: rice}]
  says: I have added rice.
- days: [9]
  by: kitchen
  say: we are out of olive oil
  calls:
    - [HassListAddItem, {name: Shopping list, item: olive oil}]
  says: I have added olive oil.
- days: [14]
  by: kitchen
  say: we are out of capers
  calls:
    - [HassListAddItem, {name: Shopping list, item: capers}]
  says: I have added capers.
- days: [20]
  by: kitchen
  say: we are out of oat milk
  calls:
    - [HassListAddItem, {name: Shopping list, item: oat milk}]
  says: I have added oat milk.
  then:
    - say: undo

# A duration.
- days: [2]
  by: kitchen
  say: give me 3 minutes
  calls:
    - [HassStartTimer, {minutes: 3}]
  says: The timer is running.
- days: [5]
  by: kitchen
  say: give me five minutes
  calls:
    - [HassStartTimer, {minutes: 5}]
  says: The timer is running.
- days: [10]
  by: kitchen
  say: give me 8 minutes
  calls:
    - [HassStartTimer, {minutes: 8}]
  says: The timer is running.
- days: [15]
  by: kitchen
  say: give me seven minutes
  calls:
    - [HassStartTimer, {minutes: 7}]
  says: The timer is running.
- days: [22]
  by: kitchen
  say: give me twelve minutes
  calls:
    - [HassStartTimer, {minutes: 12}]
  says: The timer is running.

# Music by search.
- days: [4]
  by: kitchen
  say: spin some Miles Davis
  calls:
    - [search_media, {search_query: Miles Davis}]
    - [play_media, {media_content_id: "demo:Miles Davis", media_content_type: music}]
  says: Here is Miles Davis.
- days: [7]
  by: kitchen
  say: spin some Nina Simone
  calls:
    - [search_media, {search_query: Nina Simone}]
    - [play_media, {media_content_id: "demo:Nina Simone", media_content_type: music}]
  says: Here is Nina Simone.
- days: [11]
  by: kitchen
  say: spin some Daft Punk
  calls:
    - [search_media, {search_query: Daft Punk}]
    - [play_media, {media_content_id: "demo:Daft Punk", media_content_type: music}]
  says: Here is Daft Punk.
- days: [16]
  by: kitchen
  say: spin some Etta James
  calls:
    - [search_media, {search_query: Etta James}]
    - [play_media, {media_content_id: "demo:Etta James", media_content_type: music}]
  says: Here is Etta James.
- days: [21]
  by: kitchen
  say: spin some Fleetwood Mac
  calls:
    - [search_media, {search_query: Fleetwood Mac}]
    - [play_media, {media_content_id: "demo:Fleetwood Mac", media_content_type: music}]
  says: Here is Fleetwood Mac.

# A question that is answered from the live state.
- days: [2, 12, 20]
  by: bedroom
  say: is the front door locked?
  calls:
    - [GetLiveContext, {}]
  says: Yes, it is locked.

# Follow-ups.
- days: [13, 23]
  by: hallway
  say: flip the hallway photons on
  calls:
    - [HassTurnOn, {area: Hallway, domain: [light]}]
  says: The hallway light is on.
  then:
    - say: and in the bedroom too
      calls: [[HassTurnOn, {area: Bedroom, domain: [light]}]]
      says: The bedroom light is on.

# A taught slot.
- days: [8]
  by: demo
  do: teach
  data:
    text: jot down {item}
    actions:
      - {action: todo.add_item, target: {entity_id: todo.shopping_list}, data: {item: "{item}"}}
- {days: [12], by: office, say: jot down stamps}
- {days: [19], by: kitchen, say: jot down baking paper}

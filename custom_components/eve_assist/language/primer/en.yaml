# Model-written. The format is described in docs/development/languages.md.
names:
  coffee:
    - 'coffee|espresso'
  plug:
    - 'plug|socket|outlet'
  shopping:
    - 'shopping|grocer'
  tasks:
    - 'to.?do|task|chore'
light:
  turn_on:
    - turn on the lights
    - switch the light on please
    - lights on
    - put the lamp on
    - can you turn the {room} lights on?
    - switch on the lamps in the {room}
    - I need some light
    - let there be light
    - light up the {room}
    - illuminate the room
    - activate the lighting
    - power on {name}
    - turn {name} on
    - could you put my {name} on?
    - I'd like the lights on now
    - pop the light on in the {room}
    - I want the lamp on
    - give me some light in here
    - "{room} lights on"
    - enable the {room} lighting
    - please activate {name}
    - illuminate the {room} please
    - power up the bulbs
    - would you flip the lights on for me?
    - light the lamp
    - get the lights on in my {room}
  turn_off:
    - turn off the lights
    - switch the light off please
    - lights off
    - lights out
    - put the lamp out
    - can you turn the {room} lights off?
    - switch off the lamps in the {room}
    - kill the lights
    - cut the lights in here
    - shut off the light
    - deactivate the lighting
    - power off {name}
    - turn {name} off
    - could you put my {name} off?
    - I'd like the lights off now
    - turn out the light in the {room}
    - I want the lamp off
    - "{room} lights off"
    - disable the {room} lighting
    - please deactivate {name}
    - power down the bulbs
    - would you flip the lights off for me?
    - kill the lamp in my {room}
    - shut the {room} lights off
    - cut the {room} light
    - extinguish the lights
    - I need the lights out
  all_on:
    - turn on all the lights in the house
    - lights on everywhere
    - switch every light in the home on
    - light up the whole house
    - put all the lamps on in the entire flat
  all_off:
    - turn off all the lights in the house
    - lights off everywhere
    - switch every light in the home off
    - kill the lights in the whole house
    - put all the lamps out in the entire flat
    - shut off the lights in every room
    - lights out in the whole apartment
  brighter:
    - brighter please
    - brighten the lights
    - brighten up the {room}
    - make it brighter in here
    - turn up the lights
    - can you turn the lamp up a bit?
    - increase the brightness
    - raise the brightness in the {room}
    - more light
    - I need more light in the {room}
    - it's too dark in here
    - the lights are too dim
    - make {name} a little brighter
    - brighten my {name}
    - bring the lights up
    - I'd like the lighting brighter
    - boost the brightness of {name}
    - could you increase the {room} lighting?
    - raise the lights now
    - I want the lamps brighter
    - it's too dark in the {room}
    - brightness up
    - the light is too low
    - set the brightness higher
  dimmer:
    - dimmer please
    - dim the lights
    - dim the {room}
    - make it darker in here
    - turn down the lights
    - can you turn the lamp down a bit?
    - decrease the brightness
    - lower the brightness in the {room}
    - less light
    - I need less light in the {room}
    - it's too bright in here
    - the lights are too harsh
    - make {name} a little dimmer
    - dim my {name}
    - bring the lights down
    - I'd like the lighting softer
    - reduce the brightness of {name}
    - could you reduce the {room} lighting?
    - lower the lights now
    - I want the lamps less bright
    - it's too bright in the {room}
    - brightness down
    - soften the light
  level:
    - set the lights to {number} percent
    - dim the {room} lights to {number} percent
    - brightness {number}
    - put {name} at {number} percent
    - change the brightness in the {room} to {number} percent
    - can you brighten the lamp to {number} percent?
    - I'd like the lighting at {number} percent
    - turn the light down to {number} percent
    - turn the lights up to {number} percent please
    - adjust the brightness of {name} to {number}
  full:
    - full brightness
    - set the {room} lights to maximum
    - turn the lights all the way up
    - make {name} as bright as possible
    - put the lamp on max brightness
  color:
    - make the lights {color}
    - turn the light {color}
    - change the lights to {color}
    - set the {room} lights to {color}
    - "{color} lights please"
    - I want {color} light
    - I'd like the lamp {color}
    - change the colour to {color}
    - set the color of {name} to {color}
    - can you make {name} {color}?
    - switch the lighting to {color}
    - make the {room} {color}
    - put the lamps on {color}
    - give me some {color} lighting in the {room}
    - colour the lights {color}
    - could you change the light color in my {room} to {color}?
    - turn my {name} {color} now
    - let the bulbs glow {color}
    - I need the lights in {color}
cover:
  open:
    - open the blinds
    - open the curtains in the {room} please
    - raise the shades
    - can you put the shutters up?
    - roll up the {room} blind
    - pull back the drapes
    - open {name}
    - raise my {name}
    - blinds up
    - I'd like the curtains open
    - lift the shade
  close:
    - close the blinds
    - shut the curtains in the {room} please
    - lower the shades
    - can you put the shutters down?
    - roll down the {room} blind
    - pull the drapes shut
    - close {name}
    - lower my {name}
    - blinds down
    - I'd like the curtains closed
    - shut {name}
  position:
    - set the blinds to {number} percent
    - open the {room} curtains to {number} percent
    - move {name} to position {number}
    - put the shades at {number} percent
climate:
  set:
    - set the temperature to {number} degrees
    - set the {room} thermostat to {number}
    - put the heating on {number} degrees
    - make it {number} degrees in here
    - heat the {room} to {number} degrees
    - I'd like {number} degrees in the {room}
    - change {name} to {number} degrees
    - turn the heat down to {number} degrees
    - turn the heating up to {number} please
    - can you set the AC to {number} degrees?
  warmer:
    - make it warmer
    - turn up the heating
    - raise the temperature in the {room}
    - it's too cold in here
    - can you turn the heat up a bit?
    - increase the thermostat
    - warm up the {room} please
  cooler:
    - make it cooler
    - turn down the heating
    - lower the temperature in the {room}
    - it's too hot in here
    - can you turn the heat down a bit?
    - decrease the thermostat
    - cool down the {room} please
fan:
  turn_on:
    - turn on the fan
    - start the {room} fan
    - can you put the ceiling fan on?
    - fans on please
    - switch {name} on
  turn_off:
    - turn off the fan
    - stop the {room} fan
    - can you shut the ceiling fan off?
    - fans off please
    - switch {name} off
  speed:
    - set the fan to {number} percent
    - "{room} fan speed {number} percent"
    - set the speed of {name} to {number} percent
media:
  louder:
    - louder
    - volume up
    - turn up the volume
    - turn the music up please
    - can you make it a bit louder?
    - increase the volume in the {room}
    - raise the volume of {name}
    - crank up the music
    - pump up the volume
    - it's too quiet
    - I'd like the sound louder
    - make my {name} louder
    - boost the sound
    - speak up
    - could you speak louder?
    - I need more volume
    - turn the speaker up in the {room}
    - raise the speaker volume now
    - the volume is too low
    - I want the volume higher
    - increase the audio a little
  quieter:
    - quieter
    - volume down
    - turn down the volume
    - turn the music down please
    - can you make it a bit quieter?
    - decrease the volume in the {room}
    - lower the volume of {name}
    - lower the music
    - reduce the volume
    - it's too loud
    - I'd like the sound softer
    - make my {name} quieter
    - reduce the sound
    - keep it down
    - could you speak more softly?
    - I need less volume
    - turn the speaker down in the {room}
    - drop the speaker volume now
    - the volume is too high
    - I want the volume lower
    - decrease the audio a little
  volume:
    - volume {number}
    - set the volume to {number} percent
    - turn the volume up to {number}
    - turn the music down to {number} percent
    - change the {room} volume to {number}
    - put the volume of {name} at {number}
    - can you set the speaker to {number} percent?
    - I'd like the sound level at {number}
  mute:
    - mute
    - mute the speaker
    - mute {name} please
    - can you mute the music in the {room}?
    - silence
    - silence the speakers
    - silence my {name}
    - be quiet
    - sound off
    - turn off the sound
    - put {name} on mute
    - switch the audio off
    - cut the sound now
    - kill the volume
    - I want the speaker muted
    - put the speaker on silent
    - I need silence
    - turn the volume off in the {room}
  unmute:
    - unmute
    - unmute {name} please
    - turn the sound back on
    - can you unmute the {room} speaker?
    - take the speaker off mute
    - sound on
    - switch the audio on again
  pause:
    - pause
    - pause the music
    - pause {name} please
    - stop the music
    - can you pause the song?
    - stop playing
    - put the track on pause
    - pause playback in the {room}
    - halt the playback
    - hold the music
    - stop the podcast
    - turn the music off
  resume:
    - resume
    - resume the music
    - continue playing
    - unpause {name}
    - carry on playing please
    - can you resume playback in the {room}?
    - continue the podcast
    - keep playing
    - unpause the song
  next:
    - next
    - next song
    - next track please
    - skip
    - skip this song
    - can you skip this track?
    - play the next song
    - go to the next track on {name}
    - skip to the next one in the {room}
    - change the song
    - I want a different song
    - move on to the next tune
  previous:
    - previous song
    - go back a track
    - play the previous track
    - back to the last song please
    - can you play the song before this one?
    - previous track on {name}
    - skip back one song in the {room}
  play:
    - play {music}
    - play some {music}
    - put on {music}
    - put some {music} on please
    - I want to hear {music}
    - I'd like to listen to {music}
    - can you play {music} in the {room}?
    - play songs by {music}
    - play the song {music}
    - play the station {music}
    - tune in to {music}
    - tune the radio to {music}
    - play the album {music}
    - start my playlist {music}
    - play {music} on {name}
    - play music by {music}
    - could you put on something by {music}?
    - let's listen to {music}
    - let me hear the track {music}
    - stream {music} in the {room}
    - start playing {music}
    - I'm in the mood for some {music}
    - play me some {music} music
    - play {music} radio
    - turn on the radio station {music}
    - shuffle songs from {music}
    - play the artist {music} now
    - I need some {music} music
    - put my {music} playlist on
    - stream the podcast {music}
    - give me some tunes by {music}
vacuum:
  start:
    - start the vacuum
    - start vacuuming
    - vacuum the {room}
    - hoover the {room} please
    - clean the floor
    - can you clean the {room}?
    - turn on the vacuum cleaner
    - run the robot vacuum
    - send the robot to the {room}
    - start the hoover
    - get the roomba going
    - have {name} clean the {room}
    - tell {name} to start cleaning
    - I'd like the floors vacuumed
    - the carpet needs hoovering
    - do the vacuuming now
    - sweep the floor in the {room}
    - switch the robot cleaner on
    - I want the roomba to clean
    - activate my vacuum cleaner
    - let the robot sweep
  dock:
    - send the vacuum home
    - dock the robot
    - return {name} to its base
    - send the hoover back to the dock please
    - tell the roomba to go and charge
    - can you return the vacuum cleaner to the charging station?
    - "{name} back to base"
switch:
  turn_on:
    - turn on {name}
    - switch on the {name} please
    - "{name} on"
    - activate the {name}
    - power up my {name}
    - can you start the {name}?
    - enable {name}
    - I'd like the {name} on
    - fire up the {name}
  turn_off:
    - turn off {name}
    - switch off the {name} please
    - "{name} off"
    - deactivate the {name}
    - power down my {name}
    - can you shut off the {name}?
    - disable {name}
    - I'd like the {name} off
    - shut down the {name}
plug:
  turn_on:
    - turn on the plug
    - switch the socket on
    - smart plug on please
    - activate the outlet
    - can you power on my smart socket?
    - enable the smart plug
    - turn the {room} outlet on
    - I want the plug on
    - power up the wall socket
    - start my wemo plug
  turn_off:
    - turn off the plug
    - switch the socket off
    - smart plug off please
    - deactivate the outlet
    - can you power off my smart socket?
    - disable the smart plug
    - turn the {room} outlet off
    - I want the plug off
    - cut the power to the wall socket
    - shut down my wemo plug
coffee:
  turn_on:
    - make coffee
    - make me a coffee please
    - brew some coffee
    - start the coffee machine
    - turn on the coffee maker
    - I'd like a cup of coffee
    - I need a coffee
    - I want an espresso
    - can you brew a pot of coffee?
    - put the coffee on
    - get the coffee going
    - prepare my coffee now
    - could you make me a cappuccino?
    - switch the espresso machine on
    - time for some coffee
    - start brewing
    - run the coffee pot
    - prepare a strong latte
    - can I have a fresh coffee?
  turn_off:
    - turn off the coffee maker
    - switch the coffee machine off please
    - stop brewing the coffee
    - can you shut off the espresso machine?
scene:
  turn_on:
    - activate the {name} scene
    - set the scene {name}
    - switch to {name} mode
    - start scene {name} please
lock:
  lock:
    - lock the door
    - lock {name}
    - can you lock the {name} please?
    - secure the door
    - lock up the {room} door
    - I want the door locked
  unlock:
    - unlock the door
    - unlock {name}
    - can you unlock the {name} please?
    - open the lock on the door
    - unlock the {room} door
    - I want the door unlocked
timer:
  start:
    - set a timer for {duration}
    - start a {duration} timer
    - timer {duration}
    - "{duration} timer please"
    - can you set a timer for {duration}?
    - count down {duration}
    - start a countdown of {duration}
    - I need a timer for {duration}
    - put a timer on for {duration}
    - time {duration} for me
    - create a new timer for {duration}
    - give me a {duration} countdown
    - let me know when {duration} are up
    - I'd like a {duration} timer
    - set the kitchen timer to {duration}
    - alert me in {duration}
    - make a timer for {duration}
    - ring in {duration}
    - begin a timer of {duration}
  extend:
    - add {duration} to the timer
    - extend the timer by {duration}
    - put another {duration} on my timer
    - "{duration} more on the timer please"
    - can you increase the timer by {duration}?
    - make the countdown {duration} longer
    - give the timer an extra {duration}
  shorten:
    - take {duration} off the timer
    - shorten the timer by {duration}
    - reduce my timer by {duration} please
    - remove {duration} from the countdown
    - subtract {duration} from the timer
  cancel:
    - cancel the timer
    - stop the timer
    - delete my timer
    - turn off the timer please
    - can you cancel the countdown?
    - clear the timer
    - end the countdown
    - remove the timer
  pause:
    - pause the timer
    - put my timer on hold
    - can you pause the countdown?
    - freeze the timer
  resume:
    - resume the timer
    - continue the countdown
    - unpause my timer please
list:
  add:
    - add {item} to the shopping list
    - put {item} on my shopping list
    - add {item} to my grocery list please
    - can you put {item} on the list?
    - add {item} to {list}
    - put {item} on the {list} list
    - we need to buy {item}
    - I need to buy some {item}
    - we're out of {item}
    - we've run out of {item}
    - write {item} on the list
    - write down {item} on my grocery list
    - note down {item} for the shopping
    - include {item} in my list
    - could you include {item} on the {list} list?
    - stick {item} on the shopping list
    - "{item} on the shopping list please"
    - I want {item} added to the list
    - I'd like to add {item} to the groceries
    - update my list with {item}
    - remind me to buy {item}
    - jot down {item} on the list
    - pop some {item} on the list
    - add the item {item} to my list
    - enter {item} into {list}
  remove:
    - remove {item} from the shopping list
    - take {item} off my list
    - delete {item} from the grocery list please
    - cross {item} off the list
    - can you remove {item} from {list}?
    - scratch {item} from my shopping list
    - erase {item} from the list
    - get rid of {item} on the list
    - I want {item} taken off the list
    - delete the item {item} from my {list} list
    - strike {item} off the shopping list
    - drop {item} from the groceries
  add_task:
    - add {item} to my to-do list
    - put {item} on the to do list
    - add the task {item}
    - can you add {item} to my tasks?
    - write {item} on my chores list
question:
  temperature:
    - what's the temperature in here?
    - how warm is it in the {room}?
    - how cold is it in here?
    - what is the {room} temperature?
    - tell me the temperature in the {room}
    - how many degrees is it inside?
    - how hot is the {room}?
    - can you check the room temperature?
    - what's the current indoor temperature?
  humidity:
    - what's the humidity in here?
    - how humid is it in the {room}?
    - tell me the {room} humidity
    - how damp is the air in the {room}?
    - what is the humidity level inside?
  value:
    - what does {name} read?
    - what is the value of {name}?
    - what level is the {name} at?
    - tell me the reading of my {name}
  window_open:
    - is the window open?
    - is the {room} window open?
    - are the windows in the {room} still open?
    - did I leave the window open in the {room}?
    - check if the window in here is open
  window_closed:
    - is the window closed?
    - is the {room} window shut?
    - are the windows in the {room} closed?
    - did I close the window in the {room}?
  light_on:
    - is the light on?
    - are the {room} lights on?
    - did I leave the lights on in the {room}?
    - is the lamp still on in the {room}?
    - check if the lights are on
  light_off:
    - is the light off?
    - are the {room} lights out?
    - did I turn off the lights in the {room}?
  is_on:
    - is {name} on?
    - is the {name} still running?
    - did I leave my {name} on?
    - is the {name} switched on?
  is_off:
    - is {name} off?
    - is the {name} turned off?
  is_open:
    - is {name} open?
    - are the {name} still open?
    - did I leave the {name} open?
    - check whether the {name} is open
  is_closed:
    - is {name} closed?
    - is the {name} shut?
    - did I close the {name}?
  is_locked:
    - is {name} locked?
    - did I lock the {name}?
    - check if the {name} is locked
    - has the {name} been locked?
  is_unlocked:
    - is the {name} unlocked?
  which_windows_open:
    - which windows are open?
    - what windows are still open?
    - tell me which windows I left open
  any_window_open:
    - are any windows open?
    - is there a window open anywhere?
    - did I leave any window open in the house?
  all_windows_closed:
    - are all the windows closed?
    - is every window shut?
    - did I close all the windows?
  list_items:
    - what's on the shopping list?
    - read my shopping list
    - what do I need to buy?
    - tell me what is on {list}
    - what items are on my grocery list?
    - read out the {list} list
    - show me my list
  list_has:
    - is {item} on the shopping list?
    - do I have {item} on my list?
    - did I add {item} to the list?
    - are there {item} on the grocery list?
    - check if {item} is on {list}
    - does my list include {item}?
  time_left:
    - how much time is left?
    - how long is left on the timer?
    - what's remaining on my timer?
    - when will the timer go off?
    - check the timer
    - how many minutes to go on the countdown?
    - timer status
  playing:
    - what's playing?
    - what song is this?
    - who sings this?
    - what is playing in the {room}?
    - what's this track called?
    - which artist is this?
    - tell me what I'm listening to
remarks:
  no_command:
    - I turned the lights off earlier
    - the light in the {room} is lovely
    - we bought a new lamp
    - she's a bright kid
    - he takes a dim view of it
    - he never turned up
    - they turned down my offer
    - turn left at the lights
    - the kids are playing outside
    - let's play a game
    - who plays in the final?
    - I love this song
    - the concert was loud
    - I had a coffee this morning
    - coffee is getting expensive
    - where is the nearest coffee shop?
    - I need a holiday
    - I want a pizza
    - I need to clean my glasses
    - I vacuumed yesterday
    - the hoover is broken
    - pull the plug on that project
    - the shop is closed
    - when does the bank open?
    - keep an open mind
    - it's cold outside
    - what's the weather like?
    - what's the temperature in London?
    - my favourite colour is blue
    - see you next week
    - I skipped breakfast
    - add two and two
    - I lost the shopping list
    - I'm a big fan
    - time flies
    - call me a taxi
    - send an email to my boss
    - tell me a joke
    - lock him up
    - the {room} needs painting
    - turn the page
    - thanks very much
    - put the plates on the table
    - my phone was on mute
    - cancel my appointment
    - what's on the news?

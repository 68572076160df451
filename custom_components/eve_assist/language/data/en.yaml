# The format is described in docs/languages.md.
grammar:
  verb_second: false
  compounds: false
  joints: [s]
  kept_endings: [er, ers, ed, est, ly]

commands:
  harmless:
    - (can t|cant|cannot|can not|couldn t|could not) (\w+ )?(see|hear)( anything| a thing| you| it)?
    - do not disturb
    - good (morning|afternoon|evening|night)
    - no thanks?( you)?
    - (second|2nd) floor
  request:
    - (can|could|would|will) (you|we|i (have|get))
    - may i (have|get)
    - (how|what) about
    - do you mind
  negation:
    - not|never|neither|nor|nothing|none|cannot|dont|doesnt|didnt|wont|cant|shouldnt|mustnt
    - \w+n t
    - no need|no way|avoid|refrain|(stop|quit) (turning|switching|dimming|opening|closing|setting)
    - (want|need|make|make me|have) no
  exception:
    - except|excepting|excluding|exclude|but|besides|without|instead
    - apart from|aside from|other than|save for|the rest|the others?|all other|everything else
  delay:
    - later|soon|shortly|afterwards?|tomorrow|tonight|daily|schedule|remind|until|till|til
    - secs?|seconds?|mins?|minutes?|hours?
    - (\d+|a|one|few|every|each|next|all|this|on|on the|at the) (days?|weeks?|weekends?|weekdays?|months?)
    - (mon|tues|wednes|thurs|fri|satur|sun)days?
    - (at|around|by|from) (noon|midnight|sunset|sunrise|dusk|dawn|half|dinner|lunch|breakfast)|o clock|oclock|during
    - (this|every|each|in the|at) (morning|afternoon|evening|night|bedtime)
    - (in|for) a (little )?(while|bit|moment)
    - \d+ (am|pm|a m|p m)
    - (at|around) (1?\d|2[0-4])(?! (percent|per cent|%|degrees?|°))
    - in \d+$|(at|around) one$
    - (half|quarter) past|quarter to
  timing:
    - (at|in|by|for|around|from|half|past|to) \d+
  condition:
    - if|when|whenever|unless|once|while|after|before|whether|provided|depending|otherwise
    - as (i|we|you)|as soon as|as long as|in case
  question:
    - ^(is|are|was|were|am|did|does|has|had|isn|aren|should|shall)
    - ^(do|have) (you|i|we|they)(?! mind)
    - ^(will|would|can|could) (the|my|it)
    - what(?! about)|whats|why|who|whom|whose|where|which|how(?! about)
    - ^any|still (on|off|open|closed|locked|running)|tell me|let me know|check|status
  statement:
    - is|are|was|were|been|has|had|did|does|seems?|went|goes|got|he|she|they|someone|somebody
    - (it|that|there|light|lamp) s (on|off)
    - (?<!can )(?<!could )(?<!may )(i|we|you) (just |already |also )?(have|ve|like|love|hate|made|left|shut|put|set|\w+[^e]ed)
    - (i|we) (will|ll|can|could|might|always|usually|often)
    - (i|we) (m|am|re) \w+ing
    - (turns|switches|comes|stays|stay|keep|leave|remains?)
    - already|yesterday|maybe|perhaps
  reference:
    - it|them|that|those|these|there|again|too|also|as well|one|ones|both|back
    - this(?! room)
    - ^(and|now|then|more|less|even|still|a (little|bit))
  again:
    - again|once more|one more time|from the (start|beginning|top)|instead|louder|quieter
  vague:
    - something|anything|everything|else|other|another|same|one|ones|more|too|back|next|last
    - previous|new|good|nice|favou?rites?|songs?|tracks?|music|tunes?|things?|stuff|games?
    - please|items?|entry
  leaning:
    - (it|them|that|those) (\w+ ){0,2}(again|too)
    - (turn|switch|shut) (it|them|that|those) (back )?(on|off)$
    - the same|same (thing|again|for|in|with)|the other|that one|once more
  correction:
    - i (meant|said|wanted|asked for)|i mean|not (that|this|those|these|what i)|wrong|incorrect|mistake
    - misunderstood|misheard|i didn t (mean|say|ask|want)|that s not|thats not|the other one
  objection:
    - ^(no|nope|nah|the other|wait|oops|whoops|actually|not the|not in)
  undo:
    - undo( that| it| this)?|revert( that| it)?|take that back|(put|change) (it|that) back
  everywhere:
    - all|every|everything|everywhere|whole|entire|house|home|apartment|flat
  here:
    - here|room|area
  places:
    - attic|balcony|basement|bathroom|bedroom|cellar|closet|corridor|den|driveway|garage|garden
    - hall|hallway|kitchen|laundry|lounge|nursery|office|pantry|patio|porch|shed|stairs|staircase
    - study|terrace|toilet|workshop|yard|backyard|upstairs|downstairs|outside|outdoors?
    - (bath|bed|dining|living|guest|play|sitting|utility) room
  locative:
    - in (the|my|our)
  conjunction:
    - and|then|plus
  secret:
    - passwords?|passcodes?|passphrases?|pin|codes?|secrets?|tokens?|api key|combination|iban|credit card
  plain:
    - per cent|too \w+

entrances:
  door:
    - (front|back|side|garage|trap|barn|shed|patio)?doors?(bell|bird|way|opener|lock|strike|man)?
    - unlock|unlatch|(mag|dead|smart)?lock|deadbolt|latch|intercom|entryphone|entrance|buzz in
  gate: ['garage\w*', '(front|back|side|garden|drive)?gates?(opener)?|barrier|driveway|bollard']
  opening: [open|opener|release|unlock|unlatch|strike|buzzer]
  fitting:
    - (flood|spot|night|down)?lights?|lighting|lamps?|lanterns?|leds?|bulbs?|cam|cameras?|chime
    - detection|recording|notifications?|alerts?|usb|poe|hdmi|ethernet|(child|key|keypad|button) lock
  appliance:
    - plugs?|sockets?|outlets?|heaters?|heating|fans?|pumps?|fridge|freezer|dehumidifier|compressor
    - chargers?|wallbox|radio|speakers?|tv|sprinklers?|coffee
  blind: ['blinds?|shades?|curtains?|drapes?|shutters?|awnings?|windows?|skylights?|screens?|louvres?']
  conjunction: [and|with]

search:
  pairs: [good morning, good evening, good night, what time, the time]
  stop: >-
    a about after all also am an and any anything are aren as at be because been before being but
    by can could d did didn do does doesn don each every for from had has have he her here hers him
    his how i if in into is isn it its just ll m many me might mine much must my not now of off on
    only or our ours out over re s shall she should so some something t than that the their them
    then there these they this those to too up us ve very was wasn we were what when where which
    who whom whose why will with would you your yours
  chat: >-
    yes yeah yep yup no nope thanks thank please hello bye goodbye cheers sure fine great good
    nice alright right perfect welcome nevermind um uh
  weak: >-
    name call time clock today tomorrow yesterday day always never often again new make go get give
    come say tell know think want need like take put turn switch set let use keep find thing way
    lot one two three first last next more most other really actually maybe long down back still
    during between

question:
  opening: is are was were am do does did has have can could should shall will would tell remind
  anywhere: what whats when where who whom whose which why how

duplicates:
  idle: the an our actually anyway
  same: [is are]
  fronted: in on at every each under behind during

replies:
  done: Done.
  failed: 'That did not work: {names}.'
  silent: 'No response yet from: {names}.'
  sent: 'Command sent to: {names}.'
  unavailable: 'Not reachable: {names}.'
  llm_down: I can't reach the language model right now, and I haven't learned that one yet.
  llm_failed: The language model reported an error.
  unsure: That broke off halfway. Please check whether it worked.
  needs_approval: I may only do that once an administrator has approved it.
  undone: Undone.
  cannot_undo: I can't undo that.
  remembered: I will remember that.
  remembered_for_all: I will remember that for the whole household.
  held: Noted. It counts once it has been approved.
  paused: Learning is paused, so I am not storing that.
  no_secrets: I do not store passwords or codes.

notes:
  title: What EVE knows
  nothing: Nothing lasting yet, apart from your own lines.
  instruction: Instructions
  preference: Preferences
  fact: Facts
  more: And {count} more. The action `eve_assist.list_claims` shows them all.
  day: New on {day}
  unconfirmed: unconfirmed
  disputed: disputed
  counted: none

diary:
  scheduled: dream
  manual: dream on request
  backfill: backfill
  rolled_back: Rolled back.
  nothing: Nothing.
  more: And {count} more.
  light: Light
  light_did: 'looked for duplicates. Signals staged: {signals}.'
  merged: '“{text}” was said again in other words. Duplicates merged: {count}.'
  rem: REM
  rem_did: looked for what keeps coming up.
  theme: '“{word}”. Claims: {claims}, days: {days}.'
  pattern: “{text}” is asked about {when}, {times} times so far.
  hour: at about {hour}:00
  weekdays: [on Mondays, on Tuesdays, on Wednesdays, on Thursdays, on Fridays, on Saturdays, on Sundays]
  deep: Deep
  deep_did: scored the candidates.
  promoted: 'Promoted “{text}” with {score:.2f}. Recalls: {recalls}, different questions: {queries},
    days: {days}.'
  waiting: '“{text}” waits with {score:.2f}: {why}.'
  faded: Retired “{text}”, since nobody came back to it.
  lacks:
    score: its score is too low
    recalls: too few recalls
    queries: too few different questions
    approval: it needs a person's approval
    disputed: it is disputed
    expired: it is no longer valid
    limit: the night's limit was reached
    changed: it changed meanwhile
  commands: Commands
  commands_did: 'were held against the home. Checked: {checked}.'
  stale: Retired the plan for “{text}”, since its target is gone.
  unsettled: '“{text}” went to the LLM. Times: {times}. {call} would settle it.'
  notes: Notes
  notes_did: gave these candidates.

# The format is described in docs/development/languages.md.
grammar:
  verb_second: false
  compounds: false
  capital_nouns: false
  joints: [s]
  kept_endings: [er, ers, ed, est, ly]
  long_vowels: false
  loose_accents: false
  same_words: none
  separable: none
  name_forms: none
  plural_forms: none
  color_forms: none
  links: none
  politeness: none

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
  unit:
    - percent|per cent|degrees?|%|°
  quantity:
    - volume|brightness|temperature|position|speed|humidity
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
    - (currently|presently) (on|off|open|closed|locked|running|up|down|at)|(on|off|open|closed) (currently|at the moment)$
  statement:
    - is|are|was|were|been|has|had|did|does|seems?|went|goes|got|he|she|they|someone|somebody
    - (it|that|there|light|lamp) s (on|off)
    - (?<!can )(?<!could )(?<!may )(i|we|you) (just |already |also )?(have|ve|like|love|hate|made|left|shut|put|set|\w+[^e]ed)
    - (i|we) (will|ll|can|could|might|always|usually|often)
    - (i|we) (m|am|re) \w+ing
    - (turns|switches|comes|stays|stay|keep|leave|remains?)
    - already|yesterday|maybe|perhaps
    - currently|at the moment|^(i|we) (turn|switch|close|open|make|dim)
    - (thanks|thank you) for|^(mom|mum|mommy|dad|daddy|grandma|grandpa)
  impersonal:
    - it( s| is|s| feels| gets) (\w+ ){0,4}(dark|dim|bright|cold|chilly|warm|hot|loud|noisy|quiet|stuffy)( again)?
  reference:
    - it|them|that|those|these|there|again|too|also|as well|one|ones|both|back
    - this(?! room)
    - ^(and|now|then|more|less|even|still|a (little|bit))
  again:
    - again|once more|one more time|from the (start|beginning|top)|instead|louder|quieter
  vague:
    - ingredients|relaxing|calm(ing)?|soothing|upbeat
    - something|anything|everything|else|other|another|same|one|ones|more|too|back|next|last
    - previous|new|good|nice|favou?rites?|songs?|tracks?|music|tunes?|things?|stuff|games?
    - please|items?|entry
  leaning:
    - (it|them|that|those) (\w+ ){0,2}(again|too)
    - (turn|switch|shut) (it|them|that|those) (back )?(on|off)$
    - the same|same (thing|again|for|in|with)|the other|that one|once more
  correction:
    - (that|this|it) (was|is|s) ?n[o ]t (right|correct|it|what i)|i did not (mean|say|ask|want)
    - i (meant|said|wanted|asked for)|i mean|not (that|this|those|these|what i)|wrong|incorrect|mistake
    - misunderstood|misheard|i didn t (mean|say|ask|want)|that s not|thats not|the other one
  objection:
    - ^(no|nope|nah|the other|wait|oops|whoops|actually|not the|not in)
  second_thought:
    - (oh|ah|ach|ay|åh|o) no
    - (oh |ah |um |hmm )?(sorry|wait|oops|whoops|actually|hang on|hold on|my bad)|hey
  halt:
    - stop( stop)*|halt
  cancel:
    - cancel|abort|scratch that|don t( do (that|it))?$
  alternative:
    - others?|(a )?different|instead|rather
  agreement:
    - too$|also|as well|(not|nothing( s| is)?) wrong|no (mistake|one|way)
  loose_correction:
    - i (mean|wanted|asked for)|mistake
  device_words:
    - lamps?|lights?|bulbs?|blinds?|shades?|shutters?|curtains?|doors?|windows?|switch|plugs?|sockets?|fans?|speakers?|tv
    - heaters?|radiators?|thermostats?|devices?|scenes?|colou?r|direction|way a?round|ones?
  addressee:
    - you
  topicless:
    - ok|okay
    - the|a|an|that|thats|this|these|those|it|its|s|is|was|are|were|re|i|me|you|ve|have|what|in|for|of|at all
    - did|do|got|heard|understood|meant|said|wanted|asked|right|correct|thing|anything|all|completely|totally|just
  undo:
    - undo( that| it| this)?|revert( that| it)?|take that back|(put|change) (it|that) back
  everywhere:
    - all(?! the way| right)|every|everything|everywhere|whole|entire|house|home|apartment|flat
  here:
    - here|room|area
  places:
    - attic|balcony|basement|bathroom|bedroom|cellar|closet|corridor|den|driveway|garage|garden
    - hall|hallway|kitchen|laundry|lounge|nursery|office|pantry|patio|porch|shed|stairs|staircase
    - study|terrace|toilet|workshop|yard|backyard|upstairs|downstairs|outside|outdoors?
    - (bath|bed|dining|living|guest|play|sitting|utility) room
  adverbs:
    - \w{3,}(?<!jel)(?<!bel)(?<!fami)ly|asap|less|fewer|twice|first|times|almost|rather|anyway
    - loud|upstairs|downstairs|online|shuffled?|repeat|backwards|says|said|think|guess
  intangible:
    - help|time|holiday|vacation|rest|break|patience|luck|money|sleep|space|energy|ideas?|power
    - internet|doctor|ambulance|police|chess|cards|tag|dead|fair
  manners:
    - please|(can|could|would|will) you|for (me|us)|thanks|thank you|just|kindly|quickly|go ahead and|^(ok|okay|hey|oh|so|well|um|uh)
  articles:
    - the|a|an|my|our
  auxiliaries: none
  linking:
    - of|n
  title:
    - ^(don|can|won|ain) t (?!play\b|do\b)\w+ \w+
  something:
    - something|anything|stuff
  locative:
    - in (the|my|our)
  conjunction:
    - and|then|plus
  first_person:
    - i|im|me|my|mine|myself
  chance:
    - random\w*|surprise|surprising|arbitrary|whatever|whichever|anything|any(?! more)|lucky|dice
    - (you|your) (choose|pick|decide|choice|like|want|fancy)|up to you|^(pick|choose) an?|some (\w+ )?colou?r
    - (another|different|new|next|other) (\w+ )?(colou?r|scene|effect|mood|station|playlist)
    - (change|switch)( [^ ]+){0,3} colou?rs?(?!.* (in)?to )
    - something (else|different|new)
  wish:
    - something
  today:
    - todays?|yesterdays?|date|(this|current|last) (day|week|month|year|time)|of the day
  calendar:
    - (mon|tues|wednes|thurs|fri|satur|sun)day
    - january|february|march|april|may|june|july|august|september|october|november|december
  circumstance:
    - according\w*|depend\w*|based on|suits?|suitabl[ey]|match\w*|appropriate\w*|sensibl[ey]|optimal\w*|ideal
    - (as|where) (needed|necessary|required)|see fit|weather|wind|forecast|conditions|adjust (the )?[^ ]+$
  outright:
    - on|off|up|down|open|close|shut|raise|lower|extend|retract|start|stop|pause|resume|unpause|continue
    - play|skip|next|previous|lock|unlock|activate|deactivate|enable|disable|kill|arm|disarm|dock|return
    - toggle|flip|louder|quieter|lights? out
  directions:
    - higher|lower|softer
  hesitation:
    - uh+m*|um+|er|erm|eh|ah|hm+|sorry
  secret:
    - passwords?|passcodes?|passphrases?|pin|codes?|secrets?|tokens?|api key|combination|iban|credit card
  plain:
    - per cent|too \w+
    - (mute|muting|silent mode|mute mode) off|(off|disable|deactivate|stop|end) (the )?(mute|muting|silent mode)

durations:
  hours: hour hours hr hrs
  minutes: minute minutes min mins
  seconds: second seconds sec secs
  quarter_hours: none
  after_number: none
  alone: none
  one: one
  articles: a an another
  half: half
  quarter: quarter quarters
  one_and_a_half: none
  hundred: hundred
  point: point
  and: and plus
  of: of
  or: or to till until through times x
  inner: more extra additional further another
  unreadable: >-
    few couple several some bit dozen thousand third thirds fifth tenth day days week weeks
  clock:
    - 'at # (hours|hrs|h)'
    - '(minutes?|mins?) (past|after|before) (#|one|noon|midnight)'
    - '(minutes?|mins?) to (one|noon|midnight)$'
    - '# (hours|hrs|h)( #)? (am|pm)'
    - '(hours?|minutes?) (minus|less) (#|an?|one)'
  said_hours: [1 hour, hours]
  said_minutes: [1 minute, minutes]
  said_seconds: [1 second, seconds]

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

questions:
  opener:
    - (check|see|look|tell (me|us)|know|find out|wonder) (if|whether)
    - (do you know|tell (me|us)|i (need|would like) to know|i wonder)(?! (if|whether))|do you know (if|whether)
  asking:
    - ^(have|has|did) \w+
  idle: >-
    the a an my our is s in at of currently right now still just inside there moment hey ok okay
  beyond:
    - was|were|been|had|yesterday|last|ago|earlier|today|overnight|since|history|usually|normally
    - will|ll|going to|gonna|next|forecast|expected|average|highest|lowest|maximum|minimum
    - why|how come|should|shall|ought|better|enough|too|safe|normal|than
    - if|when|whenever|once|unless|after|before|while|let me know|notify|how long|how often
    - ^(do (i|we) (need|have) to|must (i|we))(?! (buy|get|pick up))|good idea|advisable
  due:
    - when|how long|will|ll
  manner:
    - how|who|where|colou?r|brightness
  which:
    - which|what
  several:
    - which|any|anything|all|every|everything
  hedge:
    - can ?not|can t|couldn t|unable|don t know|not sure|no (access|way|data|record|information)|sorry|afraid|unfortunately
    - only (know|see|tell)|all i know|history|historical|earlier|maybe|perhaps|probably|might
    - but|however|because|so(?! \w+$)|should|recommend|suggest|already
  affirming:
    - yes|yeah|yep
  denying:
    - no|nope
  is_on:
    - on|running|lit|burning
  is_off:
    - 'off'
  is_open:
    - open|opened|ajar
  is_closed:
    - closed|close|shut
  is_locked:
    - locked|lock
  is_unlocked:
    - unlocked|unlock
  light:
    - lights?|lamps?|lighting
  window:
    - windows?
  door:
    - doors?|gates?|locks
  cover:
    - blinds?|shades?|shutters?|curtains?|awnings?
  appliance:
    - fans?|switch|switches|plugs?|sockets?|valves?
  plain: >-
    playing plays played listening hearing song track tune music title titled called artist singer
    band sung sings singing performed speaker player current currently enjoy degrees celsius
    fahrenheit percent sensor reads reading shows level about around approximately left remaining
    minute minutes second seconds hour hours timer list item items see following others

reports:
  point: .
  agree: Yes.
  disagree: No.
  value: '{name} is at {value}.'
  measured: '{name} measures {value}.'
  target: '{name} is set to {value}.'
  one: '{name} is {state}.'
  some: '{names} are {state}.'
  all: They are all {state}.
  all_of: 'All {things} are {state}.'
  light: lights
  window: windows
  door: doors
  is_on: 'on'
  is_off: 'off'
  is_open: open
  is_closed: closed
  is_locked: locked
  is_unlocked: unlocked
  all_on: 'on'
  all_off: 'off'
  all_open: open
  all_closed: closed
  all_locked: locked
  all_unlocked: unlocked
  unavailable: '{name} is unavailable.'
  unknown: '{name} has no reading at the moment.'
  title: This is “{title}”.
  title_by: This is “{title}” by {artist}.
  silence: Nothing is playing.
  items: '{name}: {names}.'
  no_items: '{name} is empty.'
  listed: Yes, “{item}” is on the list.
  not_listed: No, “{item}” is not on the list.
  timer: The timer has {duration} left.
  named_timer: The timer “{name}” has {duration} left.
  timer_paused: It is paused.
  no_timer: No timer is running.

requests:
  remember:
    - remember|keep in mind|(make a )?note(?= that)|don['’]?t forget(?= that)
    - i( want| need| would like|['’]d like) you to remember
  polite:
    - (can|could|would|will) you (please )?(remember|keep in mind|note)(?=( for \w+)?,? that)
  not_keeping:
    - (the|a|this|that|my|our|his|her|your|which) (note|store)(?! (that|of)\b)
    - (do|did|don['’]?t) you (still )?remember|i (don['’]?t |can['’]?t |cannot )?remember|save (energy|power|money)
  keeping:
    - remember|memori[sz]e|note|save|store|keep in mind|don['’]?t forget|from now on
  filler:
    - please|also|ok(ay)?|hey|eve|and|this(?=:)
  everyone:
    - for (everyone|everybody|all of us|the (whole )?(household|family))
  that:
    - that
  no_fact:
    - to|when(?! (it|the)\b)|what|how|where|who|why|which|whether|if|not to|nothing|everything|me
    - it(?! is|['’]s)|that(?=[.,;!])|(one )?for (me|later|next|the future|now)|down|is|are|does|did
    # "Remember that song we heard"
    - (?!(today|tomorrow|yesterday|tonight|\w+days?|\w+ly|sometimes|when|now)\b)\w+ (we|i|you|they|with|about|where|when)
    - the \w+ (that|which) (are|is)
  errand:
    - (^|(?<=[,.;!] )|(and|then|so|now|please|you (have|need) to|you must) )(turn|switch|set|dim|open|close|lock|unlock|start|stop|play|pause|add|put|make|remind|wake|show) (the|on|off|up|down|my|an?|all|it|me|some|music)
    - when i say|what(['’]s| is| was| time is) (the|it)
  speaker:
    - i|we
  verb:
    - is|are|am|has|have|likes?|loves?|hates?|prefers?|lives?|works?|comes?|needs?|goes
    - was|were|takes?|plays?|visits?|eats?|drinks?|sleeps?|starts?|belongs?|gets?|wants?|go out
  nickname:
    - '(by|with|when (i|we) say) {nickname} (i|we) (always )?mean {name}'
    - '(i|we) call {name} {nickname}'
    - '{nickname} (means|is (our|my|another|a) (name|word|nickname) for) {name}'
  instruction:
    - ^(please )?(always|never|don['’]?t|do not|only) \w+|^from now on,? (?!(i|we|the|my|our)\b)
    - ^(answer|reply|respond|speak|talk|call me|address me|greet|keep (your|answers|replies))
    - you (should|must|shall|are to)
  here:
    - (in )?here|this room
  pronoun:
    - he|she|it|they|this|that|those|him|her|them
  state:
    - (is|are|was|were) (currently |now |still |not )?((switched|turned) )?(on|off)(?! (the|a|my|our|top)\b)
    - (is|are|was|were) (currently |now |still |not )?(open|closed|(un)?locked|running|playing|empty|full)
    - (is|are|was|were|shows|reads) (currently |now )?(at |set to )?-?\d[\d.,]* ?(%|°\w?|degrees|percent)?
  habit:
    - always|never|usually|every|should|must|when|if|at night|likes?|prefers?|years?
  agreement:
    - yes|yeah|yep|yup|sure|of course|confirm(ed)?|correct|exactly|do it|go ahead|please do|that['’]?s right|^ok(ay)?(?=\W*$)
  beside_answer:
    - ok(ay)?|please|thanks|thank you|it|that|this|them|both|all|for good|i am|i['’]m|you can|do
  forget_about:
    - forget( about)?
  refusal:
    - no|nope|not|don['’]?t|never|wait|stop|cancel|keep|but|only|except
  forget_that:
    - ^((please|bitte) )?forget( bitte)?,? (that|dass)(?= \w)
  not_forgetting:
    - (don['’]?t|do not|never) forget
  forget:
    - forget|delete|erase|remove|wipe|purge|clear|drop|discard

follow_ups:
  opener:
    - and|plus
  also:
    - as well|too|also|likewise|(the )?same( thing)?
  idle:
    - and|plus|now|then|ok|okay|just|thanks|thank you
  glue:
    - in|for|with|the|my|our
  do:
    - do
  article: [the]
  pronoun:
    - it|them
  demonstrative:
    - that one|that|those|these|this
  plural:
    - them|those|these
  attached: none
  again:
    - again
  switch_on:
    - ((turn|switch|put) )?(back )?on
  switch_off:
    - ((turn|switch|shut) )?(back )?off
  open:
    - open( back)?( up)?
  close:
    - close( back)?
  degree:
    - (even |still )?a (little bit|tiny bit|little|bit|tad|touch)|even|still|slightly
  more:
    - ((even|still|some|a (little bit|tiny bit|little|bit|tad|touch)|slightly|bit|little) )?(more|further)( still)?
  less:
    - ((a (little bit|tiny bit|little|bit|tad|touch)|slightly|bit|little) )?less

secrets:
  passwords:
    - pass ?words?|pw|(safe|code) ?word|passphrases?|passcodes?|api[ -]?keys?|(wi-?fi|wlan|network|recovery)[ -]key
    - pass[ -]?(keys?|phrases?|codes?)|passwd|pwd|psk|(secret|magic|duress|alarm) (word|phrase)
    - (seed|recovery|backup) (phrase|words)|(security|secret) answer|answer to (\w+ ){1,3}security question
  codes:
    - \w{0,20}codes?|pins?|pin-?number|puk|cvv|cvc|tokens?|secret|login|combinations?
    - combo|credentials|otp
  harmless:
    - (postal|post|zip|area|country|dialling|dialing|error|fault|colou?r|dress|source|bar|qr)[ -]?codes?
    - password managers?|(discount|voucher|coupon|promo|model|product)[ -]?codes?
    - secret(?= (?!(word|phrase|answer|key|number|is|was|to|for|of) )[a-z])|ral ?\d{4}
    - secret (santa|ingredient)|(rolling|safety) pins?
    # Years, dates and amounts.
    - (?<!type )(?<!key )(?<!put )(?<!punch )(in|since|dates from) (19|20)\d\d
    - (on|since) \d\d?[./]\d\d?[./](\d\d){1,2}
    - \d{1,5} ?(ml|mg|kg|grams|hertz|hz|watts?|euros?|dollars?)
    - (?<=^set )alarm(?= to )|\w+[ -](digits?|characters)( long)?
    - wpa\d?(-\w+)?|wi-?fi ?\de?|[\d.]+ ?([gm]hz|[gm]bit|[gm]bps|[gtm]b)|\d\d?:\d\d
  is:
    - is|are|was|reads|it['’]s
  is_last: none
  before_value:
    - (change|(re)?set)d? [^.!?]{0,40}(code|pin|combination) to(?! (the|be|my|our|an?) )
  articles:
    - the|my|our|a
  elsewhere:
    - taped|stuck|with|next to|near|all in|(very )?(long|short)|again|yesterday|today|tomorrow|please
    - in|on|at|under|behind|inside|written|printed|stored|kept|saved|not|too|wrong|expired|changed
    - (up|down)stairs|outside|everywhere|case[ -]sensitive
    - from|by|above|below|beside|between|somewhere|only|never|hidden|needed|required|sent|shared
    - \w{3,12}ed(?= (in|on|under|behind|by|to) )
  whose:
    - for|of
  unlocking:
    - opens?|unlock\w*|disarm\w*|arm|alarm\w*|safe
  with:
    - with|using
  other_digits:
    - oh
    - double
    - triple
  long_numbers: none
  becomes:
    - to(?! (the|be|my|our|an?) )
  meanwhile:
    - now|still|always|just|also|actually|currently|very|really|quite|simply
  describing:
    - (the )?same|different|new|old|easy|hard|simple|strong|weak|secret|private|known|unknown
    - broken|lost|missing|forgotten|valid|invalid|correct|unchanged|reset|optional|disabled|slow|important|none
  ordinary:
    - down|gone|back|dead|fine|okay|good|great|fast|quick|free|open|shut|full|empty|busy|ready|poor|awful|rubbish|crap|better|best|worse|worst
    - offline|online|(un|in)?(stable|secure|safe|active)|public|patchy|spotty|flaky|dodgy|laggy|faulty|buggy|crappy|lousy|iffy|cheap|fib(re|er)|mesh|wireless
    - wobbly|sticky|tricky|rusty|dirty|noisy|heavy|stiff|loose|tight|frozen|small|large|huge|tiny|smart|digital|electric|electronic|automatic|mechanical|fireproof|mine|ours|yours|hers|theirs
    - black|white|gr[ae]y|blue|green|yellow|brown|silver|gold|brass|steel|metal
    - \w{3,}(ed|ing|ful|less|able|ible|ous|ish)
  keys:
    - keys?|pass
  locks:
    - (?<!is )(?<!are )(?<!be )(?<!not )safe(?! (to|for) [a-z])|(key|lock)[ -]?(safe|box)|\w{0,8}lock(?<!clock)(?<!unlock)(?<!block)|key ?pad
    - parental controls?
  guarded:
    - alarm( system| panel)?|doors?|gates?|garage|shed|locker|entrance|intercom|suitcase
    - phone|mobile|iphone|tablet|ipad|sim|(bank|debit|credit) card|visa|voicemail|router
  networks:
    - wi-?fi|wlan|wireless|hotspot|router|network
  logins:
    - wi-?fi|wlan|hotspot|log-?in|account|laptop|computer|pc|nas|e-?mail|netflix|spotify|amazon|paypal|gmail
    - (guest|wireless|home) network|broadband|internet
  entering:
    - type|enter|punch|press|key in|tap in|use|gets? (\w+ )?in(to)?|(log|sign)s? ?(in|on)(to)?|connect|join
  other_facts:
    - called|named?|ssid|user(name)?|model|serial|version|port|address|extension|room(?= (\d|number))|channel
    - costs?|price|rent|bill|balance|worth|paid|bought|built|installed|weighs|holds|year|hotline|call|service
    - (phone|mobile|account|customer|order|locker|door|gate|house|policy|contract) (number|no)|company
    - end(s|ing)
  roughly:
    - at|since|from|until|about|around|by|before|after|of|over
  and:
    - and|but
    - then
  towards:
    - to

extraction:
  negation:
    - not|no(?=\s+\w)|never|neither|nor|nothing|nobody|none|cannot|without|\w+n['’]t|dont|doesnt|isnt|cant
  limit:
    - only|except|hardly|rarely|seldom|sometimes|used to
  doubt:
    - maybe|perhaps|probably|possibly|apparently|supposedly|might|would|could|seems?|not sure
    - i (think|guess|believe|suppose|assume|wonder|wish|hope|doubt|heard|read|dreamt|dreamed)
    - if|unless|suppose|imagine|pretend|assuming|hypothetically|for example|let['’]?s say
    - says?|said|told|claims?|writes|wrote|thinks|according to|kidding|joking|(right|correct)(?=\?)
  pasted:
    - translate|summari[sz]e|proofread|rewrite|role-?play|(this|following) (text|e-?mail|message|article)
  question:
    - is|are|was|were|does|did|(do|have|am|can|could|will|would|should) (i|you|we|they|the|my)
    - what|who|whose|which|why|where|how|when (is|are|was|do|does|did|will)|tell me
  aside:
    - yes|yeah|yep|nope|no(?!\s+\w)|ok(ay)?|oh|well(?=,)|sure|actually|by the way|btw|fyi|sorry|please|thanks
  change:
    - no|nope|actually|now|anymore|any more|longer|instead|wrong|meant?|moved?|changed|switched|new
  person:
    - he|she|they|his|her|their|him|them
  thing:
    - it|its
  first_person:
    - i|am|my|me|we|our
  determiner: none
  naming:
    - name[ds]?|called
  until:
    - until|till|through
  no_end:
    - from|every|each|always|usually|was|were|had|next|last|weeks?|\w+days|(?<!\w)\w+day(?= (until|till|through))
    - \d{4}
  tomorrow:
    - tomorrow
  weekdays:
    - monday
    - tuesday
    - wednesday
    - thursday
    - friday
    - saturday
    - sunday
  months:
    - january
    - february
    - march
    - april
    - may
    - june
    - july
    - august
    - september
    - october
    - november
    - december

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

talk:
  offer:
    - (anything|something) (else|more|further)|what else
    - (any )?(other|more|further) (questions?|requests?|help|assistance)|any questions
    - (how|what) (else )?(can|may) i|(be|is) that (all|it|everything)|that be all
  offer_words: >-
    a about all and any anything are ask assist assistance be can could d did do else everything for
    further get have help how i if is it just know let like may me more moment need needed now of
    other question questions request requests right s service should so something that the there to
    today tonight want what will with would you your home house around smart at this evening
  declining: >-
    no nope nah not nothing else more now right for at the moment that thats s is was it all ll will
    be i m am we re good fine ok okay done set thanks thank you very much yes yeah yep please
  pleasantries: >-
    done ok okay sure certainly course absolutely got alright set successfully completed problem
    worries gladly happy requested asked go ahead dear kind favour favor sir madam
  wishes:
    - enjoy|have (a|an|fun)|sleep (well|tight)|sweet dreams|good ?(night|morning|evening)
    - let me know|feel free|just ask|if you (need|want|d like|would like)|welcome (home|back)
  telling:
    - stor(y|ies)|tales?|jokes?|poems?|haikus?|limericks?|riddles?|quiz|trivia|fun facts?|lullaby
    - compliment|greeting|summary|briefing|forecast
    - tell|say(?= )|recite|explain|describe|summari[sz]e|translate|spell|suggest|recommend|sing|write
    - compose|reply|respond|answer with|greet
    - read (me|us|him|her|them|out|aloud|to|a|an|the|my|something)|wish (me|us|him|her|them)
    - (flip|toss) a coin|roll (a|the) (die|dice)

duplicates:
  idle: the an our actually anyway
  same: [is are]
  fronted: in on at every each under behind during

answers:
  who: who
  indefinite: a an
  where: where
  place: in on at under behind with inside next near by above below beside between upstairs downstairs outside
  when: when
  time: every daily weekly morning evening noon night weekend weekends
  idle: remember know tell remind again find located kept stored put keep leave left told said
  months: January February March April May June July August September October November December
  date: '{month} {day}, {year}'

replies:
  done: Done.
  playing: Playing {title}.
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
  understood: Understood.
  left_alone: All right, I am leaving it.
  no_longer: I can no longer do that, so I did nothing.
  set_aside: I have set that command aside.
  taught_set_aside: I have set that taught phrase aside. Teach it again to bring it back.
  taught_stays: That phrase was taught, so I am keeping it.
  was_set_aside: After the correction, I had set this command aside.
  remembered: I will remember that.
  remembered_for_all: I will remember that for the whole household.
  held: Noted. It counts once it has been approved.
  paused: Learning is paused, so I am not storing that.
  no_secrets: I do not store passwords or codes.
  was_told: 'On {date} I was told: {names}.'
  told_before: 'Before that, on {date}: {names}.'
  ask_to_forget: 'Shall I forget this for good: {names}?'
  other_claims: 'other memories: {names}'
  messages: 'messages: {names}'
  forgotten: I have forgotten it.
  not_forgotten: All right, I am not forgetting anything.
  nothing_to_forget: I found nothing like that to forget.
  forget_needs_admin: Only an administrator can have me forget that.
  learned_commands: 'learned commands: {names}'
  note_lines: 'lines in your notes: {names}'
  still_known: 'I still know this: {names}.'
  stays_private: 'The private original stays with {names}.'
  timer: timer
  named_timer: '{name} timer'
  timer_started: '{timer} for {duration}.'
  timer_extended: '{timer} extended by {duration}.'
  timer_shortened: '{timer} shortened by {duration}.'
  timer_cancelled: '{timer} cancelled.'
  timers_cancelled: Timers cancelled.
  timer_paused: '{timer} paused.'
  timer_resumed: '{timer} resumed.'
  no_timers_here: This device has no timers.
  no_timer: No timer is running.
  no_such_timer: I found no timer that fits.
  several_timers: Several timers fit. Please say which one you mean.
  no_time: I can't set a timer to that time.
  too_little_left: The timer has only {duration} left.
  list: list
  named_list: '{name} list'
  is_on_list: '{names} is on the {list}.'
  are_on_list: '{names} are on the {list}.'
  off_list: I took {names} off the {list}.
  ticked_off: I ticked {names} off the {list}.
  not_on_list: I can't find {names} on the {list}.

showing:
  forms:
    - ((can|could|would|will) you (please )?)?{verb} {what} (as|under( the name)?) {phrase}
  remember:
    - remember|memori[sz]e|learn
  save:
    - save|store|keep
  this:
    - this|that|it
  lights:
    - light(s|ing)?|lamps|blinds|shutters|scene|mood|ambien[ct]e?
  locative:
    - (in|for|of)( the| my| our)?
  beside:
    - (in|of|for) (this|the) room|(in )?here|(as|like|how) (it is|they are)|(right )?now|the|these|current|present|settings?|state|and|just|for (me|us|everyone)
  no_phrase:
    - well|(soon|long|far|much) as .+|(of|if) .+|(i|you|we) (said|say|asked|like|wish|can|did)|is|it is|usual|follows|done|important
    - ((a|an|my|the|one of my) )?(new )?(note|reminder|memo|task|to.?do|event|appointment|contact|draft|file|fact|favou?rites?|playlist)( .+)?

shown:
  kept: 'Kept as “{phrase}” for the whole household. {room}: {names}.'
  replaced: That replaces what it did before.
  left_out: 'Left out, because I cannot tell the state: {names}.'
  many_lights: 'lights: {count}'
  many_blinds: 'blinds: {count}'
  no_room: 'I need to know the room. Say: remember the lights in the kitchen as {phrase}.'
  nothing: '{room}: I found no light or blind that I can keep.'
  taken: “{phrase}” already means something else, so I kept nothing. Please choose other words.
  unusable: I cannot use those words as a phrase. Please choose others.

proposals:
  ask: '{steps}?'
  switch_on: switch on {what}
  switch_off: switch off {what}
  open: open {what}
  close: close {what}
  percent: set {what} to {value} percent
  position: set {what} to {value} percent open
  volume: set the volume of {what} to {value} percent
  degrees: set {what} to {value} degrees
  colour: set {what} to {value}
  brighter: brighten {what}
  darker: dim {what}
  louder: turn up the volume of {what}
  quieter: turn down the volume of {what}
  warmer: raise the temperature of {what}
  cooler: lower the temperature of {what}
  mute: mute {what}
  unmute: unmute {what}
  pause: pause {what}
  resume: resume {what}
  next: skip to the next track on {what}
  previous: go back to the previous track on {what}
  activate: activate {what}
  start: start {what}
  dock: send {what} to its dock
  play: play {value} on {what}
  add_item: put {value} on the {what}
  remove_item: take {value} off the {what}
  tick_item: tick {value} off the {what}
  start_timer: set a {what} for {value}
  cancel_timer: cancel the {what}
  room_lights: the {room} lights
  all_lights: all lights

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
  open_ends: a the of to at for from with by and or but than my his her their our
  unticked: not done yet
  ticked: done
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

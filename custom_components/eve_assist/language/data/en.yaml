# The format is described in docs/languages.md.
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
joints: [s]
kept_endings: [er, ers, ed, est, ly]

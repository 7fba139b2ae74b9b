# Everything that can be said to the host. This file feeds the matcher, the recognizer's grammar,
# help and docs/phrases.md. To add a command, add an entry to a section and run
# `python -m scripts.phrases`.
#
# An entry has:
#   intent      its name, with `value` and `on` if it has several forms
#   say         its short phrases, for the manual; help quotes the first
#   example     stands in for them, if the intent needs a number or a name
#   also        other common ways, which the recognizer expects more than the rest
#   does        what it does, for the manual; an entry with none shares the row before it
#   sentences   templates, one to a line, which may stand among other words
#   alone       templates that count only as the whole sentence
#   called      templates that count only after the wake word
#   weak        the same, but only if nothing else is asked for: reasons, and lead-ins
#   topic       other words that may come with it; a section may have some for all its entries
#   includes    intents that it makes needless, when they are asked for in the same breath
#   number      what is added to the numbers said, and `change` to the changes
#   long        true if it counts only for a time that suits a game, false for one that suits a card
#   paused      true if it counts only during a pause, false if only outside one
#   beside      an answer that must be open for this entry to count
#   unless      answers that must not be open
#
# Templates are in hassil's syntax: (this|that), [optional], (either;order), <rule> and {slot}. Use
# whole words, and write contractions in full ("what is", "do not"). Leave out politeness, which
# counts everywhere. The slots are:
#   {number} {fraction} {time} {change} {factor}
#               "six", "one and a half", "an hour and ten", "ten seconds less", "twice"
#   {team} {them} {theme} {word}
#               one of the context's; {them} is a team or a pronoun for one
#   {known} {named} {player} {players} {newcomers} {several} {group} {roll}
#               a player; anybody's name; a name or a pronoun for one; a list of those; of strangers;
#               of two or more; a list that makes a team; a list that may hold "me" and "two friends"
#   {name} {text} {texts} {things} {subject} {any}
#               a new name; a word for the deck; a list of those; those that no template has; an
#               unknown theme; any one word
# A sentence's amounts are added up. {number:2} counts twice and any slot with :0 not at all, while
# :more and :less make a change of an amount. {players:1} and {change:1} are plain numbers.
#
# A section's kind says how much else a sentence may hold:
#   reply       follows the host's question, with no wake word; small words may surround it
#   ruling      is a reply that decides a card, so only fillers and its topic may surround it
#   cue         needs no wake word and follows no question, so little else may be said with it
#   inquiry     follows the wake word, and may stand in any question
#   command     follows the wake word, and does not count inside a question
#   setting     is like a command, but is never taken from a near miss

sections:
  - title: Answers to the host's questions
    about: These need no wake word, and count only when the host has asked for them.
    kind: reply
    entries:
      - intent: yes
        say: [yes, yeah, yes please]
        also: [sure, "yeah, why not"]
        does: Agrees or declines.
        sentences: |
          <yes>
          (okay|alright|all right|absolutely|definitely|certainly|of course|indeed|affirmative|correct|exactly|agreed|gladly|totally|obviously|naturally)
          [<yes>] (why not|no problem|no worries|i do not see why not|(i|we) (do|would) not mind|[it] can not hurt)
          (go for it|go on then|do it|let's do (it|that|this)|let's go|bring it on|you bet|by all means|please do|sure thing|for sure|count (us|me) in|very well|might as well|no yeah)
          (i|we) (think|guess|suppose|believe|reckon) so
          (i|we) would (love|like) (to|that|it|one)
          (good idea|great idea|fair enough|(i am|we are) (up for (it|that)|game|in)|that is what (i|we) (said|meant|want))
          <content>
          (let's|we will) (try|have|use|take) (it|that|one)
          (let's|we will) give it a (go|try|shot)
          (yes|yeah|yep) (cancel it|(we|i) (have never|have not|do not want to) [played|play])
          <no> [no] (wait|actually|sorry|i mean) [wait|actually] (yes|yeah)
          (let's|we will) give it a (whirl|bash|spin)
          ((that|it) (would|will) help|it is worth a (try|go|shot)|i am (happy|okay|fine) with (that|it))
          <yes> (shut it down|finish it|end it|stop it|get on with it)
        alone: |
          (fine|good|great|right|perfect|cool|lovely|brilliant|please|uh huh|mhm|confirm|confirmed|true|positive|roger|i guess|i suppose)
          (i|we) (do|did|would|will|are|am|should)
          ((it|that) should|let's|turn it on|with it)
          (you got it|um um|that is it|that is the one)
          (love to|would love to)
        topic: &agreeing >-
          count counts fine good great fun nice fair easy practice card try play playing same last
          time challenge die dice twists quit stop done finished enough keep carry continue start
          new fresh kids children first played before allow accept name names short form forms use
          said one again mean meant idea love sounds tonight today off leave skip know how rules
          exact word strict end over round simple hard silly interesting useful help helpful ready
          close bed late tired save mistake accident wrong another best better rather prefer
          anything everything thing only bedtime show teach hate complicated confusing difficult
          beginning much long tricky mind exciting laugh spice things up bit need needed plain basic
          normal without got wait hang hold joking kidding back throw brilliant wonderful fantastic
          excellent amazing go game stay floss dental run running puzzle jigsaw broader eyes closed
          drawing full words answers strictly generous other whole
      - intent: yes
        unless: [go_on]
        alone: |
          go on
      - intent: yes
        beside: go_on
        sentences: |
          <yes> [let's] (go on|continue|resume|finish (it|that)|pick up|<play_on>) [[from] where we (left off|were|stopped)]
      - intent: no
        say: [no, no thanks]
        also: [nope, never mind]
        sentences: |
          <no> [<content>]
          (negative|skip (it|that)|no way|no chance|never mind|cancel|forget (it|that)|yeah no|no need)
          not (yet|now|really|today|tonight|this time|at all|for (us|me|now)|right now|quite|necessary|needed|a chance|interested|that|what i (said|meant))
          (of course|absolutely|definitely|certainly|probably|better|best|rather|prefer|maybe|let's|please do|i think|i guess|i hope|afraid) not
          (i|we) do not (think so|want (to|it|that|one|them)|need (to|it|that|one|them)|like (it|that)|think (we need|it should|that should))
          do not (do (it|that)|bother|quit|stop)
          (i|we) [have] changed (my|our) (mind|minds)
          i did not (say|mean) (that|it|to)
          (leave (it|that) [out|off]|[we can do] without (it|that|them)|maybe (later|next time)|another time|(we|i) will pass)
          (we are|i am) (good|fine|okay) (thanks|thank you|without)
          (<no> [let's]|let's|we want to) <play_on>
          keep playing
          <no> [i|we|it|that|please] (do|did|would|should|is|are|am|will) not [want to]
          <no> i (said|meant)
          (we will|let's) (do|go|manage) without
          no (that is|it is) (alright|all right|okay|fine)
          <no> (one more (go|round|card)|that was (someone|somebody) else)
        alone: |
          (do not|never|uh uh|wrong|pass|(i|we) (do|did|would) not|it should not)
          (without|wait [wait] no|hang on no)
          wait do not
          (we are|i am) (good|fine|okay|all good)
        topic: *agreeing
      - intent: no
        beside: go_on
        sentences: |
          [let's] (start (over|again|afresh|fresh|from scratch)|[start] [a] (new|fresh) (game|one))
      - intent: no
        beside: number
        sentences: |
          ((change|different) (it|something|the (settings|setup)|settings|players|people)|[let's] start (fresh|from scratch))
      - intent: no
        beside: play_again
        sentences: |
          (we are (done|finished)|that is (enough|it|all)|we have had enough|[let's] call it a (day|night)|time for bed)
      - intent: number
        example: six
        also: [six of us, there are six of us, four adults and two children]
        does: Gives the number of players, teams or minutes, or chooses the second picture.
        sentences: |
          {number}
          (we have|we have got|it is|just|only|about|let's (do|have|say|go with|make it)|make it|number|i will take) {number}
          {number} (is|would be|sounds|will be|will do) [fine|good|enough|plenty|great|best]
          (so|that (makes|is)|makes) {number}
          {number} should (be (plenty|enough|fine)|do)
        topic: >-
          playing play tonight today here total altogether all everyone everybody table room around
          split into groups sides evening count counted got go take pick choose picture option draw
          moment make makes looks like family group party exactly roughly course work works best
          good fine only know time turned showed up present definitely heads including usual use
          prefer stick enough boys girls against mum mom dad grandma grandpa granny grandad wife
          husband brother sister nicely approximately maximum max least afternoon lovely grand
          together better ideal right friends kids children adults twins persons wait hang hold
      - intent: number
        value: people
        sentences: |
          [we have [got]|it is|just|only|about|make it|that (makes|is)] {number} <people>
          (there (are|is|will be)|we are|we will be|put us down for|[a] (class|group|family|party) of) {number} [<people>]
          {number} [<people>] (and|plus) {number} [more] [<people>] [(and|plus) {number} [<people>]]
          {number} <people> {number} <people> [and {number} <people>]
          {number} [<people>] (including|counting|if you count|if we count|with) ({number:0} [<people>]|me|myself|the <people>|<relative>)
          {number} (if <relative> (plays|is playing|joins in)|at the (minute|moment))
          one two three [four] [five] [six] [seven] [eight] [nine] {number}
          {number} [<people>] (and|plus) (a|the) (dog|cat)
          {number:2} (couples|pairs) [(and|plus) {number} [<people>]]
          {number:2} (a|per|on each) (side|team)
          {number} (against|versus) {number}
      - intent: number
        value: people
        beside: roll_call
        sentences: |
          (so|[so] that (makes|is)|makes|making|it (is|will be)) {number} [in (all|total)|altogether]
      - intent: number
        value: people
        number: 1
        sentences: |
          [it is|there is|we are] [just] (me|myself) (and|plus) [my] {number} [<people>]
          {number} [<people>] (and|plus) <relative>
          {number} [<people>] (and|plus|besides|not (counting|including)|as well as) (me|myself|a (kid|child|friend|baby|guest))
        alone: |
          (just|only) me
      - intent: number
        value: people
        number: 2
        sentences: |
          {number} [<people>] (and|plus) (a couple of <people>|the twins|us two|the two of us)
          me [and] my (wife|husband|partner) (and|plus) [our|my] {number} [<people>]
          my (wife|husband|partner) and (i|me) (and|plus) [our|my] {number} [<people>]
      - intent: number
        value: people
        number: 2
        beside: roll_call
        sentences: |
          [it is] [just|only] (me and <relative>|<relative> and (i|me)|us two|you and me|a couple)
        alone: |
          a pair
      - intent: number
        number: 1
        unless: [the_usual]
        alone: |
          <choose> first [one|picture|option]
      - intent: number
        number: 2
        unless: [the_usual]
        alone: |
          <choose> second [one|picture|option]
      - intent: number
        number: 3
        unless: [the_usual]
        alone: |
          <choose> third [one|picture|option]
      - intent: number
        number: 4
        unless: [the_usual]
        alone: |
          <choose> (fourth|last) [one|picture|option]
      - intent: roll_call
        example: Anna, Ben, Cara and Dan
        also: ["it's me, Nora and Hugh"]
        does: Says who is playing.
        sentences: |
          [it is|we are|we have [got]|there (is|are)|i am|this is|you have [got]|my name is|(our names|[the] (players|names)|the others) are|it will be] [just|only] {roll} [[will|may] [be|are|is] (playing|play)|(is|are) here|[here] with me|here]
          [the teams are|it is] <groups>
        topic: >-
          playing play tonight today here table everyone everybody lot finally last course is it that
          all have got this will be going i am my with
      - intent: player
        example: Sam 2
        also: [the second Sam]
        does: Says which player is meant.
        sentences: |
          [it is|that is|i (mean|meant)] [the] {known}
      - intent: the_usual
        say: [the usual]
        also: [same as always, you decide]
        does: Leaves the rest of the set-up to the host.
        sentences: |
          [the] (usual|default|defaults|standard|normal|regular) [settings|way|rules|setup|one|game]
          [the] same (as|like) (always|usual|last time|before|ever)
          (like|as) (last time|always|before|usual)
          you (decide|choose|pick)
          (up to you|your (call|choice)|surprise us)
          whatever you say
          (whatever|what) (you (like|think|want|recommend|suggest|(normally|usually) do)|is (normal|usual|best|easiest)|the (default|usual) is|we (normally|usually) do|works)
          skip [all] (the|these) (questions|rest|setup)
          (no more|enough) questions
          [let's] just (start|play|get started|get on with it)
          (i|we) do not care
          whatever is (usual|standard|fine)
        alone: |
          (whatever|[the] same [again|people|players|lot|teams]|either [one]|anything|[it] does not matter|(i|we) do not mind|(not|we are not) (bothered|fussed))
        topic: >-
          fine good stick keep use everything rest else take leave works best thing stuff options
          choose
      - intent: short
        say: [short, short game]
        also: [a quick one, let's keep it short]
        does: Chooses the board.
        sentences: |
          [a|the] (short|shorter|quick|quicker|brief|fast|shortest|small) [game|one|version|board]
          (keep|make) it (short|quick|brief)
          [we] do not have (long|much time|a lot of time)
          (not (too|so|very) long|nothing too long|quickie)
          (a|the) (little|mini|speedy) (one|game)
          we have [got] (school|work) tomorrow
        topic: &length >-
          play go tonight today time late night evening fine good better best enough sounds prefer
          like pick take something obviously got lots plenty sweet only hour bed kids tired early
          ages choose stick use rather school work tomorrow morning dinner soon getting young little
          old leave much hurry rush definitely version option all afternoon real properly
          shebang monty works hog deal
        alone: |
          not [for] long
      - intent: full
        say: [full, full game, long game]
        also: [the whole thing, the long one]
        sentences: |
          [a|the] (full|long|longer|whole|complete|big|entire|proper|longest) [length] [game|one|version|board|thing]
          (all the way|we have [got] (plenty|lots|loads|bags|a lot) of time)
        topic: *length
      - intent: word
        example: lighthouse
        also: [I'll take the lighthouse]
        does: Chooses the second picture by its name.
        sentences: |
          {word}
          <choose> {word}
        topic: >-
          pick choose take draw go one second picture sounds good easier easy best better prefer
          like looks rather fine
      - intent: ask_again
        say: [what was the question]
        also: [pardon me, what do you mean]
        does: Has the question asked again.
        alone: |
          (what was (that|the question)|what did you (say|ask)|come again|pardon me|i beg your pardon|sorry what)
          (say (that|it) again|repeat (that|the question))
          (what do you mean|what does that mean|i do not understand|i did not (catch|hear) (that|you))
      # The set-up questions explain their own choices, so asking again answers these.
      - intent: ask_again
        beside: the_usual
        alone: |
          what is the difference
          what are (the|my|our) (options|choices)
          how long (is|does) (it|each [one]|(a|the) (short|full|long) (one|game)) [take]
          (what does|how does) (it|that) (do|work)

  - title: Who had the word
    about: These answer "Which team?", and need no wake word. Little else may be said with them.
    kind: ruling
    entries:
      - intent: team
        example: Penguins
        also: [that was the Dragons, Penguins and Koalas]
        does: Names the team or the player that had the word, or those that tied.
        sentences: |
          [team] <teams>
          [(it|that) (was|would be|must be|must have been|will be)] {named} [and {named}] [[is the one] who|that|both] [(got|had|said|guessed|shouted|called) it|did|was] [first|together|tied|at the same time]
          ((point|one|give it) (to|for) {named}|{named} [got it|was|said it] (before|beat|ahead of|faster than|quicker than) {known:0})
          ({named} [(got|had|said|guessed) it] [first] (for|of|from|on|so) [the] {team}|[the] {team} [it was] {named} [(got|had|said|guessed) it])
          (it|that) was [the] <teams>
          [the] <teams> (got it|had it|said it|guessed it|did|won|were|was) [first]
          (point|one|give it) (to|for) [the] <teams>
          [the] <teams> (tied|together|both|at the same time)
          (a tie between|both) [the] <teams>
          [the] {team} [got it|were|said it] (before|beat|then|ahead of|faster than|quicker than) [the] {team:0}
          [the] {team:0} (did not|were too (slow|late)|were (close|second)) [but] [it was] [the] {team}
          [the] <teams> [they] (said|shouted|called|yelled|got) it [out] first
          ({named}|[the] <teams>) (by a (mile|hair|whisker|nose|second)|beat (them|us) [to it])
          [the] <teams> [but] it was close
          [the] <teams> were [just] ahead
          {any:0} (said|got|had) it so [the] <teams>
          [the] <teams> at [exactly] the same (time|moment)
        topic: >-
          first got said guessed shouted called won win wins point goes round one definitely clearly
          sure pretty only mile hair whisker second faster quicker fastest word answer right time
          tie tied side take takes get gets again it was that is they were had have did i us out way
          there in for just clear winner quickest earlier before yelled my our this should heard
          about sounded like sounds seemed narrowly barely easily vote me has be must
      - intent: tie
        say: [tie, it's a tie]
        also: [both at the same time, too close to call]
        does: Says that some teams had it together, or none, or all.
        sentences: |
          [it was|it is|call it] a (tie|draw|dead heat)
          (tie|tied|dead heat|simultaneous|simultaneously|too close to (call|tell|say)|neck and neck)
          [both] [at] [exactly] the same (time|moment|second)
          [i|we] (can|could) not (tell|separate them) [who was first]
          [we|they] both [of (us|them)|teams] [did|got it|said it]
          (at once|same time)
          (we|they) [were|said it|got it] together
          i would call (that|it) a (tie|draw)
        alone: |
          (draw|together|even|equal)
        topic: >-
          got said guessed shouted exact exactly together two pretty call sounded first won it was
          that is they were had have did i us we basically much really honestly like sounds looks
      - intent: nobody
        say: [nobody, no one]
        also: [nobody said it, false alarm]
        sentences: |
          (nobody|no one|none [of (us|them)]|neither [of (us|them)|team|one]|no team) [said it|got it|had it|did|guessed it]
          (false alarm|you misheard|you heard wrong|(that|it) was a mistake|wrong word)
          (it|that) was not (anyone|anybody|any of us|said|the word)
          we did not (say|get|guess) (it|that)
          (nobody|no one) has (guessed|got|said) [it]
        topic: >-
          said got guessed word right yet answer won first mistake wrong it was that is they were
          had have did i us tv radio telly dog noise just talking actually them you of heard
          misheard
      - intent: everyone
        say: [everyone, all of us]
        also: [all the teams, everybody did]
        sentences: |
          (everyone|everybody|every team|all of (us|them)|all [the] teams|all (three|four) [teams|of (us|them)]|(we|they) all) [did|got it|said it|tied] [at once|at the same time|together]

  - title: During a card
    about: >-
      These need no wake word, and count only when the host is waiting for them.
    kind: cue
    entries:
      - intent: tell_me
        say: [tell me, tell us]
        also: [what's my word, give me the word]
        does: Tells the secret, or tells it again.
        sentences: |
          [i am (ready|listening|here)] tell (me|us) [<the_word>|what (to draw|<the_word> is|i am drawing|i (have to|need to|must|should|will|am going to|am supposed to) draw|i (have|got|have got))]
          (give|show|read|whisper|tell|reveal|go ahead with|bring on|out with) [me|us] [out] (<the_word>|the card) [to me]
          (give (me|us)|(can|could) (i|we) have) a word
          (what is|whisper|let's (have|hear|see|get)|(i|we) (want|need|would like) [to (hear|know)]|let me (have|hear|know)|(can|could|may) (i|we) (have|get|hear|know)|hit me with|i will take|time for) <the_word>
          [i am|we are] ready for <the_word>
          [i am|we are] ready to hear (it|<the_word>)
          what (am i|are we) [going to be|supposed to be|meant to be] drawing [today|this time]
          what (do|should|must|will|shall|am|have|are) (i|we) [have to|need to|going to|supposed to|meant to|get to|got to] draw
          what (word|card) (do i|have i|did i) (have|get|got)
          (whisper it|whisper to me|whisper away|give it to me|lay it on me|let's (hear|have) it|i am listening|i am all ears|fire away) [to me]
          what is (it|the thing) (i|we) (have to draw|need to draw|am drawing)
          what (i|we) (must|should|have to|need to) draw
          (give me|i need) something to draw
          which (is <the_word>|word do i (have|get|draw))
          (say|tell) [to] [me|us] <the_word>
          <ears_covered> [you can] (tell (me|us)|go ahead)
          hit me with it
          (give (me|us) it|let's see what (i have [got]|it is|i got)|show me what (i have [got]|i got|to draw))
          what (does|is) (the|my) card say
          which word is [for] (me|mine)
        alone: |
          [go on] (hit me|whisper|tell [it [to me]]|[my|the] (word|secret) [for me]|what have (i|you) got [for me]|what do (i|you) (have|get) [for me]|what is mine)
          (<ears_covered> go on|[their|all|everyone's|everybody's] ears [are] covered|go ahead whisper|word me|say it)
        topic: quietly softly secretly quick first next new today
      - intent: tell_me
        unless: [explain_it]
        alone: |
          [go on] ([tell me] what (is it|it is) [going to be]|[give me] [my|the] next (word|one))
      - intent: again
        say: [again, tell me again]
        also: [say it again, can you repeat that]
        sentences: |
          (say|tell (me|us)|whisper|read|give me|(can|could) i (hear|have|get)|let me hear|i need) [it|that|<the_word>] <again>
          repeat [it|that|them|<the_word>|yourself] [<again>]
          (what was|what is) (it|that|<the_word>) again
          (what was (that|it|<the_word>)|what did you say|come again|say what)
          i (did not|could not) [quite] (hear|catch|get|understand|make (it|that) out) [it|that|you|<the_word>|what you said] [<again>]
          i (missed|forgot|have forgotten) (it|that|<the_word>)
          (say (those|them) <again>|remind me [of <the_word>|what it (is|was)]|<the_word> <again>|run that by me again|i need to hear (it|that) again)
          (i am not sure|i do not know) what you said
          (i can not remember|i do not remember) (it|<the_word>)
          (say again <the_word>|<again> i (did|could) not (hear|catch) [it|that])
          (repeat once|(they were|it was) [too] (making noise|noisy|talking|loud) [and|so] i (missed|did not (hear|catch)) (it|that))
        alone: |
          [wait] (<again> [again]|[i beg your] pardon [me]|what|sorry|huh|eh|excuse me|word again|((did|could) not (catch|hear|get)|missed) (it|that))
        topic: slowly slower time them one word
      - intent: spell_it
        say: [spell it]
        also: [how do you spell that]
        does: Spells the secret.
        sentences: |
          spell [out] [it|that|this|<the_word>] [out] [slowly|again]
          how (do (you|i)|would you|you|to) (spell|write) (it|that|this|<the_word>)
          how is (it|that|this|<the_word>) (spelled|spelt|written)
          [what is|what are|give me|i need|tell me|(can|could) i (have|get)] the (spelling|letters)
          (spelling|[say it|give it to me] letter by letter|(what|which) letters [is (it|that)|are in it]|how (it|that) is (spelled|spelt))
        topic: slowly out loud mind one word
      - intent: explain_it
        say: [explain it]
        also: [what does that mean, what's that]
        does: Whispers what the secret means.
        sentences: |
          (explain|define|describe) [it|that|this|<the_word>|what (it|that) (is|means)] [to me]
          what (does|is) (it|that|this|<the_word>|(this|that) word) mean
          what (means|is meant by) (it|that|this) [word]
          what (is|on earth is|the heck is|the hell is) (that|this|it|one of those) [supposed to (be|mean)]
          [i] (do not know|have no idea|am not sure|no idea|do not understand) what (it|that|this|<the_word>) (is|means)
          tell me what (it|that|this|<the_word>) means
          tell me what (it|that|this) is
          i do not (know|understand) (that|this|the) (word|one|meaning)
          (give me|i need|(can|could) i (have|get)) a (hint|clue|description)
          i do not understand [it|that]
          [i have] never heard [of] (it|that|this|(that|this) word) [before]
          [what is|give me|i need|(can|could) i (have|get)] [the|a|an|its] (meaning|definition|explanation) [of (it|that|this) [word]|of the word]
          what is (it|that|this) [word] meaning
          i do not get (it|that)
          what (kind|sort) of thing is (it|that|this)
          (meaning what|what (it|that|this) means|what do you mean by that)
        topic: word supposed actually little more better thing one
        alone: |
          what is (a|an) {any:0}
          [i] (do not know|have no idea) what (a|an) {any:0} is
      - intent: new_word
        say: [new word]
        also: [too hard, give me another one]
        does: Swaps the secret for another.
        sentences: |
          [no|nope|nah] [give [me|us]|i want|i need|i would like|(can|could|may) (i|we) (have|get|try)|pick|try] [a|an|some] (new|another|different|other|easier|simpler) (word|card|one)
          (skip|swap|change|switch|replace|pass on) (this|that|the|my) (one|word|card) [for (another [one]|a (new|different) one)]
          (skip|swap|change|switch) (it|this|that|words) [out]
          (have you got|got|do you have|is there) (another [one|word]|(anything|something) (else|easier))
          [that is|this is|it is|(this|that) (one|word) is] [way|much|far] too (hard|difficult|tough|tricky) [to draw]
          (i can not|there is no way i can|i will never be able to|how am i (supposed|meant) to) (draw|do) (that|this|it) [one]
          i (do not (want|like)|hate) (this|that) (one|word)
          (that is|this is|it is) impossible [to draw]
          (no idea|i (do not know|have no idea)) how to draw (that|this|it)
          (let's|i want to|i will|(can|could) (i|we)) (skip|pass|swap)
          (give me|let me (have|try)|pick|try|i (want|need|would like)|(can|could) i (have|get|try)) (another|something (else|easier|different|simpler))
          (i would like|i need) to (skip|pass|swap|change)
          (we|i) [have] [already] (had|did|done|drew) (that|this) (one|word) [before]
          (have you got|do you have|is there) [a|an] (easier|different|simpler) (one|word)
          i can not draw (that|this|it) give me (something (else|easier)|another [one])
        alone: |
          (skip|pass|i pass|another|next (word|one|card)|something (else|easier|different)|[no] not (this|that) one)
        topic: draw know
      - intent: ready
        say: [ready, I'm ready, we're ready]
        also: [let's go, start the clock]
        does: Starts the clock, or goes on when your piece has been moved.
        sentences: |
          [<got_the_word>] [i am|we are|everyone is|everybody is] [all] ready [to (go|draw|start|roll|play|begin|rock [and roll]|rumble)|when you are] [you can] [start|go|begin]
          [<got_the_word>] [i am|we are] (all set|good to go)
          [<got_the_word>] let's (go|start [drawing]|begin|roll|rock|draw|play|do (it|this)|get (going|started|on with it|drawing|cracking|to it|this (going|started)))
          [<got_the_word>] (start|begin|run|hit) [the|my] (clock|timer|time|countdown|round|minute)
          (here we go|off we go|start (it [up]|us off)|ready as i will ever be|count (me|us) (in|down)|bring it on|ready (set|steady) go|go for it)
          (start (timing|counting) [me|us]|time (me|us)|set the (clock|timer) going|let it rip|let's (give it a go|have a go|crack on|go for it)|i am (prepared|ready and waiting) [start|begin])
        alone: |
          [<got_the_word>] [we can|you may] (go|start|begin|go go [go]|hit it|go ahead|three two one go)
          (i am|we are) set
        topic: drawing
      - intent: will_describe
        say: [I'll describe it, describe]
        also: [I'd rather describe]
        does: Chooses between them, if the host offers that.
        sentences: |
          (i (will|am going to|want to|would (like to|rather|prefer to)|prefer to|choose to|am)|let me|(can|could|may) i|let's) (describe|describing|use words|talk) [it|this [one]] [instead|this time]
        alone: |
          (describe|describing|description|words|talking) [it|this one] [instead|this time]
      - intent: will_describe
        on: false
        say: [I'll draw it, draw]
        also: [I want to draw this one]
        sentences: |
          (i (will|am going to|want to|would (like to|rather|prefer to)|prefer to|choose to)|let me|(can|could|may) i) (draw|(try|have a go at) drawing) [it|this [one]] [instead|this time]
        alone: |
          (draw|drawing) [it|this one] [instead|this time]
      - intent: go_on
        say: [go on]
        also: [carry on, next card]
        does: Cuts the cheer short, goes on when your piece has been moved, or takes up a saved game.
        sentences: |
          [let's|you can] (go on|carry on|continue|move on|keep going|keep playing|go ahead|proceed|resume|moving on) [with (it|the game|that)]
          [on to the] next (card|one|word|turn|round)
          [we have|i have] moved [it|(the|our|my) piece]
          [the|our] (piece is|pieces are) moved
          [let's] (pick up|carry on|continue) [from] where we (left off|were|stopped)
          let's finish (it|that|the game)
        alone: |
          (next|[we are|all] done|onward|onwards)
      - intent: skip
        say: [skip, skip the practice]
        also: [we know how to play]
        does: Leaves out the practice card.
        sentences: |
          [let's] skip [it|this|that|the practice [card|round]]
          (no|we do not need [a|the|any|to]|enough) practice [card|round]
          <experienced>
          [let's] (start|play|go straight to|get to) the real (game|thing)
          [let's] (jump|dive|go|get) (straight|right) (in|into it|to the game)

  - title: Questions for the host
    about: These follow the wake word, at any moment. The clock stops while the host answers.
    kind: inquiry
    entries:
      - intent: time_left
        say: [time left, how much time]
        also: [how long do we have]
        does: Says how many seconds are left.
        sentences: |
          how (much time|long|many seconds|much longer) [is|are|do we have|have we got|do i have|is there] [left|remaining|to go]
          (time|seconds) (is left|left|remaining|remains|check)
          (what is|how is|check|tell (me|us)) [left on|on] the (time|clock|timer) [at|say]
          how are we [doing] (on|for) time
          (is|are) (there|we) [any|much|nearly|almost] [running] [out of] time
          is [the|our] time [nearly|almost] up
          do we [still] have [much|any] time
          (how (much|long) (is left|have (we|i) got|do (we|i) have)|what time (is left|do we have)|(remaining|time on the) (time|clock))
          (have we [got]|do we have) (much longer|long left|long to go)
          how (long|much time|many seconds) (till|until|before) (the (buzzer|bell|end|beep)|time is up|time runs out)
          are we (almost|nearly) (done with|out of|at) [the] time
        alone: |
          (time|clock|(how much|what) is left|remaining time|do we have long|how many (minutes|more seconds))
        called: |
          (when (does|will) (it|the <clock>) (end|run out|finish|stop)|(much|any) time left|how many (minutes|more seconds))
        weak: |
          (running|run) out of time
      - intent: status
        say: [status, what's the score]
        also: [where are we on the board]
        does: Says each team's square, and who is next.
        sentences: |
          [what is|what are|tell (me|us)|give (me|us)|read] [the] (status|score|scores|standings|positions|scoreboard|state of (play|the game))
          where (are we|is (everyone|everybody|each team)|are (the|all the|our) (teams|pieces)|(do|does) (we|things|the teams|everyone|everybody) stand|we are|everyone is) [on the board]
          (what|which) (square|squares|space) (are we|is everyone|is each team|are the teams|we are) on
          how (are we|is everyone|is everybody|are the teams|is the game|is it) (doing|going|looking)
          how (far|much (further|farther)|many [more] (squares|spaces)) [are we|do we have] (to go|left|from [the] (finish|end)|to [the] (finish|end))
          (where are|how are|what square are) the {team:0} [doing|on]
          (give (me|us) an update|how does the board look|what does the board look like|how do (we|things) stand)
          (how many|what are the) points [do we have]
          (how is|what is|tell (me|us)|read|describe) [on] the (board|situation) [looking]
          (recap|sum up|catch (me|us) up|where (are|is) (we|everyone) at|how (close|near) are we [to the (finish|end)])
        called: |
          (rundown|update|summary|leaderboard|tally|position|progress|points)
          (where is (my|our) (team|piece)|how (am i|are things|is (my|our) team) (doing|going)|how far (along|ahead|behind) are we)
      - intent: who_is_winning
        say: [who's winning]
        also: [who is in the lead]
        does: Names the leading team, the team that plays, or the artist.
        sentences: |
          <which_team> [is|are] (winning|leading|ahead|in [the] (lead|front)|in first [place]|first|on top|furthest [ahead|along]|closest to [the] (finish|end|winning)|the (leader|winner)|losing|behind|last|doing (best|better)|going to win|out in front)
          (who|which team) (leads|wins|is beating who|(has|is|has got|is got) the (lead|most [points]|(best|highest) score))
          are (we|they|the {team:0}) (winning|ahead|leading|in [the] (lead|front)|losing|behind)
        called: |
          (winning|in the lead|leader)
      - intent: whose_turn
        say: [whose turn, whose turn is it]
        also: [who's next]
        sentences: |
          (whose|who is|which team's|which teams) (turn|go|chance|move|round) [is it|it is|is next]
          <which_team> (is|are|goes|plays) (next|up|now|playing|on)
          is it ((my|our|their|the {team:0}) (turn|go)|us|them)
          (who has the (die|dice|turn)|are (we|the {team:0}) (up|next)|(what|which) turn is it)
      - intent: who_is_drawing
        say: [who's drawing]
        also: [who draws now]
        sentences: |
          (who|whose|which (player|person|[one] of us)) [is|will be|should be] (drawing|sketching|the (artist|drawer|picturist)|up to draw) [now|next|this time]
          (who|which (player|person|[one] of us)) (draws|(should|will|must|shall|has to|needs to|gets to|is meant to|is going to|is supposed to|is next to) draw) [now|next]
          (whose|who is|is it my) (turn|go) [is it] to draw
          (am i|do i|is it me) (drawing|[to] draw|the artist)
          who (has|gets|takes|got) the (pencil|pen|marker)
          who (the artist is|is (our|the next|the current) (artist|drawer))
        called: |
          (who|whose) (draw|drawing|artist|sketches|paints)
      - intent: category
        say: [what's the category]
        also: [what kind of word is it]
        does: Names the card's category.
        sentences: |
          [what is|what was|what|which|tell (me|us)|repeat|remind (me|us) of|say] [the] category [is (it|this)] [again]
          (what|which) (kind|sort|type) of (word|card|thing) [is (it|this)|are we (drawing|guessing)]
          is (it|this) (an (object|action|animal|all play)|a (person|place|thing))
          what (are we guessing|is the (topic|theme|subject)|(colour|color) [square] (is it|are we on))
      - intent: last_word
        say: [what was the word]
        also: [what was the last word]
        does: Names the word of the last finished card.
        sentences: |
          what was (the|that|their|our|his|her) [last|previous] (word|answer|secret|card|drawing) [(to|of|on|for) (the|that) last (card|one|turn)]
          [what was|tell (me|us)|say|repeat|remind (me|us) of] (the|that) (last|previous) (word|answer|secret|card|one)
          what (the|that) [last|previous] (word|answer|card) was
          what (was|were) (he|she|they|we|i) (drawing|trying to draw|supposed to (draw|be drawing))
          what was (it|that) (supposed|meant) to be
          what (word was (it|that)|did (we|they) miss|was the thing|should we have (guessed|said)|did (he|she|they) draw)
          (tell (me|us)|reveal) the answer
          what (was that one|were (we|they) [supposed to be|meant to be|trying to] (guessing|guess)|did (it|the card) say)
          (what is|say|give us) the [right|correct] answer
          (what|which) (word|card) did (we|they) just (have|do|play|draw|miss)
        alone: |
          what was it
        called: |
          (what|which) [was] [the] (word|card) [that] (we|they) (just|last) (had|did|played|drew|missed)
          ((last|previous) (word|answer)|(word|one) before [this|that] [one])
      - intent: ahead
        say: [what's ahead, what is ahead]
        also: [what's coming up]
        does: Names the next six squares.
        sentences: |
          what (is|lies|comes) (ahead|coming [up]|in front of us|next on the board|up ahead) [of us] [on the board]
          [what are|what is on|read|tell (me|us)] the (next|upcoming|coming) [few|six] (squares|spaces)
          [what|which] (squares|spaces|categories) [are|come] (ahead|coming [up]|next|in front)
          (what|where) (could|can|might|will) we land [on]
          (look ahead|what is (the next|our next) square|what does the (board|road|path) ahead look like)
      - intent: who_is_on
        say: [what are the teams]
        also: [who is on the Penguins, which team is Dan on]
        does: Says who is with whom.
        sentences: |
          (what (are|were)|who are|tell (me|us)|say|read [out]|list|repeat|remind (me|us) of|(go|run) (over|through)|announce|give (me|us)) [all] (the|our) (teams|players|line up) [again]
          (what the teams are|who is [playing] with (who|whom)|who is (on|in) (which|what|each|whose|my|our|their|the other) <side>|who is playing [tonight|today]|(which|what) <side> (am i|is everyone|is everybody) [on|in]|who am i [playing] with|who are my teammates)
          (who|which (players|people)) [all|else] (is|are|plays|play) [playing] (on|in|for|with) [the|team] {team} [<side>]
          (who (are|makes up)|list|name the players (on|in)|(members|players) (of|on|in)) [the] {team}
          [the] {team} [team] (members|players|line up)
          who (the {team} are|(on|in) the {team})
          (which|what|whose) <side> ((is|are|does|do) {players} [on|in|play (for|on|in)|playing (for|on|in)|belong to]|{players} (is|are) (on|in))
          (who is {player} [playing] with|who is [playing] (with|on) {player} [is] [<side>]|who (are|is) {player} [is] (teammates|team mates|partner|teammate)|is {known} (on|in|a) [the] {team:0})
          (what is|read|give us) (the|our) (line up|lineup|team list|roster)
          (team line ups|who [all] (belongs|belong) to [the] {team}|who do the {team} have|who have the {team} got|how are the teams (split|made up|divided)|who (am i|are we) (with|against|playing against))
          (is {known} (with|on the same <side> as) {known}|who is where|who (are|is) [all] the players)
          is {known} (a|on [the]) {team:0} or [a|on the|the] {team:0}
          (name|list) [the] {team} [is] (players|members)
        weak: |
          (who|which (players|people)) {team}
          ((which|what|whose) <side>;{known})
        topic: >-
          members teammates playing belongs people players names everyone put
      - intent: words_so_far
        say: [what words have we had]
        also: [list the words so far]
        does: Lists the finished cards.
        sentences: |
          (what|which) (words|cards) (have we|did we|we have|we) [already] (had|have|done|do|played|play|drawn|draw|drew|used|use|seen|guessed|get|got|been through) [so far|already|tonight]
          (what|which) (words|cards) [have|has] (come up|came up|been (played|used|drawn|done)|there been|gone) [so far|already|tonight]
          [list|read [out|back]|tell (me|us)|recap|go (over|through)|remind (me|us) of|what (were|are)] [all] [the] ((words|cards) (so far|we have (had|done|played|drawn|used))|(previous|earlier|past|finished|used) (words|cards))
          (what have we (had|drawn|guessed|done) (so far|already|tonight)|what (have we drawn|were [all] the words)|(list|recap|read back) [all] the words|word history|what (words|cards) came up)
          (run|go|read) (through|over|back) [all] (the|tonight is|today is|our) words
          ((what|which) have we (had|played|drawn)|(words|cards) (played|used|drawn|we have had) [so far|tonight]|(recap|summary|list) of [all] the words|what have the words been|all the words (from|we had) (tonight|today|this game))
        topic: >-
          tonight today game evening far
          played had done used drawn guessed gone through previous earlier list all come came covered got seen
        weak: |
          (what|which|list|all|recap) (words|cards) (so far|already|used|played|earlier|tonight|before)
      - intent: best_guesser
        say: [who has guessed the most]
        also: [who is the best guesser]
        does: Names the player with the most right guesses.
        sentences: |
          (who|which (player|person|[one] of us)) [has|is] (guessed|got|gotten|guesses|gets|guessing|getting) [the] (most|best) [words|right|cards|answers]
          (who|which (player|person)) [has|is] [got|made|had] [the] most (right|correct|guesses|words) [guesses|answers|right]
          [who is] [the|our] ((best|top|star|champion|leading) (guesser|guessers|player|scorer)|best at guessing|m v p|most valuable player)
        topic: tonight today game evening far correctly
        called: |
          (who|which (player|person)) (most|best) (guess|guesses|guessed|guesser|words right|right answers|correct)
          (who is (best|the best) [at this]|[individual|player|guessing] (stats|statistics)|who has (won|scored) the most (words|cards)|individual scores)
      - intent: list_themes
        say: [what themes are there]
        also: [list the themes]
        does: Lists them.
        sentences: |
          (what|which) [other|(kind|kinds|sort|sorts) of] (themes|topics|word packs|categories (are there|do you have|have you got|can we (have|choose|pick) [from])) [are there|are available|(do|have) (you|we) [have|got|know|offer]|can (we|i) (have|choose|pick|play|use|do) [from]]
          (list|name|tell (me|us) [about]|read [out]|say|what are|go through|show (me|us)) [all] [the|your] [available|different] (themes|topics|theme options)
          ((do you have|have you got|are there) [any] [other] themes|what (kinds|sorts|types) of words (are there|do you have|can we (have|choose)))
        alone: |
          themes
        called: |
          (what|which|list|tell (me|us)) (themes|theme) [choices|options]
          ((choices|options|list|choice) (of|for) (theme|themes|topics)|theme (list|choices|options))
      - intent: added_words
        say: [what words have we added]
        also: [what's in the hat]
        sentences: |
          (what|which|how many) words ((have|did) (we|i)|(we|i) [have]|have been|were|got) (added|add|put in) [(to|in|into) <deck>|the hat]
          [list|read [out|back]|tell (me|us)|what are|say] [all] ((the|our|my) (own|added|custom|extra) words|the words [that] (we|i) [have] (added|put in))
          ((what [words] (is|are)|read [out] what is) in the hat|what (have|did) (we|i) (add|added|put in [the hat])|(list|read [out]) (our|my) words)
          (how many|what|which) words (are|have we got|do we have|are there) in the hat
          ((what|which) are our [own] words|(check|read|list|show) the hat|what (own|custom|extra) words (do we have|are there|have we got))
        topic: far tonight already
      - intent: word_again
        say: [word again]
        also: [I forgot my word]
        does: Gives you time to cover your ears, then whispers the secret again.
        sentences: |
          [tell me|say|whisper|give me|what is|i need|(can|could) i (hear|have|get)] [the|my] (word|secret) <again>
          what was my (word|secret) [again]
          what was the (word|secret) again
          (repeat|remind me of|remind me what) (the|my) (word|secret) [is|was]
          (remind me|tell me again) what (i am drawing|to draw|it (is|was))
          [i|the artist|he|she] (forgot|(have|has) forgotten|(can|do) not remember) ((the|my|his|her) (word|secret)|what (i am drawing|to draw))
          what am i [supposed to be] drawing again
          (whisper (it|that) <again>|what was i (supposed|meant) to draw again)
      - intent: repeat
        say: [repeat, say that again]
        also: [what did you say]
        does: Repeats the last thing that mattered.
        sentences: |
          repeat [that|it|yourself|what you said|the (question|last (thing|bit|part))]
          say (that|it) <again>
          (what did you [just] say|what was that|come again|pardon [me]|what was the question|run that by (me|us) again)
          [i|we] (did not|could not) [quite] (hear|catch|understand) [that|you|it|what you said]
          i did not [quite] get (that|it)
          (i|we) missed (that|it|what you said)
          ((i|we) (was|were) not listening|what (was|is) it you said|what are you saying|tell (me|us) that again)
          i beg your pardon
        alone: |
          (what|huh|say again|say what|one more time|once more)
      - intent: repeat
        unless: [again, play_again]
        alone: |
          again
      - intent: more
        say: [say more]
        also: [what else]
        does: Goes on with a spoken list.
        sentences: |
          (say|tell (me|us)|hear|read) [some] more
          (what else [is there|can (we|i) say]|anything else|is there more|more (options|commands)|(read|say|tell (me|us)) the rest)
          (go on with|continue|finish) the list
        alone: |
          [any] more
          the rest
      - intent: help
        say: [help]
        also: [what can I say]
        does: Says what can be said at this moment.
        sentences: |
          [i need|we need] [some] help [me|us]
          what (can|do|should) (i|we) (say|do|ask) [now|next|here]
          what (can you do|are (the|my|our) (commands|options)|commands (are there|do you know)|happens (now|next)|(am i|are we) supposed to (do|say))
          (i am|we are) (lost|confused)
          how do (i|we) (use|talk to) (you|this)
          (i|we) do not know what to (do|say)
          (list|tell (me|us)) the commands
        alone: |
          (what now|now what|commands|options)
        called: |
          (what (should|can) i tell you|what do you understand|assistance|how do i (start|begin|carry on))
      - intent: rules
        say: [rules]
        also: [how do we play]
        does: Explains the game, or the card in play.
        sentences: |
          [what are|explain|tell (me|us)|read|go over|remind (me|us) of|repeat|help with] [the] (rules|instructions) [again]
          how (do (we|you|i)|to) (play|win) [this|the game]
          how (does (this|the game|it|this game) work|(this|the game|it) works)
          (explain (the|this) (game|card|challenge)|how [does] [an|the] (all play|challenge|scoring|board|die) (work|works))
          (what is|what are we|what am i|are we|am i) allowed [to (do|draw|use)]
          what (is|does) [an] all play [mean]
          (can|may) (i|we|you|the artist) (use|write|draw) (letters|numbers|words|symbols|arrows|gestures)
          (teach (me|us) [the game|how to play]|what is the (aim|goal|point) of the game)

  - title: Running the game
    about: These follow the wake word, at any moment.
    kind: command
    entries:
      - intent: pause
        say: [pause, stop the clock]
        also: [hang on, we need a break]
        does: Stops the clock, or starts it again.
        sentences: |
          pause [it|the (game|clock|timer)]
          (stop|hold|freeze|halt) (the (clock|timer|time|countdown)|it|everything)
          (hang on|hold on|hold up|time out|timeout|wait|freeze|stop) [[for] <a_moment>]
          (give (us|me)|just|(we|i) need) <a_moment>
          [(we|i) need|let's (take|have)|take|time for|we are taking] a [quick|short|little] (break|breather)
          (stop|pause) the game for <a_moment>
          (put (it|the game) on hold|be right back|hold your horses|bear with (us|me))
          (((pause|break|stop|wait) [the (game|clock)] for|back in) {time:0}|[take|have] [a] {time:0} break)
          (we need (two|five) minutes|(give me|i need) (two|five|ten) (seconds|minutes))
        alone: |
          (<a_moment>|hold|break|halt|[let's] take five)
        called: |
          ((bathroom|toilet|loo|coffee|tea|snack|drinks|pizza|quick|little) break|(someone|somebody) is at the door|suspend|wait up|hold (the phone|fire))
        topic: >-
          while until back get door phone second minute moment
      - intent: resume
        say: [resume, carry on, continue]
        also: [we're back, keep going]
        sentences: |
          (resume|continue|unpause|carry on|keep going|keep playing|proceed) [[with] the (game|clock|timer)]
          (we are|i am|everyone is|everybody is|everyone's|everybody's) [all] back
          [let's] (get|go) back to (it|the game)
          [the] (break|pause) [is] over
          (pick up|go on|carry on) [from] where we (left off|were|stopped)
          ready to (continue|go on|carry on|go again|resume)
          (start|get) the (clock|timer) (back up|going [again]|running [again])
          (unfreeze|un pause|game on|back in business|(we are|i am) ready again)
          let's get going
        alone: |
          [let's] (get|go) back to playing
      - intent: resume
        unless: [ready, go_on, yes]
        sentences: |
          ((start|run) the (clock|timer)|back to the game|let the (clock|timer) (run|go))
        weak: |
          (let's (go|play|start)|go on|go ahead|(we are|i am) ready|ready when you are)
        alone: |
          (go|play|start [again]|ready)
      - intent: resume
        paused: true
        sentences: |
          ((turn|put|switch) the <clock> back on|play on|(we are|all) (good|set|sorted|okay)|let's (do (it|this)|crack on|roll)|(here|off) we go|on we go|ready|where were we|(everyone|everybody|everyone's|everybody's) [is] here|restart|start [it] up)
          (start|begin|run|get going|go|play) [the <clock>|playing|it] again
          {known:0} is back
      - intent: we_got_it
        say: [we got it]
        also: [she said it, that's close enough]
        does: >-
          Counts a guess that the host missed. It works until the next secret is told, and just after
          the buzzer it needs no wake word.
        sentences: |
          (we|they|he|she|somebody|someone|my team|our team) [have|has] [already|just] (got|guessed|said|had) (it|that|the (word|answer)) [right|already|in time]
          (we|they|he|she) did (get|say|guess) (it|that|the word)
          [that is|that was|it is] (close|near|good) enough
          (that|it) (counts|should count)
          (count (it|that)|give (it to (us|them)|(us|them) (the point|that [one]))|(we|they) guessed (right|correctly)|you missed (it|that|our (guess|answer)|the (word|answer|guess)))
          that (is|was) (correct|the (word|answer|right (word|answer)))
        alone: |
          [{known}|[the] {team}] got it
          that (is|was) (it|right)
        called: |
          ({named}|[the] {team}) [has|have|already|just] (got|guessed|said|had|shouted) (it|that|the (word|answer)) [right|first]
          ((that|it) was {named}|{named} was right|[a] point (for|to) ({named}|[the] {team}))
          [i] (got|guessed|said) (it|that)
          (we|they|he|she) (were|was) right
          (we|they|he|she|somebody|someone) (shouted|yelled|called) it
          (correct|nailed it|(accept|allow) (it|that)|you did not hear (us|him|her|them|it))
          (we have it|it was guessed|that is the one)
          (said|guessed|got|shouted) (the [right|correct] (word|answer)|it (right|correctly))
          (right|correct) (answer|guess|word)
          (we (have|found|know) (it|the answer)|bingo|[a] point (for|to) (us|them)|we (win|won) (it|that|this) [one]|(mark|score) (it|that)|(solved|cracked) it|spot on)
          (guessed|got it|answered) (right|correctly)
          (that|the|our|my|his|her|their) (guess|answer) (is|was) (right|correct)
        includes: [pause, repeat]
        topic: >-
          before buzzer time bell beep right end second last
          ages ago earlier while minute
      - intent: wrong
        say: [wrong, that wasn't us]
        also: [nobody said that, you misheard]
        does: >-
          Takes back a chime. Before the word is named, the card goes on. After that, the move is taken
          back and the turn gets a new card.
        sentences: |
          [that is|that was|you are|you got (it|that)|you heard] (wrong|incorrect|mistaken)
          (that|it) (was|is) not (us|it|right|correct|the (word|answer)|a guess|what (we|i|he|she|they) said)
          [no] (nobody|no one|none of us) [has] (said|got|guessed) [it|that|the word|anything]
          (we|they|he|she|{named:0}) (did not|never|have not|had not|has not) (say|said|get|got|guess|guessed) (it|that|the word) [yet]
          (you misheard|false alarm|(you made|that was|that is) a mistake|that was (someone|somebody) else|(we|he|she|they|i) said (something else|a different word)|that was the (tv|telly|television|radio|dog)|objection|(that|it) (does|should) not count|do not count (it|that))
          (i|we|he|she|they) (did not|never) (say|said)
          (you (imagined (it|that)|chimed (too early|by mistake))|not (right|correct|true)|we were (just|only) (talking|chatting))
        alone: |
          mistake
      - intent: foul
        say: [foul]
        also: [he's writing letters]
        does: Forfeits the card, once you confirm or name the team.
        sentences: |
          [that is|that was|i call|we call] [a] (foul|penalty|violation|cheat|cheater) [(on|by|for|against) [the] <teams>]
          (foul|penalty) [the] <teams>
          [he is|she is|they are|that is|the artist is|[the] <teams> [are]] (cheating|cheated|fouled|foul|broke (the|a) (rules|rule)|breaking the rules)
          [he is|she is|they are|the artist is|[the] <teams> [are]] (writing|wrote|using|used|drew|drawing) [a] (letters|numbers|letter|gestures|symbols|his hands|her hands)
          (he|she|they|the artist|[the] <teams>) [is|are|was|were|just] (talking|talked|speaking|spoke|gesturing|pointing|miming|mouthing|peeking|peeked|acting it out|writing|wrote)
          [that is] (not allowed|against the rules|illegal|a cheat)
          (he|she|they|the artist) ((opened|has) (his|her|their) eyes [open]|lifted the (pen|pencil)|used the wrong hand)
          no (talking|letters|numbers|gestures|writing) [allowed]
        called: |
          (gestures|gesturing|signals|signalling|miming|charades|rule break|disqualify)
          ((said|saying) something|making (noises|sounds|faces)|looked at (the|my|our) (card|word)|giving (hints|clues)|(spelling|spelled|spelt) it|sound effects|breaking (a|the) rule|cheats)
          ((he|she|they|the artist) (told|is telling) (them|him|her|(his|her) team)|there (is|are) (writing|letters|numbers|a letter|a number))
          ((can|must) not (use|write|draw) (letters|numbers|words)|(he|she|they) whispered)
          (doing (actions|gestures)|with (his|her|their) hands|no words allowed)
      - intent: give_up
        say: [give up, we give up]
        also: [pass, we'll never get it]
        sentences: |
          [we|i|[the] <teams>] [are] (give up|gives up|giving up|give in|pass|surrender|forfeit|concede) [on] [this (one|card|word|round)]
          (we|they) (will never|are never going to|can not|are not going to|will not) (get|guess|do) (it|this|that)
          ([we have] no|have not [got] a) (idea|clue)
          (throw in the towel|we are (stumped|beaten)|(it|this) is (hopeless|impossible|no use)|(end|forfeit) (the|this|our) turn|we quit this (one|card|word))
        alone: |
          (we|i) do not know [it|this [one]|what it is]
        weak: |
          i can not (do|draw) (it|this)
      - intent: give_up
        unless: [new_word, tell_me, skip, go_on]
        sentences: |
          ((skip|forget) (it|this [one|card|word])|next (card|word)|move on)
          [we are stuck|(it|this [one]) is too (hard|difficult)] (skip|pass|next) (it|this|one)
        weak: |
          (it|this [one]|that) is too (hard|difficult|tough)
      - intent: undo
        say: [undo]
        also: [go back, take that back]
        does: Takes back the last thing that happened, or brings it back.
        sentences: |
          (undo|revert|reverse|rewind) [that|it|(the|that) [last] (one|move|ruling|thing|turn|card|roll|change)]
          (go|step) back [one|a (step|turn|move|card)]
          back [up] (one|a) (step|turn|move|card)
          (wrong|mistake) (undo|go back|take it back)
          (take|roll) (back;(that|it|(the|that) last (one|move|ruling|thing|turn|card|roll|point)))
          (cancel|scratch|scrap|erase|delete|remove) (that|(the|that) last (one|move|ruling|thing|turn|card|roll|point))
          (put|move) (us|them|it|the {team:0}) back [to] where (we|they|it) (were|was)
          put (it|that) back (how|the way) it was
          ((we|i) made a mistake|(that|it) should not have counted) (undo|go back|take it back|cancel) [it|that]
          (undo|go back|take back) [the last|that|it] ({number} [things|changes|moves|cards|steps|turns|times]|{factor})
          (go back to (where we were|how it was|before))
          (undo|take back|cancel|reverse) what (i|we|you) [just] (said|did|asked [for]|changed)
          (that|the) [last] (card|one|turn|point|move) (should|does) not count (take it back|undo [it|that])
        alone: |
          back [up]
        weak: |
          (that was (a mistake|not meant to happen) (undo|reverse) it|(i|we) did not mean (that|to do that|it)|change (that|it) back|(take|roll) [it] back|(forget|ignore) (that|the) last (one|thing|change|command))
      - intent: redo
        say: [redo]
        also: [put that back]
        sentences: |
          (redo|re do|reapply|restore) [that|it|(the|that) last (one|move|thing|card|change)|what (you|we|i) [just] (undid|took back)]
          ((put|bring) (that|it|(the|that) (card|point|move)) back [again]|(undo|cancel|reverse|take back) (the|that|my) [last] undo|go forward [again])
          i did not (mean|want) to undo [that|it]
          redo [the last|that|it] ({number} [things|changes|moves|cards|steps|times]|{factor})
          (put|bring) back (what (you|we|i) [just] (undid|took back|removed)|that|the last (one|thing|card|change))
        called: |
          ((do|put) (it|that) [back] after all|i (want|meant to keep) (it|that) back|change it back|un undo|(we|i) undid (that|it|too much) by (mistake|accident))
      - intent: hint
        say: [hint, give us a hint]
        also: [another clue, we're stuck]
        does: Gives a hint during the minute, each stronger than the last.
        sentences: |
          [give (us|me|them)|(we|i|they) (need|want|would like|could use|could do with)|(can|could|may) (we|i) (have|get)|let's have|drop (us|me)|time for] [a|another|one more|the next|a second|some|any|more] [little|small|tiny|wee|bigger|better|stronger|quick] (hint|clue)
          ((any|more|some|got any|give (us|me)) (hints|clues)|(we are|i am|they are) [totally|completely] (stuck|struggling)|help (us|me|them) out|give (us|me) a (hand|nudge|tip)|(we need|give us) (a (little|bit of) help|[some] help with this [one|word]))
          (what (letter|sound) does it (start|begin) with|what does it (start|begin) with|how many syllables|[what is|give us] the first (letter|sound)|narrow it down|throw us a bone|point us in the right direction)
          ((is there|do you have|have you got|got|how about|what about) (a|another|any) (hint|clue)|help (us|them|me) (guess|get it)|give us something to (go on|work with)|(a|some) (nudge|pointer)|we could (use|do with) (some|a little) help)
          ((tell|give) (us|me) (the first (letter|sound)|how many syllables|what it (starts|begins) with|something about it)|what is the first (letter|sound)|(stronger|better|bigger|another|next) (hint|clue)|(give|drop) [the] {team:0} a (hint|clue))
          (a little|a bit of) help [here]
        includes: [help, give_up]
        topic: >-
          idea hard help word one guess lost stumped impossible tricky struggling
          needed hook want
        weak: |
          (hint|clue)
      - intent: slip
        say: [slip, the describer said it]
        also: [he gave it away]
        does: Takes the card from a describer who said the word.
        sentences: |
          (the (describer|artist|speaker|person describing)|describer) [just|has] (said|used) (it|the (word|answer))
          <describer> [just|has|accidentally] (gave (it|the (word|answer)) away|gave away the (word|answer)|let (it|the word) slip|slipped [up]|blurted (it|the word) [out])
          ((he|she|i) [just] (said|used) the [actual|secret] word|<describer> (used|said part of|said half) the word|[that was a] slip [of the tongue])
          <describer> (accidentally (said|used) (it|the word)|said (it|the (word|answer)) (himself|herself|myself|themselves|by (accident|mistake)|(while|when) [(he|she) was|i was|they were] describing|in (his|her|my|the) description|out loud))
        includes: [foul, wrong, pause, we_got_it]
      - intent: restart_clock
        say: [restart the clock]
        also: [start the timer again]
        does: Gives the card its whole time again.
        sentences: |
          (restart|reset|redo) [the|our] <clock>
          (start|begin|run|set) [the|our] <clock> (over|from (the (top|start|beginning)|scratch|zero))
          (put|set|turn) the <clock> back [to the (start|beginning)]
          [give us] ([a] (fresh|new)|the (full|whole)|our full) (minute|clock|timer|time) [again|back]
          <clock> (restart|reset|back to (the start|full|sixty)|from the (top|start|beginning))
          (restart|start over) (this|the|our) (turn|card)
          give (us|me) (our|my|the) <clock> back
          (put|set) the clock back to (sixty|full)
      - intent: restart_clock
        paused: false
        sentences: |
          (start|begin|run|set) [the|our] <clock> again
          we were not ready [start again]
          (we were|i was) not ready [can we|let's] start (over|again)
          false start
      - intent: last_round
        say: [last round]
        also: [make this the last round]
        does: Gives each team one more card, after which the furthest team wins.
        sentences: |
          [make this|this is|let's (do|play)|time for] [the|a|one] (last|final) (round|lap|turns)
          [just] one more (round|(turn|card|go) each) [and [then] (we are done|we stop|finish|that is it)]
          [let's] (wrap (it|this|things|the game) up|wrap up|finish up|wind (it|things) down)
          (end|finish|stop|quit|done|call it a (night|day)) [the game|playing] after (this|the next|one more) round
          (this|the next) round (is|will be|should be) (the|our) last
          (everyone|everybody|each team) gets one (more|last) (turn|card|go)
          (last|final) (turn|card|go) (each|for (everyone|everybody))
          (this is|make this) the (last|final) (one|card|turn|go)
          (finish|end|stop) [the game] (soon|early|shortly)
          after (this|the next|one more) round (we are (done|finished)|(we|let's) [will] (stop|finish|quit|end))
          one more (time|go|trip) (round|around) [the table] [[and] then we are done]
          one more round [and] then (bed|home|dinner|we [will] (stop|go|finish))
          (everyone|everybody|each team) gets one (more|last) (turn|card|go) and [then] (that is it|we (stop|are done))
      - intent: time_limit
        example: finish in twenty minutes
        also: [we have an hour and a quarter]
        does: Plans the game to end in that time, or lets it run.
        sentences: |
          <finish_in> [about|around|roughly] ({time}|{change:1}) [<to_play>]
          (i|we) [all] (have|need|have got|got) to (leave|go|be (out|gone|home)) in [about] {time}
          ({time}|{change:1}) <to_play>
          [<set>|<raise>|<lower>] <game> [up|down] [to|of|at|is|last] <amount> [long]
          at {number:0} [so] we [only] have {time}
          [make] <game> [last] <changed>
          <change_of> <game>
          (<raise> <game> <more_by>|<lower> <game> <less_by>|<lower> <game> in {factor})
          (finish|end|stop) ({time:more} later|{time:less} (earlier|sooner|early))
          (play [for] ({time:more} (longer|extra)|{time:less} less|an extra {time:more})|we have [got] ({time:more} (longer|extra|more than)|{time:less} (less|fewer) [than]) [(i|we) (thought|said)])
        topic: >-
          dinner lunch supper tea bed bedtime kids leave leaving home taxi bus train pizza ready
          starts comes arrives tonight today around roughly spare total altogether like lesson class
          till until before go going depends get need bell play playing time good enough plenty
          film movie show match football babysitter depends period
          table booked plan planned aim reservation restaurant cab lift short
          all only just left remaining available free maximum most stay manage
      - intent: time_limit
        long: true
        sentences: |
          (give us|make it|only|up to|let's (say|do)|we (need|want|would like)) [about|just (under|over)] {time}
          (starts|booked|start|arrives|arrive|comes|come|coming|closes|ends|rings|goes|leaves|eat|eating|leaving|here|ready|is|due|home|bed) in [about] {time}
          {time} (is (all|what) we have [got]|(should|will|would) (do [it]|be (enough|plenty|fine|good)))
          we have (until|till) [the] {any:0} [{any:0}] (which is|so|that is) [about] {time}
        called: |
          [give us|we (need|want|would like)|(can|could) we have|make it] {change}
          (<add> [on] ({time:more}|{change:more}) [on]|<subtract> (off|away) {time:less}|[<subtract>] {time:less} off)
          (<raise> [it|the time] by <more>|<lower> [it|the time] by <less>)
          we can (get|do|guess) in {time}
        alone: |
          [for|in|about] {time}
        weak: |
          {time}
      - intent: time_limit
        beside: full
        long: true
        sentences: |
          [for|in|about|just (under|over)|(until|till) [the] [kids] (dinner|lunch|bed|bedtime) [so] [about]] [{number:0} (or|to)] {time}
      - intent: time_limit
        beside: full
        long: false
        alone: |
          [for|about|just|only] {time}
      - intent: time_limit
        on: false
        say: [no time limit]
        also: [we have all night]
        sentences: |
          (<without> time limit|time limit off|no (limit|deadline)|as long as it takes|however long [it takes])
          ((we have [got]|we are (free|here)) all (night|evening|day|afternoon|the time in the world)|[we are in|there is] no (rush|hurry)|not in (a|any) (rush|hurry))
      - intent: time_limit
        on: false
        beside: full
        alone: |
          [we have [got]] (all (night|evening|day|afternoon)|ages|hours|forever|as long as (we|you) (like|want))
      - intent: play_again
        say: [play again, rematch]
        also: [let's have another game]
        does: Starts another game, with the same set-up or a new one. During a game, it asks first.
        sentences: |
          [let's|we want to] (play|go|do it) [it] (again|another [game|one|round]|one more [game|time])
          [let's (have|do)|we want|i want|i demand|we demand|time for] [a] (rematch|another game|one more game)
          (same (again|teams again|game again)|best [two out] of three|run it back)
      - intent: play_again
        beside: play_again
        sentences: |
          (again|[let's (do|have|play)] another [one|round]|one more [time|round]|[we want] revenge)
      - intent: new_game
        say: [new game]
        also: [start over]
        sentences: |
          [start|begin|set up|let's (play|have|start)] [a] [brand|whole] (new|fresh|different) game
          start [the game|everything|all] (over|afresh|from (scratch|the beginning))
          (restart|reset) (the [whole] game|everything)
          (start|begin) (a new one|(it all|the game) again|fresh|from the top)
      - intent: quit
        say: [quit]
        also: [I want to stop playing]
        does: Saves the game and stops. During a game, it asks first.
        sentences: |
          (quit|exit) [the game|playing]
          (stop|finish|done|finished) (playing|for (today|tonight|the (night|day|evening)|now))
          ((end|stop|close|leave) (the|this)|end) game
          (we are|i am) (done|finished) [playing|here]
          (goodbye|good night|goodnight|bye|shut down|call it a (day|night)|that (is (enough|all|it)|will do) for (today|tonight|now)|we have had enough|pack it in|time for bed|going to bed|go to sleep|save and (quit|exit|stop)|(turn|switch|shut) yourself off)
          (i|we) do not want to play [any more|anymore]
          ((i|we) (want|would like)|time) to stop
        alone: |
          ((turn|power|shut|switch) [it] off|game over|that is (enough|all)|(let's|can we|could we) (finish|end it|stop now|(stop|finish|end) (it|here|there)))
        called: |
          (pack (up|it up|away)|see you (later|next time|tomorrow)|we (have|need|got) to go|no more (games|playing|pictionary)|(finish|end) (now|here))

  - title: The host's voice
    about: These follow the wake word, while the clock is stopped.
    kind: command
    entries:
      - intent: louder
        say: [louder]
        also: [turn it up, we can't hear you]
        does: Changes the volume. Without the wake word, after the secret, it changes the whisper.
        sentences: |
          [speak|talk|say it|be|make it|whisper] [a (bit|little)] (louder|more loudly)
          (turn|crank|bump|pump|put) (up;(it|yourself|<volume>))
          (speak up|volume up|(raise|increase|boost) <volume>|(more|higher) volume|volume higher)
          [you are|it is|that is|that was] (too|very|really|so|a bit) (quiet|soft|low|faint|quietly|softly)
          [i|we] (can not|can (barely|hardly)) hear [you|it|that|anything]
          not loud enough
          more loud
        called: |
          (turn up|hard to hear|(volume|sound) is (too|very|a bit) low|nobody can hear [you])
          talk up
          (voice|sound|volume) (bigger|higher|up)
      - intent: softer
        say: [softer, quieter]
        also: [turn it down, you're too loud]
        sentences: |
          [speak|talk|say it|be|make it|whisper] [a (bit|little)] (softer|quieter|shush|more (quietly|softly)|less (loud|loudly))
          (turn|bring|keep|tone) (down;(it|yourself|<volume>))
          (volume down|(lower|decrease|reduce|drop) <volume>|(less|lower) volume|volume lower)
          [you are|it is|that is|that was] (too|very|really|so|a bit) (loud|loudly)
          not (so|as|that) loud
          (they|everyone|everybody|the others) (can|will|might|could) hear [you|it|that]
        called: |
          (turn down|quiet down|be quiet|you are (shouting|yelling|deafening)|(volume|sound) is (too|very|a bit) high|(stop|do not|no need to) (shouting|yelling|shout|yell)|(speak|talk) (quietly|softly))
          ((hurting|hurts) (my|our) ears|(wake|waking) the (baby|kids|neighbours|neighbors)|(voice|sound) (down|lower)|hush|inside voice)
          you are too noisy
        alone: |
          (lower|quietly|softly)
      - intent: faster
        say: [faster]
        also: [speed up]
        does: Changes the speed.
        sentences: |
          [speak|talk|go] (faster|quicker|more quickly)
          (speed [it|things] up|hurry up|pick up the pace|(increase|raise) (the|your) speed)
          [you are|you (talk|speak)] [talking|speaking] (too|so|very|really) (slow|slowly)
          (not|do not (talk|speak)) so (slow|slowly)
          get a move on
      - intent: slower
        say: [slower]
        also: [you're talking too fast]
        sentences: |
          ([speak|talk|go] (slower|more slowly|less (fast|quickly))|(speak|talk|go|say it) slowly)
          (slow [it] down|(decrease|reduce|lower) (the|your) speed)
          [you are|you (talk|speak)] [talking|speaking] (too|so|very|really) (fast|quick|quickly)
          (not|do not (talk|speak|go)) so (fast|quickly)
          ((i|we) can not keep up|take your time)
        alone: |
          slowly
      - intent: next_voice
        say: [next voice, change voice]
        also: [use a different voice]
        does: Changes the voice.
        sentences: |
          [use|try] [a|the] (next|another|different|new|other) voice
          (change|switch|swap) [the|your] (voice|voices)
          (i|we) do not like (your|this|that) voice
          sound (different|like (someone|somebody) else)
          (use|try|have) a (man's|woman's|male|female) voice
      - intent: tones
        say: [play the tones, help with tones, tones]
        also: [what do the beeps mean]
        does: Plays each tone with its meaning.
        sentences: |
          (play|explain|what are|help with|hear|go through|show (me|us)|teach (me|us)|demonstrate) [the|your|those] <tones>
          what (do|does) (the|those|that|your|each) (<tones>|beep|tone|sound|chime) mean
          what the <tones> mean
        alone: |
          tones
      - intent: where
        say: [where are you]
        also: [I can't find you]
        does: Plays a tone by which to find the speaker.
        sentences: |
          where (are you|you are|is the (speaker|laptop|microphone|device))
          ((i|we) can not|help (me|us)|so (i|we) can) (find|locate) (you|the speaker)
          (make|play) a (sound|noise)

  - title: Settings
    about: These follow the wake word, between cards. Every change is read back and remembered.
    kind: setting
    topic: &changing >-
      set change limit restrict pick choose select start load run activate enable apply stick
      first version mode option setting style way rule rules fun best idea easier fairer everyone everybody
    entries:
      - intent: settings
        say: [settings, help with settings]
        also: [what can we change]
        does: Lists the settings aloud.
        sentences: |
          [what are|list|read|tell (me|us)|show (me|us)|change|open|help with] [the|our] [current] (settings|preferences)
          (what|which) [settings|options] can (we|i) (change|adjust|set)
      - intent: usual_settings
        say: [reset the settings, usual settings]
        also: [put everything back to normal]
        does: Puts every setting back as it was at first.
        sentences: |
          [use|restore|[go] back to] [the] (usual|default|normal|standard|original|factory|regular) settings
          (reset|restore|clear) [all] [the|our] (settings|defaults) [to (normal|default|the defaults)]
          [put|set|change|reset] (everything|it all|[the] settings) [back] to (normal|default|the (defaults|usual)|how it was|[the] (default|normal|usual|original) settings)
          ([go] back|reset) to (normal|default|[the] defaults)
          ((undo|forget|reset|clear) [all] [the|our|those] (settings|changes)|factory reset)
          (put|set|change) (everything|it all|[the] settings) back [(the way|how|as) (it was|they were)]
          (make everything (normal|standard) [again]|[the] settings (how|as|the way) they were)
      - intent: timer
        example: timer ninety seconds
        also: [add half a minute, double the timer]
        does: Sets the time for each card. With no timer, a card runs until it is won or given up.
        sentences: |
          [<set>|<raise>|<lower>] <timer> [from ({number:0}|{time:0})] [[back] (up|down|set) to|back to|to|for|at|of|(should be|[ought|needs|has] to be|last|lasts)] <amount> [long]
          ([<set>|give <everyone>|we want|make it|put] [a] {time} <each_card>|give me {time} on the (clock|timer))
          [<set>|bump|crank|nudge] <timer> [should be|to be|be|last] <changed>
          <change_of> <timer>
          [give <everyone>|we (need|want|would like)] {change} <each_card>
          (<raise> <timer> <more_by>|<lower> <timer> <less_by>|<lower> <timer> in {factor})
          (<add> <more>|<subtract> (off;<less>)) <each_card>
          [give <everyone>|we (want|need)] {factor} ([of] (the|our) time|as (long|much time)) [<each_card>]
          ({time:0}|{number:0}|that) is (too (short|long|quick|fast|much|little|generous|tight|slow)|not [long] enough) [so] [make it|let's (do|have|try|say)|try|give us] (<amount>|{change}|{factor} [that|it])
          [i would like|i want] {time} (a|per) (go|turn|card|round) [for <everyone>]
          (go|change it|move it) from ({number:0}|{time:0}) [up|down] to {time}
          (<raise>|<lower>|[a] (longer|shorter)) <timer> [to|of] {time}
        topic: >-
          flat dead sharp ought time short long enough bit total instead better than now is length limit only
          draw drawing guess guessing allow allowed seems sounds fair plenty right
      - intent: timer
        long: false
        sentences: |
          (make it|give <everyone>|go (back|up|down) [up|down] to|try [it] [with]|let's (have|do|try|play with|go with)|we (want|have|get|need|would like)|(can|could) we have|<everyone> gets|[<set>|<raise>|<lower>] (it|the time|time limit) [back|up|down] to|time limit [of]) {time}
          [make it|give <everyone>|let's have|we (want|need|would like)|(can|could) we have|<everyone> gets] {change}
          (<add> [on] ({time:more}|{change:more}) [on|to (it|that|the time)]|<subtract> (off|away) {time:less}|[<subtract>] {time:less} (off|away|from) [it|that|the time]|(subtract|remove|lose|deduct|cut) {time:less})
          (<raise> [it|the time] by <more>|<lower> [it|the time] by <less>)
          ({factor} it|<lower> (it|the time) (in|by) {factor}|make it {factor} as long)
          [<set>] the time limit to {time}
        called: |
          {time} (is|would be|will be|should be|sounds) (plenty|enough|better|fine|good|fairer)
      - intent: timer
        number: 60
        sentences: |
          ([<set>|reset] <timer> [back] to <usual> [time|length]|[<use>] <usual> <timer> [length])
      - intent: timer
        change: 30
        sentences: |
          ((<raise>|[make] [a] longer) <timer>|[make] <timer> [a (bit|little)] longer|<timer> (is|are) too (short|quick|fast))
          ((give <everyone>|<everyone> (needs|gets)) (more time|longer)|(more time|longer) (for <everyone>|on the (clock|timer)|(per|a|each|for each) (turn|card|round)))
          (turn|put|bump|crank) <timer> up
      - intent: timer
        change: -15
        sentences: |
          ((<lower>|[make] [a] shorter) <timer>|[make] <timer> [a (bit|little)] shorter|<timer> (is|are) too long)
          (give <everyone> less time|less time (for <everyone>|<each_card>))
          (turn|put|bring|cut) <timer> down
      - intent: timer
        on: false
        say: [no timer]
        also: [turn off the timer]
        sentences: |
          ((turn|switch|shut) (off;[the] (timer|clock|countdown))|(take|put) the (timer|clock) away|(timer|clock|countdown) (off|disabled))
          (no [more]|disable|deactivate|kill|cancel|cut|skip|abolish|ignore|remove|ditch|scrap|drop|lose|(hate|do not like|sick of|tired of)|forget [about]|get rid of|take away|do away with|[play] without|(do not|let's not|rather not|prefer not to) (use|have|want|need|like|bother with)|no need for|stop using) [the|a|any] (timer|timers|clock|countdown)
          ([play] untimed [turns|rounds]|(do not time|stop timing) (us|the (turns|rounds|cards))|(we do not want to be|not|without being) timed|no (timing|time pressure)|unlimited time [<each_card>])
          ((let us (take|have)|give us) as (long|much time) as we (like|want|need)|<without> time (limit|limits) (on|for|per|from) [the|each|a] (turn|turns|card|cards|round|rounds|drawing))
          (no [more]|without|remove|get rid of) [the] time limits
          ((the timer|the clock) is (stressful|too stressful|stressing (us|me|the kids|everyone) [out])|(take|have) as long as (we|you|they) (like|want|need) (on|for|per) [each|a] (card|turn|word)|(play|go) at our own pace|(relaxed|zen|casual) mode|keep going until (we|they|someone) (get|gets|guess|guesses) it|(let|have) (each|the) (card|turn) run until it is (guessed|won)|off the clock|infinite time|leave the (timer|clock) (off|out))
          stop the (timer|clock) (for good|permanently|altogether|for the rest of the game)
          ((can|could) we not (have|use) (a|the) (timer|clock)|take off the (timer|clock)|[the] (timer|clock) is not (needed|necessary))
      - intent: timer
        say: [timer on]
        also: [bring the timer back]
        sentences: |
          [turn|switch|put] [the] (timer|clock) ([back] on|enabled) [again]
          ((turn|switch|put) [back] on|bring back|enable|use|play with) [the|a] (timer|clock) [again]
          ((bring|put|add|(i|we) want) [the] (timer|clock) back|time (us|the turns) again|timed (turns|rounds) [again])
          (we want|give us|let's have|can we have) [the|a] (timer|clock) [back] again
          (start timing us|we want to be timed) [again]
      - intent: way_to_play
        value: race
        say: [let's race]
        also: [play in teams again]
        does: Chooses the [way to play](rules.md).
        sentences: |
          ((let's|we want to|(can|could) we) race [each other]|(play|do|have|back to|switch to|make it) (a|the) [normal|usual|classic] race|race (mode|to the finish|each other|around the board))
          ((play|playing) (in|as|with) [separate] teams|back to (teams|competing)|(play|compete) against each other|[play] (competitively|competitive [mode|game])|let's compete|team against team|stop playing together) [again]
        alone: |
          [a|the] race
          (let's have|we want|we would like|can we have) teams
      - intent: way_to_play
        value: together
        say: [play together]
        also: [let's all be on one team]
        sentences: |
          [let's|we want to] [all] (play|work|playing) [it] [all] (together|as (one|a single|a) [big] (team|group)|cooperatively|against the board)
          (we [are] all|(everyone|everybody) [is]|all of us|us all) [be|play] (together|(on|in) (the same|one) [big] (team|side))
          ((cooperative|co op|coop|co operative|collaborative) [mode|game|play]|let's cooperate|(rather than|instead of) (compete|competing)|no teams|without teams|(let's not|do not|we do not) (have|want|need|do) teams|one big team|us against the board)
          all [be] (on|in) (the same|one) [big] (team|side)
          (be|make|have|do) [just] (one|a single) [big] team
          (we do not want to|let's not|no need to) compete
          (no (competition|competing|winners [or|and] losers)|non competitive|team up [all] together|(all|everyone|everybody) (play|plays) as one|join forces)
          [play] together (not|instead of|rather than) (against each other|competing|in teams)
        alone: |
          [all] together
      - intent: way_to_play
        value: clock
        say: [play against the clock]
        also: [let's beat the clock]
        sentences: |
          [[all] (play|race|go|playing) [together]|us|together] (against|versus) (the clock|time|the timer)
          ((beat|race) the clock|time (trial|attack)|see how many [words|cards] [we can (get|do|guess) [in the time]])
          (everyone|all of us|all|we all) [on|as|in] one team against (the clock|time)
          (as many [words|cards] as we can [get|do|guess]|speed (round|mode|game)|timed (mode|game|challenge))
      - intent: way_to_play
        value: equal_turns
        say: [equal turns]
        also: [give every team the same number of turns]
        sentences: |
          [give <everyone>|<everyone> (gets|get|has|have|should (get|have))|play] [the|an] ((equal|even|fair) (turns|goes)|(same|equal) (number|amount) of (turns|goes|cards)|same turns) [each|for <everyone>]
          ((take|taking) (turns|it in turns) [equally|evenly|fairly]|make the turns (equal|even|fair)|share the turns [out] (equally|evenly))
          (<everyone> (gets|get|has|should (get|have)) (a (turn|go) in (turn|order)|as many (turns|goes) [as the others]|the same [number of] (turns|goes|chances))|round robin|turn and turn about|rotate the (turns|teams) [evenly|equally])
      - intent: switch
        value: describing
        say: [describe the words]
        also: [let's describe instead of drawing]
        does: Has every word described, or drawn again.
        sentences: |
          (describe|describing|explain) ([all] the (words|cards)|words|everything|them) [(instead of|rather than|[and] not) (drawing|draw) [them]|instead]
          [do it with] (describe|describing|talk|talking|use words|descriptions|explain|explaining) [it|them] (instead [of (drawing|pictures|drawings)]|(rather than|not|do not) (drawing|draw|pictures|drawings)|mode|<on>|only|for the (whole|rest of the) game)
          ((switch|change|go|move) to|turn on|switch on|play (by|with)|let's [all]|we (want|would like) to|(can|could) we|(everyone|everybody)|no [more] drawing [tonight|today] [we will|let's] [just]|instead of drawing [let's]) (describing|describe|describes|descriptions)
          ((play|do it) without (drawing|pens|pencils|paper)|we (have no|do not have [any]) (paper|pens|pencils))
          (rather|prefer to) (describe|talk|explain) [than (draw|drawing)]
          ((describing|description|talking|spoken|verbal|word only|no drawing) (version|game|rules|round|variant)|(verbal|spoken) clues|(play|do) it like (taboo|articulate)|(say|give) (clues|descriptions) instead of drawing|put (away|down) the (pens|pencils))
          (describe|explain) [things|them|it|the words] (instead of|rather than|not) (draw|drawing|sketching) [them|it|things]
          (instead of|rather than) drawing [we will|let's|we can] [just] (describe|explain|talk) [the words|them|it]
          (skip|forget|stop) [the] drawing [and] [let's] [just] describe
        weak: |
          (describe|describing|descriptions)
      - intent: switch
        value: describing
        on: false
        say: [back to drawing]
        also: [no more describing]
        sentences: |
          ([go|switch|change] back to|(switch|change|return) to) drawing [the words]
          (<without> (describing|descriptions) [the words|mode]|describing [mode] <off>|(let's|we want to|(can|could) we) draw [the words] (again|instead)|drawing mode)
          draw [the words|them] (instead of|rather than) (describing|describe) [them]
      - intent: hints
        value: "off"
        say: [no hints]
        also: [turn the hints off]
        does: Sets how hints work.
        sentences: |
          (<without> (hints|clues|hinting)|[turn|switch] <hints> (<off>|are not allowed)|(do not|stop|never) (give|giving|allow|offer|offering) [us|out] [any] [more] (hints|clues)|ban (hints|clues))
      - intent: hints
        value: free
        say: [hints on]
        also: [make hints free]
        sentences: |
          ((turn on|switch on|enable|allow|bring back|play with|we want) [the] (hints|clues)|[turn|switch|put] [the] (hints|clues) (<on>|are (allowed|okay|fine)))
          ([make] [the] <hints> [are|should be] [for] free [again]|free (hints|clues)|<hints> ((should|do) not cost|cost nothing) [anything|a square]|no (penalty|cost|charge) for [a] <hints>|(hints|clues) only (when|if) we ask)
      - intent: hints
        value: cost
        say: [hints cost a square]
        also: [charge us for hints]
        sentences: |
          [make] [a|each|every] <hints> [should|will] (cost|costs|lose|loses) [us|you] [(a|one) (square|space|step|point)|something]
          ((charge [us]|pay|[a] penalty) [(a|one) (square|space)] for|(lose|go back|take off|take away|move back|deduct) (a|one) (square|space|step) (for|per)) [a|each|every|using|taking] [a] <hints>
          (if|when) (we|you|they|a team|someone) (take|use|ask for|get|want) a (hint|clue) [then] [we|you|they|it] [should] (lose|cost|go back|move back) (a|one) <squares>
          (penalise|penalize) (us for [using] <hints>|<hints>)
      - intent: hints
        value: half_time
        say: [offer a hint at half time]
        also: [automatic hints]
        sentences: |
          [offer|give] [us] [a] <hints> [automatically] ([at] (half time|halftime|the (halfway|half way) (point|mark))|(halfway|half way|midway) [through] [(the|each|every) (turn|minute|card|time)]|when we are (halfway|half way) [through]|(after|when) half the time [is (up|gone)|has gone])
          ((automatic|half time|halftime|halfway) <hints>|[offer|give] [us] <hints> automatically|offer [us] (hints|clues))
      - intent: theme
        value: mix
        sentences: |
          add [some] <themes> [words]
      - intent: theme
        example: only animal words
        also: [can we have Christmas words]
        does: Deals one or more themes, alone or mixed in.
        sentences: |
          [<with>|switch to|play|do|(do you have|have you got|are there|is there|got) [any|a|some]] [only|just] (<any_themes> [themed|related] (words|cards|theme|themes)|<themes> (deck|edition|round)) [only]
          [<with>] [a] (mix of <themes>|<themes> (pack|category|set|list|topic|collection|special|version))
          ((<with>|switch to|play|do) [only|just]|only|just|nothing but|all) <themes> [ones|stuff|things|game] [only]
          <themes> (ones|stuff|things|game|pictionary|themed|related)
          [<with>] [only|just] (words|cards|something|anything|things) (about|to do with|related to|connected (to|with)|from|on) [the] <any_themes> [theme|category|pack]
          [<set>] [the] (theme|themes|topic) [to|is|should be|of] [the] <any_themes>
          (make it|keep it to|stick to|change to|let's draw) [all] [about] <themes>
        called: |
          ((make|keep) (all the words|the words|it all|everything|them [all]|it) [about] <themes>|(the words|they|it) [all] be [about] <themes>)
          <themes> only
        topic: >-
          pick choose deal draw kids love loves like party class topic category some mostly
      - intent: theme
        unless: [the_usual]
        alone: |
          [some] <themes>
      - intent: theme
        value: mix
        example: mix in some sport
        also: [add food words too]
        sentences: |
          (mix in|throw in|add [in]|include|sprinkle in|toss in|put in|also [use|have]) [some|a few|the|a bit of] (<themes> [words|cards|theme|ones]|<any_themes> (words|cards|theme)) [too|as well|(to|into|with) <deck>]
          ((mix|throw) [some|a few] <themes> [words] in [with the (rest|others)]|mix in [some] {subject}|[some] <any_themes> (words|cards) (too|as well|mixed in)|<themes> (too|as well))
      - intent: theme
        on: false
        say: [no theme]
        also: [no more Christmas words]
        sentences: |
          ((<without>|clear|reset) (theme|themes|themed words)|(theme|themes) <off>|(any|every) theme|all [the] themes|(mixed|(all|any) (kinds|sorts|kind) of) words)
          ((<without>|leave out) [the] <themes> (words|cards|theme|ones|stuff)|(no [more]|enough [of]|(sick|tired) of|leave out|without|remove|drop|get rid of) <themes>|<themes> [words|theme] off|(take|leave) [the] <themes> [words] out)
      - intent: add_word
        example: add the word trampoline
        also: [put ice cream in the hat]
        does: Changes your own words.
        sentences: |
          (add|put in|include|throw in|enter) [in] (the|a|a new|another|this|my|our) (word|phrase|card) [called|for] {text} [(to|in|into) <deck>]
          (add|put in|include|throw in) [in] (the|these|some|{number:0}) [new|more] words {texts} [(to|in|into) <deck>]
          (add|put|throw|stick|pop|drop|chuck|toss) [the (word|words)] {texts} (to|in|into) [the|our|my|your] (deck|hat|list|word list|pile|pack|cards|words|pot|bowl|bag)
          (add {texts} as [a] [new] (word|words|card)|add (word|words) {texts}|(my|a|another) word for the hat [is] {text}|i (want|have) the word {text} (in|for) <deck>)
          (add|include) [a|the] {things}
          (add|put in) (a|another|some|our own|my own|a new|some new|more) (word|words) [of (our|my) own] [(to|in|into) <deck>]
          ([a] new|another|a|my) word (for|to|in) (the|our) (deck|hat|list) [is] {text}
          (here is|i have [got]|we have [got]) (a [new]|another) word [for (you|the (hat|deck))] {text}
          (can|could) {text} (be (a word|one of the words|added)|go in the (hat|deck))
          (i|we) (want|would like) ({text} (in the (hat|deck)|as a word|added)|the word {text} (in <deck>|added))
          (put|throw|stick|pop|slip) the (word {text}|words {texts}) (in|(in|into) <deck>)
        called: |
          (put {things} in|(have|use) {things} as a word|(new|use the) word {things})
      - intent: remove_word
        example: remove the word trampoline
        also: [take ice cream out of the hat]
        sentences: |
          (remove|delete|drop|forget|erase|scrap|get rid of|take (out|away)) (the word {text}|the words {texts}|word {text}) [(from|out of) <deck>]
          (remove|delete|drop|erase|take|pull|get) [out] [the (word|words)] {texts} (from|out of|off) [the|our|my|your] (deck|hat|list|word list|pile|pack|cards|words|pot|bowl|bag)
          take the (word {text}|words {texts}) out
          ((remove|delete|get rid of|take out) {things}|take {things} out)
          (i|we) do not (want|like) the (word {text}|words {texts}) [any more|anymore|in <deck>]
      - intent: next_address
        say: [try another address]
        also: [that address does not work]
        does: Says another address for the phones.
        sentences: |
          [try|give (me|us)|is there|do you have] [a|an|the|any] (another|different|other|next|second) (address|link|url)
          [that|the|this] (address|link|url|page|website|site|code) ((does|did|will|is) not (work|working|load|loading|open|opening)|is (wrong|broken|dead|no good)|failed)
          ((i|we|my phone|the phone) can not (open|reach|load|get to)|nothing (loads|happens) (at|on)) (that|the) (address|link|page|site|website)
      - intent: precision
        value: strict
        say: [precision strict, strict precision, be strict]
        also: [only the exact word counts]
        does: Sets [how near a guess must be](precision.md).
        sentences: |
          ((precision|judging|mode|rules);strict)
          (be|get|judge|make it) [more] (strict|stricter|strictly|tough|tougher|harsh|harsher|picky|pickier)
          (only;[accept|count] [the] exact (word|words|answer|answers|matches))
          (you are [being] too|be less|do not be so) (lenient|generous|forgiving|easy on us)
      - intent: precision
        value: normal
        say: [precision normal, normal precision]
        also: [judge normally]
        sentences: |
          ((precision|judging|strictness);[back to] (<usual>|medium))
          judge normally
      - intent: precision
        value: generous
        say: [precision generous, generous precision, be generous]
        also: [go easy on us]
        sentences: |
          ((precision|judging|mode);(generous|lenient|relaxed|loose))
          (be|judge|make it) [more] (generous|lenient|forgiving|relaxed|generously|leniently|flexible)
          (go (easy|easier) on us|(accept|count|allow) (close|near) (answers|guesses)|cut us some slack|loosen up|ease up)
          (you are [being] too|[be] less|do not be so|not so|stop being so) (strict|harsh|picky|tough|fussy)
      - intent: accept
        value: short_names
        say: [accept short names]
        also: [short names should count]
        does: Changes one part of that.
        sentences: |
          (<accept> <short_names>|<short_names> <count>)
      - intent: accept
        value: short_names
        on: false
        say: [refuse short names]
        also: [short names don't count]
        sentences: |
          (<refuse> <short_names>|<short_names> <do_not_count>)
      - intent: accept
        value: other_forms
        say: [accept other forms]
        also: [allow different forms of the word]
        sentences: |
          (<accept> <other_forms>|<other_forms> <count>)
      - intent: accept
        value: other_forms
        on: false
        say: [refuse other forms]
        also: [stop accepting other forms]
        sentences: |
          (<refuse> <other_forms>|<other_forms> <do_not_count>)
      - intent: accept
        value: broader_names
        say: [accept broader names]
        also: [broader names are fine]
        sentences: |
          (<accept> <broader_names>|<broader_names> <count>)
      - intent: accept
        value: broader_names
        on: false
        say: [refuse broader names]
        also: [no more broader names]
        sentences: |
          (<refuse> <broader_names>|<broader_names> <do_not_count>)
      - intent: sensitivity
        value: careful
        say: [careful hearing]
        also: [listen more carefully]
        does: Trades missed guesses against wrong chimes.
        sentences: |
          (<hearing>;(careful|cautious|low|lower))
          (listen [more] (carefully|cautiously)|be (more (careful|cautious)|less (sensitive|eager))|you are too (sensitive|eager)|you (are|keep) hearing things)
      - intent: sensitivity
        value: normal
        say: [normal hearing]
        also: [listen normally]
        sentences: |
          (<hearing>;[back to] (<usual>|medium))
          (listen|hear) normally
      - intent: sensitivity
        value: eager
        say: [eager hearing]
        also: [be more sensitive]
        sentences: |
          (<hearing>;(eager|high|higher|sensitive|increase|keen))
          (listen [more] eagerly|be more (sensitive|eager)|you (keep|are) missing (our|the) (guesses|answers))
      - intent: switch
        value: challenge_die
        say: [challenge die on]
        also: [let's use the challenge die]
        does: Switching it on also brings back every challenge.
        sentences: |
          (<with> <die>|<die> <on>)
      - intent: switch
        value: challenge_die
        on: false
        say: [challenge die off]
        also: [no more challenge die]
        sentences: |
          (<without> <die>|<die> <off>)
      - intent: switch_off_challenge
        value: off hand
        say: [switch off off hand]
        also: [no more drawing with the other hand]
        does: Takes that challenge out for the whole table.
        sentences: |
          (<without> <off_hand>|<off_hand> <off>) [for (everyone|everybody|all of us)]
      - intent: switch_off_challenge
        value: eyes closed
        say: [switch off eyes closed]
        also: [get rid of the eyes closed challenge]
        sentences: |
          (<without> <eyes_closed>|<eyes_closed> <off>) [for (everyone|everybody|all of us)]
      - intent: switch_off_challenge
        value: one line
        say: [switch off one line]
        also: [turn off the one line challenge]
        sentences: |
          (<without> <one_line>|<one_line> <off>) [for (everyone|everybody|all of us)]
      - intent: switch_off_challenge
        value: two images
        say: [switch off two images]
        also: [no more two pictures]
        sentences: |
          (<without> <two_images>|<two_images> <off>) [for (everyone|everybody|all of us)]
      - intent: switch
        value: easy_words
        say: [easy words]
        also: [the words are too hard]
        does: Chooses the words.
        sentences: |
          [<with>] <easy_words> [only|<on>|for (everyone|everybody|the (kids|children))]
          (make|keep) (it|the (words|cards|game)) (easy|easier|simple|simpler)
          <without> (hard|difficult) words
          (use|give us|switch to) the (easy|easier) ones
        weak: |
          ((the|these) (words|cards)|these) are too (hard|difficult|tough)
        topic: >-
          far way children kids us little ones
      - intent: switch
        value: easy_words
        on: false
        say: [all the words]
        also: [no more easy words]
        sentences: |
          (<without> <easy_words>|<easy_words> <off>)
          ([<with>|<use>] (all [of] [the]|<usual>|[the] (hard|harder|difficult)) words|[<set>] [the] words back to <usual>)
          (the (whole|full) deck|make the words harder|(the|these) (words|cards) are too (easy|simple))
      - intent: switch
        value: free_skips
        say: [free skips]
        also: [let us skip as often as we like]
        does: Sets how often an artist may ask for a new word.
        sentences: |
          [<accept>] (free|unlimited|infinite|more) (skips|skipping|passes|swaps) [<on>]
          as many (skips|passes|swaps) as (we|you) (like|want)
          skip as (often|much|many [words|times]) as (we|you) (like|want)
          (no limit on (skips|skipping)|skip freely)
      - intent: switch
        value: free_skips
        on: false
        say: [one skip only]
        also: [no more free skips]
        sentences: |
          ((only|just|back to);(one|a single) (skip|pass|swap))
          one skip (each|per (turn|card|player|person)|a (turn|card))
          (<without> (free|unlimited) (skips|skipping)|(free|unlimited) (skips|skipping) <off>|limit [the] (skips|skipping))
      - intent: switch
        value: people_judge
        say: [people judge, we will judge]
        also: [let us do the judging]
        does: When people judge, the artist calls "we got it", with no wake word.
        sentences: |
          (people|we|players|humans|let us|the table) [will|can|want to] (judge|do (the|our own) judging|be the (judge|judges)) [ourselves|for ourselves]
          (we will|let us) decide (ourselves|what counts|who (got it|is right)|(if|when|whether) (it|a guess) is right)
          ((stop|no more) (judging|listening for (guesses|the (word|answer)))|leave the judging to us|(do not|you do not have to) judge)
      - intent: switch
        value: people_judge
        on: false
        say: [judge for us]
        also: [you do the judging]
        sentences: |
          (judge for us|you [can|should] (judge|do the judging|be the judge) [again|for us]|(start|go back to|take over [the]) judging [again])
          (listen for (the|our) (guesses|answers|word)|you decide (what counts|who got it)|people judge off)
      - intent: switch
        value: ticking
        say: [start ticking, ticking on]
        also: [we want to hear the clock tick]
        does: Ticks while the clock runs.
        sentences: |
          (<with> <ticking>|<ticking> <on>)
          (make|let|hear) the (clock|timer) (tick|ticking)
      - intent: switch
        value: ticking
        on: false
        say: [stop ticking, ticking off]
        also: [turn off that ticking]
        sentences: |
          ((<without>|mute|silence) <ticking>|<ticking> (<off>|is (annoying|driving (me|us) (crazy|mad|nuts)|distracting)))
          (silent (clock|timer)|do not tick|(make|keep) the (clock|timer) (quiet|silent))
      - intent: switch
        value: wait_for_pieces
        say: [wait for our pieces]
        also: [give us time to move our pieces]
        does: Waits after each roll until you say "ready".
        sentences: |
          wait (for|(until|while|till) we [have] (move|moved)|for us to move) [our|the] <pieces>
          (give us time to|let us) move [our|the] <pieces>
          (wait for us to move|wait after (each|every|the) roll)
          (we are (using|playing (with|on))|we have|play with) [a|the|our] (real|physical|own) (board|pieces)
          (we are (using|playing with)|play with) <pieces>
      - intent: switch
        value: wait_for_pieces
        on: false
        say: [play without pieces]
        also: [don't wait for our pieces]
        sentences: |
          (play without|playing without|with no|no) [the|our] (<pieces>|board)
          (do not|stop|no need to|no more|you do not (have|need) to) (wait|waiting) (for [our|the] <pieces>|for us to move [[our|the] <pieces>]|after (each|every|the) roll)
          we (are not using|do not have) [a|the|any] (<pieces>|board)
      - intent: switch
        value: own_turn_only
        say: [own turn only]
        also: [you can only win on your own turn]
        does: Sets whether a team on FINISH can win in another team's ALL PLAY.
        sentences: |
          (only;[win] [on] [your|our|their] own turn)
          (must|have to|has to) win on (your|our|their|its) [own] turn
          only win on (your|our|their) turn
      - intent: switch
        value: own_turn_only
        on: false
        say: [win on any turn]
        also: [let teams win on any turn]
        sentences: |
          [let [the] teams] (win|winning|wins) [on|in|during] (any|anyone's|anybody's|another team's|someone else's) (turn|all play)
          (any turn (wins|counts|can win)|own turn only off|<without> own turn only)
      - intent: switch
        value: remarks
        say: [more talk]
        also: [be more chatty]
        does: Sets whether the host remarks on the game.
        sentences: |
          (more (talk|talking|chat|chatter|<remarks>)|(talk|chat) more|say more things|be [more] (chatty|talkative|chattier))
          (<with> <remarks>|<remarks> <on>)
          (we|i) (miss|like|liked) (your|the) <remarks>
      - intent: switch
        value: remarks
        on: false
        say: [less talk]
        also: [you talk too much]
        sentences: |
          ((less|fewer|(cut|quit|stop) the|enough) (talk|talking|chat|chatter|chatty|talkative|<remarks>)|(talk|say|chat) less)
          (you [are] (talk|talking|chat|chatting|say|saying) too much|too (chatty|much (talk|talking))|(be|keep it) brief|keep it short|(stop talking|do not talk) so much|stick to the (game|basics|facts))
          (<without> <remarks>|<remarks> <off>)
          ((do not be|not) so (chatty|talkative|wordy)|just the (facts|basics|essentials)|stop (making (comments|jokes|remarks)|commenting|chatting|joking|rambling|waffling))
          ((do not|no) need to (say|talk) so much|(keep|tone|cut) (down;the (chat|chatter|talk|talking|<remarks>))|shorter announcements)
      - intent: secrets
        value: whisper
        say: [whisper the secrets, secrets whisper]
        also: [go back to whispering]
        does: Chooses how the artist gets the secret. Whispering also works during a card.
        sentences: |
          (whisper;[the] (secrets|words))
          (<use>|just) [the] (whisper|whispering|whispers)
          whisper (them|mode|instead|from now on)
          (stop using|no more) [the|our] (phones|earpiece|headphones|printed cards)
      - intent: secrets
        value: earpiece
        say: [use the earpiece, secrets earpiece]
        also: [tell the words through the headphones]
        sentences: |
          (<use>|<secrets_by>) [the|an|my|our] (earpiece|ear piece|headphones|earphones|earbud|earbuds|headset)
      - intent: secrets
        value: cards
        say: [use printed cards, secrets cards]
        also: [we have the cards printed out]
        sentences: |
          (<use>|<secrets_by>) [the|our] (printed|paper|physical|real) (cards|deck)
          ((use|switch to) [the|our]|secrets [on|from]) cards
          (we [have] printed [out] (the|our) cards|cards printed [out]|read the (words|secrets) (from|off) [the] cards)
      - intent: secrets
        value: phone
        say: [use our phones]
        also: [send the words to our phones]
        sentences: |
          (<use>|let's (do|try)|<secrets_by>|(play|do it|see it|see them) on) [the|a|my|our] <phone>
          ((send|show|put|get|read) (it|them|[the|my] (word|words|secret|secrets)) (to|on) [the|my|our] <phone>|<phone> mode)
      - intent: phone_address
        say: [phone]
        also: [how do I join]
        does: Says the address that a phone opens.
        sentences: |
          how (do|can) (i|we) (join|connect|get on|log in|sign in) [(with|on|from)] [(my|our|a|the) (phone|phones)]
          [what is|what|which|tell (me|us)|repeat|say|give (me|us)] [the] [phone|web] (address|link|website|url|[q r|qr|join] code) [again]
          (connect|join (with|on|from)) (my|a) phone
          (where do (i|we) go|what do (i|we) (type|open|enter)) (on|in|into) [my|our|the] <phone>
          what do (i|we) type [in]
          (my|the) <phone> (can not|will not|does not) (connect|find it)
        alone: |
          phone
      - intent: practice
        say: [practice card]
        also: [can we do a practice round]
        does: Plays a card that teaches, and moves nobody.
        sentences: |
          [do|have|play|try|give us] [a] (practice|warm up|trial|test|dry) (card|round|turn|run|go|one)
          (let's|let us|(can|could) we|we (want|need|would like) to) (practice|warm up)
        alone: |
          practice

  - title: Players and teams
    about: These follow the wake word, between cards.
    kind: setting
    topic: *changing
    entries:
      - intent: help_with_players
        say: [help with players]
        also: [how do we change the players]
        does: Lists these commands aloud.
        sentences: |
          help [me|us] (with|about|on|for) [the] (players|teams)
          (how (do|can) (we|i) (change|manage|add or remove)|what can (we|i) (change|do|say) about) [the] (players|teams)
          (player|players) (options|settings|help|commands)
      - intent: add_player
        say: [add a player]
        also: [Zoe has arrived, add Zoe to the Dragons]
        does: Adds a player, to the smallest team unless you say.
        sentences: |
          (add [in] (a|another|an extra|a new)|[we have [got]|there is] (a new|another|an extra|new)) (player|person) [[called|named|(his|her|their) name is|it is] {named}] [<onto> {team}]
          (add [in] {number} [more|new|extra]|[we have [got]|there (is|are)] {number} (more|new|extra)) <people> [<onto> {team}]
          add (player|someone|somebody|me|him|her|one more|[player] {newcomers}|(another|a second) {known}) [to the game|as a [new] player|<onto> {team}]
          (add|put) {newcomers} in [the game]
          [we have [got]|there is] (another|a second) {known} [<arrive>]
          (we have [got]|there is) a (latecomer|late arrival|newcomer) [[called|named] {named}]
          ((someone|somebody|a friend|my friend|one more|he|she) [else|new]|{number} [more|new] <people>|{newcomers}) <arrive> [the game|[on] the {team}]
          (wants to (join|play [too])|is joining [us]|(deal|count|let|bring) (me|him|her|{newcomers}) in|(let|can) {newcomers} (join|play) [in|us|too] [[<onto>|the] {team}]|(include|welcome|say hello to|make room for|here (is|comes)) {newcomers})
          can (someone|somebody) [else] join [in|us]
          [and|plus|with] {newcomers} (too|as well)
          ({newcomers} (is|are) (joining|playing|in) [the game|now|too]|(sign|put) {newcomers} up|(we have [got]|there is) {newcomers} (joining|too|as well|now)|(another|one more) (player|person) {newcomers})
        topic: >-
          late too well now playing play
          just arrived late friend neighbour neighbor sister brother cousin turned game us along come
      - intent: add_player
        beside: yes
        sentences: |
          (plus|and|with) {newcomers}
      - intent: team_count
        example: three teams
        also: [split us into four teams]
        does: Deals the players into that many teams.
        sentences: |
          [make [it|us]|let's (do|have|play)|we want|(play|go) (in|with|as)|(change|switch|go [back|down|up]) to] {number} [big|small|equal|even] (teams|groups|sides) [(of|with) {number:0} [each|<people>]]
          (split|divide|put|break|sort|deal) [us|everyone|everybody|the (class|players|group)] [up] (into|in) {number} [teams|groups]
          ([<set>] [the] number of teams [to|is] {number}|(make it|just) {number} team|(add|make) {number:more} [more] (team|teams)|{number:more} (more|extra) (team|teams)|{number:less} ((less|fewer) (team|teams)|(team|teams) (less|fewer)))
          (we will|we are going to) (do|make|have) {number} (teams|groups) [only]
        topic: >-
          will do nicely fine good enough plenty works best sounds
      - intent: team_count
        change: 1
        sentences: |
          ((add|make|we need) (a|another|an extra|a (third|fourth))|another) team
      - intent: set_teams
        example: Anna and Ben against Cara and Dan
        also: ["Anna and Ben on one team, Cara and Dan on the other"]
        does: Makes those teams.
        sentences: |
          [[the|our] [new] teams (are|will be|should be)|make (it|the teams)|it is|let's (do|have|play)|we want|put] <groups>
          ([the|our] [new] teams (are|will be|should be)|make the teams) {group} [and|then] {group} [[and|then] {group} [[and|then] {group}]]
          [put] {group} ((on|in|are|as) (one|a) <side>|together) [and] {group} ((on|in|are|as) (the other|another|a) [<side>]|together)
          (team one|[the] first team|one team) [is] {group} [and] (team two|[the] (second|other) [team]) [is] {group} [[and] (team three|[the] third [team]) [is] {group}]
          {group} <versus> (the rest [of us]|everyone else|everybody else|the others)
      - intent: move_player
        example: put Dan on the Penguins
        also: [Dan and Eve are Dragons]
        does: Moves players to that team.
        sentences: |
          (put|move|switch|swap|send|transfer|stick|shift|place|assign|pop|bring|throw|get|(i|we) want|(can|could) we have) ({players}|me) [from [the] {team:0}] <onto> {team} [<side>] [instead]
          ({players}|i) (is|are|am|goes|go|moves|plays|play|belongs|(to|should|will|can|wants to|want to|would like to|would rather|is going to) (be|go|move|play|switch)) [now] (<onto>|for [the]|a|one of the) {team} [<side>] [instead|now]
          ({players} (are|(should|will|want to) be) [the] {team}|make {players} [a|one of the] {team}|{players} <onto> {team}|[the] {team} (get|gets|take|can have) {players}|[the] {team} (are|will be) {several}|give {players} to [the] {team})
          ((let|can|could) {players} ((be|go|play|move) (<onto>|for [the]|a)|join [the])|{players} (joins|is joining|(should|can|will|wants to|want to|would like to) join) [the]) {team}
          (take|move|get) {players} (off|from|out of) [the] {team:0} [and] (put|move|add) [him|her|them] <onto> {team}
          (add {known} <onto> {team}|[the] {team} (want|need|would like) {players})
          (put|move|switch|send) {players} (to|on|onto) (the other|another|a different) <side>
          {players} [is|are] (leaving|leaves|leave|quitting) [the] {team:0} (for|to join|and joining) [the] {team}
          (put|move|switch|send|give) {players} (to|with|on|over to) {them}
          {player} [should|wants to|can|will|is] (switch|swap|change) (teams|sides)
        called: |
          {players} [is|are] (switch|move|go|change|transfer|defect|play|come) [teams|sides] (<onto>|for [the]) {team}
          [the] {team} (should|will|can) (have|get|take) {players}
        topic: >-
          team side over across back now rather better
      - intent: swap_players
        example: swap Anna and Ben
        also: [Anna and Ben change places]
        does: Swaps two players.
        sentences: |
          (swap|switch|exchange|trade|swop|flip) [over|round|around|out] ({player} (and|with|for) {player}|(me|{player}) (and|with) (me|{player})|{several}) [over|round|around]
          [let|have|can|could|make] {several} [should|want to|need to|have to|will|can|are|would like to] (swap|switch|swapping|switching|(swap|switch|change|trade|exchange|swapping|switching|changing|trading) (teams|places|sides|over))
          [let|have|can|could] {player} [should|wants to|will|can] (swap|swaps|switch|switches|trade|trades|change|changes) [teams|places|sides] with {player}
          {player} (for|with) {player} (swap|switch) [them] [over|round|around]
          (i|me) (swap|switch|trade|change) [teams|places|sides] with {player}
          put {player} where {player} is [and {player:0} where {player:0} is]
          (swap|switch|swapping) (between|of) {several}
        called: |
          {player} (take|get) {player} [is] (place|spot|seat) [and {player:0} (take|get) ({player:0} [is]|his|hers) [place|spot]]
          ((swap|switch|trade|exchange);{several})
          {player} [is] (swap|switch|trade|change) [teams|places|sides] (with|for) {player}
        topic: >-
          each other teams around please spots seats positions
      - intent: team_up
        example: put Anna with Ben
        also: [Anna and Ben want to be together]
        does: Puts players together, or apart.
        sentences: |
          (put|pair|team|partner|keep|move|group) [up] ({players}|me) [up] (with|(on|in) the same <side> as) {players}
          (put|move) {players} (on|to|in|onto) {player} [is] <side>
          (put|keep|make|let|have|can|could|(i|we) want) {several} [be|play|stay|go] <together>
          {several} [are|(to|want to|would like to|should|will|must|have to|need to|can) (be|play|stay|go)] <together>
          ({players}|i) (is|goes|plays|(to|wants to|want to|would like to|should|will|must|has to|needs to|can) (be|play|go|stay|team up)) (with {players}|(on|in) ({player} [is] <side>|the same <side> as {players}))
          (let|can|could) ({players}|i) (be|play|go) (with {players}|(on|in) ({player} [is] <side>|the same <side> as {players}))
          ((pair|team) up {several}|(pair|team) {several} up|pair {several}|{known} with {known}|do not (split [up]|separate) {several} [up])
          ({several} (as|on|in) (a|one) (pair|team)|pair {player} (with|and) {player}|{player} (pairs|partners|teams) [up] with {player}|(i|we) want {players} with {players}|{several} (are|make) a (team|pair))
        topic: >-
          kids children couple twins sisters brothers married friends best
      - intent: team_up
        on: false
        example: split up Anna and Ben
        also: [keep Anna and Ben apart]
        sentences: |
          (split|separate|break) [up] ({several} [up]|{player} (from|and) {player})
          ([put|keep|make sure|(i|we) want] {several} [are|(should|must|have to|need to|want to) (be|play|go)] <apart>|keep {player} away from {player})
          ({several} ((can|should|must) not|do not want to) (be|play|go)|(do not|never) (put|let|have) {several} [be|play]) <together>
          ({player} ((can|should|must) not|does not want to) (be|play|go)|(do not|never) put {player}) (with|(on|in) the same <side> as) {player}
          ({several} (against each other|on opposite sides|not together)|({player} and {player}|{several}) (should|must|can) not be (partners|teammates|a team)|{player} (should|wants to) (play|be) against {player})
      - intent: shuffle_teams
        say: [shuffle the teams]
        also: [new teams]
        does: Deals the teams afresh.
        sentences: |
          (shuffle|reshuffle|re shuffle|re pick|repick|randomize|randomise|scramble|remix|redo|redraw|rearrange|rebalance|change|(mix|shake|switch|change) up|mix) [the|our] (teams|players|sides) [up|around|again]
          [pick|make|deal|choose|give us|we want] (new|different|random|fresh|fairer) teams
          ((mix up|change|shuffle|switch up) who is (on|in) (which|what) team|(mix|shuffle|reshuffle|shake|jumble) (us|everyone|everybody) [up|around]|pick [the] teams (again|at random))
          ((deal|draw|pick|choose|sort|do|make|arrange) [the|our] teams (again|differently|afresh|over|randomly)|(mix|shuffle|shake|switch) (them|things|it) (up|around))
          ((balance|even (out|up)|rejig|jumble [up]|reorganise|reorganize|swap [around]|switch [around]) [the|our] teams)
          (random|new|different) (partners|groups|teammates|pairs)
        alone: |
          (shuffle|reshuffle|mix it up)
        topic: >-
          random randomly fair fairer even bit next game round little
        weak: |
          (shuffle|reshuffle|randomize|randomise|scramble)
          (the|these) teams are (unfair|uneven|lopsided|unbalanced|not (fair|even|balanced)|no good|boring)
      - intent: head_start
        example: give the Dragons a head start
        also: [start the Dragons five squares ahead]
        does: Moves a team ahead.
        sentences: |
          <gives> [a|an] [bit of a|little|small|big] [{number} <squares>] (head start|headstart|lead|boost|leg up|advantage) [of {number} [<squares>]]
          [a] [{number} <squares>] (head start|headstart) [of {number} [<squares>]] [(for|to) <whom>] [of {number} [<squares>]]
          ((start|move|put|bump|advance) [the] {them}|[let] [the] {them} [can|should] (start|begin)) [off|out] ({number} <squares> (ahead|forward|in front|up|on)|(ahead|forward|up) [by] {number} [<squares>]|ahead|in front)
          <gives> {number} [extra|free] <squares> [head start|headstart|start]
          [let] [the] {them} [can|should] (start|begin) (a few|a couple of|some|a bit|further) [<squares>] (ahead|forward|along|in front)
          (handicap;[the] {team} [is] favour)
          [let] [the] {them} [can|should] (start|begin) (on|from|at) square {number}
        topic: >-
          young little kids behind losing fair
          team squares start begin even things up help younger youngest smaller
        called: |
          ((head start|headstart);<whom>)
      - intent: age
        example: Cara is six
        also: [Cara is only little]
        does: Gives a child easy words, more time and no hard challenges.
        sentences: |
          {players} (is|are|[has] just turned|turned|is turning|aged) [only|just|both|nearly|almost] [a] {number} [and a half] [(years|year) [old|olds]]
          {players} (is|are) [only|just|still|both] [very|quite|too] (little|young|small|tiny|[a] [little|small|young] (child|kid|children|kids|toddler|boy|girl)|in (kindergarten|preschool|reception|first grade))
          (treat {players} (as|like) a (child|kid)|(child|kid|kids|children's) mode for {players}|[our|my] {number} year old [is] [called] {named})
          (we have [got]|there is) a {number} year old [playing|here|with us] [called|named|it is|her name is|his name is] [{named}]
          {named} [is] (my|our|a) {number} year old
          ({players} [is] age (is|to)|age of {players} is) {number}
          (we have [got]|there is) a (child|kid|little one|young child|small child) [playing|with us|here] [{named}]
          {players} age {number}
          {players} is a (kindergartner|preschooler|first grader)
        called: |
          (i am|he is|she is) [only|just] ({number} [and a half] [years old]|little|a (child|kid))
          {players} {number} (years|year) [old]
        topic: >-
          little young youngest old birthday words easy go gentle kind daughter son granddaughter grandson niece nephew twins
      - intent: age
        on: false
        example: Cara is a grown-up
        also: [Cara is not a child]
        sentences: |
          (<subject> <be> ([a|an] (grown up|grown ups|adult|adults)|not (a (child|kid)|little|children|kids) [anymore|any more])|treat <artist> (as|like) (an adult|a grown up))
      - intent: cannot_see
        example: Dan is blind
        also: [Gran can't see the drawings]
        does: Has the words described when that player guesses.
        sentences: |
          <subject> <be> [legally|nearly|almost|partly|partially|totally|completely|both|registered|going] (blind|(visually|sight|vision) impaired|partially sighted|unable to see [<drawings>])
          <subject> (can not|<be> not able to|can (barely|hardly)|can no longer|(does|do|will) not|will not be able to|(struggles|struggle) to) (see|make out) [<drawings>] [very well|well|much|at all|properly]
          <subject> ((has|have|is) [got] [a] [very] ((low|poor|bad|limited|little|weak|failing|terrible|hardly any|no) (vision|eyesight|sight|eyes)|(visual|sight|vision|eye) (impairment|loss|problem|problems|condition)|glaucoma|(trouble|difficulty) seeing [<drawings>]|cataracts|macular degeneration)|[has|have|is] (lost|losing) (his|her|my|their) (sight|vision|eyesight))
          (<whose> (eyesight|sight|vision|eyes) (is|are) [very] (bad|poor|failing|not [very] (good|great))|{players} is blind and can not see [<drawings>]|(we have|there is) a (blind|visually impaired) (player|person) [{named}]|describe [the words|them|it] (for|to) {players})
          {players} (needs|need) (the (words|drawings|pictures)|everything|things) described
          {players} (uses a (white cane|screen reader)|has a guide dog|is registered blind|has (trouble|problems) with (his|her) (eyes|sight|eyesight))
        topic: >-
          describe words drawings pictures need needs play included include glasses friend
        weak: |
          {players} (blind|blindness|sightless|eyesight)
      - intent: cannot_see
        on: false
        example: Dan can see
        also: [Dan is not blind]
        sentences: |
          <subject> (can see [<drawings>] [fine|again|now|perfectly|after all]|<be> (not blind|sighted))
      - intent: everyone_draws
        say: [everyone draws]
        also: [let everybody draw again]
        does: Brings back those who only guess.
        sentences: |
          [let] (everyone|everybody|all of us|we all|all [the] players) [can|should|will|gets to|is|takes a turn] (draws|draw|drawing) [again]
      - intent: learn_names
        say: [learn our names]
        also: [let us introduce ourselves]
        does: Asks each player for a name, or forgets the names.
        sentences: |
          (learn|remember|ask [us] [for]|take|get|record|use|tell you|give you|call us by|know|add|say|enter|put in|save) ((our|the players|player) [real|own|first] names|(everyone's|everybody's) (name|names))
          (give [you] our names|ask (everyone|everybody|us) [for] (their|our) (name|names))
          (introduce ourselves|call us by name)
          ((learn|know|tell you|ask [us]) (who we are|who is playing|who is who|what we are called)|(let's (do|use|add)|learn|record|set up|ask for) [the] names|get to know us)
      - intent: forget_names
        say: [forget our names]
        also: [stop using our names]
        sentences: |
          (forget|delete|erase|clear|remove|wipe|drop|get rid of|throw away|stop (using|saying)|do not (use|say|keep|save|store|remember)|no more) [all] [our|the|everyone's|everybody's] (names|(everyone's|everybody's|my) name|[name|voice] recordings|voices)
          (forget who we are|stop calling us by name)
      - intent: name_team
        example: call us the Sharks
        also: [call the Dragons the Sharks]
        does: Gives a team its own name.
        sentences: |
          (call|name|rename) (us|(our|my|this|the) team|ourselves|[the|team] {them}) [to|as] [the] {name} [instead of [the] {team}]
          (we|(our|my) team|[the] {team}) (are|is|want to be|would like to be|to be|will be|should be) [now] (called|named|known as) [the] {name}
          (we|(our|my) team|[the] {team}) (want to be|wants to be|would like to be|will be|are going to be|is going to be) the {name}
          we (choose|pick|want|have chosen) the name [the] {name}
          (we are [now]|(our|my) team is|[the] {team} (are now|become|will be|should be|shall be|want to be)|(can|could) (we|our team) be|let's be) the {name}
          (can|could) (we|our team) be (called|named) [the] {name}
          (our [team|team's|new] name|my (team|team's) name|[the] team name) (is|will be|should be|to be) [the] {name}
          team name [the] {name}
          (change|set|make) (the name of (our team|[the] {team})|(our|my|the) (team|team's) [name]|our name|[the] {team} [name]) [from [the] {team}] to [the] {name}
          [a] new name for (us|our team|[the] {team}) [is] [the] {name}
          (we|[the] {team}) (are changing|want to change|would like to change|have changed|change) (our|their) name to [the] {name}
          [the] {team} [is] [new] name (is|should be|will be) [the] {name}
          (turn|make) [the] {team} into [the] {name}
          (we will|we want to|let's|[the] {team} (will|want to)) (go by|call (ourselves|themselves)) [the] {name}
          (can|could|let) [the] {team} be [called|named|known as] [the] {name}
          (we|[the] {team}) (want|would like|need|have) a new name [it is] [the] {name}
          make [the] {team} the {name}
          ((call|name|rename) {named} [is] team [to|as]|{named} [is] team (is|wants to be|will be) (called|named)) [the] {name}

  - title: One player
    about: >-
      These follow the wake word, between cards. Name the player, as in "give Lily more time", or
      they are about the player who is to draw.
    kind: setting
    entries:
      - intent: remove_player
        say: [remove a player, remove this player]
        also: [she has to leave]
        does: Takes the player out of the game.
        sentences: |
          (remove|drop|delete|take off) (<artist>|a player|player|one player|someone|somebody) [from the (game|team)]
          take (out;(<artist>|a player)) [of the game]
          (<subject>|someone|somebody|a player|one of us) ((has|have|had|needs|need|[has|have|is] got) to (leave|go [home|to bed]|head (off|out|home))|<be> (leaving|going (home|to bed)|off to bed|heading (off|out|home)|dropping out|not playing [anymore|any more])|[has|have|is] (left (the game|us|early|for (good|the night))|gone (home|to bed)|went (home|to bed)|dropped out)|(quits|(does|do) not want to play) [anymore|any more]) [the game]
          count <artist> out
          {players} (wants to|want to|would like to|is going to|needs to|has to|must) (quit|stop [playing]|leave|drop out|go [home])
          {players} (<be> (off home|out (of the game|for the (night|evening))|calling it a (night|day)|no longer playing|quitting)|[has|have|is] had enough|will not be playing [anymore])
          ((we [have] lost|say (goodbye|bye) to|goodbye|bye) {known}|(take|cross|strike) {players} off [the (list|team|game)]|(one|a) (player|person) (less|fewer)|one (less|fewer) (player|person))
        topic: >-
          early home bed tired now taxi
          train bus catch work sleep night evening tonight good rest
        alone: |
          (<subject>|someone|somebody) ([has|have|is] [just|already] (left|gone)|<be> (out|off|done|finished))
      - intent: remove_player
        beside: yes
        sentences: |
          ({known} (is not|can not|will not) [be] (here|playing|coming|come|play|make it)|(without|minus|except|no) {known})
      - intent: skip_player
        say: [skip a player, skip this player]
        also: [let someone else draw]
        does: Has the team's next player draw.
        sentences: |
          (skip|pass over) (<artist>|a player|player|<whose> (turn|go)) [this (time|turn|round)|for now|(until|till) (he|she|they) (is|are|gets|comes) back]
          [let|have] (someone|somebody) else [can|should|will] (draw|draws) [this (one|card|turn|round)]
          (next|different|another|change [the]|switch) (artist|drawer)
          (next player|<subject> [will|is|wants to] (sit|sits|sitting) (out;this (one|turn|round)))
          (come back to <artist> [later]|(leave|miss) (out;{players}) this (time|turn|round))
          ((go|move) (past|on from)|jump [over]|bypass|pass|skip (over|past)|do not wait for) {players}
          (miss {players} out|(leave|miss) out {players} (for now|this (time|turn|round))|{players} (will|can|should|is going to|wants to) (skip|miss|pass) [this|a|his|her] (turn|go|one|round))
          (carry on|go on|play [on]|continue) without {players} [for now|this (time|turn|round)]
          {players} (does|do) not want (his|her|their|this|a) (turn|go)
        weak: |
          <subject> (<be> (not here|not back [yet]|asleep|away|busy|outside|upstairs|on (the phone|a call)|getting [a|the] (drink|drinks|door|snacks)|(in|at|on) the <elsewhere>)|[has|is] [just] (stepped|popped|nipped|gone|went) (out|outside|to the <elsewhere>|(to get|to fetch|to make|for) [a|some|the] {any:0}))
          {players} (needs|need) (the <elsewhere>|a (wee|pee|break|minute|moment))
        includes: [remove_player]
        topic: >-
          turn go round time now come comes up later
      - intent: extra_time
        say: [extra time, more time]
        also: [give the Dragons twenty more seconds]
        does: Gives a player or a team more time on each card, 30 seconds unless you say.
        sentences: |
          (<gives> [some] (extra|more|additional) (time|seconds) [for <whom>]|(extra|more|additional) (time|seconds) for <whom>)
          <gives> [a (bit|little)] longer
          <gives> [an|a] ({time}|{change}|{number:more} (more|extra)|{factor} ([the] time|as (long|much time))) [<each_card>]
          ({time}|{change}|{factor} ([the] time|as long)) [<each_card>] for <whom>
          (<add> <more> (to|for|onto)|<subtract> <less> [away] (off|from)) (<whom>|<whose> (time|timer|turn|turns|clock))
          ({factor} <whose> (time|timer)|[<set>] <whose> (time|timer) ([to] <amount>|<changed>))
          (<raise> <whose> (time|timer) [<more_by>|to <amount>]|<lower> <whose> (time|timer) (<less_by>|to <amount>))
          (let <whom> (take|draw for) longer|[a] longer (timer|turn|turns|clock) for <whom>|make <whose> (turn|turns|timer|time) (longer|<changed>))
          <add> <more> (to|on) <timer> for <whom>
        topic: slow slower slowly little young draw drawing struggling behind losing turn turns
        weak: |
          [some] (extra|more|additional) (time|seconds)
      - intent: extra_time
        change: -15
        sentences: |
          (<gives> less time|less time for <whom>)
      - intent: only_guessing
        say: [only guessing]
        also: [he doesn't want to draw]
        does: Has the player guess and never draw.
        sentences: |
          [<subject>] [is|am|will|wants to|want to] (only|just) [wants to|want to|be] (guessing|guess|guesses)
          (guessing|guess|guesses) only
          <subject> ((does|do) not want to|can not|will not|would rather not|(is|am) not going to|(does|do) not) draw
          (no drawing for <artist>|<subject> (is|am) not drawing|do not make <artist> draw)
      - intent: easy_for_artist
        say: [easy words for me]
        also: [give her easy words]
        does: Deals this player only easy words.
        sentences: |
          (<easy_words>|(easy|easier) ones) [only|just] for <artist>
          (give <artist>|let <artist> (have|get)|<subject> (needs|need|gets|get|should (get|have)|wants|want)|(can|could|may) <subject> (have|get)) [only|the|some] (<easy_words>|(easy|easier) ones)
          (make|keep) (it|the words|things) (easy|easier|simple|simpler) for <artist>
          make (mine|his|hers) (easy|easier|simple)
          (<easy_words> for <relative>|(give <relative>|<relative> needs) <easy_words>)
          (go easy on {players} [with the words]|{players} [is] words (easy|easier|simple|simpler)|give {players} something (easy|easier|simple|simpler))
      - intent: leave_out
        value: off hand
        say: [leave out off hand]
        also: [no off hand for her]
        does: Leaves that challenge out of this player's cards.
        sentences: |
          (<spare> <off_hand>|(<without>|leave out) <off_hand> for <artist>|leave <off_hand> out)
      - intent: leave_out
        value: eyes closed
        say: [leave out eyes closed]
        also: [he can't do eyes closed]
        sentences: |
          (<spare> <eyes_closed>|(<without>|leave out) <eyes_closed> for <artist>|leave <eyes_closed> out)
      - intent: leave_out
        value: one line
        say: [leave out one line]
        also: [skip one line for me]
        sentences: |
          (<spare> <one_line>|(<without>|leave out) <one_line> for <artist>|leave <one_line> out)
      - intent: leave_out
        value: two images
        say: [leave out two images]
        also: [don't give her two images]
        sentences: |
          (<spare> <two_images>|(<without>|leave out) <two_images> for <artist>|leave <two_images> out)
      - intent: usual_terms
        say: [usual terms]
        also: [treat her like everyone else]
        does: Ends this player's extra time and exceptions.
        sentences: |
          [back to] [the] (usual|normal|regular|standard) terms [for <artist>]
          (treat <artist> (normally|(like|the same as) (everyone|everybody|the others) [else])|same (rules|terms) as (everyone|everybody) [else])
          (<without>|<subject> (does|do) not need) [his|her|my] (extra time|special (treatment|terms|rules)|exceptions) [for <artist>]
          ((normal|usual|regular) (rules|time)|back to normal) for <artist>
          put <artist> back to normal
          (<without>|<subject> (does|do) not need) <easy_words> for <artist>
      - intent: rename_player
        say: [change my name]
        also: [call Sam 2 Sammy, my name is Priya]
        does: Gives a player a new name.
        sentences: |
          (change|fix|correct|redo|update|re record|rerecord) (my|his|her|{player} [is]|this player's|the artist's) name [to {name}]
          (say|record|do|tell you|give you|learn) (my|his|her) name again
          ((my|his|her|{player}) name [is] wrong|that is not [how you (say|spell)] (my|his|her) name|rename <artist>|(wrong|mispronounced my) name)
          ((i|he|she) (want|wants|need|would like)|give (me|him|her)) (a (new|different)|another) name
          (saying|said|say|pronounce|pronouncing) (my|his|her) name (wrong|incorrectly)
          ((call|rename) (me|him|her|{known}) [to|as]|change {known} to|(my|his|her|{known} [is]) [real] name (is|should be)) {name}
          (i|he|she|{known}) ((am|is|(want|wants|would like|prefers|likes) to be|should be) (called|known as)|(go|goes) by) {name}

rules:
  a_moment: (a|one) (moment|second|sec|minute|bit|while)
  accept: (accept|allow|count|permit|take|<with>)
  add: (add|tack|stick|throw in|add on|tack on)
  again: (again|one more time|once more|once again)
  amount: ({time}|{number}|{fraction})
  any_themes: (<themes>|{subject}|{theme} (and|or) {subject}|{subject} (and|or) ({theme}|{subject}))
  apart: (apart|separate|separated|split up|(on|in) (different|separate|opposite|opposing) (teams|sides|groups))
  arrive: ([has|have|is|are] [just|finally|also] (arrived|joined [us]|(turned|showed|shown) up|(walked|come|came) in|got here|made it)|(is|are) [also] (here|joining [us|in]|playing (too|as well|now)|going to (join [us|in]|play)|back)|(wants|want|would like|will) [to] (join [us|in]|play [too|as well]|be in|in))
  artist: (me|him|her|{players}|(this|that|the) [current] (player|artist|person|drawer|kid|child|little one))
  be: (is|are|am)
  broader_names: (broader|broad|general|more general|generic|wider) (names|words|terms|answers|name)
  change_of: (<add> <more> [on|back] (to|on|onto|for)|<subtract> [off|away] <less> [away] (off [of]|from|out of)|[put|give [us]] {change} (on|to|for|in)|{time:less} off [of]|[<subtract>] {factor:less} (off [of]|from)|<add> {factor:more} [as much] [again|more] (to|on|onto)|{factor} [[the] (length|time) (of|on|for)])
  changed: ({change}|(up by|up|plus|longer by) <more>|(down by|down|back|minus|(shorter|back|reduced|shortened|cut|decreased|lowered) by) <less>|(increased|extended|raised|lengthened) by <more>|(increased|extended|raised|reduced|shortened|cut|lowered|changed) to <amount>|(up|increased|longer) by {factor:more}|(down|back|reduced|cut|shorter) by {factor:less}|{number:more} (more|longer)|{number:less} (less|shorter)|{factor:more} longer|{factor:less} shorter|[in|to] {factor} [as (long|much)|the (length|time)|of (that|what it is)]|times {factor})
  choose: "[i will (take|draw|do|go with|have|pick)|let's (do|take|have|go with)|give me|i (pick|choose|want)] [the]"
  clock: (clock|timer|time|countdown|minute)
  content: ([that|it] (sounds|is|would be|will be|seems) (good|great|fine|okay|fun|perfect|nice|lovely|fair|cool|like fun|like a plan)|(that is|sounds) right|that works|works for (me|us)|fine by (me|us)|(i am|we are) sure|go ahead|[that|it] (is|was) (good|great|fun) last time|(we|i|the kids) (love|like) (it|that|those|them))
  count: ([should|can] count|are (fine|okay|allowed|good)|<on>)
  deck: "[the|our|my|your] (deck|hat|list|word list|pile|pack|cards|words|game|mix|pot|bowl|bag)"
  describer: (he|she|they|i|the (describer|artist|speaker|person describing)|describer|{known:0})
  die: (challenge (die|dice|dye)|the (die|dice)|dice|challenges|twists)
  do_not_count: ((do|should) not count|are not (okay|allowed)|no longer count|<off>)
  drawings: "[the|any|our] (drawings|pictures|drawing|picture|paper|board|page|anything|what (we draw|is drawn|we are drawing))"
  each_card: ((a|per|each|for each|every|for every) (turn|card|round|word|drawing|go)|to (draw|guess)|on the (clock|timer)|timer|turns|rounds|each|from now on)
  ears_covered: ([their|all|everyone's|everybody's] ears [are] covered|(everyone|everybody|they|everyone's|everybody's) [has|have|is|are] (covered|covering|blocked) [their] ears|(nobody is|no one is|they are not) listening|the coast is clear)
  easy_words: (easy|easier|simple|simpler|kids|children's|kid friendly) (words|cards|mode)
  elsewhere: (bathroom|kitchen|toilet|loo|restroom|garden|door|car|bar|shop|other room)
  everyone: (us|everyone|everybody|us all|all of us|(each|every) (team|player|artist|drawing|card|turn|round|word|person)|people|both teams|all [the] teams)
  experienced: (we [all|already] know (how to play|the (rules|game)|how it works|what we are doing)|we have [all] (played|done (it|this)) before)
  eyes_closed: "[the] [drawing with] [your|our|my|his|her] (eyes (closed|shut)|closed eyes|blind drawing|blindfold) [challenge]"
  finish_in: ((finish|end|stop|be done|wrap up|be finished|leave|go) [the game] (in|within|after)|we [only] have [got] [only|about]|play for|[set a] time limit [of|to|is]|limit the game to|make the game [last]|(dinner|lunch|supper|tea|bedtime|the food) [is] [ready] in|(keep it|keep the game) (under|to)|(there is|we have) time for|we [only] got|no (more|longer) than|aim for|our time is|(should|to) (take|last)|make it last|we do not have (more|longer) than|we can (play|stay|spare|manage|do) [for])
  game: "[the|our|this] (game|time limit|limit|deadline|evening|(game|total|playing) time|game length)"
  gives: (give <whom>|let <whom> have|allow <whom>|(<subject>|[the] {them}) (needs|need|gets|get|wants|deserves|deserve|(should|can|could|will|would) (have|get|use|need|do with))|({players}|[the] {them}) (want|would like)|(can|could|may) (<subject>|[the] {them}) (have|get))
  got_the_word: ((i am|all) good|[i have|i] got (it|the word|my (pen|pencil))|i know (it|what to draw)|understood|easy)
  groups: "{group} <versus> {group} [<versus> {group} [<versus> {group} [<versus> {group} [<versus> {group}]]]]"
  hearing: (hearing|listening|sensitivity)
  hints: (hints|clues|hint|clue|hinting)
  less: ({time:less}|{number:less}|{change:less})
  less_by: by (<less>|{factor:less})
  lower: (decrease|shorten|reduce|lower|cut|drop|trim|shrink|slash|(put|turn|bring|knock|take|cut) down)
  more: ({time:more}|{number:more}|{change:more})
  more_by: by (<more>|{factor:more})
  no: (no|nope|nah)
  off: ([turned|switched] off|out|disabled|away)
  off_hand: "[the] [drawing with] [the|your|my|his|her] ((off|other|wrong|left|weak|non dominant|opposite) (hand|handed)|offhand) [challenge]"
  on: ([turned|switched] [back] on|enabled|back [in])
  one_line: "[the] (one|single|continuous) line [challenge]"
  onto: (on|to|onto|in|into|with|over to|across to) [the|team]
  other_forms: ((other|different|word) (forms|endings|tenses|form) [of (the|a) word]|plurals|variations)
  people: (people|players|of us|adults|kids|children|grown ups|friends|others|guests|persons|members|folks|ladies|guys|lads|participants|teenagers|boys|girls|men|women|kid|child|adult|person|player|little ones|grandchildren|grandkids|teens|cousins|toddlers|pupils|students|colleagues|mates)
  phone: (phone|phones|mobile|mobiles|smartphone|smartphones|iphone|cell phone|cell phones)
  pieces: (pieces|piece|tokens|counters|pawns|markers)
  play_on: (keep (playing|going)|carry on|play on)
  raise: (increase|extend|lengthen|raise|bump|boost|up|stretch|prolong|(put|turn|bump|push|crank|move|nudge) up)
  refuse: (refuse|reject|disallow|(do not|stop|no longer) (accept|accepting|allow|allowing|count|counting|take)|<without>)
  relative: "[my|our|the] (mum|mom|dad|grandma|grandpa|granny|grandad|nan|wife|husband|partner|brother|sister|son|daughter|baby)"
  remarks: (remarks|comments|commentary|banter|jokes|small talk|chit chat)
  secrets_by: (secrets|(secret|secrets|words|word) (through|on|in|to|via|over|by|into))
  set: (set|change|make|put|wind|dial|turn|bring|knock|push|switch|adjust|move|take|get|have|reset|keep|try|use)
  short_names: (short|shorter|shortened|partial) (names|name|versions|forms|answers)
  side: (team|side|group)
  spare: (leave out|spare <artist>|do not (give|make) <artist> [do|draw]|<subject> can not [do|draw|use|manage])
  squares: (square|squares|space|spaces|step|steps|places)
  subject: (i|he|she|{players}|(this|the|a|one) (player|artist|person)|one of (us|(the|our) players))
  subtract: (take|knock|cut|shave|remove|subtract|drop|trim|lose|chop|deduct|dock|slice|lop|strip)
  teams: "{team} [[and] [the] {team} [[and] [the] {team} [[and] [the] {team}]]]"
  the_word: ((the|my|our) [next|secret] (word|secret)|(my|our|the next) card)
  themes: "{theme} [[and|or|plus] [some] {theme} [[and|or|plus] {theme} [[and|or] {theme}]]]"
  ticking: (ticking|tick|ticks|tick tock) [sound|noise|clock]
  timer: "[the|our] (timer|clock|countdown|timing|turns|rounds|(each|every) (turn|round|card|go)|time (per|for each|for a|on each) (turn|card|round|go)|(turn|drawing|round|card|guessing) (time|length|timer)|time to draw|time on the (clock|timer))"
  to_play: (left|to play|(till|until|before) [dinner|lunch|bed|bedtime|we (go|leave)]|game|[time] limit|at [the] most|max|maximum|tops|and then we (stop|go|are done))
  together: (together|on (the same|one) <side>|in the same <side>|a <side>|teammates|team mates|partners|a pair)
  tones: (tones|sounds|beeps|chimes|noises|signals|sound effects)
  two_images: "[the] (two|double) (images|pictures|drawings|image|picture) [challenge]"
  use: (use|using|(switch|change|go back|back|go) to|play with)
  usual: "[the] (normal|standard|regular|default|usual|ordinary|original)"
  versus: (against|versus|v|(play|playing|will play|are playing) against|take on|taking on)
  volume: "[the|your] (volume|sound|voice)"
  which_team: (who|whose|(which|what) (team|team's|side|one))
  whom: (<artist>|[the|team] {them} [and [the] {team}])
  whose: (my|his|her|{players}|[the] {them}) [is]
  with: (turn on|switch on|put on|use|enable|activate|add|start|bring (back|in)|[play] with|we want|we would like|give us|let's (have|do|try|roll)|(can|could) we have) [the|a|some]
  without: (turn off|switch off|no [more]|stop [using|rolling]|disable|deactivate|remove|drop|ditch|lose|skip|cancel|forget|kill|cut|scrap|get rid of|take (out|away|off)|[play] without|[have had] enough [of|with]|(sick|tired|bored) of|[we are] (done|finished|fed up|bored) with|(do not|let's not|rather not|prefer not to) (use|have|want|need|do|like|play with)) [the|that|any]
  yes: (yes|yeah|yep|yup|aye|sure)

contractions:
  {
    aren't: are not, can't: can not, couldn't: could not, didn't: did not, doesn't: does not,
    don't: do not, hasn't: has not, haven't: have not, isn't: is not, shouldn't: should not,
    hadn't: had not, mustn't: must not, needn't: need not, shan't: shall not,
    wasn't: was not, weren't: were not, won't: will not, wouldn't: would not,
    i'm: i am, i'll: i will, i've: i have, i'd: i would, we're: we are, we'll: we will,
    we've: we have, we'd: we would, you're: you are, you've: you have, they're: they are,
    they've: they have, they'll: they will, he's: he is, she's: she is, he'll: he will,
    she'll: she will, she'd: she would, he'd: he would, they'd: they would, you'd: you would,
    it's: it is, that's: that is, that'll: that will, that'd: that would,
    there's: there is, there're: there are, what's: what is, what're: what are, what've: what have, who's: who is,
    where's: where is, how's: how is, here's: here is,
    someone's: someone is, somebody's: somebody is, nobody's: nobody is,
    it'll: it will, it'd: it would, you'll: you will, there'll: there will,
  }

# What people type, and what the templates call it.
spellings:
  {
    lets: let's, cannot: can not, gimme: give me, lemme: let me, wanna: want to, gonna: going to,
    gotta: got to, dunno: do not know, ain't: is not, u: you, ur: your, r: are, y: yes, ya: yeah,
    yea: yeah, yah: yeah, yeh: yeah, pls: please, plz: please, thx: thanks, k: okay, kk: okay,
    ok: okay, hmm: um, hm: um, hmmm: um, mm: um, umm: um, uhh: uh, erm: um, secs: seconds,
    mins: minutes, min: minute, hr: hour, hrs: hours, ppl: people, practise: practice,
    nevermind: never mind, noone: no one, nvm: never mind, em: them, til: until, what'd: what did,
    one's: one is, two's: two is, three's: three is, four's: four is, time's: time is,
    word's: word is, who're: who are, mmhmm: mhm, teh: the, reddy: ready, shh: shush, sh: shush,
    tel: tell, agin: again, n: no, noo: no, naw: nah, okey: okay, alrighty: alright, c'mon: come on,
    dokey: okay, okie: okay, dokie: okay, cos: because, coz: because, cuz: because, ta: thanks,
    grownups: grown ups, whatever's: whatever is, pencil's: pencil is, pen's: pen is,
  }

# A short phrase counts with any of these put in or left out, unless that leaves only a fragment.
padding: >-
  a an the and please okay um uh er oh hey we are of us there players people teams team number game set
  to seconds
fragments: [judge, will judge, tell]

# A sentence that ends on one of these was cut off, and changes no setting.
cut_off: [wait, mean, for, to, the, with, of, and, but, my, our, a]

# These mean nothing, anywhere in any sentence.
fillers: |
  (oh well|righto|righty o|right o|righty|phew|blimey|crikey|goodness|oh dear|aw|argh|ha|haha|lol)
  (um|uh|er|ah|oh|ooh|ugh|eh|huh|wow|gosh|heck|hell|damn|oops|whoa|hey|hi|hello|yo|oi|look|listen)
  (well|so|okay|alright|all right|right|now|then|just|actually|really|even|anyway|already|honestly|seriously|pretty|basically|finally|exactly|obviously)
  (yeah|yes|yep|yup|sure|cool|great|good|fine|perfect|lovely|awesome|definitely|absolutely|maybe|perhaps|probably)
  (please|kindly|quickly|thanks|thank you|thanks a lot|thank you very much|cheers|sorry|excuse me|mate|buddy|dude|dear|sir|my friend|pal|bro)
  (i think|i should think|i guess|i suppose|i reckon|i believe|i mean|i would say|i am pretty sure|i am afraid|you know|come on|let's see|let me (see|think|count))
  (a (bit|little|touch|tad|notch|lot)|a little bit|slightly|right now|for (me|us|now)|from now on|give or take|believe it or not|by the way|to be honest|out of (interest|curiosity)|or so|or thereabouts|more or less|or rather|or something|on second (thought|thoughts))
  if (you (can|could|would|like|do not mind|please|would not mind)|possible|that is (okay|alright|all right))
  ((can|could|would|will) you|(can|could|may) (i|we)|you can|go ahead and|(i|we) (need|want|would like) you to)
  (would you mind|do you mind|(is it|would it be) [at all] possible to|is it okay (if|to)|why do not (you|we)|how about|what about|what if we|do you think (you|we) could|is there any (way|chance)|any chance)

# The first word of each of these is a filler too.
interjections: |
  no (no|wait|sorry|that is|that was|it is|it was|there (is|are)|we|i|you|let's|he|she|they|give me)

# After the wake word, these frame a request and add nothing to it.
framing: |
  ((i|we) (would (like|love|prefer|rather)|want|need|wish|prefer|are going|have decided) [to] [know|hear|see|try|use]|i (wonder|was wondering) [if])
  (read [out]|remember [that]|keep in mind|heads up|[i (should|must|forgot to|ought to)] (mention|tell you|point out|add that) [that]|note [that]|bear in mind|[just] so you know|for your information|f y i|fyi|you should know|it turns out|say|remind (me|us) [of]|let (me|us) know|show [me|us]|check|make sure|do (me|us) a (favour|favor)|be (a dear|so kind as to)|time (to|for)|ought to|i (vote|say|suggest|propose) [that] [we]|out of (everyone|everybody|all of us)|try|it would be (good|nice|great|better|best) (if|to))
  (so far|up to now|at (the moment|present|this point)|currently|any more|anymore|again|instead|altogether|at all|after all|than [the] (others|rest|usual|normal|before|everyone else)|as well|of course|on earth)
  ([for] (today|tonight|this (evening|afternoon|game|time)|a (while|change|bit)|some time|the rest of the (game|evening|night))|from here on|going forward)
  (man|love|darling|host|yay|hooray|real quick|quick|like|kind of|sort of|completely|totally|entirely|properly|better|nice|straight away|right away|at once|immediately)
  ([go] back to|repeat the|two things|a couple of things|first of all|[let's] (play|playing|use|using|keep|put|turn|switch|try)|the (game|thing))

# A template's "swap" also matches "swaps" and "swapping". These match only themselves.
nouns: [word, hint, clue, team, player, turn, round, card, name, second, minute, draw, time, set, square]

# A word that follows one of these is taken for a verb, if it can be one.
before_verbs: to let's can could will would should must please we i you they not and then just

# These say little. They count for less in a match, and cost nothing outside one.
small_words: >-
  i me my you your he him his she her it its they them their our this that these those is am was were
  be been being do does did have has had can could would will shall should may might must let let's
  want wants need think going get go for with in on at from by as about some any all here very much
  way too also still quite but or because make give say tell what ever dare bother both guys folks

# Besides fillers and its topic, only these may stand before a cue of several words.
before_cues: |
  (i|me|i (need|want|would like) [to]|let's|but|because|wait|hang on|help|nah|nope|i am (ready|here|listening)|go on|go ahead [with]|you can)

# These may stand on either side of any cue.
around_cues: |
  (<ears_covered>|right you are|here (we go|goes)|no way|for (me|us)|this time|once and for all)
  (i do not like (it|this|that)|it is too (noisy|loud in here)|i can not tell what you said|i was not listening|i did not get (it|that))
  ([i have] [got] (my|a|the) (pen|pencil|marker|paper)|[my] (pen|pencil|marker) [is] ready|wish me luck|i can do (this|that|it))
  (it is (me|my (turn|go) [to draw])|i am ([the] [next] (artist|drawer|picturist)|[the] one drawing|drawing [next|this one]|up [next]|next [to you]|by the speaker|here)|my (turn|go) [to draw]|i have (it|the idea)|(that|this) is (easy|hard|tough|tricky))

# Typed with a question mark, these ask the table something, unless they ask for something.
statements:
  [yes, no, number, short, full, team, tie, nobody, everyone, ready, new_word, we_got_it, play_again]
asking_for: [can, could, may, please, about, why, there, anything, something]

# A template does not count with one of these in it or just before it, unless it has that word.
negations: |
  (not|no|never|without|nobody|neither|nor|less|hardly|almost|nearly|instead of|rather than)
  (except|apart from|other than|(everyone|everybody|all) but|take away)
  (cancel|forget|disable|turn off|switch off|stop (using|being|the last))

# After one of these, a second answer takes the place of the first.
corrections: |
  (no|nope|nah|or no|sorry|wait|actually [let's say]|no let's (do|say|have)|i (mean|meant) [to say]|(no|wait|actually|sorry) (turn|switch|leave|keep|put) (it|them)|make (that|it)|or (rather|actually|maybe)|(scratch|scrap|strike|forget|cancel) that|oops|whoops|hang on|hold on|correction|more like|on second (thought|thoughts)|better (yet|still)|my (mistake|bad)|never mind|i [have] changed my mind)

# At its end, one of these takes back a sentence's last request.
retractions: |
  ([no|oh|wait|actually] never mind|(no|wait|actually) [no|wait|actually] (forget (it|that)|scratch that|leave it|let's not|do not [bother]|ignore (that|me)))

# The last word of each pronoun stands for the thing that was named before it.
things: "[the] (timer|clock|countdown|ticking|hints|clues|challenge (die|dice)|teams|theme|volume|turns|rounds)"
pronouns: (turn|switch|make|set|change|shuffle|mix|stop|rid of|disable|remove|lose|ditch|extend|shorten|double|halve|increase|reduce|cut) (it|them)

# A sentence that opens with one of these asks or reports something, and orders nothing.
questions: |
  (who|whose|what|which|why|when|where|how|is|are|was|were|am|does|did|has|anyone|anybody|says|said)
  ((do|have|should) (you|we|they|i)|(is|was) (it|that|this))

# These show that a sentence without the wake word is meant for somebody else.
asides: |
  ((are|do|did|have|were) you|again tomorrow|sometime|later|next (week|time)|myself think)
  (your|his|her|or|if|when|until|unless|whether|before you|after you|yesterday|ago|last (week|year|night|month)|(had|got|said) it last time)
  ((shall|should) (we|i)|(he|she) (is|wants|needs|has)|you (guys|lot|two|three|all)|tell the (people|players|team|teams))
  (says|thought|i wish|(have|has|need|supposed) to say|is what you say|(he|she|they|you|it) said|(he|she) (did|does|was|will)|(did|does|is|was) (he|she)|(would|should|could|might|must) have)
  no (one|idea|clue|more)
  why (will|did|does|is|can) not
  (one of (those|them|these|you)|at (five|six|seven|eight|nine|ten))

# So do these, beside an answer in the set-up.
in_stories: [he, she, they, was, were, went, had, took, been, since]

# These begin a new clause.
joiners: (as well as|and|also|plus|then|but|so|because|since|as well|while you are at it|after that|one more thing)

# A clause that opens with one of these states something.
subjects: |
  (i|we|he|she|it|they|you|there|that|this|these|someone|somebody|everyone|everybody|everyone's|everybody's|nobody|people)
  (where|time|things|the|my|our|his|her|their|your|dinner|lunch|tea|food|pizza|baby|kids|hints|clues|ticking|timer)

# A statement with one of these asks for something.
wishes: (want|wants|would like|would rather|prefer|should (be|get|have (a|the|more|less))|(we|you|they) (should|must)|(should|must) (play|go|draw|move)|let's|(can|could) (you|we))

# Like numbers, names, negations and verbs, these may not be left over after the wake word.
weighty: |
  (more|fewer|longer|shorter|extra|another|off|up|down|except|unless|if|when|until|after|before|later|tomorrow|next (time|game|week)|or)
  (add|subtract|increase|decrease|reduce|extend|shorten|lengthen|raise|lower|cut|back|minus)
  (me and|and me|for (him|her|them)|soon)
game_words: timer clock ticking hints theme challenge die dice teams words volume voice squares

# These answers may come several in a breath, and with settings.
set_up: [yes, no, time_limit, number, roll_call, short, full, the_usual]

# Where these name nobody, they are about the player whom the rest of the sentence names.
about_a_player: [skip_player, extra_time, only_guessing, easy_for_artist, leave_out, usual_terms]

# Any word that the dictionary lacks, or has with a capital, may be a name. So may these.
names: >-
  will may mark bill pat rob sue jo jess jenny billy bobby penny poppy daisy rose lily ivy holly
  hazel heather iris jasmine violet willow olive amber ruby pearl jade crystal grace hope faith joy
  dawn summer autumn sky skye star sunny sandy rusty misty ginger honey candy cherry robin wren
  jay drew chase hunter mason carter cooper parker tyler archer piper harper grant frank ray
  guy max art gene don dean cliff clay reed river brook brooke page paige carol april june august
  chuck chip buck bud buddy cash colt dale earl glen herb lance norm rod sonny terry wade ash
  kit bea dot fern flora meg peg peggy melody harmony destiny angel bonnie scarlet sage rowan
  min sun ming ping li lee kim tan yang wang chen ali di ed em al mo ty val viv gus hank
  mum mummy mom mommy mama mam dad daddy papa pop pops grandma granny gran nan nana nanna grandpa
  grandad granddad gramps grandmother grandfather auntie aunty uncle oma opa teacher
not_names: >-
  u god jesus christ lord meh nah huh mhm shush monday tuesday wednesday thursday friday saturday sunday
  christmas english pictionary internet google alexa siri netflix

# These are part of the name that follows them.
titles: >-
  aunt auntie aunty uncle grandma grandpa granny grandad nana cousin mister missus miss ms doctor
  little big young old baby tall van de al el bin
double_names: |
  (mary|sarah|sara|betty|emma|lily|ella|amy) (jane|ann|anne|lou|beth|jo|sue|kate|mae|ellen)
  ((anne|ann|anna) marie|jean (luc|paul|pierre|claude)|john paul|billy (bob|joe)|juan (carlos|pablo)|jose (luis|maria)|maria jose)

# These may stand between the people of a roll call.
links: |
  (our|my|the|their) (kids|children|sons|daughters|friends|twins|parents|neighbours|neighbors)
  (and|then|plus|with|also|um|uh|er|oh|as well as|finally|of course|another|other|the other)
  (with me [are|is]|the others are|(these|here|there) are|(this|that|there|here|it) is|(i|we) [also] have [got]|[i am] (here|playing) with|along with|joined by)

# Each of these is somebody whose name is not given.
unnamed: |
  (me|myself|i|yours truly)
  (my|our|his|her|a) (wife|husband|partner|brother|sister|son|daughter|friend|boyfriend|girlfriend|cousin|neighbour|neighbor|niece|nephew|colleague|mate|kid|child|guest|mum|mom|dad|mother|father)

# A word for the deck ends before one of these, and is more than those that follow.
after_texts: (any more|anymore|be|go|added|please|thanks|thank you|too|as well|as|to|in|into|from|out|off|for|then)
no_texts: [word, words, one, new, another, more, something, own, few, couple, last, all, again]

# A team's new name does not begin with these, unless after "the".
before_names: [the, a, an, to, as, from, um, uh, er]

# Nor does it hold one of these.
not_in_names: >-
  i me you we us our it is are was not when if what something anything whatever later back again
  name names players members called too ready winning losing done finished there here in by able best

# It ends before one of these.
after_names: (please|thanks|thank you|instead|from now on|now|then|okay|i think|if|tonight|because)

# After one of these the wake word is being talked about, unless a short phrase follows.
mentions: [the, this, that, a, our, your, stupid]

# After one of these it always is.
quoting: (say|saying|says|(tell|told|ask|asked) [the]|(he|she|they|you) said)

# What the recognizer expects in the slots for amounts.
amounts:
  time:
    [
      five seconds, ten seconds, fifteen seconds, twenty seconds, thirty seconds, forty seconds,
      forty five seconds, fifty seconds, sixty seconds, seventy five seconds, eighty seconds,
      ninety seconds, a hundred seconds, a hundred and twenty seconds, half a minute, a minute,
      one minute, a minute and a half, one and a half minutes, one point five minutes,
      one minute thirty, two minutes, two and a half minutes, three minutes, four minutes,
      five minutes, ten minutes, fifteen minutes, twenty minutes, twenty five minutes,
      thirty minutes, forty minutes, forty five minutes, fifty minutes, sixty minutes,
      ninety minutes, a quarter of an hour, half an hour, three quarters of an hour, an hour,
      one hour, an hour and a quarter, an hour and a half, one point five hours,
      an hour and ten minutes, two hours, a couple of hours,
    ]
  change:
    [
      ten more seconds, twenty seconds more, thirty seconds longer, another thirty seconds,
      an extra fifteen seconds, ten seconds less, fifteen seconds shorter, another minute,
      ten more minutes, another half hour,
    ]
  factor: [double, half, twice, halve]
  fraction: [one and a half, two and a half]

# What the recognizer expects around a short phrase.
lead_ins: [okay, um, uh, hey, all right, so, well, oh, yeah]
requests: [can you, could you, can we]
tails: [then, now, i think, thanks, thank you, please]

# Table talk that resembles the answers before the colon. It is never acted on, and the recognizer
# must know it in order to hear the difference.
table_talk: |
  tell_me again: [wait|no|please] (do not|never) tell (me|us|him|her|them|anyone) [yet|the word|that]
  tell_me again: [so|now] tell (me|us) (about (it|your day|your holiday|the trip|that)|why|when|if you want some|how it went|later|something)
  tell_me: (did he|did she|did it|will he|why would you|you never|he did not) tell (me|you|us)
  tell_me: (oh my word|why do not you tell me|what have you got there|you tell me|tell me (this|that|one thing)|can i have a word with you)
  tell_me: (cover your ears|(is everyone|are you) covering (your|their) ears|what is your word|do not listen|not yet)
  ready: [wait|no|hang on] (i am|we are|he is|she is|they are) (not|almost|nearly|not quite) ready [yet]
  ready: (are (you|we|they|you all|you guys)|is (everyone|everybody|he|she|it|the food)|who is|anyone) ready [yet|to go|now]
  ready: (not ready|get ready|(say|tell me) when you are ready|(it|that|this|dinner) is ready|not yet|hang on|wait a second|i need a pencil)
  ready: ((you|everyone|everybody) ready|ready or not|ready (everyone|guys)|can i go)
  ready: (do not (start|go) [yet|the clock]|let's go (to the kitchen|home|out later|get a drink)|(shall|should) we (start|go))
  again: (you can say that again|not again|never again|do not say (it|that) again|here we go again|it is you again)
  softer louder: (do not say (it|that) again they will hear|it is [too|so|very] (loud|quiet) in here|it is so quiet)
  new_word: (it is not too hard|i do not (want|need) (a new|another) word|is it (too hard|a new word)|do you want another one)
  spell_it explain_it: (it is [too] hard to (explain|spell)|do not (spell|explain) it|you can not spell|i can not explain it|what do you mean)
  we_got_it: (we (almost|nearly|never) (got|had) it|we (did not|do not) get it|(have|did) (we|they|you) (got|get) it|who got it)
  go_on: (do not go on|what is going on|it goes on and on|where did you go on holiday)
  go_on: (well done|nicely done) [us|you|everyone]
  skip: (do not skip [it]|(should|did) we skip it)
  yes no: (i do not know|what do you think|do you want (to|it|one)|is that a (yes|no)|[i have] no (idea|clue)|i am not sure)
  yes no: ((did (he|she|you) say|(he|she|they|you) said|[just] say|you have to say) (yes|no)|you (okay|alright|sure|good)|are you sure|it is right (here|there)|good for you)
  number: (how many (are we|of us are there|do you want)|is (he|she|anyone else) playing|[give me] (one|a) (second|moment|minute)|who wants one|pass me one of those|see you at (six|seven|eight))
  number: (give me five|i (need|have) {number} [<people>]|(i am|i will have|i had|table for|it is nearly) {number}|{number} (at a time|by one|more|years old|o'clock))
  number: ([i (like|know)] (this|that|which|no|the other|i want|i had|you have) one|one more thing|one two three|you (two|three))
  short full: (so long|be quick|do you want (short|a long one|the full game)|how long is it|i am [so] full|that was quick|what do you think)
  team tie nobody: (who (said it|got it|was it|was first)|was (it|that) (you|us|a tie)|did (you|anybody|anyone) say it|i do not know)
  nobody: ((nobody|no one) (knows|cares|move|asked you)|none for me)
  everyone: ((everyone|everybody) (look|listen)|(good game|well done|thanks|sorry) (everyone|everybody))
  roll_call: ((hello|hi|hey|thanks|thank you|sorry|cheers|come on|bye|well done|good one|[but] (what|how) about) {named}|{named} please)
  remove_player: i (have|need|have got) to (go|leave)
  name_team: we are the (champions|best|winners|worst)
  the_usual: what do you want [to do]
  team: ((go|come on|well done|bad luck|sorry|thanks|thank you|hello|hi|nice one|good (job|one|try|guess)) ({team}|{named})|[the] {team} are (good|great|awesome|cool)|(was it|not) the {team}|the {team} did not)
  play_again: (here we go again|do you want to play again|who wants to play again|i will never play again|good game|well played)

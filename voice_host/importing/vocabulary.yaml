# What people call the parts of a list. Model-written. Each entry is a regular expression, in which
# any space or line break means "or", and _ stands for a space.

categories:  # matched with no spaces or punctuation
  all play: ap allplays?
  difficult: d difficult
  action: a actions? verbs?
  person/place/animal: p ppa ((and|or)?(persons?|people|places?|animals?)){1,3}
  object: o objects? things?

levels:
  easy: easy easier easiest simple beginners? basic kids children junior
  medium: medium med moderate intermediate normal average
  hard: hard harder hardest difficult tricky tough challenging advanced expert impossible adults

grades:  # only where a level is expected
  easy: e (level)?(1|one|low)
  hard: h (level)?high

columns:  # by their names; the first that fits counts
  number: ^$ id no nr num number card index card_(no|number|id)
  other: >
    .*\b(timestamp|e_?mail|username|who|your_name|id|count|length|key(?!_(term|word))|colou?r)\b.* (.*_)?by
    submitted.* (\w+_)?(time|date|author|owner|player|guest|from|points|score|used|status|total)
  all_play: (is_)?all_?play(_word)? ap
  also_accept: also_?accept(ed)? also accept alternatives aliases synonyms other_answers
  hint: .*\b(hints?|clues?)\b.*
  meaning: .*\b(meaning|description|definition|explanation|notes?|comments?|remarks|why)\b.*
  category: (\w+_)*(category|categories|type)(?!_\d)(_(is|does|of)_.*)? kind
  level: .*\b(difficulty|level|rating|how_(hard|easy|difficult))\b(?!_\d).*
  topic: theme topic group subject pack part_of_speech
  word: words? word_(or_)?phrase
  some word: .*\b(words?|vocabulary|draw|drawn|drawing|sketch|suggest|suggestions?)\b.*
  maybe word: (your_|key_)?(phrase|term|prompt|secret|text|item|answer|idea|entry|title)s? front
  name: name thing

phrases:
  # Each of these could also be a word to draw, so none makes a heading by itself.
  topic: >
    (noun|adjective|phrase|idiom|saying|expression|concept|idea|item|term|prompt|name|title)s?
    (food|drink|foods?drink|fruit|vegetable|movie|film|song|book|tv|tvshow|music|sport|game|toy)s?
    (vehicle|transport|transportation|job|profession|occupation|character|tool|emotion|feeling)s?
    (household|everyday)(item|object)s? (farmanimal|bodypart|holiday|other)s? famouspeople nature
    celebrities countries cities activities hobbies weather clothes clothing household technology
    misc miscellaneous random bonus
  list: words (word)?list level difficulty category pictionary charades ones
  padding: word very really super extra for to draw(ing)? the my our party and or of mode \d{1,3}
  numbered: >
    (round|level|set|card|team|group|part|page|sheet|table|tabelle|feuille|hoja|column|week|unit|word)_?(\d+|one|two|three|four|five)(_(easy|medium|hard))?
    (first|second|third|last|final|bonus)_(round|level)
  minor: >
    an? the and or but of in on at to for from with into by as is it its it's vs\.? de la you your
    that this they has not something someone used like
  # What a line says when it is about the list, and is not a part of it.
  talk: >
    .*(?<!than_)(?<!for_)(?<!on_)(?<!your_)\bwords\b.*
    .*\b(vocab\w*|spellings|pictionary|charades|(word|my|our|party)_?list|list_of|to_draw)\b.*
    .*\b((year|week|grade|class|unit|lesson|page|term|chapter)_\d+|copyright|continued)\b.*
    .*\b(deleted|omitted|edited|sent_from|let_me_know|here_(are|is|you)|(any|want|like|need)_more)\b.*
    (prepared|made|created|compiled|print\w+|adapted)_(by|from)_.* end_of_(the_)?list .*_the_group
    \d+_repl(y|ies)
    .*\b(have_fun|good_luck)\b.* (enjoy|thanks|sure|okay|certainly)\b.*!\W* .*(©|\x5f{3}).* \(.*_.*\)
  occasion: >  # a title often has one of these, but so does "birthday party"
    .*\b(night|party|school|class|club|list|topic|term|test|homework|untitled|updated|exported|20\d\d)\b.*
  caption: '[^,]*\b(words|vocabulary)\b[^,]*'
  sign-off: (cheers|thanks|thank_you|many_thanks|love|best|(best_|kind_|warm_)?(regards|wishes))\W*
  # These begin a line such as "Date: 3 May".
  field: >
    (title|name|date|author|by|source|notes?|tip|rules|total|category|theme|topic|level|difficulty):
    (hint|clue|meaning|definition|description|class|teacher|subject|leader|host|from):
  no words: >
    tips? (.*_)?(rules|notes|instructions|scores?|scoreboard|players|guests|teams)(_for_.*)?
    how_to_.* read_?me about(_this.*)? info(rmation)? (guest|class)_list export_summary rsvps? budget settings
    (name|team|player|guest)s?\t+(score|points|total|coming|e-?mail|team).*
  heading: words? title term prompt phrase (?-i:[A-Z][a-z]+s)  # of the labels, those that nobody is likely to draw
  first heading: (?-i:[A-Z])(.*s|asy|eginner|imple|asic|bject|ction)(_\(.*)?
  teacher: (mrs?|ms|mx|miss|dr|madame)\.?_[\w'-]+(_[\w'-]+)?(['’]s_\w+)?(,.*)?
  chatter: >
    (ok(ay)?|lol|ha(ha)+|yes|yeah|yep|no|nope|hi|hey|hello|sure|great|cool|nice|sorry|null)\b\W*
    .*\b(i|we|you|me|us|everyone|guys|mine|thanks|(ha){2,}|lol|deleted|omitted|missed)\b.* .*\?\W*
  "yes": yes y true t 1 1\.0 x \* [✓✔☑] ap all[_-]play
  "no": ^$ no n false f 0 0\.0 - ☐ n/a

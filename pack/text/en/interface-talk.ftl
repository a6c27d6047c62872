# Conversations, gifts, shops and crimes, as the interface words them.

prompt-knock = Knock for { $name }
prompt-read = Read { $name }

talk-with = Conversation with { $name }
talk-pointed = Selected: { $choice }
talk-locked = beyond you for now
talk-affinity = Affinity { $affinity } of 100: { $feeling }
talk-shut = Shut. Opens again { $when }.
talk-alms = Alms
    .full = Give { $amount } gold in alms
needs-mind = Mind { $points }
needs-luck = Luck { $points }

regard-hostile = Hostile
regard-cold = Cold
regard-neutral = Neutral
regard-friendly = Friendly
regard-trusted = Trusted

service-gift = Gift
    .button = Gift
gift-for = A gift for { $name }
gift-about = One gift a day counts. People let slip what they like, if you listen.
gift-likes = Known to like: { $items }.
gift-choose = Pick something to give.
gift-give = Give one

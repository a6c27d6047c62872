# Conversations, gifts, shops and crimes, as the interface words them.

prompt-knock = Knock for { $name }
prompt-read = Read { $name }

talk-with = Conversation with { $name }
talk-pointed = Selected: { $choice }
talk-locked = beyond you for now
talk-affinity = Affinity { $affinity } of 100: { $feeling }
talk-shut = Shut. Opens again { $when }.
talk-give-alms = Alms
    .full = Give { $amount } gold in alms

service-gift = Gift
    .button = Gift
gift-for = A gift for { $name }
gift-about = One gift a day counts. People let slip what they like, if you listen.
gift-likes = Known to like: { $items }.
gift-choose = Pick something to give.
gift-give = Give one

terms-usual = The usual prices
terms-cheaper = { $percent }% off for you
terms-dearer = { $percent }% dearer for you
terms-affinity = Affinity
terms-karma = Bad karma
shelf-special = Today only
shelf-usual = On the counter
shelf-cellar = From the cellar
    .locked = There is more in the cellar, for friends of { $town }.
shop-binds = Can’t be traded
shop-unwanted = No offer

pinch-begin = Pinch
    .about = Pinch it: a { $percent }% chance that nobody sees.
pinch-question = A { $percent }% chance that nobody sees. If you are caught, it costs { $karma } karma and the guards come.
pinch-confirm = Pinch it
assault-begin = Attack…
assault-question = { $name } has done you no harm. Striking costs { $karma } karma, killing far more, and their town will hear of it.
assault-confirm = Attack

alarm-ahead = Ahead, { $name } calls the guards!
alarm-right = To your right, { $name } calls the guards!
alarm-behind = Behind you, { $name } calls the guards!
alarm-left = To your left, { $name } calls the guards!

action-first-person = First-person view
setting-first-person = First-person view
sight-hint = Click to look round with the mouse. Escape lets it go.

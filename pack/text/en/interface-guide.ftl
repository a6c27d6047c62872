## The field guide’s creatures

bestiary-met = { $met } of { $all } met
bestiary-only-about = About now
bestiary-new-entry = New in the field guide: { $creature_key }
bestiary-unmet = Not yet met
    .about = Get close to one, and this page will fill in.
bestiary-rumour = Said to be seen { $times }. Try { $place }.
bestiary-host = It comes with another: { $host }.
bestiary-when = When
bestiary-answers = What to do
bestiary-counter-locked = Watch it first. Fell, gather or tame one, and the trick goes here.
bestiary-felled = Felled: { $count }
bestiary-gathered = Gathered: { $count }
bestiary-by-hand = Gathered by hand
bestiary-tool = Gathering uses one { $tool }
bestiary-tameable = Can be tamed
bestiary-tamed = Tamed
bestiary-harvest = Gathered alive
bestiary-unfound = Not yet found
bestiary-affixed = Gear with an affix

role-weak = Common
    .about = A fair fight, one to one.
role-horde = Horde
    .about = Comes in numbers, though only a few strike at once.
role-elite = Elite
    .about = Parries from the front, and can be parried.
role-collectable = Collectable
    .about = Never attacks, and has something to give.
role-passive = Passive
    .about = Never attacks.

hours-always = at any hour
hours-either = { $one }; or { $other }
hours-absent = Absent otherwise.
hours-weaker = Weaker otherwise.
hours-only = only { $times }
hours-more = more { $times }
hours-ending = Its hours end in { $wait }.
hours-coming = Expected in { $wait }.
presence-about = About now.
presence-weaker = About now, but weaker.
presence-away = Not about now.
presence-unsure = It depends on the weather there.

## Companions

window-companions = Companions
action-companions = Companions
companions-count = { $tamed } of { $all } tamed
companions-tamed = Yours
companions-wild = Still to tame
companions-how = How to tame
companions-taming = Set down bait and tame the creature while it eats, or first wear it down to { $health }% of its health. Only the kinds on this page will have you, and never an elite.
companions-strength = One follows you at a time, and cannot be hurt. It adds { $share }% to the damage that you deal: good company, but the fighting is still yours.
companions-following = At your side
companions-resting = Waiting to be called
companions-call = Call
companions-dismiss = Dismiss
companions-look-up = Look up

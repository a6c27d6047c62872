# Trainers, techniques, professions and fishing.

window-professions = Professions
action-professions = Professions
service-trainer = Trainer
    .button = Train
school-weapon = Weapons
school-magic = Magic
school-profession = Professions
course-rank = Rank { $rank }
course-ranks = Ranks held: { $held } of { $most }
course-whereabouts = { $name }, in { $place }

trainer-learn = Learn rank { $rank }
trainer-held = Learnt
trainer-learnt = Learnt! Find it under { $window }
trainer-finished = There is nothing left to teach you.
trainer-befriend = Affinity grows with a daily talk, favours and the right gifts.
trainer-classes = Who can learn it
trainer-crafts = Crafts
trainer-fish = Catches
trainer-brews = Brews
trainer-goods = Comes with
need-mastery = Proficiency { $needed }
need-affinity = Affinity { $needed }
need-unmet = { $words } (now { $held })

skills-techniques = Techniques
techniques-about = On the hotbar: { $ready } of { $most }. With no room, a new one replaces the oldest. Auto-combat never uses them.
techniques-ready = On the hotbar
    .named = { $skill } on the hotbar
techniques-taught = { $course }, rank { $rank }: { $trainer }

professions-trainers = Trainers
professions-begin = Learn it from { $trainer }.
professions-further = For the next rank, see { $trainer }.
craft-afield = Can be made anywhere.
craft-in-town = Can be made only in a town.
craft-made = Made: { $stack }
craft-needs-rank = Needs rank { $rank }
craft-needs-goods = Ingredients lacking
craft-needs-peace = Not in a fight
craft-needs-town = Only in a town
source-fished = Fished
source-sold = Sold by { $seller }
source-some-days = Sold on some days by { $seller }
source-forged = The forge
source-found = From: { $creature }

boat-launch = Set sail
    .about = From any seashore, out of a fight.
vessel-coastal = Sails from any seashore to the island’s port. Launch it from the professions window.
vessel-seagoing = Sails from any seashore to the port of any island that you have visited. Launch it from the professions window.
tackle-catches = While you carry it, you can catch: { $fish }.

shoal-how = Stand still by the water and press { $key } to cast. When the float goes under, press it again.
shoal-anywhere = Any water
prospect-biting = Biting here now
prospect-tackle = Needs: { $tackle }
prospect-elsewhere = In other waters
prospect-later = Here, but not now
angling-cast = Cast a line
angling-wait = Wait for a bite…
angling-bite = A bite! Strike!
angling-early = Too soon. Wait until the float goes under.
angling-late = It got away. It was enormous.

gear-bound = Bound to you: it cannot be traded.
bag-use-hint = Double-click to use
effect-status-long = { $status } for { $minutes } min
kind-meal = Meal
kind-fish = Catch
kind-gift = Gift
kind-upkeep = Gear care
kind-tackle = Tackle
kind-boat = Boat
use-eat = Eat
use-apply = Apply
use-uncork = Uncork

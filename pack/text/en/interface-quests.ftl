### The tracker, the quest log and rewards.

goal-next = Next goal
goal-ask = Ask { $name } for work
    .thing = Read: { $name }
goal-report = Report to { $name }
    .thing = Collect your pay: { $name }
goal-level = Reach level { $level }
goal-hunt = Good hunting: { $place }
goal-boss = Defeat { $boss }
    .heading = The hunt
goal-roam = See what the board posts at dusk
    .heading = A quiet day
goal-ferry = Take the ferry to { $island }
goal-count = { $count }/{ $total }
    .seconds = { $count }/{ $total } s
goal-distance = { $paces } m
goal-wait = Only { $when }
    .timed = Only { $when }: in { $wait }
goal-go = Walk to the goal

coach-walk = Follow the arrow, or click it
coach-talk = Talk
coach-fight = Attack the nearest foe
coach-skill = Use a skill
coach-gather = Come close, and gather
coach-bait = Throw bait near it
coach-tame = Throw bait, and tame it as it eats
coach-watch = Sneak close, and keep the peace
coach-brew = Open the cauldron
coach-loot = Walk up, and pick it up
coach-equip = Choose the piece, then Equip
coach-spend_points = Press + beside an attribute
coach-lantern = Light your lantern
coach-dodge = Step off the red ground
coach-parry = Parry at the last moment
coach-reserve = Pick a class under Reserve
coach-swap = Swap heroes
coach-job = Pick one under Jobs
coach-buy = Talk to a merchant
coach-gift = Talk, then choose Gift
coach-forge = Talk to a smith

chapter-main = Story
    .empty = Your story has yet to begin.
chapter-side = Errands
    .empty = Nobody wants anything of you. Enjoy it, or look for a ! on the map.
chapter-nightly = Night work
    .empty = Night work is posted on the board at dusk.
chapter-done = Done
    .empty = Nothing yet. Every legend starts with a blank page.

log-tally = { $count } of { $total } done
log-steps = Steps
log-done = Done
log-follow = Follow
log-followed = Following
log-abandon = Give up
    .question = Give it up? Its progress is lost.
log-banner-taken = New quest
log-banner-done = Quest complete

reward-title = Reward
reward-experience = { $amount } XP
reward-gain = +{ $amount } { $what }
reward-loss = −{ $amount } { $what }
reward-loot = Spoils
reward-recipe = Recipe: { $brew }

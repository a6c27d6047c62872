# The verbs' keys, prompts, hints and captions.

action-lantern = Light or put out the lantern
action-bait = Throw bait
action-jump = Jump
action-parry = Parry
action-heavy-blow = Overhead blow
action-shove = Shove
action-sneak = Sneak
action-weak-point = Strike a weak point

hud-verbs = Fieldcraft
hud-verbs-all = All fieldcraft
hud-harmless = Harmless
hud-elite = Elite · Level { $level }
setting-hints = Fieldcraft hints
    .again = Show them again

handle-cut = Cut: { $creature }
handle-gather = Gather: { $creature }
handle-tame = Tame: { $creature }
lack-tool = You need: { $item }
lack-trust = Still wary: bait it, or wear it down

hint-title = Hint
hint-nightfall = Night has fallen. Light your lantern to see the way, and remember that you will be seen too.
hint-counter = { $creature }. { $counter }
advice-lantern = { $creature } has strong views on light. Watch what it does with your lantern lit, and with it out.
advice-bait = { $creature } cannot resist a glowing honey cake. Throw one, and it will forget about you.
advice-jump = { $creature } strikes low. When pale ropes sweep the ground, jump just before the blow lands.
advice-parry = { $creature } can be parried. When shields mark the ground, face it and parry at the last moment.
advice-heavy_blow = { $creature } shrugs off light blows. Put your whole back into one.
advice-shove = { $creature } is less steady than it looks. Get close and give it a push.
advice-sneak = { $creature } is quick to notice you. Put your lantern out, and sneak up to it or past it.
advice-weak_point = { $creature } has a weak point open. Strike while the golden sight shows.
advice-cut = { $creature }: nothing that a blade cannot settle. Walk up and cut it.
advice-gather = { $creature } has something to give, and no blow is needed. Come close and gather it.
advice-tame = { $creature } could be a friend. Throw bait, and tame it while it eats.

counter-jump = Jump: { $skill }!
counter-parry = Parry or dodge: { $skill }!
heard-ahead = ↑ Heard ahead: { $creature }
heard-right = Heard to the right: { $creature } →
heard-behind = ↓ Heard behind you: { $creature }
heard-left = ← Heard to the left: { $creature }

overhead-parried = Parried!
overhead-glanced = Glanced off
overhead-exploited = Weakness!
overhead-cleared = Cleared!

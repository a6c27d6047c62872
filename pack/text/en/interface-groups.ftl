# The interface of group play: ranks, ordeals, dungeons, the search for a party, pings, contests and sets.

boss-rank-field = Boss
boss-rank-roaming = Roaming boss
boss-rank-room = Room boss
boss-rank-dungeon = Dungeon boss
boss-rank-legend = Legend
boss-rank-raid = Raid
map-asleep = Asleep. Wakes { $times }
bestiary-dungeon-bosses = Dungeon bosses
bestiary-legends = Legends and raids
bestiary-ordeals = Ordeals
    .about = Answer within { $seconds } s to open its weak point, or { $doom } strikes everyone.

ordeal-title = Ordeal
ordeal-met = { $met } of { $all } met
ordeal-hunted = It is hunting you. Run!
    .other = It is hunting { $name }.
ordeal-held = It has seized you! The others must reach you.
    .other = It has seized { $name }.
ordeal-hold-still = Hold still
ordeal-answered = Answered!
    .about = Its weak point is open. Strike!
ordeal-failed = Failed
    .about = The blow falls on everyone.
demand-enter = Stand here
demand-leave = Keep away
demand-strike = Kill this
demand-freeze = Don’t move

gate-dungeon = Dungeon
gate-prompt = Enter { $dungeon }
gate-about = { $rooms } rooms, for 1 to { $size } players. Once a room is cleared, it stays as you leave it for { $minutes } min.
gate-hire = Bring my mercenaries
    .about = Your Arena’s hirelings ({ $count }) fill the empty places. Rewards fall to { $percent }%.
    .none = You have none. Hire them in the Arena.
gate-too-low = You must be level { $level } to enter.
gate-enter = Enter
delve-mouth = Entrance
delve-room = Room { $room } of { $rooms }
delve-cleared = { $cleared } of { $rooms } rooms cleared
delve-foes = { $foes ->
    [one] 1 foe
   *[other] { $foes } foes
}
delve-reward = Rewards { $percent }%
delve-resets = Resets in
delve-leave = Leave
delve-leave-dungeon = Leave the dungeon
delve-revive = Get up at the entrance
delve-mercenaries = Mercenaries
delve-room-cleared = Room cleared
delve-done = Dungeon cleared

finder-members = Members
finder-title = Find a group
finder-about = Choose an aim, and you are joined with whoever else seeks it. You can play on meanwhile.
finder-seekers = { $players } seeking
finder-seek = Seek
finder-stop = Stop
finder-seeking = Seeking a group

action-ping = Mark for the party
ping-button = Mark
    .aiming = Choose what to mark
ping-on-map = Click or tap to mark a spot
ping-heard = { $name } has marked a spot.

contest-title = Contest
    .opens = opens in
    .ends = ends in
    .open = open
    .opened = Those who take part can now hurt one another.
contest-verdict = { $deed } { $change }
contest-join = Take part
    .about = In { $place }, { $times }, you and others who take part can hurt one another. Your party is on your side.
    .karma = Felling someone { $gap } or more levels below you costs { $loss } karma. Felling someone whose karma is red earns { $gain }.
    .in = You are taking part
    .out = You are not taking part

gear-set-worn = { $count } worn
gear-set-bonus = { $pieces } pieces: { $effects }

sandbox-delve = Dungeon
    .action = Enter
sandbox-room = Start afresh at room
    .action = Go
sandbox-ordeal = Ordeal
    .about = Each fighting boss sets its next
    .action = Set

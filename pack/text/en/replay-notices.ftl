refusal-no-replay = There is no fight to watch yet. Face a boss first.
refusal-replay-of-another-pack = That fight was recorded with another pack, so it cannot be played again.
refusal-theatre-full = Too many players are watching replays. Try again in a moment.
refusal-replay-fallen = Your hero has fallen by now. Go back a little, and take over from there.

### Trading face to face.

barter-propose = Trade
barter-proposal = Proposal to trade
barter-asked = { $name } would like to trade with you.
barter-asking = Waiting for { $name } to answer…
barter-alone = There is no other player near enough to trade with.
barter-with = Trade with { $name }
barter-mine = You give
barter-theirs = { $name } gives
barter-gold = Gold
barter-count = How many: { $item }
barter-withdraw = Take back: { $item }
barter-offer-hint = Click to offer it
barter-bound = That is bound to you, and cannot be traded.
    .name = { $item }, bound
barter-full = Your side of the table is full.
barter-accept = Accept
barter-accepted = Accepted
barter-undecided = Deciding
barter-state = Pick from your bag. Nothing changes hands until you both accept.
    .waiting = Waiting for { $name } to accept.
    .your-turn = { $name } has accepted. It is up to you.
    .reset = The offer has changed. Look again: you must both accept anew.

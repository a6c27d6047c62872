# What the server tells a player about their party.

news-party-invited = You have invited { $name } to your party.
news-party-declined = { $name } has declined your invitation.
news-party-unanswered = Your invitation to { $name } went unanswered.
news-party-joined = { $name } has joined the party.
news-party-you-joined = You have joined the party. Stay close to share experience.
news-party-left = { $name } has left the party.
news-party-you-left = You have left the party.
news-party-dismissed = { $name } has been dismissed from the party.
news-party-you-were-dismissed = You have been dismissed from the party.
news-party-timed-out = { $name } did not come back, and has left the party.
news-party-leader = { $name } now leads the party.
news-party-ended = One is not much of a party, so it has ended.

refusal-party-nobody = No one by that name is playing right now.
refusal-party-yourself = That would be you.
refusal-party-taken = { $name } is already in a party.
refusal-party-already-invited = { $name } has your invitation. Give them a moment.
refusal-party-considering = { $name } is considering another invitation.
refusal-party-no-invitation = That invitation no longer stands.
refusal-party-already-in-one = You are already in a party.
refusal-party-host-not-leader = { $name } now follows someone else, and cannot take you in.
refusal-party-full = The party is full: it holds { $limit }.
refusal-party-none = You are not in a party.
refusal-party-not-leader = Only the party’s leader can do that.
refusal-party-not-a-member = No one by that name is in your party.
refusal-party-offline = Someone who is offline cannot lead.
refusal-party-invites-too-fast = That is a lot of invitations. Wait a few seconds.
refusal-party-too-fast = One thing at a time. Wait a moment.
refusal-blocked = That player does not want to hear from you.
refusal-muted = An admin has muted you. You may speak again in { $minutes } min.

### Blocking and reporting, announcements, and being turned away.

settings-players = Players
conduct-open = Block or report { $name }
conduct-block = Block
    .about = A block stops a player’s chat, invitations and offers of a trade from reaching you.
conduct-unblock = Unblock
conduct-blocked = { $name } is blocked.
conduct-list = Blocked
    .empty = You have blocked no one.
conduct-reason = What happened?
conduct-report = Send report
    .begin = Report…
    .about = The admins get this with your name, and the last ten lines that { $name } wrote in the chat.
conduct-reported = Your report is with the admins. Thank you.

announcement = Announcement

rebuff-kicked = Removed from the game
    .about = An admin has disconnected you. Nothing has been lost.
    .action = Come back
rebuff-banned = Banned
    .about = If you think that this is a mistake, write to the host.
    .action = Check again
rebuff-full = The server is full
    .about = Keep this page open: it tries again by itself, and lets you in when there is room.
    .action = Try now
ban-until = You may play again on { $time }.
ban-for-ever = This ban does not end.

page-leaderboards = Leaderboards
page-faq = FAQ
page-thousands = ,

boards-season = Season { $number }
boards-span = Period
    .day = Daily
    .week = Weekly
    .season = All time
boards-time-day = Ends in { $hours } h { $minutes } min, at 00:00 UTC.
boards-time-week = Ends in { $days } d { $hours } h, on Monday at 00:00 UTC.
boards-time-season = The whole season, which began { $days ->
    [0] less than a day ago.
    [one] a day ago.
   *[other] { $days } days ago.
}
boards-rules = Ties go to whoever got there first. A new season clears the boards, and nothing else.
boards-vacant = No one yet. First place is there for the taking.
boards-unavailable = The boards cannot be read just now. Try again in a moment.
board-level = Level
    .about = Highest reached
board-wave = Wave
    .about = Highest cleared in the Arena
board-streak = Streak
    .about = Waves cleared in a row
board-skill = Skill
    .about = Best weapon proficiency
board-gold = Gold
    .about = Most held, bank included

faq-browser = Do I need to install anything?
    .answer = No. Yvaldis runs in any recent browser with WebGL 2, on a computer or a phone. Pick a class and a name, and play for free.
    .guest = The server saves as you go. Set a password in Settings to play from other devices: until then, only this browser’s cookie knows your hero.
faq-premium = What does premium cover?
    .answer = Every class, island, boss and wave is open without it. In the Arena, it adds:
    .perks =
        { $times }× stamina from active play
        { $hours } hours of auto-wave, up from { $free }
        A sixth auto-spell, from level { $level }
        Equip Best and Sell All
        Custom colours and zoom controls
    .everyone = On this server, everyone has premium for free.
    .sold = Buy it with Lux, under Premium in the Arena.
    .granted = This server does not sell it, but its host can grant it.
faq-bots = Are bots and AI allowed?
    .answer = They are welcome. A program plays through the same documented protocol as the game itself, under the same rules and limits.
    .link = Read the protocol
faq-payment = How do I complete a payment?
    .steps = In the Arena, open Premium, then Payments. Choose an amount, and pay on Stripe’s page: this server never sees your card.
    .late = Your Lux arrives when Stripe confirms, even if you have closed the game. Some methods take days, so look at the order under Payments before paying again.
    .off = There is nothing to pay: this server takes no payments.
faq-support = Where can I get help?
    .answer = Give the host your hero’s name, what happened and when. Never send your password.
    .unlinked = This host lists no address. Ask whoever gave you the link, or the other players in the game’s chat.
    .password = If you forget your password, ask the host for a new one.
    .conduct = To block or report a player, press their name in the chat, or open Settings, then Players.
faq-development = Where can I follow development?
    .answer = News of the game and of this server is posted here:
    .unlinked = This host lists no news page, so ask them what is coming. Updates reach your browser by themselves.

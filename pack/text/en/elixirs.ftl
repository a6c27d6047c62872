# Elixirs, each in three strengths.

brew-mending = Mending
item-lesser-mending-elixir = Lesser Elixir of Mending
    .about = Tastes like being tucked in.
item-mending-elixir = Elixir of Mending
    .about = Tastes like being tucked in.
item-greater-mending-elixir = Greater Elixir of Mending
    .about = Tastes like being tucked in.
skill-drink-mending-elixir = Elixir of Mending
status-mending-elixir = Mending

brew-embers = Embers
item-lesser-embers-elixir = Lesser Elixir of Embers
    .about = Do not drink it near curtains.
item-embers-elixir = Elixir of Embers
    .about = Do not drink it near curtains.
item-greater-embers-elixir = Greater Elixir of Embers
    .about = Do not drink it near curtains.
skill-drink-embers-elixir = Elixir of Embers
status-embers-elixir = Embers

brew-cool-nerve = Cool Nerve
item-lesser-cool-nerve-elixir = Lesser Elixir of Cool Nerve
    .about = Your hand stops shaking. Your teeth start.
item-cool-nerve-elixir = Elixir of Cool Nerve
    .about = Your hand stops shaking. Your teeth start.
item-greater-cool-nerve-elixir = Greater Elixir of Cool Nerve
    .about = Your hand stops shaking. Your teeth start.
skill-drink-cool-nerve-elixir = Elixir of Cool Nerve
status-cool-nerve-elixir = Cool Nerve

brew-halo = Halo
item-lesser-halo-elixir = Lesser Elixir of the Halo
    .about = Saintliness, for as long as it lasts.
item-halo-elixir = Elixir of the Halo
    .about = Saintliness, for as long as it lasts.
item-greater-halo-elixir = Greater Elixir of the Halo
    .about = Saintliness, for as long as it lasts.
skill-drink-halo-elixir = Elixir of the Halo

brew-clarity = Clarity
item-lesser-clarity-elixir = Lesser Elixir of Clarity
    .about = You think of the perfect reply, and in time.
item-clarity-elixir = Elixir of Clarity
    .about = You think of the perfect reply, and in time.
item-greater-clarity-elixir = Greater Elixir of Clarity
    .about = You think of the perfect reply, and in time.
skill-drink-clarity-elixir = Elixir of Clarity
status-clarity-elixir = Clarity

brew-vigour = Vigour
item-lesser-vigour-elixir = Lesser Elixir of Vigour
    .about = Closer to a stew than the guild likes to admit.
item-vigour-elixir = Elixir of Vigour
    .about = Closer to a stew than the guild likes to admit.
item-greater-vigour-elixir = Greater Elixir of Vigour
    .about = Closer to a stew than the guild likes to admit.
skill-drink-vigour-elixir = Elixir of Vigour
status-vigour-elixir = Vigour

brew-stoneskin = Stoneskin
item-lesser-stoneskin-elixir = Lesser Elixir of Stoneskin
    .about = Shake well. Then chew.
item-stoneskin-elixir = Elixir of Stoneskin
    .about = Shake well. Then chew.
item-greater-stoneskin-elixir = Greater Elixir of Stoneskin
    .about = Shake well. Then chew.
skill-drink-stoneskin-elixir = Elixir of Stoneskin
status-stoneskin-elixir = Stoneskin

brew-wellspring = Wellspring
item-lesser-wellspring-elixir = Lesser Elixir of the Wellspring
    .about = Deeper than the bottle.
item-wellspring-elixir = Elixir of the Wellspring
    .about = Deeper than the bottle.
item-greater-wellspring-elixir = Greater Elixir of the Wellspring
    .about = Deeper than the bottle.
skill-drink-wellspring-elixir = Elixir of the Wellspring
status-wellspring-elixir = Wellspring

brew-oakheart = Oakheart
item-lesser-oakheart-elixir = Lesser Elixir of Oakheart
    .about = Stand still too long and a bird will move in.
item-oakheart-elixir = Elixir of Oakheart
    .about = Stand still too long and a bird will move in.
item-greater-oakheart-elixir = Greater Elixir of Oakheart
    .about = Stand still too long and a bird will move in.
skill-drink-oakheart-elixir = Elixir of Oakheart
status-oakheart-elixir = Oakheart

brew-insight = Insight
item-lesser-insight-elixir = Lesser Elixir of Insight
    .about = So that is what the moths see in it.
item-insight-elixir = Elixir of Insight
    .about = So that is what the moths see in it.
item-greater-insight-elixir = Greater Elixir of Insight
    .about = So that is what the moths see in it.
skill-drink-insight-elixir = Elixir of Insight
status-insight-elixir = Insight

brew-undertow = Undertow
item-lesser-undertow-elixir = Lesser Elixir of the Undertow
    .about = Whatever you strike, a little of it comes back with the wave.
item-undertow-elixir = Elixir of the Undertow
    .about = Whatever you strike, a little of it comes back with the wave.
item-greater-undertow-elixir = Greater Elixir of the Undertow
    .about = Whatever you strike, a little of it comes back with the wave.
skill-drink-undertow-elixir = Elixir of the Undertow
status-undertow-elixir = Undertow

brew-rampage = Rampage
item-lesser-rampage-elixir = Lesser Elixir of Rampage
    .about = It seemed a good idea. It still does. Who is asking?
item-rampage-elixir = Elixir of Rampage
    .about = It seemed a good idea. It still does. Who is asking?
item-greater-rampage-elixir = Greater Elixir of Rampage
    .about = It seemed a good idea. It still does. Who is asking?
skill-drink-rampage-elixir = Elixir of Rampage
status-rampage-elixir = Rampage

brew-wisp = Wisp
item-lesser-wisp-elixir = Lesser Elixir of the Wisp
    .about = Always a few steps ahead, and now so are you.
item-wisp-elixir = Elixir of the Wisp
    .about = Always a few steps ahead, and now so are you.
item-greater-wisp-elixir = Greater Elixir of the Wisp
    .about = Always a few steps ahead, and now so are you.
skill-drink-wisp-elixir = Elixir of the Wisp
status-wisp-elixir = Wisp

brew-clay = Clay
item-lesser-clay-elixir = Lesser Elixir of Clay
    .about = Everything wants to leave its mark on you, and may.
item-clay-elixir = Elixir of Clay
    .about = Everything wants to leave its mark on you, and may.
item-greater-clay-elixir = Greater Elixir of Clay
    .about = Everything wants to leave its mark on you, and may.
skill-drink-clay-elixir = Elixir of Clay
status-clay-elixir = Clay

brew-daybreak = Daybreak
item-lesser-daybreak-elixir = Lesser Elixir of Daybreak
    .about = Uncork it among friends. There is enough morning for everyone.
item-daybreak-elixir = Elixir of Daybreak
    .about = Uncork it among friends. There is enough morning for everyone.
item-greater-daybreak-elixir = Greater Elixir of Daybreak
    .about = Uncork it among friends. There is enough morning for everyone.
skill-drink-daybreak-elixir = Elixir of Daybreak

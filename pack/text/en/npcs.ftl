npc-orvalho = Orvalho
    .role = Lantern Master
orvalho-welcome = Welcome to Lumen. Start with the rats in the barns, past the north gate. Everyone does.
orvalho-red-ground = When the ground turns red, be elsewhere. That is most of what I know.
orvalho-alpha = The crown on your map is the Alpha Wolf. Go at level eight, with potions and a friend.

npc-amora = Dona Amora
    .role = Merchant
amora-trade = Potions out, pelts in. I will even take teeth, and I will not ask whose.

npc-bras = Brás
    .role = Innkeeper
bras-fallen = Whoever falls out there wakes up in this square, pockets full. Good for business.
bras-reserve = From level five you may keep a second hero in reserve. Two heroes, one bill.

npc-teles = Teles
    .role = Gate Guard
teles-howl = One howl means wolves. No howl means they have already sat down to eat.
teles-gate = Nothing follows you through this gate. I have a very stern look.

npc-pipa = Pipa
    .role = Keeper of the Well
pipa-rats = One rat runs away. Two rats think they are a wolf!
pipa-well = I dropped a coin in the well and wished for it back.

npc-nuno = Nuno
    .role = Baker
nuno-flour = The rats had a third of my flour. The bread is a third lighter. People like it.

npc-zefa = Zefa
    .role = Farmer
zefa-boar = A boar never changes its mind. One step sideways and it ploughs my field for free.

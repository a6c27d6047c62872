# The notices on Lumen's night board.

quest-moths-in-the-flour = Moths in the Flour
quest-moths-in-the-flour-offer = “Moths at the Old Mill. The bread has started to glow. Bring a lantern and lead them off. The miller.”
quest-moths-in-the-flour-1 = Draw the moths to your lantern
quest-moths-in-the-flour-thanks = An envelope is pinned behind the notice. The coins are floury.

quest-the-outer-lamps = The Outer Lamps
quest-the-outer-lamps-offer = “Someone to check three outlying lamps. Look only. Do NOT adjust the wicks. I will know. Pavio.”
quest-the-outer-lamps-1 = Check the lamp by the jetty, after dark
quest-the-outer-lamps-2 = Check the lamp by the wood, after dark
quest-the-outer-lamps-3 = Check the lamp by the farm, after dark
quest-the-outer-lamps-thanks = Your pay, counted twice, and a note: “Little Odete says you touched her wick.”

quest-the-rival-choir = The Rival Choir
quest-the-rival-choir-offer = “The toads on Lumen Lake are flat, and louder than me. Remove the tenors. Viola.”
quest-the-rival-choir-1 = Silence the loudest toads
quest-the-rival-choir-thanks = A purse of small change, straight from the hat.

quest-one-scarecrow-too-many = One Scarecrow Too Many
quest-one-scarecrow-too-many-offer = “I made eight scarecrows. There are nine. The ninth waved. Zefa.”
quest-one-scarecrow-too-many-1 = Put out your lantern, and fell the one that moves
quest-one-scarecrow-too-many-thanks = Coins in a twist of sacking, and a note: “Seven now. Never mind.”

quest-back-to-bed = Back to Bed
quest-back-to-bed-offer = “The departed have got up again. Kindly remind them, then shut the crypt door. Firmly, but with love. Irmã Clara.”
quest-back-to-bed-1 = Lay the bones to rest
quest-back-to-bed-2 = Shut the door of the crypt
quest-back-to-bed-thanks = Your pay, with a blessing folded round it.

quest-something-for-the-watch = Something for the Watch
quest-something-for-the-watch-offer = “Long night ahead. Brew me anything that is not Brás's coffee, and let me have a sniff. Coruja.”
quest-something-for-the-watch-1 = Brew any elixir
quest-something-for-the-watch-2 = Wave it under Coruja's nose
quest-something-for-the-watch-2-said = Hoo! That has opened both eyes, and one I did not know about. Keep the bottle; the smell will last until dawn.
quest-something-for-the-watch-thanks = The watch's petty cash, signed for by an owl's footprint.

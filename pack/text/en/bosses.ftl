boss-alpha-wolf = Alpha Wolf of the Clearing
    .about = Watch the ground, and be somewhere else.
skill-rending-bite = Rending Bite
skill-lunge = Lunge
skill-howl-of-the-pack = Howl of the Pack

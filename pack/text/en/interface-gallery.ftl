## The sandbox's gallery of bodies

window-gallery = Gallery
gallery-count = { $bodies ->
    [one] 1 body
   *[other] { $bodies } bodies
}
gallery-page = { $page } / { $pages }
gallery-previous = Previous page
gallery-next = Next page
gallery-closer = Look closer, or step back
gallery-empty = Nobody by that name.
gallery-search = Search
    .example = Search: wolf, bear…
gallery-turn = Turn
gallery-names = Names

gallery-wing = Kind of body
gallery-all = All bodies
wing-creatures = Creatures
wing-bosses = Bosses
wing-heroes = Heroes
wing-folk = Townsfolk
wing-other = Everything else

gallery-movement = Movement
movement-idle = Idle
movement-walk = Walk
movement-strike = Strike
movement-flinch = Flinch
movement-death = Death

## The sandbox's gallery of bodies

window-gallery = Galeria
gallery-count = { $bodies ->
    [1] 1 corpo
   *[other] { $bodies } corpos
}
gallery-page = { $page } / { $pages }
gallery-previous = Página anterior
gallery-next = Próxima página
gallery-closer = Ver de perto, ou se afastar
gallery-empty = Ninguém com esse nome.
gallery-search = Buscar
    .example = Buscar: lobo, urso…
gallery-turn = Girar
gallery-names = Nomes

gallery-wing = Tipo de corpo
gallery-all = Todos os corpos
wing-creatures = Criaturas
wing-bosses = Chefes
wing-heroes = Heróis
wing-folk = Moradores
wing-other = Todo o resto

gallery-movement = Movimento
movement-idle = Parado
movement-walk = Andar
movement-strike = Atacar
movement-flinch = Apanhar
movement-death = Morrer

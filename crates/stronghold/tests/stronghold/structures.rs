//! The two structures that are no threat.

use yvaldis_stronghold::News;

use crate::kit::Game;

#[test]
fn a_pair_of_portals_sends_whoever_steps_in_anywhere_and_closes() {
    let mut game = Game::peopled(6, 1);
    let portals: Vec<_> = game
        .temper("curious")
        .event("dimensional-rift")
        .buildings("portal")
        .iter()
        .map(|one| one.at())
        .collect();
    assert_eq!(portals.len(), 2);
    game.put(game.guards[0].body.unit, portals[0]);
    let trips: Vec<_> = game
        .see_out()
        .news()
        .filter_map(|news| match *news {
            News::Warped { from, to } => Some((from, to)),
            _ => None,
        })
        .collect();
    assert!(
        trips.len() >= 7
            && trips.iter().all(|(from, _)| portals.iter().any(|portal| portal.distance(*from) < 3.0))
    );
    assert!(
        trips.iter().any(|(_, to)| to.distance(trips[0].1) > 50.0) && game.buildings("portal").is_empty()
    );
}

#[test]
fn each_adventurer_searches_ancient_ruins_once_before_they_sink() {
    let mut game = Game::peopled(3, 20);
    game.temper("curious").event("ancient-ruins").see_out();
    assert_eq!(game.all(|one| (one.gold, one.experience)), [(30 + 96, 250.0); 3]);
    assert!(game.buildings("ancient-ruins").is_empty());
}

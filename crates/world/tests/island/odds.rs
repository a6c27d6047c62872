//! No group is a wall: the verbs make a fight shorter and safer, but it can be won without them.

use crate::*;

#[test]
fn a_rogue_on_auto_combat_beats_a_whole_group_of_anything_of_their_own_level() {
    // These two fight only in the water, or in another's defence.
    let is_willing = |id: &str| !["reef-shark", "warden-tree"].contains(&id);
    let fighters = pack()
        .creatures
        .iter()
        .filter(|one| one.role.fights() && !one.practice && is_willing(one.id.as_str()));
    for (creature, habitat) in fighters.filter_map(|one| Some((one, one.habitats.first()?))) {
        let mut island = Island::new();
        let player = island.join("rogue", habitat.levels[1], place("firefly-meadow"));
        if ["lantern-owl", "ship-ghost"].contains(&creature.id.as_str()) {
            island.command(player, Command::Order(Order::Cast(pack().ladder.verbs.lantern)));
        }
        let ahead = island.hero(player).at() + island.hero(player).facing * 4.0;
        island.command(player, Command::Cheat(Cheat::SpawnCreature(creature.id, habitat.group_size[1])));
        island.wait(2);
        island.command(player, Command::Order(Order::WalkTo(ahead)));
        island.command(player, Command::Order(Order::Auto(true)));
        let kills = |island: &Island| island.account(player).deeds.creatures.get(&creature.id).copied();
        island
            .until(|island| kills(island) >= Some(habitat.group_size[1]) || !island.hero(player).is_alive());
        assert!(island.hero(player).is_alive(), "{}", creature.id);
    }
}

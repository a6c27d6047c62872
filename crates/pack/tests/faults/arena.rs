//! An Arena that could not be played as it is written.

use yvaldis_pack::testing;

#[test]
fn a_move_that_no_redeploy_clears_and_a_wave_that_cannot_be_filled_are_refused() {
    let changes = [
        "families.wolves.moves.0.shape={ circle = { radius = 1.9 } }",
        "families.wolves.moves.1.charge=1.2",
        "families.wolves.members.0.creature=\"barn-rat\"",
        "families.shore.members.0.creature=\"dew-fern\"",
        "arena.waves.bands.0.creatures=[\"ice-giant\"]",
        "arena.waves.bosses.families.0=\"vermin\"",
        "arena.party.leader_tile=[0, 4]",
    ];
    let faults = crate::load(&testing::source(), &changes).unwrap_err().to_string();
    for expected in [
        "too large for one redeploy",
        "and a redeploy takes",
        "`barn-rat` is of `vermin` already",
        "`valley-wolf` is of no family",
        "`dew-fern` cannot walk up and fight",
        "too dear to fill wave 1",
        "`vermin` has no boss",
        "off the board",
    ] {
        assert!(faults.contains(expected), "{expected}: {faults}");
    }
}

//! Affinity, reputation and karma, and the prices that follow from them.

use yvaldis_account::{Change, Remark, Standing};
use yvaldis_pack::{Band, Id, Reason, testing::pack};

fn deed(standing: &mut Standing, day: u32, reason: Reason, change: Change) {
    standing.record(pack(), Remark::new(day, reason, Some(&pack().npcs[Id::new("amora")]), change));
}

fn help(reputation: i32) -> Change {
    Change { reputation, ..Change::default() }
}

#[test]
fn the_bands_move_prices_by_a_tenth_at_most_and_a_merchant_pays_thirty_to_forty_percent() {
    let terms = |affinity, reputation| {
        let mut standing = Standing::default();
        deed(&mut standing, 1, Reason::Quest, Change { affinity, reputation, karma: 0 });
        let terms = standing.terms_with(pack(), &pack().npcs[Id::new("amora")]);
        (terms.asking(1_000), terms.bid(1_000) / 10)
    };
    let all = [terms(-900, -900), terms(0, 0), terms(20, 0), terms(20, 50), terms(900, 900)];
    assert_eq!(all, [(1_100, 31), (1_000, 35), (975, 35), (950, 36), (900, 38)]);
}

#[test]
fn affinity_stays_within_its_scale_and_passes_through_all_five_bands() {
    let (mut standing, amora) = (Standing::default(), Id::new("amora"));
    deed(&mut standing, 1, Reason::Murder, Change { affinity: -500, ..Change::default() });
    assert_eq!((standing.affinity(pack(), amora), standing.remarks[0].change.affinity), (0, -40));
    let mut bands = vec![standing.band_with(pack(), amora)];
    for _ in 0..30 {
        deed(&mut standing, 1, Reason::Gift, Change { affinity: 5, ..Change::default() });
        bands.push(standing.band_with(pack(), amora));
    }
    bands.dedup();
    assert_eq!(bands, [Band::Hostile, Band::Cold, Band::Neutral, Band::Friendly, Band::Trusted]);
    assert_eq!(standing.affinity(pack(), amora), 100);
}

#[test]
fn a_faction_counts_help_up_to_a_weekly_cap_which_a_clock_set_back_does_not_reopen() {
    let (mut standing, week) = (Standing::default(), pack().ladder.society.week);
    let mut serve = |day, change| {
        deed(&mut standing, day, Reason::Quest, change);
        (standing.factions[&Id::new("lantern-guild")].points, standing.reputation(Id::new("lumen")))
    };
    assert_eq!(serve(week, help(100)), (100, 100));
    assert_eq!(serve(week + 1, help(100)), (150, 200));
    assert_eq!(serve(1, help(100)), (150, 300));
    assert_eq!(serve(week + 2, help(-50)), (150, 250), "a crime is the town's affair");
    assert_eq!(serve(week * 2, help(100)), (250, 350));
}

#[test]
fn small_talk_is_forgotten_before_a_crime_is() {
    let mut standing = Standing::default();
    deed(&mut standing, 1, Reason::Theft, Change { karma: -10, ..Change::default() });
    (0..50)
        .for_each(|day| deed(&mut standing, day, Reason::Talk, Change { affinity: 1, ..Change::default() }));
    assert_eq!((standing.remarks.len(), standing.remarks[0].reason), (30, Reason::Theft));
}

//! A set gives more at two pieces, and more again at four.

use yvaldis_pack::Stat;

use super::*;

#[test]
fn each_bonus_comes_with_its_number_of_pieces() {
    let mut account = Account { level: 12, ..new("mage") };
    let figures = |account: &Account| {
        let worn: f32 = account
            .field
            .worn
            .values()
            .flat_map(|stack| stack.goods.stats(pack()))
            .filter(|&(stat, _)| stat == Stat::Health)
            .map(|(_, amount)| amount)
            .sum();
        let (stats, bare) =
            (account.field.build(pack(), 12).stats, pack().classes[account.field.class].health.at(12));
        ((100.0 * stats[Stat::Health] / (bare + worn)).round(), stats[Stat::Lifesteal] > 0.0)
    };
    let mut seen = Vec::new();
    for piece in &pack().sets[Id::new("deep-roots")].pieces {
        let key = give(&mut account, goods(piece.as_str(), 1, 12));
        account.field.equip(pack(), 12, &mut account.bag, key).unwrap();
        seen.push(figures(&account));
    }
    assert_eq!(seen, [(100.0, false), (106.0, false), (106.0, false), (106.0, true)]);
}

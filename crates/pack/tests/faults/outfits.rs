//! An outfit must suit whoever wears it.

use yvaldis_pack::testing;

/// What is said of the pack once this outfit is rewritten.
fn faults_of(outfit: &str, text: &str) -> String {
    let mut source = testing::source();
    source.insert(&format!("outfits/{outfit}.toml"), text);
    crate::load(&source, &[]).err().map(|faults| faults.to_string()).unwrap_or_default()
}

#[test]
fn an_outfit_must_fit_the_plan_of_its_wearer() {
    assert!(faults_of("katana", r#"parts = ["brush-tail"]"#).contains("needs the socket \"tail\""));
}

#[test]
fn ornaments_are_checked_too() {
    let text = r#"ornaments = [{ from = "blue", parts = ["brush-tail"] }]"#;
    assert!(faults_of("katana", text).contains("needs the socket \"tail\""));
}

#[test]
fn armour_may_use_only_the_colours_that_all_its_wearers_have() {
    let faults = faults_of("linen-robe", r#"palette = { sleeve = "band" }"#);
    assert!(faults.contains("on `mage`, no palette has a colour called `band`"), "{faults}");
    assert!(!faults.contains("on `acolyte`"), "{faults}");
}

#[test]
fn gear_has_a_tier_to_paint_with_and_a_job_has_none() {
    let text = r#"parts = ["shoulder-gems"]"#;
    assert_eq!(faults_of("mail-hauberk", text), "");
    assert!(faults_of("knight", text).contains("a colour called `tier`"));
}

#[test]
fn a_burning_blade_needs_an_element() {
    let text = r#"parts = ["flame-blade"]"#;
    assert!(faults_of("ember-sword", text).contains("a colour called `element`"));
    assert_eq!(faults_of("ember-sword", &format!("element = \"fire\"\n{text}")), "");
}

#[test]
fn a_weapon_shows_the_element_of_its_aura() {
    let pack = testing::pack();
    for gear in pack.items.iter().filter_map(|item| item.gear.as_ref()) {
        let shown = gear.outfit.and_then(|outfit| pack.outfits.get(outfit)?.element);
        assert_eq!(shown.map(|element| format!("{element}-aura")), gear.aura.map(|aura| aura.to_string()));
    }
}

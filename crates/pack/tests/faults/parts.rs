//! A part must suit the body that it is put on.

use yvaldis_pack::testing;

/// What is said of a beast whose one part has these pieces on this socket.
fn faults_of(socket: &str, pieces: &str) -> String {
    let mut source = testing::source();
    source.insert("parts/horn.toml", format!("[on]\n{socket} = [{pieces}]"));
    let wolf = source.text("bodies/valley-wolf.toml").unwrap();
    source.insert("bodies/unicorn.toml", wolf.replace("parts = [", "parts = [\"horn\", "));
    crate::load(&source, &[]).err().map(|faults| faults.to_string()).unwrap_or_default()
}

const HORN: &str = r#"{ kind = "spike", to = [0, 1, 1], radius = 0.2, colour = "light*0.8" }"#;

#[test]
fn a_new_part_and_body_need_no_code() {
    assert_eq!(faults_of("head", HORN), "");
}

#[test]
fn a_beast_has_no_hand_to_hold_a_part_in() {
    assert!(faults_of("left_hand", HORN).contains("needs the socket \"left_hand\""));
}

#[test]
fn a_beast_needs_wings_to_wear_feathers_on() {
    assert!(faults_of("wing_tips", HORN).contains("needs the socket \"wing_tips\""));
}

#[test]
fn a_misspelt_socket_is_corrected() {
    assert!(faults_of("haed", HORN).contains("did you mean `head`?"));
}

#[test]
fn a_misspelt_colour_is_corrected() {
    assert!(faults_of("head", &HORN.replace("light", "ligth")).contains("did you mean `light`?"));
}

#[test]
fn a_brightness_must_be_a_number() {
    assert!(faults_of("head", &HORN.replace("0.8", "dim")).contains("`light*dim` is not a colour"));
}

#[test]
fn repeats_cannot_multiply_without_bound() {
    let many =
        |inner: &str| format!(r#"{{ kind = "group", repeat = {{ count = 200 }}, pieces = [{inner}] }}"#);
    assert!(faults_of("head", &many(&many(HORN))).contains("the most is 5000"));
}

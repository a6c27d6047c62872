//! Files as people save them read the same or say why not, and none is too large or deep to refuse.

use std::fs;

use yvaldis_pack::{Id, Source, limits, testing};

use crate::{BOSS, assert_faults, faults, load, modded};

fn with(path: &str, bytes: impl Into<Vec<u8>>) -> Source {
    let mut source = modded(&[]);
    source.insert(path, bytes);
    source
}

#[track_caller]
fn assert_named(path: &str, bytes: impl Into<Vec<u8>>, line: usize, cause: &str) {
    let found = faults(&with(path, bytes));
    let [fault] = &found[..] else { panic!("expected one fault, found {found:#?}") };
    assert!(
        (fault.file.as_str(), fault.line) == (path, line) && fault.to_string().contains(cause),
        "{fault}"
    );
}

#[test]
fn files_as_windows_saves_them_and_the_litter_beside_them_change_nothing() {
    let clean = testing::source();
    let mut saved = Source::default();
    for path in clean.paths() {
        saved.insert(path, format!("\u{feff}{}", clean.text(path).unwrap().replace('\n', "\r\n")));
    }
    let litter = "bosses/._alpha-wolf.toml bosses/alpha-wolf.toml~ bosses/alpha-wolf.toml.swp .DS_Store \
                  icons/Thumbs.db desktop.ini __MACOSX/ladder.toml README.txt .git/x.toml taplo.toml plot.svg";
    litter.split(' ').for_each(|path| saved.insert(path, [0xff, 0x00]));
    let [saved, clean] = [&load(&saved, &[]).unwrap(), testing::pack()].map(serde_json::to_string);
    assert!(saved.unwrap() == clean.unwrap());
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    assert_named(BOSS, *b"# one\n# po\xe7\xe3o\n", 2, "Windows-1252");
    assert_named("text/pt-BR/mod.ftl", *b"boss-alpha-wolf = Le\xe3o", 1, "Windows-1252");
    assert_named(BOSS, *b"\xff\xfea\0=\x001\0", 1, "UTF-16");
    assert_named(BOSS, *b"a\0=\x001\0", 1, "UTF-16");
}

#[test]
fn what_a_word_processor_or_a_keyboard_of_another_country_puts_in_is_named() {
    assert_named(BOSS, "\nbody = “alpha-wolf”", 2, "curly quotes");
    assert_named(BOSS, "speed\u{a0}= 5", 1, "non-breaking space");
    assert_named(BOSS, "speed =\u{a0}5", 1, "non-breaking space");
    assert_named(BOSS, "at = [−5, 0]", 1, "minus sign");
    assert_named(BOSS, "at = [1,5, 0]", 1, "decimal comma");
    assert_named(BOSS, "moves.0.shape = { circle = { radius = 2,5 } }", 1, "decimal comma");
    assert_named("text/en/mod.ftl", "boss-alpha-wolf\u{a0}= Rex", 1, "non-breaking space");
    assert_eq!(faults(&with(BOSS, "speed = 5,5\nscale = 2,5")).len(), 2);
}

#[test]
fn a_misnamed_file_is_not_passed_over() {
    assert_named("bosses/alpha-wolf.toml.txt", "", 1, "rename it to bosses/alpha-wolf.toml");
    assert_named("bosses/alpha-wolf.TOML", "", 1, "rename it to bosses/alpha-wolf.toml");
    assert_named("bosses/alpha-wolf - Copy.toml", "", 1, "cannot be an id");
    assert_named("Bosses/alpha-wolf.toml", "", 1, "did you mean `bosses`");
    assert_named("text/pt-br/mod.ftl", "", 1, "text/pt-BR/");

    let mut unmarked = Source::default();
    unmarked.insert(BOSS, "speed = 6");
    assert_faults(&unmarked, &["mod.toml:1: this folder has no mod.toml"]);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nest = |open: &str, close: &str, depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    let dotted = format!("{{ {}a = ", "a.".repeat(70));
    for value in
        [nest("[", "]", 40), nest("[", "]", 300_000), nest("{a=", "}", 200_000), nest(&dotted, "}", 75)]
    {
        assert_named(BOSS, format!("speed = {value}"), 1, "past the limit of 32");
    }
    assert_named(BOSS, format!("{}a = 1", "a.".repeat(300_000)), 1, "past the limit of 32");
    assert_named("icons/deep.svg", format!("<svg>{}", "<g>".repeat(300_000)), 1, "past the limit of 32");
    for value in [nest("{", "}", 300_000), format!("{{ {} }}", nest("F(\")}\", ", ")", 100_000))] {
        assert_named("text/en/mod.ftl", format!("deep = {value}"), 1, "past the limit of 100");
    }
}

#[test]
fn a_file_or_a_folder_past_the_limit_of_size_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let stretch =
        |name: &str, size| fs::File::create(folder.path().join(name)).unwrap().set_len(size).unwrap();
    let read = || Source::read_folder(folder.path()).unwrap().laid_over(testing::source());
    stretch("mod.toml", 2 << 20);
    assert_faults(&read(), &["mod.toml:1: this file is over the limit of 1 MiB"]);
    (0..limits::PACK_BYTES >> 20).for_each(|index| stretch(&format!("{index}.toml"), 1 << 20));
    assert!(faults(&read())[0].message.ends_with("over the limit of 128 MiB"));
}

#[test]
fn a_file_of_countless_faults_reports_the_first_hundred() {
    let loot = format!("loot = [{}]", (0..50_000).map(|index| format!("\"l{index}\",")).collect::<String>());
    assert_eq!(faults(&with(BOSS, loot)).len(), limits::FAULTS_IN_A_FILE + 1);
}

#[test]
fn an_icon_keeps_its_shapes_and_can_run_no_script() {
    let drawn = r#"<?xml version="1.0"?><!-- Inkscape --><svg width="9" viewBox="0 0 9 9" inkscape:version="1">
        <sodipodi:namedview/><metadata><b>x</b></metadata>text<![CDATA[<script>]]>
        <g id="layer" style="fill:none;position:fixed"><rect width="2" height="3"></rect></g></svg>"#;
    assert_eq!(
        load(&with("icons/drawn.svg", drawn), &[]).unwrap().icons[Id::new("drawn")].svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g fill="none"><rect width="2" height="3"></rect></g></svg>"#
    );
    for (markup, cause) in [
        ("<svg><script>alert(1)</script></svg>", "<script>"),
        ("<svg><foreignObject/></svg>", "<foreignObject>"),
        ("<svg onload=\"alert(1)\"/>", "`onload`"),
        ("<svg><path d='\" onclick=\"alert(1)'/></svg>", "only numbers"),
        ("<svg><path fill=\"url(#a)\"/></svg>", "plain colours"),
        ("<svg/><img/>", "not valid SVG"),
        ("<svg><g></svg>", "not closed"),
    ] {
        assert_named("icons/drawn.svg", markup, 1, cause);
    }
}

//! `yvaldis backup` and `restore`, and the backup that the server makes by itself.

use std::{fs, process::Stdio, time::Duration};

use crate::host::Host;

const SAVES: &str = "--sandbox --data saves";

#[tokio::test]
async fn a_backup_taken_under_load_restores_to_a_working_server_and_the_replaced_game_is_kept() {
    let host = Host::new();
    let serving = host.sandbox();
    let mut ana = serving.newcomer("Ana").await;
    let mut bots = host.command(&format!("bots --url {} --count 10 --seconds 120", serving.url));
    let mut bots = bots.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    ana.until(|ana| {
        ana.view
            .units
            .values()
            .filter(|unit| {
                unit.motion.velocity != [0.0; 2]
                    && matches!(unit.kind, yvaldis_protocol::UnitKind::Hero { .. })
            })
            .count()
            >= 5
    })
    .await;
    ana.say("/give gold 10").await;
    ana.until(|ana| ana.belongings().gold == 10).await;
    host.run(&format!("backup copy.sqlite {SAVES}"));
    ana.say("/give gold 5").await;
    ana.until(|ana| ana.belongings().gold == 15).await;
    assert!(host.refused(&format!("backup copy.sqlite {SAVES}"), 1).contains("there already"));
    assert!(host.refused(&format!("restore copy.sqlite {SAVES}"), 1).contains("stop that server"));
    bots.kill().and_then(|()| bots.wait()).unwrap();
    // As a crash leaves it, with its latest writes in a log that must not reach the restored game.
    drop(serving);

    let aside = "saves/sandbox.replaced-1.sqlite";
    assert!(host.run(&format!("restore copy.sqlite {SAVES}")).contains(aside));
    let serving = host.sandbox();
    let mut back = serving.welcome_back(&ana).await;
    back.say("/give gold 1").await;
    back.until(|back| back.belongings().gold != 10).await;
    assert_eq!(back.belongings().gold, 11);

    host.run(&format!("restore {aside} --sandbox --data elsewhere"));
    assert_eq!(host.serve("--sandbox --data elsewhere").welcome_back(&ana).await.belongings().gold, 15);
}

#[test]
fn a_server_backs_itself_up_and_a_file_that_is_no_whole_backup_changes_nothing() {
    let host = Host::new();
    let serving = host.serve("--data saves");
    let daily = (0..600).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        let mut files = fs::read_dir(host.path("saves/backups")).ok()?.flatten();
        files.find(|file| file.file_name().to_string_lossy().starts_with("yvaldis-"))
    });
    let whole = fs::read(daily.expect("there is a backup").path()).unwrap();
    assert_eq!(serving.stop("TERM"), Some(0));

    let before = fs::read(host.path("saves/yvaldis.sqlite")).unwrap();
    for damaged in [&whole[..whole.len() / 2], b"Dear diary", b""] {
        fs::write(host.path("copy"), damaged).unwrap();
        assert!(host.refused("restore copy --data saves", 1).contains("not a whole backup"));
    }
    assert!(host.refused("restore nothing --data saves", 1).contains("no file"));
    assert!(fs::read(host.path("saves/yvaldis.sqlite")).unwrap() == before);

    fs::write(host.path("saves/yvaldis.sqlite"), "A game that the disk has ruined").unwrap();
    fs::write(host.path("copy"), whole).unwrap();
    host.run("restore copy --data saves");
    assert_eq!(host.serve("--data saves").stop("TERM"), Some(0));
}

//! Options, and what a host is told when the server cannot start.

use std::{fs, net::TcpListener};

use walkdir::WalkDir;
use yvaldis_bot::Client;
use yvaldis_protocol::api::Session;

use crate::host::{ANY_PORT, Host, Serving};

async fn session(serving: &Serving) -> Session {
    Client::new(serving.url.clone()).get("api/session").await.unwrap()
}

fn databases(host: &Host) -> Vec<String> {
    let files =
        WalkDir::new(host.path("")).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let paths = files.map(|path| path.strip_prefix(host.path("")).unwrap().display().to_string());
    paths.filter(|path| path.ends_with(".sqlite") && !path.contains("/backups/")).collect()
}

#[tokio::test]
async fn with_no_command_it_serves_the_built_in_game_from_the_users_data_folder() {
    let host = Host::new();
    let serving = Serving::start(&mut host.command(ANY_PORT));
    let page = Client::new(serving.url.clone()).fetch(Default::default(), "", None).await.unwrap();
    assert!(String::from_utf8_lossy(page.body()).contains("<title>Yvaldis</title>"));
    assert!(!session(&serving).await.sandbox);
    serving.newcomer("Ana").await;
    assert!(matches!(&databases(&host)[..], [only] if only.starts_with("home/")));
}

#[tokio::test]
async fn a_flag_beats_the_environment_which_beats_the_config_file() {
    let host = Host::new();
    fs::create_dir(host.path("etc")).unwrap();
    fs::write(host.path("etc/game.toml"), "listen = '127.0.0.1:0'\ndata = 'file'\nsandbox = true").unwrap();
    let configured = || host.command("--config etc/game.toml");

    assert!(session(&Serving::start(&mut configured())).await.sandbox);
    Serving::start(configured().env("YVALDIS_DATA", "environment").env("YVALDIS_SANDBOX", "0"));
    Serving::start(configured().env("YVALDIS_DATA", "environment").args(["--data", "flag"]));
    assert_eq!(
        databases(&host),
        ["environment/yvaldis.sqlite", "etc/file/sandbox.sqlite", "flag/sandbox.sqlite"]
    );
}

#[tokio::test]
async fn a_sandbox_leaves_nothing_behind() {
    let host = Host::new();
    let serving = host.serve("--sandbox");
    assert!(matches!(&databases(&host)[..], [only] if only.starts_with("tmp/")));
    assert_eq!(serving.stop("TERM"), Some(0));
    assert!(databases(&host).is_empty());
}

#[tokio::test]
async fn a_sandbox_in_the_data_folder_keeps_apart_from_the_real_game() {
    let host = Host::new();
    let (real, sandbox) = (host.serve("--data saves"), host.sandbox());
    real.newcomer("Ana").await;
    sandbox.newcomer("Ana").await;
    assert_eq!(databases(&host), ["saves/sandbox.sqlite", "saves/yvaldis.sqlite"]);
}

#[test]
fn a_busy_port_gets_advice() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let said = Host::new().refused(&format!("--listen {address}"), 1);
    assert!(said.contains(&format!("cannot listen on {address}")) && said.contains("--listen"), "{said}");
}

#[test]
fn a_folder_that_cannot_be_written_gets_advice() {
    let host = Host::new();
    fs::write(host.path("file"), "").unwrap();
    let said = host.refused(&format!("{ANY_PORT} --data file/saves"), 1);
    assert!(said.contains("cannot write to file/saves") && said.contains("--data"), "{said}");
}

#[test]
fn a_second_server_on_one_data_folder_is_told_of_the_first() {
    let host = Host::new();
    let _first = host.serve("--data saves");
    let said = host.refused(&format!("{ANY_PORT} --data saves"), 1);
    assert!(said.contains("another Yvaldis server is using saves/"), "{said}");
}

#[test]
fn a_broken_pack_is_named_by_file_and_line_and_no_database_is_made() {
    let host = Host::new();
    fs::create_dir(host.path("mod")).unwrap();
    fs::write(host.path("mod/ladder.toml"), "\nstart = = 3").unwrap();
    let said = host.refused(&format!("{ANY_PORT} --pack mod"), 1);
    assert!(said.contains("ladder.toml:2:"), "{said}");
    assert!(host.refused(&format!("{ANY_PORT} --pack nowhere"), 2).contains("no folder nowhere"));
    assert!(databases(&host).is_empty());
}

#[test]
fn bad_usage_exits_with_two() {
    let host = Host::new();
    fs::write(host.path("game.toml"), "listne = '127.0.0.1:0'").unwrap();
    assert!(host.refused("--config game.toml", 2).contains("unknown field `listne`"));
    assert!(host.refused("--config missing.toml", 2).contains("missing.toml"));
    assert!(host.refused("--listen 7878", 2).contains("a host and a port"));
    assert!(host.refused("--day-minutes 0", 2).contains("from 1 to 10080"));
    for arguments in ["--colour", "bots --url nonsense", "bots --count 0", "bots --scenario dance"] {
        host.refused(arguments, 2);
    }
}

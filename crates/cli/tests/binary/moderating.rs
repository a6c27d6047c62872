//! `yvaldis admin`, beside a running server, and the log that the server writes.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Duration,
};

use serde_json::{Value, json};
use yvaldis_protocol::Update;

use crate::host::{ANY_PORT, Host};

#[tokio::test]
async fn the_host_sees_who_is_on_announces_bans_and_deletes_and_it_is_all_in_the_log() {
    let host = Host::new();
    let serving = host.sandbox();
    let mut ana = serving.newcomer("Ana").await;
    for tries in 0.. {
        if host.ask("who")["players"] == json!([{ "name": "Ana", "zone": "bosque" }]) {
            break;
        }
        assert!(tries < 200);
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    host.ask("announce <b>Hello");
    ana.until_update(|update| matches!(update, Update::Announcement { text } if text == "<b>Hello")).await;
    host.ask("ban ana --reason Spam");
    ana.read_to_end().await;
    assert_eq!(host.ask("list")["players"][0]["ban"], json!({ "until": null, "reason": "Spam" }));
    assert_eq!(host.ask("reset-password Ana")["password"].as_str().map(str::len), Some(19));

    assert!(host.refused("admin delete Ana --sandbox --data saves", 2).contains("--yes"));
    host.ask("delete Ana --yes");
    assert!(host.refused("admin export Ana --sandbox --data saves", 1).contains("no player"));
    let log = host.ask("log");
    let acts: Vec<_> =
        log["acts"].as_array().unwrap().iter().map(|deed| [&deed["act"], &deed["subject"]]).collect();
    assert_eq!(
        json!(acts),
        json!([["announce", null], ["ban", "Ana"], ["password", "Ana"], ["delete", "Ana"]])
    );
}

#[test]
fn the_log_can_be_json_and_names_the_address_of_the_metrics() {
    let host = Host::new();
    let mut command = host.command(&format!("--sandbox {ANY_PORT} --log json --metrics 127.0.0.1:0"));
    let mut server = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let serving = lines.find(|line| line.contains("serving"));
    server.kill().and_then(|()| server.wait()).unwrap();
    let line: Value = serde_json::from_str(&serving.unwrap()).unwrap();
    assert_eq!([&line["level"], &line["message"]], ["INFO", "serving"]);
    assert!(line["timestamp"].is_string() && line["metrics"].as_str().unwrap().starts_with("127.0.0.1:"));
}

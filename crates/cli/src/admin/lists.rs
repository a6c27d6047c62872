//! What the host can read: who is on, reports, sanctions and the log.

use std::time::SystemTime;

use comfy_table::{Table, presets::NOTHING};
use serde_json::json;
use yvaldis_server::admin::utc;
use yvaldis_store::{Account, Store, Unavailable, unix_seconds};

use super::Answer;

const REPORTS_SHOWN: u32 = 1_000;

pub(super) async fn who(store: &Store) -> Result<Answer, Unavailable> {
    let players = store.attendees(SystemTime::now()).await?;
    let rows = players.iter().map(|one| [one.name.clone(), one.zone.clone().unwrap_or("crossing".into())]);
    Ok(Answer(table(["player", "zone"], rows, "No one is playing."), json!({ "players": players })))
}

pub(super) async fn nodes(store: &Store) -> Result<Answer, Unavailable> {
    let nodes = store.nodes().await?;
    let rows = nodes.iter().map(|node| {
        let parties = node.keeps_parties.then(|| "(parties)".to_owned());
        let holds: Vec<_> = node.zones.iter().cloned().chain(parties).collect();
        let state = if node.is_draining { "draining" } else { "serving" };
        [node.id.0.to_string(), node.name.clone(), state.into(), node.players.to_string(), holds.join(" ")]
    });
    let heading = ["node", "name", "state", "players", "zones"];
    Ok(Answer(table(heading, rows, "No node is running."), json!({ "nodes": nodes })))
}

pub(super) async fn reports(store: &Store) -> Result<Answer, Unavailable> {
    let reports = store.reports(REPORTS_SHOWN).await?;
    let words = reports.iter().map(|report| {
        let quoted: String = report.lines.iter().map(|line| format!("\n    > {line}")).collect();
        let heading = format!("{} about {}, {}", report.reporter, report.accused, utc(report.at));
        format!("{}. {heading}\n    {}{quoted}", report.id, report.reason)
    });
    let words = words.reduce(|all, one| format!("{all}\n\n{one}"));
    Ok(Answer(words.unwrap_or("No report is waiting.".into()), json!({ "reports": reports })))
}

pub(super) async fn of_note(store: &Store) -> Result<Answer, Unavailable> {
    let now = SystemTime::now();
    let accounts = store.accounts_of_note(now).await?;
    let muted = |account: &Account| Some(account.muted_until).filter(|&until| until > unix_seconds(now));
    let rows = accounts.iter().map(|account| {
        let ban = account.ban(now).map(|ban| [ban.until.map_or("for ever".into(), utc), ban.reason]);
        let ([until, reason], admin) = (ban.unwrap_or_default(), if account.is_admin { "yes" } else { "" });
        [account.name.clone(), admin.into(), muted(account).map(utc).unwrap_or_default(), until, reason]
    });
    let heading = ["player", "admin", "muted until", "banned until", "reason"];
    let entry = |one: &Account| json!({ "name": one.name, "admin": one.is_admin, "muted_until": muted(one), "ban": one.ban(now) });
    let players: Vec<_> = accounts.iter().map(entry).collect();
    Ok(Answer(table(heading, rows, "No one is an admin, muted or banned."), json!({ "players": players })))
}

pub(super) async fn log(store: &Store, last: u32) -> Result<Answer, Unavailable> {
    let deeds = store.deeds(0, last).await?;
    let rows = deeds.iter().cloned().map(|deed| {
        let detail = Some(deed.detail.to_string()).filter(|detail| detail != "{}").unwrap_or_default();
        [
            utc(deed.at),
            deed.author.unwrap_or("(host)".into()),
            deed.act,
            deed.subject.unwrap_or_default(),
            detail,
        ]
    });
    Ok(Answer(
        table(["when", "by", "act", "player", "detail"], rows, "Nothing has been done."),
        json!({ "acts": deeds }),
    ))
}

fn table<const N: usize>(heading: [&str; N], rows: impl Iterator<Item = [String; N]>, empty: &str) -> String {
    let mut table = Table::new();
    table.load_style(NOTHING).set_header(heading).add_rows(rows);
    if table.is_empty() { empty.into() } else { table.trim_fmt() }
}

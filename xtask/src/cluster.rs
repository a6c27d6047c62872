//! One sandbox on PostgreSQL, NATS and three nodes: to try by hand, or to measure under bots.

use std::{
    fs, io,
    path::PathBuf,
    process::Command,
    time::{Duration, Instant},
};

use yvaldis_services::{Nats, Postgres};

use crate::{
    process::{Process, cpu_ms},
    shell::{Outcome, game, run},
    tools,
};

const PORTS: [u16; 3] = [7871, 7872, 7873];
const PATIENCE: Duration = Duration::from_mins(5);
const SECONDS: u32 = 20;

/// The nodes are dropped first.
struct Cluster {
    nodes: Vec<(Process, String)>,
    postgres: Postgres,
    nats: Nats,
    database: String,
    game: PathBuf,
}

impl Cluster {
    fn start() -> Outcome<Self> {
        tools::apt_get(&tools::missing_services(), None)?.iter_mut().try_for_each(run)?;
        let (game, postgres, nats) = (game()?, Postgres::start()?, Nats::start()?);
        let (database, mut nodes) = (postgres.database()?, Vec::new());
        for port in PORTS {
            let mut serve = Command::new(&game);
            serve.args(["serve", "--sandbox", "--listen", &format!("127.0.0.1:{port}")]);
            serve.env("YVALDIS_DATABASE", &database).env("YVALDIS_NATS", nats.url());
            let mut node = Process::start(serve)?;
            let link = node.until("Yvaldis is ready:", PATIENCE)?;
            nodes.push((node, link));
        }
        Ok(Self { nodes, postgres, nats, database, game })
    }

    /// What each part has used so far.
    fn meters(&self) -> Outcome<[f64; 6]> {
        let nodes = self.nodes.iter().map(|(node, _)| node.cpu_ms()).sum::<Outcome<f64>>()?;
        let (nats, postgres) =
            self.nats.process().zip(self.postgres.process()).ok_or("a service has stopped")?;
        let traffic = fs::read_to_string(format!("/proc/{nats}/io"))?;
        let relayed =
            traffic.lines().find_map(|line| line.strip_prefix("wchar: ")).ok_or("/proc counts no bytes")?;
        let ask = |sql| Outcome::<f64>::Ok(self.postgres.ask(&self.database, sql)?.parse()?);
        let (log, commits) = (ask("SELECT pg_current_wal_lsn() - '0/0'")?, ask("SELECT txid_current()")?);
        Ok([nodes, cpu_ms(nats)?, relayed.parse()?, cpu_ms(postgres)?, log, commits])
    }
}

pub fn serve() -> Outcome {
    let cluster = Cluster::start()?;
    println!("\nOne world, through any of these:");
    cluster.nodes.iter().for_each(|(node, link)| println!("  {link}  (process {})", node.id()));
    println!("\nFor `yvaldis admin`, or to start another node:");
    println!("  export YVALDIS_DATABASE={} YVALDIS_NATS={}", cluster.database, cluster.nats.url());
    println!("\nPress Enter or Ctrl-C to stop. Nothing is kept.");
    io::stdin().read_line(&mut String::new())?;
    Ok(())
}

pub fn measure(count: &str) -> Outcome {
    let players = count
        .parse::<u16>()
        .ok()
        .filter(|&count| count > 0)
        .ok_or("--bots takes a number from 1 to 65535")?;
    let cluster = Cluster::start()?;
    let mut bots = Command::new(&cluster.game);
    bots.args(["bots", "--scenario", "crowd", "--count", count, "--seconds", &SECONDS.to_string()]);
    bots.args(cluster.nodes.iter().flat_map(|(_, link)| ["--url", link]));
    let mut bots = Process::start(bots)?;
    bots.until("Measuring", PATIENCE)?;
    run(Command::new(&cluster.game).args(["admin", "nodes"]).env("YVALDIS_DATABASE", &cluster.database))?;
    let (before, began) = (cluster.meters()?, Instant::now());
    bots.until("Measured", PATIENCE)?;
    let (seconds, after) = (began.elapsed().as_secs_f64(), cluster.meters()?);
    let peak = cluster.nodes.iter().map(|(node, _)| Ok(format!("{:.0}", node.peak_mib()?)));
    let peak = peak.collect::<Outcome<Vec<_>>>()?.join(", ");
    println!("\n{}\n\nThe nodes' memory at its peak: {peak} MiB", bots.finish(PATIENCE)?);

    println!("\n{:<32}{:>14}{:>14}", "Each second", "in all", "a player");
    let names = [
        "nodes, ms of CPU",
        "NATS, ms of CPU",
        "NATS, bytes delivered",
        "PostgreSQL, ms of CPU",
        "PostgreSQL, bytes of log",
        "PostgreSQL, write transactions",
    ];
    for (name, (before, after)) in names.iter().zip(before.iter().zip(after)) {
        let rate = (after - before) / seconds;
        println!("{name:<32}{rate:>14.1}{:>14.3}", rate / f64::from(players));
    }
    Ok(())
}

//! A PostgreSQL server in a temporary folder.

use std::{
    env, fs, io,
    os::unix::{
        fs::{DirBuilderExt, MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::Command,
};

use crate::daemon::{self, Daemon, Keeper};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;

pub struct Postgres {
    daemon: Option<Daemon>,
    /// Removes the folder.
    _sweeper: Keeper,
    folder: PathBuf,
    is_root: bool,
    port: u16,
    pub password: String,
}

/// Debian keeps them off the `PATH`, in a folder for each version.
pub(crate) fn programs() -> io::Result<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    Ok(daemon::find("initdb", versions.map(|version| version.path().join("bin")))?.with_file_name(""))
}

impl Postgres {
    pub fn start() -> io::Result<Self> {
        let folder = env::temp_dir().join(format!("yvaldis-postgres-{}", daemon::word()));
        fs::DirBuilder::new().mode(0o700).create(&folder)?;
        let mut sweeper = Keeper::command(r#"read -r _; rm -rf "$1" || { sleep 2; rm -rf "$1"; }"#);
        let mut postgres = Self {
            daemon: None,
            _sweeper: Keeper::start(sweeper.arg(&folder))?,
            is_root: folder.metadata()?.uid() == 0,
            folder,
            port: daemon::free_port()?,
            password: daemon::word(),
        };
        let secret = postgres.folder.join("password");
        fs::write(&secret, &postgres.password)?;
        if postgres.is_root {
            [&postgres.folder, &secret]
                .iter()
                .try_for_each(|path| chown(path, Some(NOBODY), Some(NOBODY)))?;
        }
        let flags = "-D data -U yvaldis -E UTF8 --no-locale --no-sync --auth=password --pwfile=password";
        finish(postgres.program("initdb")?.args(flags.split(' ')))?;
        postgres.resume().map(|()| postgres)
    }

    /// Makes an empty database, and returns its address.
    pub fn database(&self) -> io::Result<String> {
        let name = format!("world_{}", daemon::word());
        finish(self.program("createdb")?.arg(&name))?;
        Ok(format!("postgres://yvaldis:{}@127.0.0.1:{}/{name}", self.password, self.port))
    }

    /// The values that a statement gives in the database at `url`, a row to a line.
    pub fn ask(&self, url: &str, sql: &str) -> io::Result<String> {
        finish(self.program("psql")?.args([
            "--no-psqlrc",
            "--tuples-only",
            "--no-align",
            "--command",
            sql,
            url,
        ]))
    }

    pub fn process(&self) -> Option<u32> {
        self.daemon.as_ref().map(|daemon| daemon.id)
    }

    /// Stops it dead, so that it must recover from its log.
    pub fn kill(&mut self) {
        self.daemon = None;
    }

    pub fn resume(&mut self) -> io::Result<()> {
        let mut command = Daemon::command("QUIT");
        let flags = "-D data -h 127.0.0.1 -c unix_socket_directories= -c max_connections=200";
        self.confine(command.arg(programs()?.join("postgres")).args(flags.split(' ')));
        let is_ready = || self.program("pg_isready").and_then(|mut asking| finish(&mut asking)).is_ok();
        self.daemon = Some(Daemon::start(&mut command, "PostgreSQL", is_ready)?);
        Ok(())
    }

    fn program(&self, name: &str) -> io::Result<Command> {
        let mut command = Command::new(programs()?.join(name));
        self.confine(&mut command);
        Ok(command)
    }

    fn confine(&self, command: &mut Command) {
        let settings = [("PGHOST", "127.0.0.1"), ("PGUSER", "yvaldis"), ("PGPASSWORD", &self.password)];
        command.current_dir(&self.folder).env_clear().envs(settings).env("PGPORT", self.port.to_string());
        if self.is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
    }
}

fn finish(command: &mut Command) -> io::Result<String> {
    let output = command.output()?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).trim().into()),
        false => {
            Err(io::Error::other(format!("PostgreSQL says: {}", String::from_utf8_lossy(&output.stderr))))
        }
    }
}

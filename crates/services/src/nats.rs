//! A NATS server with one user.

use std::{
    io,
    net::{Ipv4Addr, TcpStream},
    path::PathBuf,
};

use crate::daemon::{self, Daemon};

pub struct Nats {
    daemon: Option<Daemon>,
    port: u16,
    pub password: String,
}

pub(crate) fn program() -> io::Result<PathBuf> {
    daemon::find("nats-server", ["/usr/sbin".into()])
}

impl Nats {
    pub fn start() -> io::Result<Self> {
        let mut nats = Self { daemon: None, port: daemon::free_port()?, password: daemon::word() };
        nats.resume().map(|()| nats)
    }

    pub fn url(&self) -> String {
        format!("nats://yvaldis:{}@127.0.0.1:{}", self.password, self.port)
    }

    pub fn process(&self) -> Option<u32> {
        self.daemon.as_ref().map(|daemon| daemon.id)
    }

    pub fn kill(&mut self) {
        self.daemon = None;
    }

    pub fn resume(&mut self) -> io::Result<()> {
        let mut command = Daemon::command("KILL");
        command.arg(program()?).args(["-a", "127.0.0.1", "-p", &self.port.to_string()]);
        command.args(["--user", "yvaldis", "--pass", &self.password]);
        let is_ready = || TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).is_ok();
        self.daemon = Some(Daemon::start(&mut command, "NATS", is_ready)?);
        Ok(())
    }
}

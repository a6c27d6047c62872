//! Where one test keeps its world.

use std::{path::PathBuf, sync::LazyLock};

use sqlx::{AnyConnection, Connection, any::install_default_drivers};
use tempfile::TempDir;
use yvaldis_services::Postgres;
use yvaldis_store::{Address, OpenError, Store};

static POSTGRES: LazyLock<Postgres> = LazyLock::new(|| Postgres::start().unwrap());

pub enum Place {
    File(TempDir),
    Database(Address),
}

impl Place {
    pub fn file() -> Self {
        Self::File(TempDir::new().unwrap())
    }

    pub fn database() -> Self {
        Self::Database(Address::parse(&POSTGRES.database().unwrap(), &["postgres"]).unwrap())
    }

    pub fn path(&self) -> PathBuf {
        let Self::File(folder) = self else { panic!("a database is no file") };
        folder.path().join("saved.sqlite")
    }

    pub async fn open(&self) -> Result<Store, OpenError> {
        match self {
            Self::File(_) => Store::open(&self.path()).await,
            Self::Database(address) => Store::connect(address).await,
        }
    }

    pub async fn store(&self) -> Store {
        self.open().await.unwrap()
    }

    /// As another program would.
    pub async fn connect(&self) -> AnyConnection {
        install_default_drivers();
        let url = match self {
            Self::File(_) => format!("sqlite://{}?mode=rwc", self.path().display()),
            Self::Database(address) => address.reveal().to_string(),
        };
        AnyConnection::connect(&url).await.unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn texts(&self, sql: &'static str) -> Vec<String> {
        sqlx::query_scalar(sql).fetch_all(&mut self.connect().await).await.unwrap()
    }
}

//! Who may play and be heard: it lets sockets in, keeps blocks and reports, and follows the admins' log.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use tokio::sync::RwLock;
use yvaldis_protocol::{
    Farewell, Format,
    api::{Block, Blocks, Complaint},
};
use yvaldis_realm::{AccountId, Input};
use yvaldis_store::{Account, NewReport, Ripple, Store, Unavailable};

use crate::{
    accounts::{Refusal, Throttle, Token, skeleton},
    admin::wording,
    cluster::Cry,
    door::Upgraded,
    realm::{Gate, Letter, make_rounds},
    switchboard::{Call, Pass},
};

pub struct Moderation {
    store: Store,
    gate: Gate,
    /// Held from a reading of the store until the realm has been told, so that no ban or block can pass
    /// between the two. Sockets share it.
    turn: RwLock<()>,
    calls: Throttle<i64>,
    blocks: Throttle<i64>,
    reports: Throttle<i64>,
}

impl Moderation {
    pub fn new(store: Store, gate: Gate) -> Self {
        Self {
            store,
            gate,
            turn: RwLock::new(()),
            // Each may cost a load and a save.
            calls: Throttle::new(60, Duration::from_secs(1)),
            blocks: Throttle::new(30, Duration::from_secs(2)),
            reports: Throttle::new(5, Duration::from_secs(120)),
        }
    }

    /// A page cannot see why a handshake failed, so even a stranger gets a socket, and then a farewell.
    pub async fn admit(&self, connection: Upgraded, format: Format, token: Option<Token>) {
        let _turn = self.turn.read().await;
        let pass = self.pass(token).await.unwrap_or_else(|error| {
            tracing::error!("a player cannot be recognised: {error}");
            Err(if self.store.is_shared() { Farewell::Restarting } else { Farewell::LoadFailed })
        });
        self.gate.post(Letter::Call(Call { connection, format, pass }.into())).await;
    }

    async fn pass(&self, token: Option<Token>) -> Result<Result<Pass, Farewell>, Unavailable> {
        let Some(token) = token.map(|token| token.hash()) else { return Ok(Err(Farewell::SignedOut)) };
        Ok(match self.store.account_holding(token).await? {
            None => Err(Farewell::SignedOut),
            Some(account) if account.ban(SystemTime::now()).is_some() => Err(Farewell::Banned),
            Some(account) if self.calls.take(&account.id.0).is_err() => Err(Farewell::TooFast),
            Some(Account { id, .. }) => {
                Ok(Pass { account: id, token, muffling: self.store.muffling(id).await? })
            }
        })
    }

    pub async fn blocks(&self, player: &Account) -> Result<Blocks, Refusal> {
        Ok(Blocks { names: self.store.names_blocked_by(player.id).await? })
    }

    pub async fn block(&self, player: &Account, Block { name, on }: Block) -> Result<(), Refusal> {
        self.blocks.take(&player.id.0)?;
        let other = self.other(player, &name).await?;
        self.store.block(player.id, other, on).await?.then_some(()).ok_or(Refusal::TooManyBlocks)?;
        let _turn = self.turn.write().await;
        self.gate.spread(self.muffling(player.id).await?).await;
        Ok(())
    }

    pub async fn report(
        &self,
        player: &Account,
        Complaint { name, reason }: Complaint,
    ) -> Result<(), Refusal> {
        let reason = wording(&reason).ok_or(Refusal::ReasonLength)?;
        let accused = self.other(player, &name).await?;
        self.reports.take(&player.id.0)?;
        let lines = self.gate.transcript.quote(accused);
        let report = NewReport { reporter: player.id, accused, reason: &reason, lines: &lines };
        self.store.report(report, SystemTime::now()).await?;
        tracing::info!(reporter = player.id.0, accused = accused.0, "a player was reported");
        Ok(())
    }

    /// Carries out each act that is logged after the entry `read`. Never returns.
    pub async fn follow_log(self: Arc<Self>, mut read: i64) {
        make_rounds("the admins' acts", async move || {
            for deed in self.store.deeds(read, u32::MAX).await? {
                let _turn = self.turn.write().await;
                match deed.ripple() {
                    Some(Ripple::Expel(account, why)) => self.gate.post(Letter::Expel(account, why)).await,
                    Some(Ripple::Announce(text)) => {
                        self.gate.post(Letter::Input(Input::Announcement(text))).await
                    }
                    Some(Ripple::Muffle(account)) => self.gate.hear(self.muffling(account).await?).await,
                    None => {}
                }
                tracing::info!(
                    act = deed.act,
                    author = deed.author,
                    subject = deed.subject,
                    node = deed.detail["node"].as_i64(),
                    "an admin acted"
                );
                read = deed.id;
            }
            Ok(())
        })
        .await;
    }

    async fn muffling(&self, account: AccountId) -> Result<Cry, Unavailable> {
        Ok(Cry::Muffling(account, self.store.muffling(account).await?))
    }

    async fn other(&self, player: &Account, name: &str) -> Result<AccountId, Refusal> {
        let other = self.store.account_named(&skeleton(name)).await?.ok_or(Refusal::NoSuchPlayer)?;
        (other.id != player.id).then_some(other.id).ok_or(Refusal::Yourself)
    }
}

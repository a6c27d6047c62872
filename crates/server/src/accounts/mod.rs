//! Signing up, in and out.

mod name;
mod password;
mod refusal;
mod throttle;
mod token;

use std::net::IpAddr;

use yvaldis_pack::Pack;
use yvaldis_protocol::api::{SetPassword, SignIn, SignUp};
use yvaldis_store::{Account, NewAccount, Store};

use self::{name::Name, throttle::Throttles};
pub use self::{
    name::skeleton,
    password::Hasher,
    refusal::Refusal,
    throttle::{Throttle, household},
    token::Token,
};
use crate::{cluster::Cry, realm::Gate};

/// An account, and the token by which a browser has shown that it is theirs.
pub struct SignedIn {
    pub account: Account,
    pub token: Token,
}

pub struct Accounts {
    store: Store,
    gate: Gate,
    pub hasher: Hasher,
    throttles: Throttles,
    sandbox: bool,
}

impl Accounts {
    pub fn new(store: Store, gate: Gate, sandbox: bool) -> Self {
        Self { store, gate, hasher: Hasher::default(), throttles: Throttles::new(), sandbox }
    }

    pub async fn recognise(&self, token: Option<Token>) -> Result<Option<SignedIn>, Refusal> {
        let Some(token) = token else { return Ok(None) };
        Ok(self.store.account_holding(token.hash()).await?.map(|account| SignedIn { account, token }))
    }

    pub async fn sign_up(&self, pack: &Pack, from: IpAddr, form: SignUp) -> Result<SignedIn, Refusal> {
        let name = Name::parse(&form.name)?;
        let skeleton = name::skeleton(name.as_str());
        let document = yvaldis_realm::new_account(pack, &form.class).ok_or(Refusal::UnknownClass)?;
        // Looking for a free name uses up none of the sign-ups that friends at one address share.
        if Self::is_a_townspersons(pack, &skeleton) || self.store.account_named(&skeleton).await?.is_some() {
            return Err(Refusal::NameTaken);
        }
        if !self.sandbox {
            self.throttles.sign_up(from)?;
        }
        let token = Token::draw();
        let new =
            NewAccount { name: name.as_str(), skeleton: &skeleton, document: &document, token: token.hash() };
        let account = self.store.create_account(new).await?.ok_or(Refusal::NameTaken)?;
        Ok(SignedIn { account, token })
    }

    pub async fn sign_in(&self, from: IpAddr, form: SignIn) -> Result<SignedIn, Refusal> {
        self.throttles.password_from(from)?;
        let account = self.store.account_named(&name::skeleton(&form.name)).await?;
        let account = account.ok_or(Refusal::WrongNameOrPassword)?;
        let token = Token::draw();
        if self.knows_password(&account, form.password).await?
            && self.store.add_token(&account, token.hash()).await?
        {
            Ok(SignedIn { account, token })
        } else {
            Err(Refusal::WrongNameOrPassword)
        }
    }

    /// Also signs out every other device.
    pub async fn set_password(
        &self,
        from: IpAddr,
        who: SignedIn,
        form: SetPassword,
    ) -> Result<SignedIn, Refusal> {
        let SignedIn { mut account, token } = who;
        password::check(&form.password)?;
        self.throttles.password_from(from)?;
        let current = form.current.unwrap_or_default();
        if account.password_hash.is_some() && !self.knows_password(&account, current).await? {
            return Err(Refusal::WrongPassword);
        }
        let hash = self.hasher.hash(form.password).await?;
        let revoked = self.store.set_password(&account, &hash, token.hash()).await?;
        self.gate.spread(Cry::Revoked(revoked.ok_or(Refusal::WrongPassword)?)).await;
        account.password_hash = Some(hash);
        Ok(SignedIn { account, token })
    }

    pub async fn sign_out(&self, who: SignedIn) -> Result<(), Refusal> {
        self.store.remove_token(who.token.hash()).await?;
        self.gate.spread(Cry::Revoked(vec![who.token.hash()])).await;
        Ok(())
    }

    /// Townspeople speak in the chat log too, so no player may pass for one.
    fn is_a_townspersons(pack: &Pack, skeleton: &str) -> bool {
        let names = pack.npcs.ids().filter_map(|npc| pack.text.wordings(&npc.text_key()));
        names.flat_map(|by_language| by_language.values()).any(|name| name::skeleton(name) == skeleton)
    }

    async fn knows_password(&self, account: &Account, guess: String) -> Result<bool, Refusal> {
        let Some(hash) = account.password_hash.clone() else { return Ok(false) };
        self.throttles.password_of(account.id)?;
        self.hasher.verify(guess, hash).await
    }
}

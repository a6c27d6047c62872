//! The pack as it is served: its files by its hash, and its text for the public pages.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, LazyLock, OnceLock, PoisonError, RwLock},
};

use axum::body::Bytes;
use serde::Serialize;
use yvaldis_pack::{Pack, Text};

use super::{asset::Asset, pages::Languages};

/// A client may still be fetching one pack when the next is saved.
const KEPT: usize = 4;

type Deferred = LazyLock<Asset, Box<dyn FnOnce() -> Asset + Send>>;

pub struct Volume {
    pub pack: Arc<Pack>,
    languages: OnceLock<Languages>,
    pub(super) assets: BTreeMap<String, Asset>,
    /// The largest files, each written when first asked for: few servers are asked for them all.
    deferred: BTreeMap<String, Deferred>,
}

impl Volume {
    fn new(pack: Arc<Pack>) -> Self {
        let mut assets = BTreeMap::new();
        let mut add = |file: &str, bytes| {
            let path = format!("content/{}/{file}", pack.hash);
            assets.insert(path.clone(), Asset::new(&path, bytes));
        };
        for (language, source) in &pack.text.sources {
            add(&format!("text/{language}.json"), json(source));
        }
        for recording in pack.recordings.iter() {
            add(&recording.file, recording.bytes.clone().into());
        }
        let mut deferred = BTreeMap::new();
        let mut defer = |file: String, write: Box<dyn FnOnce(&Pack) -> Bytes + Send>| {
            let (path, pack) = (format!("content/{}/{file}", pack.hash), pack.clone());
            deferred.insert(path, Deferred::new(Box::new(move || Asset::new(&file, write(&pack)))));
        };
        defer("pack.json".into(), Box::new(json));
        defer("textless.json".into(), Box::new(textless));
        for island in pack.islands.ids() {
            defer(format!("islands/{island}.json"), Box::new(move |pack| json(pack.land(island))));
        }
        Self { languages: OnceLock::new(), pack, assets, deferred }
    }

    pub(super) fn languages(&self) -> &Languages {
        self.languages.get_or_init(|| Languages::new(&self.pack))
    }

    fn holds(&self, path: &str) -> bool {
        self.assets.contains_key(path) || self.deferred.contains_key(path)
    }

    pub(super) fn asset(&self, path: &str) -> Option<&Asset> {
        self.assets.get(path).or_else(|| self.deferred.get(path).map(LazyLock::force))
    }
}

/// The game's own client takes the pack in two parts, and so fetches only its player's language.
fn textless(pack: &Pack) -> Bytes {
    let mut textless = pack.clone();
    textless.text = Text::default();
    json(&textless)
}

/// The newest first.
pub struct Library(RwLock<VecDeque<Arc<Volume>>>);

impl Library {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self(RwLock::new([Volume::new(pack).into()].into()))
    }

    pub fn add(&self, pack: Arc<Pack>) {
        let volume = Volume::new(pack).into();
        let mut volumes = self.0.write().unwrap_or_else(PoisonError::into_inner);
        volumes.push_front(volume);
        volumes.truncate(KEPT);
    }

    pub fn newest(&self) -> Arc<Volume> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)[0].clone()
    }

    pub(super) fn holding(&self, path: &str) -> Option<Arc<Volume>> {
        let volumes = self.0.read().unwrap_or_else(PoisonError::into_inner);
        volumes.iter().find(|volume| volume.holds(path)).cloned()
    }
}

pub(super) fn json(value: &impl Serialize) -> Bytes {
    serde_json::to_vec(value).expect("the pack and the layout are plain data").into_boxed_slice().into()
}

//! Writes what the client's checks need from Rust: its types, and fixtures for its tests.

mod messages;
mod steps;

use std::{error::Error, fs, path::Path};

use serde::Serialize;
use ts_rs::TS;
use yvaldis_pack::{Pack, land::Land, testing};
use yvaldis_protocol::{Farewell, Frame, Intent, api};

fn main() -> Result<(), Box<dyn Error>> {
    let out = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../client/src/generated");
    let config = ts_rs::Config::new().with_out_dir(&out).with_large_int("number");
    let exports = [
        Pack::export_all,
        Land::export_all,
        Frame::export_all,
        Intent::export_all,
        Farewell::export_all,
        api::Session::export_all,
        api::Order::export_all,
        api::PlaceOrder::export_all,
        api::SignUp::export_all,
        api::SignIn::export_all,
        api::SetPassword::export_all,
        api::Block::export_all,
        api::Blocks::export_all,
        api::Complaint::export_all,
    ];
    exports.iter().try_for_each(|export| export(&config))?;

    let fixtures = out.join("fixtures");
    fs::create_dir_all(&fixtures)?;
    write(&fixtures, "layout", &yvaldis_protocol::layout())?;
    let pack = testing::pack();
    write(&fixtures, "pack", pack)?;
    write(&fixtures, "steps", &steps::vectors(pack))?;
    write(&fixtures, "messages", &messages::vectors(pack))?;
    pack.islands.ids().try_for_each(|island| write(&fixtures, island.as_str(), pack.land(island)))
}

fn write(folder: &Path, name: &str, value: &impl Serialize) -> Result<(), Box<dyn Error>> {
    Ok(fs::write(folder.join(format!("{name}.json")), serde_json::to_string(value)?)?)
}

//! Accounts, with the repository's pack.

mod alchemy;
mod belongings;
mod forge;
mod jobs;
mod sets;
mod standing;
mod storage;

use yvaldis_account::{Account, Goods, Key};
use yvaldis_pack::{Id, testing::pack};

fn new(class: &str) -> Account {
    Account::new(pack(), &pack().classes[Id::new(class)])
}

fn goods(item: &str, count: u32, level: u32) -> Goods {
    Goods::new(&pack().items[Id::new(item)], count, level)
}

fn give(account: &mut Account, goods: Goods) -> Key {
    account.bag.add(pack(), goods);
    account.bag.stacks(pack()).filter(|stack| stack.goods.item == goods.item).last().unwrap().key
}

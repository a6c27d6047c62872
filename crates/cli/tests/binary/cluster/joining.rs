//! Starting a node, and moving a lone server's world to where nodes can serve it.

use yvaldis_protocol::Update;

use super::{World, eventually};
use crate::host::ANY_PORT;

#[test]
fn a_service_that_cannot_be_reached_is_named_and_its_password_is_not() {
    let mut world = World::without_nodes();
    let (database, nats) = (world.database.clone(), world.nats.url());
    let passwords = [world.postgres.password.clone(), world.nats.password.clone()];
    let refused = |world: &World, database: &str, nats: &str, status| {
        let said = world.host.refused(&format!("{ANY_PORT} --database {database} --nats {nats}"), status);
        assert!(passwords.iter().all(|password| !said.contains(password)), "{said}");
        said
    };
    let wrong = |url: &str| url.replace('@', "x@");
    assert!(refused(&world, &wrong(&database), &nats, 1).contains("password authentication failed"));
    assert!(refused(&world, &database, &wrong(&nats), 1).contains("authorization"));
    assert!(refused(&world, &database.replace('@', "/@"), &nats, 2).contains("percent-encoded"));
    assert!(world.host.refused(&format!("--database {database}"), 2).contains("both"));
    world.nats.kill();
    assert!(refused(&world, &database, &nats, 1).contains("cannot connect to NATS at 127.0.0.1:"));
    world.postgres.kill();
    assert!(refused(&world, &database, &nats, 1).contains("cannot connect to PostgreSQL at 127.0.0.1:"));
}

#[tokio::test]
async fn a_moved_world_has_its_heroes_their_items_and_their_reigns_and_no_one_signs_in_again() {
    let world = World::without_nodes();
    let lone = world.host.sandbox();
    let (mut ana, mut bia) = (lone.newcomer("Ana").await, lone.newcomer("Bia").await);
    ana.say("/give mana-potion 3").await;
    ana.say("/give gold 9").await;
    ana.until(|ana| ana.belongings().gold == 9).await;
    bia.say("/stronghold").await;
    bia.until_update(|update| matches!(update, Update::Reign(_))).await;
    let moving = format!("move --sandbox --data saves --database {}", world.database);
    let exported = |name| world.host.run(&format!("admin export {name} --sandbox --data saves"));
    eventually(async || !exported("Bia").contains(r#""reign": null"#)).await;
    assert!(world.host.refused(&moving, 1).contains("stop that server first"));
    assert_eq!(lone.stop("TERM"), Some(0));

    assert!(world.host.run(&moving).contains("Accounts: 2; reigns: 1;"));
    for name in ["Ana", "Bia"] {
        assert_eq!(world.host.run(&format!("admin export {name} {}", world.host.saved)), exported(name));
    }
    let back = world.node("").welcome_back(&ana).await;
    assert_eq!((back.belongings().gold, &back.belongings().bag), (9, &ana.belongings().bag));
    assert!(world.host.refused(&moving, 1).contains("has a world in it already"));
}

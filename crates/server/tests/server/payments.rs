//! Whatever Stripe says, however often and in whatever order, a player is granted what they paid for.

use axum::http::{Method, StatusCode};
use serde_json::{Value, json};
use yvaldis_bot::{Client, Error};
use yvaldis_protocol::{
    Format,
    api::{Order, OrderState, OrderState::*, PlaceOrder, Session},
};
use yvaldis_realm::Grant;
use yvaldis_server::{Merchant, Prices};

use crate::{
    game::{Game, eventually, in_the_end, refusal},
    player::Player,
    stripe::{Checkout, KEY, Stripe, WEBHOOK_SECRET, deliver, deliver_signed, now},
};

/// A server that takes payments, and a customer who is not playing, so that her grants stay to be counted.
struct Shop {
    game: Game,
    stripe: Stripe,
    merchant: Merchant,
    ana: Client,
}

impl Shop {
    async fn open() -> Self {
        Self::with(Prices::default(), KEY).await
    }

    async fn with(prices: Prices<'_>, key: &str) -> Self {
        let stripe = Stripe::start().await;
        let merchant = Merchant { key: key.parse().unwrap(), ..stripe.merchant(prices) };
        let game = Game::with(|settings| settings.merchant = Some(merchant.clone())).await;
        // Its first round of catching up has listed the pending orders by then, and so cannot settle the test's.
        in_the_end(stripe.asked.notified()).await;
        Self { ana: game.guest("Ana").await, game, stripe, merchant }
    }

    async fn restart(self) -> Self {
        let (_, folder) = self.game.stop().await;
        let game = Game::in_folder(folder, |settings| settings.merchant = Some(self.merchant.clone())).await;
        Self { ana: Client { url: game.url.clone(), ..self.ana }, game, ..self }
    }

    async fn order(&mut self, amount: u32) -> Result<Order, Error> {
        self.ana.submit("api/orders", &PlaceOrder { amount }).await
    }

    /// Orders, and has things happen to the order at Stripe, of which the server has yet to hear.
    async fn checkout<T>(&mut self, amount: u32, happen: impl FnOnce(&mut Checkout) -> T) -> T {
        self.order(amount).await.unwrap();
        happen(self.stripe.checkouts().last_mut().unwrap())
    }

    async fn hear(&self, events: &[&Value]) {
        for event in events {
            assert_eq!(deliver(&self.game, event).await, StatusCode::OK, "{event}");
        }
    }

    /// The oldest first.
    async fn states(&mut self) -> Vec<OrderState> {
        let orders: Vec<Order> = self.ana.get("api/orders").await.unwrap();
        orders.iter().rev().map(|order| order.state).collect()
    }

    async fn granted(&self) -> Vec<i64> {
        let grants = self.game.store.inboxes().await.unwrap().into_values().flatten();
        grants.map(|(_, grant)| if let Grant::Lux(lux) = grant { lux } else { panic!("{grant:?}") }).collect()
    }
}

#[tokio::test]
async fn without_keys_nothing_is_sold_and_no_webhook_is_heard() {
    let game = Game::start().await;
    let mut ana = game.guest("Ana").await;
    assert_eq!(ana.get::<Session>("api/session").await.unwrap().tariff, None);
    assert_eq!(
        refusal(ana.submit::<Order>("api/orders", &PlaceOrder { amount: 500 }).await),
        "order-payments-off"
    );
    assert_eq!(deliver_signed(&game, &json!({}), "", now()).await, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn an_order_charges_for_whole_lux_in_the_hosts_currency_and_is_its_owners_alone() {
    let yen = Prices { currency: Some("jpy"), lux_price: Some("3"), least_payment: None };
    let mut shop = Shop::with(yen, KEY).await;
    let session = shop.ana.get::<Value>("api/session").await.unwrap();
    assert_eq!(
        session["tariff"],
        json!({ "currency": "jpy", "decimals": 0, "lux_price": 3, "least": 51, "most": 300_000 })
    );
    assert!(![KEY, WEBHOOK_SECRET].iter().any(|secret| session.to_string().contains(secret)));

    let order = shop.order(500).await.unwrap();
    assert_eq!((order.lux, order.amount, order.decimals), (166, 498, 0));
    assert_eq!(order.url.as_deref(), Some("https://checkout.test/cs_test_0"));
    let Checkout { session, form, .. } = shop.stripe.checkouts()[0].clone();
    assert_eq!((&session["amount_total"], &session["currency"]), (&json!(498), &json!("jpy")));
    assert_eq!(form["success_url"], "https://game.test/play/payment");

    for amount in [0, 50, 300_001] {
        assert_eq!(refusal(shop.order(amount).await), "order-amount");
    }
    assert_eq!(shop.game.guest("Bia").await.get::<Vec<Order>>("api/orders").await.unwrap(), []);
    let stranger = shop.game.visitor().submit::<Order>("api/orders", &PlaceOrder { amount: 500 }).await;
    assert_eq!(refusal(stranger), "account-signed-out");

    for _ in 1..5 {
        shop.order(51).await.unwrap();
    }
    assert_eq!(refusal(shop.order(51).await), "account-too-often");
    assert_eq!(shop.stripe.checkouts().len(), 5);
    assert_eq!(shop.granted().await, [0; 0]);
}

#[tokio::test]
async fn coming_back_from_checkout_proves_nothing() {
    let mut shop = Shop::open().await;
    let back = shop.checkout(500, |order| order.form["success_url"].clone()).await;
    let path = back.strip_prefix(shop.merchant.public_url.as_str()).unwrap();
    let page = shop.ana.fetch(Method::GET, path, None).await.unwrap();
    assert!(String::from_utf8_lossy(page.body()).contains("when Stripe confirms"));
    assert_eq!((shop.granted().await, shop.states().await), (vec![], vec![Open]));
}

#[tokio::test]
async fn an_order_that_stripe_refuses_is_not_kept() {
    let mut shop = Shop::with(Prices::default(), "sk_test_revoked").await;
    assert_eq!(refusal(shop.order(500).await), "order-checkout-unavailable");
    assert_eq!(shop.states().await, []);
}

#[tokio::test]
async fn a_payment_is_credited_once_however_often_it_is_told_of() {
    let mut shop = Shop::open().await;
    let (paid, paid_again) = shop.checkout(500, |order| (order.pay(), order.pay_late())).await;
    let (once, twice) = ([&paid, &paid_again], [&paid_again, &paid]);
    tokio::join!(shop.hear(&once), shop.hear(&twice));
    let mut shop = shop.restart().await;
    shop.hear(&once).await;
    assert_eq!((shop.granted().await, shop.states().await), (vec![500], vec![Paid]));
}

#[tokio::test]
async fn a_slow_payment_counts_only_when_it_succeeds_and_older_news_never_undoes_it() {
    let mut shop = Shop::open().await;
    let (promised, paid) = shop.checkout(100, |order| (order.promise(), order.pay_late())).await;
    let (broken, failed) = shop.checkout(200, |order| (order.promise(), order.fail())).await;
    let expired = shop.checkout(300, Checkout::expire).await;
    shop.hear(&[&promised, &broken]).await;
    assert_eq!((shop.granted().await, shop.states().await), (vec![], vec![Processing, Processing, Open]));
    shop.hear(&[&paid, &failed, &expired, &promised, &broken]).await;
    assert_eq!((shop.granted().await, shop.states().await), (vec![100], vec![Paid, Failed, Expired]));
}

#[tokio::test]
async fn a_forged_stale_or_oversized_event_gives_nothing_and_does_not_shut_out_a_true_one() {
    let mut shop = Shop::open().await;
    // Stripe's own books leave it unpaid, so only a webhook could grant it.
    let paid = shop.checkout(500, |order| order.clone().pay()).await;
    let game = &shop.game;
    assert_eq!(deliver_signed(game, &paid, "whsec_guess", now()).await, StatusCode::BAD_REQUEST);
    assert_eq!(deliver_signed(game, &paid, WEBHOOK_SECRET, now() - 400).await, StatusCode::BAD_REQUEST);
    let unsigned = Some(("application/json", paid.to_string().into()));
    assert_eq!(
        game.visitor().fetch(Method::POST, "api/stripe", unsigned).await.unwrap().status(),
        StatusCode::BAD_REQUEST
    );
    let padded = |bytes| json!({ "type": paid["type"], "data": paid["data"], "padding": " ".repeat(bytes) });
    assert_eq!(deliver(game, &padded(256 << 10)).await, StatusCode::PAYLOAD_TOO_LARGE);
    eventually(async || {
        deliver_signed(game, &paid, "whsec_guess", now()).await == StatusCode::TOO_MANY_REQUESTS
    })
    .await;
    assert_eq!(shop.granted().await, [0; 0]);

    shop.hear(&[&padded(100 << 10)]).await;
    assert_eq!(shop.granted().await, [500]);
}

#[tokio::test]
async fn a_payment_that_is_not_what_was_ordered_gives_nothing() {
    let mut shop = Shop::open().await;
    let others = json!({ "yvaldis_order": "another server's" });
    for (field, value) in [
        ("amount_total", json!(50)),
        ("currency", json!("jpy")),
        ("payment_status", json!("no_payment_required")),
        ("id", json!("cs_test_other")),
        ("metadata", others),
    ] {
        let mut paid = shop.checkout(500, Checkout::pay).await;
        paid["data"]["object"][field] = value;
        shop.hear(&[&paid]).await;
    }
    shop.hear(&[&json!({ "type": "invoice.paid", "data": { "object": {} } })]).await;
    assert_eq!((shop.granted().await, shop.states().await), (vec![], vec![Held, Held, Held, Open, Open]));
}

#[tokio::test]
async fn refunds_take_back_their_share_once_even_if_they_are_heard_of_first() {
    let mut shop = Shop::with(Prices { lux_price: Some("0.03"), ..Prices::default() }, KEY).await;
    let (paid, part, rest) =
        shop.checkout(300, |order| (order.pay(), order.refund(100), order.refund(200))).await;
    shop.hear(&[&paid, &part, &part]).await;
    assert_eq!(shop.granted().await, [100, -34]);
    shop.hear(&[&rest, &part, &paid]).await;
    assert_eq!(shop.granted().await, [100, -34, -66]);

    let (paid, half) = shop.checkout(600, |order| (order.pay(), order.refund(300))).await;
    shop.hear(&[&half, &paid]).await;
    let shop = shop.restart().await;
    shop.hear(&[&half, &paid, &rest]).await;
    assert_eq!(shop.granted().await, [100, -34, -66, 100]);
}

#[tokio::test]
async fn a_webhook_that_could_not_be_stored_is_not_acknowledged() {
    let mut shop = Shop::open().await;
    let paid = shop.checkout(500, Checkout::pay).await;
    shop.game
        .execute("CREATE TRIGGER full BEFORE INSERT ON inbox BEGIN SELECT raise(ABORT, 'disk full'); END")
        .await;
    assert_eq!(deliver(&shop.game, &paid).await, StatusCode::SERVICE_UNAVAILABLE);
    assert_eq!(shop.states().await, [Open]);
    shop.game.execute("DROP TRIGGER full").await;
    shop.hear(&[&paid]).await;
    assert_eq!(shop.granted().await, [500]);
}

#[tokio::test]
async fn a_server_that_missed_its_webhooks_catches_up_when_it_starts() {
    let mut shop = Shop::open().await;
    let paid = shop.checkout(100, Checkout::pay).await;
    shop.hear(&[&paid]).await;
    shop.stripe.checkouts()[0].refund(100);
    shop.checkout(200, |_| ()).await;
    shop.checkout(300, Checkout::promise).await;
    shop.checkout(400, Checkout::fail).await;
    let missed = shop.checkout(500, Checkout::pay).await;

    let mut shop = shop.restart().await;
    eventually(async || shop.states().await == [Paid, Open, Processing, Failed, Paid]).await;
    shop.hear(&[&missed]).await;
    assert_eq!(shop.granted().await, [100, -100, 500]);
}

#[tokio::test]
async fn a_payment_and_its_refund_reach_the_player_and_the_ledger_once_across_a_restart() {
    let mut shop = Shop::open().await;
    let (paid, refund) = shop.checkout(500, |order| (order.pay(), order.refund(200))).await;
    let playing = Player::enter(&shop.ana, Format::Binary).await;
    shop.hear(&[&paid]).await;
    eventually(async || shop.granted().await.is_empty()).await;
    drop(playing);

    let shop = shop.restart().await;
    shop.hear(&[&paid, &refund, &refund]).await;
    let _playing = Player::enter(&shop.ana, Format::Binary).await;
    eventually(async || shop.granted().await.is_empty()).await;
    let ledger = shop.game.read(
        "SELECT group_concat((detail ->> '$.grant.lux') || ' makes ' || (detail ->> '$.lux'), ', ' ORDER BY id)
         FROM ledger",
    );
    assert_eq!(ledger.await, "500 makes 500, -200 makes 300");
}

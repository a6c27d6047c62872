//! What the admins' page shows.

use std::time::SystemTime;

use fluent_bundle::FluentArgs;
use maud::{Markup, html};
use yvaldis_pack::Pack;
use yvaldis_protocol::limits::REASON_CHARACTERS;
use yvaldis_realm::Attendee;
use yvaldis_store::{Account, Deed, Report, unix_seconds};

use super::super::frame::{Frame, Page};
use crate::{
    admin::utc,
    realm::{Health, Status},
};

/// The mute that one press gives.
const USUAL_MUTE_MINUTES: u32 = 60;

pub struct Overview {
    pub now: SystemTime,
    pub health: Health,
    pub attendees: Vec<Attendee>,
    pub reports: Vec<Report>,
    pub of_note: Vec<Account>,
    pub deeds: Vec<Deed>,
}

/// How the last act went.
pub struct Remark {
    pub is_done: bool,
    pub text: String,
}

pub fn shut(frame: &Frame) -> Markup {
    html! { p.panel.excuse { (frame.language.say("admin-shut")) " " code { "yvaldis admin promote NAME" } } }
}

pub fn show(frame: &Frame, overview: &Overview, remark: Option<Remark>) -> Markup {
    let Overview { now, health, attendees, reports, of_note, deeds } = overview;
    let (page, say) = (Sheet(frame), |key| frame.language.say(key));
    html! {
        @if let Some(Remark { is_done, text }) = remark {
            p.panel.remark.refused[!is_done] role=(if is_done { "status" } else { "alert" }) { (text) }
        }
        dl.vitals.panel {
            div.ailing[health.status != Status::Ok] {
                dt { (say("admin-vitals.state")) }
                dd { (say(match health.status {
                    Status::Ok => "admin-state.ok",
                    Status::Stalled => "admin-state.stalled",
                    Status::NotSaving => "admin-state.not-saving",
                })) }
            }
            div { dt { (say("admin-vitals.players")) } dd { (frame.language.number(attendees.len() as u64)) } }
            div { dt { (say("admin-vitals.tick")) } dd { (health.tick_ms_p99.ceil()) " ms" } }
            div { dt { (say("admin-vitals.save")) } dd { ((health.save_lag_seconds * 1_000.0).round()) " ms" } }
        }
        div.desks {
            (page.list("reports", reports, |report| page.report(report)))
            (page.list("online", attendees, |attendee| page.attendee(attendee)))
            (page.section("player", page.player_forms()))
            (page.section("everyone", html! {
                (page.form("announce", page.text("text", "announcement", true)))
                (page.form("season", page.sure("season")))
            }))
            (page.list("noted", of_note, |account| page.account(account, *now)))
            (page.list("log", &deeds.iter().rev().collect::<Vec<_>>(), |deed| page.deed(deed)))
        }
        datalist #names { @for attendee in attendees { option value=(attendee.name) {} } }
    }
}

struct Sheet<'a>(&'a Frame<'a>);

impl Sheet<'_> {
    fn say(&self, message: &str, attribute: &str) -> String {
        self.0.language.say(&format!("admin-{message}.{attribute}"))
    }

    fn section(&self, id: &str, content: Markup) -> Markup {
        html! { section.desk.panel #(id) { h2 { (self.say("heading", id)) } (content) } }
    }

    fn list<T>(&self, id: &str, rows: &[T], row: impl Fn(&T) -> Markup) -> Markup {
        self.section(id, html! {
            @if rows.is_empty() {
                p.muted { (self.say("empty", id)) }
            } @else {
                ul tabindex="0" aria-label=(self.say("heading", id)) { @for one in rows { li { (row(one)) } } }
            }
        })
    }

    fn form(&self, act: &str, fields: Markup) -> Markup {
        html! {
            form.(act) method="post" action=(Page::Admin.address(self.0.language.tag)) {
                (fields)
                button.button name="act" value=(act) { (self.say("act", act)) }
            }
        }
    }

    /// A button that needs nothing typed.
    fn press(&self, act: &str, name: &str, number: i64) -> Markup {
        self.form(act, html! { input type="hidden" name="name" value=(name); input type="hidden" name="number" value=(number); })
    }

    fn text(&self, field: &str, label: &str, is_needed: bool) -> Markup {
        html! {
            label.wide { (self.say("field", label)) input name=(field) maxlength=(REASON_CHARACTERS) required[is_needed] autocomplete="off"; }
        }
    }

    fn sure(&self, label: &str) -> Markup {
        html! { label.sure { input type="checkbox" name="sure" required; (self.say("sure", label)) } }
    }

    fn player_forms(&self) -> Markup {
        let name = html! { label { (self.say("field", "name")) input name="name" list="names" required autocomplete="off"; } };
        let number = |label, is_needed: bool| {
            html! { label.number { (self.say("field", label)) input name="number" type="number" required[is_needed]; } }
        };
        let forms = [
            ("mute", number("minutes", true)),
            ("ban", html! { (number("ban-days", false)) (self.text("text", "reason", false)) }),
            ("premium", number("days", true)),
            ("lux", number("lux", true)),
            ("password", self.sure("password")),
            ("export", html! {}),
            ("delete", self.sure("delete")),
        ];
        html! { @for (act, fields) in forms { (self.form(act, html! { (name) (fields) })) } }
    }

    fn report(&self, Report { id, at, reporter, accused, reason, lines }: &Report) -> Markup {
        let by = FluentArgs::from_iter([("name", reporter.clone()), ("time", utc(*at))]);
        html! {
            div.about {
                b { bdi { (accused) } } " " span.muted { (self.0.language.word("admin-reported", &by)) }
                p { bdi { (reason) } }
                @if !lines.is_empty() { blockquote { @for line in lines { p { bdi { (line) } } } } }
            }
            (self.press("mute", accused, USUAL_MUTE_MINUTES.into()))
            (self.press("resolve", accused, *id))
        }
    }

    fn attendee(&self, Attendee { name, zone }: &Attendee) -> Markup {
        let place = zone.as_ref().map_or("admin-zone.crossing".into(), |zone| zone_key(self.0.pack, zone));
        html! {
            div.about { b { bdi { (name) } } " " span.muted { (self.0.language.say(&place)) } }
            (self.press("mute", name, USUAL_MUTE_MINUTES.into()))
            (self.press("kick", name, 0))
        }
    }

    fn account(&self, account: &Account, now: SystemTime) -> Markup {
        let until = |key, time| self.0.language.word(key, &FluentArgs::from_iter([("time", utc(time))]));
        let (ban, is_muted) = (account.ban(now), account.muted_until > unix_seconds(now));
        html! {
            div.about {
                b { bdi { (account.name) } }
                @if account.is_admin { " " span.muted { (self.say("noted", "admin")) } }
                @if is_muted { p.muted { (until("admin-noted.muted", account.muted_until)) } }
                @if let Some(ban) = &ban {
                    p.muted { (ban.until.map_or_else(|| self.say("noted", "banned-for-ever"), |time| until("admin-noted.banned", time))) }
                    p { bdi { (ban.reason) } }
                }
            }
            @if is_muted { (self.press("unmute", &account.name, 0)) }
            @if ban.is_some() { (self.press("unban", &account.name, 0)) }
        }
    }

    fn deed(&self, Deed { at, author, act, subject, detail, .. }: &Deed) -> Markup {
        let mut arguments = FluentArgs::from_iter([("name", subject.clone().unwrap_or_default())]);
        for (name, value) in detail.as_object().into_iter().flatten() {
            match value.as_str() {
                Some(text) => arguments.set(name.as_str(), text),
                None => arguments.set(name.as_str(), value.as_i64().unwrap_or_default()),
            }
        }
        html! {
            div.about {
                span.muted { (utc(*at)) " · " bdi { (author.clone().unwrap_or_else(|| self.0.language.say("admin-host"))) } }
                p { (self.0.language.word(&format!("admin-deed.{act}"), &arguments)) }
            }
        }
    }
}

/// The key of a zone's name, from what the store calls it.
fn zone_key(pack: &Pack, zone: &str) -> String {
    let named = match zone.split_once('@') {
        Some(("", mode)) => Some(format!("admin-zone.{mode}")),
        Some((dungeon, _)) => pack.dungeons.find(dungeon).map(|dungeon| dungeon.id.text_key()),
        None => pack.islands.find(zone).map(|island| island.id.text_key()),
    };
    named.unwrap_or_else(|| zone.into())
}

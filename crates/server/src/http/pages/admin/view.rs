//! What the admins' page shows.

use std::{ops::RangeInclusive, time::SystemTime};

use fluent_bundle::FluentArgs;
use maud::{Markup, html};
use yvaldis_pack::Pack;
use yvaldis_protocol::limits::REASON_CHARACTERS;
use yvaldis_realm::Attendee;
use yvaldis_store::{Account, Deed, Report, unix_seconds};

use super::{
    super::frame::{Frame, Page},
    Slip,
};
use crate::{
    admin::{DAYS, LUX, MINUTES, utc},
    realm::{Health, Status},
};

/// The mute that one press gives.
const USUAL_MUTE_MINUTES: u32 = 60;
/// Their buttons are red.
const GRAVE_ACTS: [&str; 3] = ["ban", "delete", "season"];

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
    pub slip: Slip,
}

pub fn shut(frame: &Frame) -> Markup {
    html! { p.panel.excuse { (frame.language.say("admin-shut")) " " code { "yvaldis admin promote NAME" } } }
}

pub fn show(frame: &Frame, overview: &Overview, remark: Option<Remark>) -> Markup {
    let Overview { now, health, attendees, reports, of_note, deeds } = overview;
    let refused = remark.as_ref().filter(|remark| !remark.is_done).map(|remark| &remark.slip);
    let seen = deeds.last().map_or(0, |deed| deed.id);
    let (page, say) = (Sheet { frame, refused, seen }, |key| frame.language.say(key));
    html! {
        @if let Some(remark) = &remark {
            p.panel.remark.refused[!remark.is_done] role=(if remark.is_done { "status" } else { "alert" }) { (remark.text) }
        }
        dl.vitals.panel {
            div.ailing[health.status != Status::Ok] {
                dt { (say("admin-vitals.state")) }
                dd { (say(match health.status {
                    Status::Ok => "admin-state.ok",
                    Status::Stalled => "admin-state.stalled",
                    Status::NotSaving => "admin-state.not-saving",
                    Status::CutOff => "admin-state.cut-off",
                    Status::Draining => "admin-state.draining",
                })) }
            }
            div { dt { (say("admin-vitals.players")) } dd { (frame.language.number(attendees.len() as u64)) } }
            div { dt { (say("admin-vitals.tick")) } dd { (health.tick_ms_p99.ceil()) " ms" } }
            div { dt { (say("admin-vitals.save")) } dd { ((health.save_lag_seconds * 1_000.0).round()) " ms" } }
        }
        // Reloading would send the last form again.
        a.button.refresh href=(page.address()) { (say("admin-refresh")) }
        div.desks {
            (page.list("reports", reports, |report| page.report(report)))
            (page.list("online", attendees, |attendee| page.attendee(attendee)))
            (page.section("player", page.player_forms()))
            (page.section("everyone", html! {
                (page.form("announce", page.text("announce", "announcement", true)))
                (page.form("season", page.sure("season")))
            }))
            (page.list("noted", of_note, |account| page.account(account, *now)))
            (page.list("log", &deeds.iter().rev().collect::<Vec<_>>(), |deed| page.deed(deed)))
        }
        datalist #names { @for attendee in attendees { option value=(attendee.name) {} } }
    }
}

struct Sheet<'a> {
    seen: i64,
    frame: &'a Frame<'a>,
    refused: Option<&'a Slip>,
}

impl Sheet<'_> {
    fn say(&self, message: &str, attribute: &str) -> String {
        self.frame.language.say(&format!("admin-{message}.{attribute}"))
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

    fn address(&self) -> String {
        Page::Admin.address(self.frame.language.tag)
    }

    fn form(&self, act: &str, fields: Markup) -> Markup {
        html! {
            form.act method="post" action=(self.address()) aria-label=(self.say("act", act)) {
                input type="hidden" name="seen" value=(self.seen);
                (fields)
                button.button.danger[GRAVE_ACTS.contains(&act)] name="act" value=(act) { (self.say("act", act)) }
            }
        }
    }

    /// A button that needs nothing typed.
    fn press(&self, act: &str, name: &str, number: i64) -> Markup {
        let arguments = FluentArgs::from_iter([("number", number)]);
        let label = self.frame.language.word(&format!("admin-press.{act}"), &arguments);
        html! {
            form method="post" action=(self.address()) {
                input type="hidden" name="seen" value=(self.seen);
                input type="hidden" name="name" value=(name);
                input type="hidden" name="number" value=(number);
                button.button name="act" value=(act) { (label) span.unseen { ": " (name) } }
            }
        }
    }

    /// What was typed into the form of `act`, if that has just been refused.
    fn draft(&self, act: &str) -> Option<&Slip> {
        self.refused.filter(|slip| slip.act == act)
    }

    fn name(&self, act: &str) -> Markup {
        let typed = self.draft(act).map(|slip| slip.name.as_str());
        html! {
            label { (self.say("field", "name")) input name="name" value=[typed] list="names" required autocomplete="off"; }
        }
    }

    fn number(&self, act: &str, label: &str, range: RangeInclusive<i64>, is_needed: bool) -> Markup {
        let typed = self.draft(act).map(|slip| slip.number.as_str());
        let (min, max) = range.into_inner();
        html! {
            label.number {
                (self.say("field", label))
                input name="number" type="number" value=[typed] min=(min) max=(max) required[is_needed];
            }
        }
    }

    fn text(&self, act: &str, label: &str, is_needed: bool) -> Markup {
        let typed = self.draft(act).map(|slip| slip.text.as_str());
        html! {
            label.wide {
                (self.say("field", label))
                input name="text" value=[typed] maxlength=(REASON_CHARACTERS) required[is_needed] autocomplete="off";
            }
        }
    }

    fn sure(&self, label: &str) -> Markup {
        html! { label.sure { input type="checkbox" name="sure" required; (self.say("sure", label)) } }
    }

    fn player_forms(&self) -> Markup {
        let days = self.number("ban", "ban-days", DAYS, false);
        let forms = [
            ("mute", self.number("mute", "minutes", MINUTES, true)),
            ("ban", html! { (days) (self.text("ban", "reason", false)) }),
            ("premium", self.number("premium", "days", DAYS, true)),
            ("lux", self.number("lux", "lux", LUX, true)),
            ("password", self.sure("password")),
            ("export", html! {}),
            ("delete", self.sure("delete")),
        ];
        html! { @for (act, fields) in forms { (self.form(act, html! { (self.name(act)) (fields) })) } }
    }

    fn report(&self, Report { id, at, reporter, accused, reason, lines }: &Report) -> Markup {
        let by = FluentArgs::from_iter([("name", reporter.clone()), ("time", utc(*at))]);
        html! {
            div.about {
                b { bdi { (accused) } } " " span.muted { (self.frame.language.word("admin-reported", &by)) }
                p { bdi { (reason) } }
                @if !lines.is_empty() { blockquote { @for line in lines { p { bdi { (line) } } } } }
            }
            (self.press("mute", accused, USUAL_MUTE_MINUTES.into()))
            (self.press("resolve", accused, *id))
        }
    }

    fn attendee(&self, Attendee { name, zone }: &Attendee) -> Markup {
        let place =
            zone.as_ref().map_or("admin-zone.crossing".into(), |zone| zone_key(self.frame.pack, zone));
        html! {
            div.about { b { bdi { (name) } } " " span.muted { (self.frame.language.say(&place)) } }
            (self.press("mute", name, USUAL_MUTE_MINUTES.into()))
            (self.press("kick", name, 0))
        }
    }

    fn account(&self, account: &Account, now: SystemTime) -> Markup {
        let until = |key, time| self.frame.language.word(key, &FluentArgs::from_iter([("time", utc(time))]));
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
                span.muted { (utc(*at)) " · " bdi { (author.clone().unwrap_or_else(|| self.frame.language.say("admin-host"))) } }
                p { (self.frame.language.word(&format!("admin-deed.{act}"), &arguments)) }
            }
        }
    }
}

/// The key of a zone's name, from what the store calls it.
fn zone_key(pack: &Pack, zone: &str) -> String {
    let named = match zone.split_once('@') {
        Some(("", mode)) => Some(format!("admin-zone.{mode}")),
        Some((dungeon, _)) => pack.dungeons.find(dungeon).map(|dungeon| dungeon.id.text_key()),
        None => pack.islands.find(zone.split('#').next().unwrap_or(zone)).map(|island| island.id.text_key()),
    };
    named.unwrap_or_else(|| zone.into())
}

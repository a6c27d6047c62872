//! Parts fit the bodies that wear them, alone or in outfits, and every piece can be painted and drawn.

use std::collections::BTreeSet;

use super::{Body, Finish, Outfit, Paint, Part, Piece, Plan, Prop, Socket, Solid, Tint, Worn};
use crate::{Class, Id, Objection, Tables, fault::did_you_mean};

/// Nested repeats multiply, and more shapes than this would stall every client that drew them.
const MOST_SHAPES: u64 = 5_000;
const FEWER: &str = "lower the `count` of a `repeat`";

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let bodies = tables.bodies.iter().flat_map(|body| check_body(body, tables));
    let parts = tables.parts.iter().filter_map(|part| {
        excess(part.on.values().flatten())
            .map(|message| Objection::to(part.id, "on", message).suggesting(FEWER))
    });
    let outfits = tables.classes.iter().flat_map(|class| check_wardrobe(class, tables));
    bodies.chain(outfits).chain(parts).chain(tables.props.iter().flat_map(check_prop)).collect()
}

fn check_body(body: &Body, tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    for name in plan_colours(body.plan).iter().filter(|&&name| !body.palette.contains_key(name)) {
        objections.push(
            Objection::to(body.id, "palette", format!("this plan needs a colour called `{name}`"))
                .suggesting(format!("add `{name} = \"#rrggbb\"` to the palette")),
        );
    }
    let colours: Vec<&str> = body.palette.keys().map(String::as_str).collect();
    for (index, worn) in body.parts.iter().enumerate() {
        for (message, suggestion) in fitting_faults(worn, body.plan, &colours, tables) {
            objections.push(Objection::to(body.id, format!("parts.{index}"), message).suggesting(suggestion));
        }
    }
    objections
}

/// Tries on every outfit that a hero of this class could come to wear.
fn check_wardrobe(class: &Class, tables: &Tables) -> Vec<Objection> {
    let Some(body) = tables.bodies.get(class.body) else { return Vec::new() };
    let try_on = |id: Option<Id<Outfit>>, given: &[&str]| {
        let outfit = id.and_then(|id| tables.outfits.get(id));
        outfit.map(|outfit| check_outfit(outfit, body, given, tables)).unwrap_or_default()
    };
    let jobs = tables.jobs.iter().filter(|job| job.class == class.id);
    let gear = tables.items.iter().filter_map(|item| item.gear.as_ref()).filter(|gear| gear.suits(class.id));
    let of_gear: BTreeSet<_> = gear.map(|gear| gear.outfit).collect();
    jobs.flat_map(|job| try_on(job.outfit, &[]))
        .chain(of_gear.into_iter().flat_map(|outfit| try_on(outfit, &["tier"])))
        .collect()
}

/// `given` are colours that come with the way that it is worn.
fn check_outfit(outfit: &Outfit, body: &Body, given: &[&str], tables: &Tables) -> Vec<Objection> {
    let object = |field: &str, (message, suggestion): Misfit| {
        Objection::to(outfit.id, field, format!("on `{}`, {message}", body.id)).suggesting(suggestion)
    };
    let mut colours: Vec<&str> = body.palette.keys().map(String::as_str).collect();
    let repainting = unpaintable(outfit.palette.values(), &colours);
    let mut objections: Vec<_> = repainting.into_iter().map(|fault| object("palette", fault)).collect();
    colours.extend(outfit.palette.keys().map(String::as_str));
    colours.extend(given);
    colours.extend(outfit.element.map(|_| "element"));
    let plain = outfit.parts.iter().enumerate().map(|(index, worn)| (format!("parts.{index}"), worn));
    let fine = outfit.ornaments.iter().enumerate().flat_map(|(index, ornament)| {
        ornament.parts.iter().map(move |worn| (format!("ornaments.{index}"), worn))
    });
    for (field, worn) in plain.chain(fine) {
        let faults = fitting_faults(worn, body.plan, &colours, tables);
        objections.extend(faults.into_iter().map(|fault| object(&field, fault)));
    }
    objections
}

fn fitting_faults(worn: &Worn, plan: Plan, colours: &[&str], tables: &Tables) -> Vec<Misfit> {
    let Some(part) = tables.parts.get(worn.part()) else { return Vec::new() };
    let unplaced = part.on.keys().filter(|&&socket| !has_socket(plan, socket)).map(|socket| {
        let socket = serde_json::json!(socket);
        (
            format!("`{}` needs the socket {socket}, which this plan lacks", part.id),
            "choose another part, or another plan".into(),
        )
    });
    let unpainted = paint_faults(colours, worn, part)
        .into_iter()
        .map(|(message, suggestion)| (format!("in `{}`, {message}", part.id), suggestion));
    unplaced.chain(unpainted).collect()
}

fn check_prop(prop: &Prop) -> Vec<Objection> {
    let unpaintable = unpaintable(prop.pieces.iter().flat_map(tints), &[]);
    let faults = unpaintable.into_iter().chain(excess(&prop.pieces).map(|message| (message, FEWER.into())));
    faults
        .map(|(message, suggestion)| Objection::to(prop.id, "pieces", message).suggesting(suggestion))
        .collect()
}

/// A message and a suggestion.
type Misfit = (String, String);

fn paint_faults(colours: &[&str], worn: &Worn, part: &Part) -> Vec<Misfit> {
    let mut names: Vec<&str> =
        colours.iter().copied().chain(part.palette.keys().map(String::as_str)).collect();
    let mut faults = Vec::new();
    if let Worn::Fitted(fitting) = worn {
        let own = || fitting.palette.iter().flatten();
        faults = unpaintable(own().map(|(_, tint)| tint), &names);
        names.extend(own().map(|(name, _)| name.as_str()));
    }
    faults.extend(unpaintable(part.on.values().flatten().flat_map(tints), &names));
    faults
}

fn unpaintable<'a>(tints: impl Iterator<Item = &'a Tint>, names: &[&str]) -> Vec<Misfit> {
    let mut faults: Vec<Misfit> = tints.filter_map(|tint| paint_fault(tint, names)).collect();
    faults.sort();
    faults.dedup();
    faults
}

fn paint_fault(Tint(written): &Tint, names: &[&str]) -> Option<Misfit> {
    let (name, brightness) = written.split_once('*').unwrap_or((written, "1"));
    let is_hex = |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_bright =
        brightness.parse().is_ok_and(|brightness: f32| brightness.is_finite() && brightness >= 0.0);
    match name.strip_prefix('#') {
        None if !names.contains(&name) => Some((
            format!("no palette has a colour called `{name}`"),
            did_you_mean(name, names.iter().copied()).unwrap_or("write it like \"#e2b860\"".into()),
        )),
        digits if is_bright && digits.is_none_or(is_hex) => None,
        _ => Some((format!("`{written}` is not a colour"), "write \"#e2b860\" or \"main*0.7\"".into())),
    }
}

fn tints(piece: &Piece) -> Vec<&Tint> {
    let Finish { colour, top, belly, stripe, cap, .. } = &piece.finish;
    let mut found: Vec<&Tint> = [top, belly, stripe, cap].into_iter().flatten().collect();
    match colour {
        Some(Paint::Plain(tint)) => found.push(tint),
        Some(Paint::Ramp(stops)) => found.extend(stops),
        None => {}
    }
    match &piece.solid {
        Solid::Plate { back, .. } => found.extend(back),
        Solid::Group { pieces } => found.extend(pieces.iter().flat_map(tints)),
        _ => {}
    }
    found
}

fn excess<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Option<String> {
    let shapes = pieces.into_iter().map(count_shapes).fold(0, u64::saturating_add);
    (shapes > MOST_SHAPES)
        .then(|| format!("these pieces repeat into {shapes} shapes; the most is {MOST_SHAPES}"))
}

fn count_shapes(piece: &Piece) -> u64 {
    let each = match &piece.solid {
        Solid::Group { pieces } => pieces.iter().map(count_shapes).fold(1, u64::saturating_add),
        _ => 1,
    };
    let copies = piece.repeat.as_ref().map_or(1, |repeat| u64::from(repeat.count));
    each.saturating_mul(if piece.mirror == Some(true) { copies * 2 } else { copies })
}

fn plan_colours(plan: Plan) -> &'static [&'static str] {
    match plan {
        Plan::Biped(_) => &["main", "sleeve", "legs", "boot", "skin"],
        Plan::Quad(_) | Plan::Bird(_) => &["main", "dark", "light", "sock"],
        Plan::Post(_) => &[],
        Plan::Floater(_) => &["main", "trail"],
        Plan::Serpent(serpent) if serpent.arm_length.is_some() => &["main", "dark", "light", "skin"],
        Plan::Crawler(_) | Plan::Serpent(_) => &["main", "dark", "light"],
    }
}

fn has_socket(plan: Plan, socket: Socket) -> bool {
    use Socket::*;
    let own: &[Socket] = match plan {
        Plan::Biped(_) => {
            &[Base, Torso, Cape, Hips, Shoulders, Forearms, LeftHand, RightHand, Bowstring, Feet]
        }
        Plan::Quad(quad) if quad.wings.is_none() => &[Back, Tail, Feet],
        Plan::Quad(_) | Plan::Bird(_) => &[Back, Tail, Feet, Wings, WingTips],
        Plan::Post(_) => &[Hips, Base],
        Plan::Floater(floater) if floater.arm_length.is_none() => &[Torso, Hips],
        Plan::Floater(_) => &[Torso, Hips, LeftHand, RightHand],
        Plan::Crawler(_) => &[Back, Abdomen, Claws, Pincers, TailTip, Feet],
        Plan::Serpent(serpent) if serpent.arm_length.is_none() => &[Spine, Back, TailTip, Base],
        Plan::Serpent(_) => &[Spine, Back, TailTip, Base, LeftHand, RightHand],
    };
    matches!(socket, Head | Eyes | Jaw | Crest | Chest) || own.contains(&socket)
}

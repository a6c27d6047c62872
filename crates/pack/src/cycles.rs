//! Finds things that lead back to themselves.

use std::{collections::BTreeMap, fmt::Display};

/// Cycles of a graph: at least one if it has any, and never two that share a node.
/// It keeps its own stack, so any length of chain is safe.
pub(crate) fn cycles<T: Ord + Copy>(leads_to: &BTreeMap<T, Vec<T>>) -> Vec<Vec<T>> {
    let mut found = Vec::new();
    // For each node that has been met, its place on the trail while it is there.
    let mut met: BTreeMap<T, Option<usize>> = BTreeMap::new();
    for (&start, onward) in leads_to {
        if met.contains_key(&start) {
            continue;
        }
        met.insert(start, Some(0));
        let (mut trail, mut is_reported) = (vec![(start, onward.iter())], false);
        while let Some((node, onward)) = trail.last_mut() {
            let Some(&next) = onward.next() else {
                met.insert(*node, None);
                trail.pop();
                continue;
            };
            match (met.get(&next), leads_to.get(&next)) {
                (Some(&Some(place)), _) if !is_reported => {
                    found.push(trail[place..].iter().map(|&(node, _)| node).collect());
                    is_reported = true;
                }
                (None, Some(onward)) => {
                    met.insert(next, Some(trail.len()));
                    trail.push((next, onward.iter()));
                }
                _ => {}
            }
        }
    }
    found
}

/// A cycle as `a → b → a`.
pub(crate) fn spell<T: Display>(cycle: &[T]) -> String {
    cycle.iter().chain(cycle.first()).map(T::to_string).collect::<Vec<_>>().join(" → ")
}

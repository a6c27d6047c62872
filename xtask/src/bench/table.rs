//! Tables in Markdown, padded to be read in a terminal too.

use super::figures::Row;

pub fn of_figures(rows: &[Row]) -> String {
    let heads = [
        "Load",
        "Server",
        "CPU ms a tick",
        "Ticks/s",
        "p99 ms",
        "MiB",
        "Seen",
        "Frames/s",
        "Bytes/s",
        "Lost",
    ];
    let rows = rows.iter().map(|Row { load, who, figures }| {
        [
            load.to_string(),
            who.to_string(),
            format!("{:.2}", figures.cpu_ms_a_tick),
            format!("{:.1}", figures.ticks_a_second),
            format!("{:.1}", figures.tick_ms_p99),
            format!("{:.0}", figures.peak_mib),
            format!("{:.1}", figures.seen),
            format!("{:.1}", figures.frames_a_second),
            format!("{:.0}", figures.bytes_a_second),
            format!("{:.0}", figures.lost),
        ]
    });
    markdown(heads, &rows.collect::<Vec<_>>())
}

/// The first two columns are names, and the rest keep to the right.
pub fn markdown<const N: usize>(heads: [&str; N], rows: &[[String; N]]) -> String {
    let heads = heads.map(String::from);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().chain([&heads]).map(|row| row[column].chars().count()).max().unwrap_or_default()
    });
    let rule = widths.map(|width| "-".repeat(width));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if column < 2 { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
    };
    [&heads, &rule].into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

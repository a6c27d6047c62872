//! Which goals a command measures, and the measuring of them.

use clap::Args;
use yvaldis_lab::{Inquiry, Reflexes, Trials, Verdict};
use yvaldis_pack::{Pack, did_you_mean, goal::Goal};

use super::{
    draft::Draft,
    options::{Experiment, Quickness, mod_at_hand},
};
use crate::BadUsage;

#[derive(Args)]
pub struct Selection {
    /// Only the goals with this tag or id (repeatable) [default: all but the slow ones]
    #[arg(long, value_name = "TAG")]
    only: Vec<String>,
    /// Only their cases about this boss or class
    #[arg(long, value_name = "ID")]
    about: Option<String>,
    #[command(flatten)]
    pub quickness: Quickness,
}

impl Selection {
    /// Goals that share their first tag come together.
    pub fn inquiries(&self, pack: &Pack) -> Result<Vec<Inquiry>, BadUsage> {
        let mut goals = self.goals(pack)?;
        goals.sort_by_key(|goal| (goal.report_only, &goal.tags));
        let inquiries: Vec<_> = goals.into_iter().filter_map(|goal| self.narrowed(pack, goal)).collect();
        let Some(id) = self.about.as_ref().filter(|_| inquiries.is_empty()) else { return Ok(inquiries) };
        let known =
            || pack.bosses.ids().map(|id| id.as_str()).chain(pack.classes.ids().map(|id| id.as_str()));
        Err(BadUsage(if known().any(|other| other == id) {
            format!("none of these goals has a case about `{id}`\n  help: choose others with `--only`")
        } else {
            let help = did_you_mean(id, known());
            let help = help.unwrap_or_else(|| "`yvaldis pack show bosses` and `classes` list them".into());
            format!("there is no boss or class `{id}`\n  help: {help}")
        }))
    }

    /// With the check that a draft skips, if it would fail and none of them would say so.
    pub fn inquiries_of(&self, draft: &Draft) -> Result<Vec<Inquiry>, BadUsage> {
        let (mut inquiries, check) = (self.inquiries(&draft.pack)?, draft.skipped_check());
        if !draft.is_checked_by(&inquiries)
            && !check.judge(&draft.pack, Reflexes::default(), Trials::quiet(1, 1)).holds
        {
            inquiries.insert(0, check);
        }
        Ok(inquiries)
    }

    pub fn narrowed(&self, pack: &Pack, goal: &Goal) -> Option<Inquiry> {
        let whole = Inquiry::whole(goal);
        match &self.about {
            Some(id) => whole.about(pack, id),
            None => Some(whole),
        }
    }

    fn goals<'a>(&self, pack: &'a Pack) -> Result<Vec<&'a Goal>, BadUsage> {
        let names = |goal: &'a Goal| goal.tags.iter().map(String::as_str).chain([goal.id.as_str()]);
        let all = || pack.goals.iter().flat_map(names);
        if let Some(stray) = self.only.iter().find(|tag| !all().any(|name| name == *tag)) {
            let help = did_you_mean(stray, all());
            let help = help.unwrap_or_else(|| "`yvaldis pack show goals --json` lists their tags".into());
            return Err(BadUsage(format!(
                "no goal has the tag or id `{stray}`\n  help: {help}{}",
                mod_at_hand()
            )));
        }
        let is_named = |goal| names(goal).any(|name| self.only.iter().any(|tag| tag == name));
        Ok(pack.goals.iter().filter(|&goal| (self.only.is_empty() && !goal.slow) || is_named(goal)).collect())
    }

    pub fn judge_all(
        &self,
        experiment: &Experiment,
        draft: &Draft,
        inquiries: &[Inquiry],
    ) -> anyhow::Result<Vec<Verdict>> {
        inquiries.iter().map(|inquiry| self.judge(experiment, draft, inquiry, inquiry.goal.seeds)).collect()
    }

    pub fn judge(
        &self,
        experiment: &Experiment,
        draft: &Draft,
        inquiry: &Inquiry,
        usual_seeds: u32,
    ) -> anyhow::Result<Verdict> {
        let work = |trials: Trials| inquiry.judge(&draft.pack, self.quickness.reflexes(), trials);
        let mut verdict = experiment.run(inquiry.goal.id.as_str(), usual_seeds, work)?;
        add_to_replays(&mut verdict, &draft.flags);
        Ok(verdict)
    }
}

/// Makes each command that replays a seed use the pack that was judged.
pub fn add_to_replays(verdict: &mut Verdict, flags: &str) {
    let cases = verdict.cases.iter_mut().chain(&mut verdict.deciding);
    cases.filter_map(|case| case.miss.as_mut()?.replay.as_mut()).for_each(|command| command.push_str(flags));
}

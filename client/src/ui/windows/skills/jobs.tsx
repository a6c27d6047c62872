// The second jobs of the hero's class side by side, to look ahead to and then to choose between.

import type { HeroSheet } from '../../../generated/HeroSheet';
import type { Job } from '../../../generated/Job';
import { inArena } from '../../../state/arena/battle';
import { commands } from '../../../state/commands';
import { experience } from '../../../state/game';
import { inTown } from '../../../state/groups/dungeons';
import { auraOf } from '../../../state/lessons';
import { jobsOf } from '../../calling';
import { content } from '../../content';
import { Tile } from '../../parts/icon';
import { say } from '../../text';
import { fieldCaster } from '../../tips/skill-card';
import { PassiveEntry, SkillEntry } from './entries';

export function JobChoice({ sheet }: { sheet: HeroSheet }) {
  const level = content().ladder.heroes.job_level;
  const isEarned = (experience.value?.level ?? 1) >= level;
  const mayChoose = isEarned && !inArena.value && (!sheet.job || inTown.value);
  const terms = sheet.job ? say('jobs-change') : isEarned ? say('jobs-choose') : say('jobs-ahead', { level });
  return (
    <>
      <p class="centred muted">{isEarned && inArena.value ? say('arena-jobs-in-world') : terms}</p>
      <div class="columns">
        {jobsOf(sheet.class).map((job) => (
          <JobCard key={job.id} job={job} sheet={sheet} mayChoose={mayChoose} />
        ))}
      </div>
    </>
  );
}

function JobCard({ job, sheet, mayChoose }: { job: Job; sheet: HeroSheet; mayChoose: boolean }) {
  const name = say(`job-${job.id}`);
  const isTaken = sheet.job === job.id;
  const caster = { ...fieldCaster.value, aura: auraOf(content(), { ...sheet, job: job.id }) };
  return (
    <section
      class={isTaken ? 'job taken' : 'job'}
      style={{ '--colour': job.emblem.colour }}
      aria-label={name}
    >
      <header class="row">
        <Tile round emblem={job.emblem} />
        <div class="grow">
          <h3>{name}</h3>
          <p class="role">{say(`job-${job.id}.role`)}</p>
        </div>
        {isTaken ? (
          <span class="points">{say('jobs-taken')}</span>
        ) : (
          <button
            type="button"
            class="button primary"
            aria-label={say('jobs-become', { job: name })}
            aria-disabled={!mayChoose}
            onClick={() => commands.ask({ choose_job: { job: job.id } })}
          >
            {say('jobs-take')}
          </button>
        )}
      </header>
      <p class="flavour">{say(`job-${job.id}.about`)}</p>
      <ul class="entries stack">
        {job.skills.map((id) => (
          <SkillEntry key={id} id={id} caster={caster} />
        ))}
        <PassiveEntry id={job.passive} />
      </ul>
    </section>
  );
}

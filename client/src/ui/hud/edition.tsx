// What the player is told of the pack: why its files are not running, and what of theirs lies dormant.

import type { Edition } from '../../generated/Edition';
import type { Notice } from '../../generated/Notice';
import { dormancy, edition } from '../../state/edition';
import { GLYPHS, Icon } from '../parts/icon';
import { say, sayNotice } from '../text';

export function EditionNews() {
  return (
    <>
      {edition.value?.faults[0] && <Faults edition={edition.value} />}
      {dormancy.value.map((notice) => (
        <Dormancy key={notice.key} notice={notice} />
      ))}
    </>
  );
}

function Faults({ edition: { faults, unlisted } }: { edition: Edition }) {
  return (
    <details class="panel faults" open>
      <summary>
        <Icon id={GLYPHS.fault} />
        <span role="alert">
          <b>{say('edition-faults', { count: faults.length + unlisted })}</b>
          <span class="muted">{say('edition-faults.about')}</span>
        </span>
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0}>
        {faults.map(({ file, line, message, suggestion }, index) => (
          <li key={index}>
            {file && <code>{`${file}:${line}`}</code>}
            <p lang="en">{message}</p>
            {suggestion && (
              <p class="good" lang="en">
                {suggestion}
              </p>
            )}
          </li>
        ))}
        {unlisted > 0 && <li class="muted">{say('edition-faults.more', { count: unlisted })}</li>}
      </ol>
    </details>
  );
}

function Dormancy({ notice }: { notice: Notice }) {
  const dismiss = () => {
    dormancy.value = dormancy.value.filter((other) => other !== notice);
  };
  return (
    <div class="panel row dormancy" role="status">
      <p>{sayNotice(notice)}</p>
      <button type="button" class="button" onClick={dismiss}>
        {say('edition-noted')}
      </button>
    </div>
  );
}

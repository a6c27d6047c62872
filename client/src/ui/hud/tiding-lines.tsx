// The quiet lines in which the tidings are told.

import { openBestiaryAt } from '../../state/windows';
import { Icon } from '../parts/icon';
import { say, sayNotice } from '../text';
import { tidings } from './tidings';

export function TidingLines() {
  return (
    <div class="tiding-lines" role="log" aria-label={say('almanac-tidings')}>
      {tidings.entries.value.map(({ id, value: { emblem, notice, page } }) => {
        const line = (
          <>
            {sayNotice(notice)}
            <span class="omen" style={{ color: emblem.colour }}>
              <Icon id={emblem.icon} />
            </span>
          </>
        );
        return page ? (
          <button key={id} type="button" class="row" onClick={() => openBestiaryAt(page)}>
            {line}
          </button>
        ) : (
          <p key={id} class="row">
            {line}
          </p>
        );
      })}
    </div>
  );
}

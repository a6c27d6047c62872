// The banners of an announcement, and of a server that cannot save.

import { announcements, outage, recoveries } from '../../state/server-news';
import { GLYPHS, Icon } from '../parts/icon';
import { CloseButton } from '../parts/window';
import { say, sayNotice } from '../text';

export function ServerNews() {
  return (
    <>
      {outage.value && (
        <p class="server-news panel row bad" role="alert">
          <Icon id={GLYPHS.fault} />
          {sayNotice(outage.value)}
        </p>
      )}
      {recoveries.entries.value.map(({ id, value }) => (
        <p key={id} class="server-news panel row good" role="status">
          <Icon id={GLYPHS.done} />
          {sayNotice(value)}
        </p>
      ))}
      {announcements.entries.value.map(({ id, value }) => (
        <div key={id} class="server-news panel row announcement">
          <Icon id={GLYPHS.announcement} />
          <div class="grow" role="alert">
            <h2>{say('announcement')}</h2>
            <bdi>{value}</bdi>
          </div>
          <CloseButton onClick={() => announcements.remove((text) => text === value)} />
        </div>
      ))}
    </>
  );
}

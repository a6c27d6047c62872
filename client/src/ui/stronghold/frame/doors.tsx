// The ways to the maps, the settings and the World. On a phone they fold away behind one button.

import { useEffect, useState } from 'preact/hooks';
import type { ActionName } from '../../../input/actions';
import { commands } from '../../../state/commands';
import { session } from '../../../state/session';
import { isChoosingMap } from '../../../state/stronghold';
import { toggleWindow } from '../../../state/windows';
import { keyLabel } from '../../key-label';
import { GLYPHS, Icon } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { isPocket } from './screen';

function chooseMap(): void {
  isChoosingMap.value = true;
}

export function Doors() {
  const [isUnfolded, setUnfolded] = useState(false);
  useEffect(() => {
    const fold = ({ target }: Event) =>
      target instanceof Element && !target.closest('.hold-doors') && setUnfolded(false);
    document.addEventListener('pointerdown', fold);
    return () => document.removeEventListener('pointerdown', fold);
  }, []);
  return (
    <nav class="hold-doors" aria-label={say('hud-menu')}>
      {isPocket.value && (
        <button
          type="button"
          class="hold-door panel"
          aria-label={say('hud-menu')}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          <Icon id={GLYPHS.menu} />
        </button>
      )}
      {(isUnfolded || !isPocket.value) && (
        <div onClickCapture={() => setUnfolded(false)}>
          {isPocket.value && <Door title={say('action-chat')} icon={GLYPHS.talk} does="chat" />}
          {session.value?.sandbox && (
            <Door title={say('window-sandbox')} icon={GLYPHS.sandbox} does={() => toggleWindow('sandbox')} />
          )}
          <Door title={say('hold-maps')} icon={GLYPHS.map} does={chooseMap} />
          <Door title={say('window-settings')} icon={GLYPHS.settings} does="settings" />
          <Door title={say('arena-leave')} icon={GLYPHS.farewell} does="stronghold" />
        </div>
      )}
    </nav>
  );
}

function Door({ title, icon, does }: { title: string; icon: string; does: ActionName | (() => void) }) {
  const hasKey = typeof does === 'string';
  return (
    <TipButton
      class="hold-door panel"
      aria-label={title}
      tip={hasKey ? `${title} (${keyLabel(does)})` : title}
      onClick={hasKey ? () => commands.perform(does) : does}
    >
      <Icon id={icon} />
      {isPocket.value && title}
    </TipButton>
  );
}

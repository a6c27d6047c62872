// The settings window: picture, sound, keys, blocked players, the account and the credits.

import { useEffect } from 'preact/hooks';
import { ACTION_NAMES, DEFAULT_BINDINGS } from '../../input/actions';
import {
  changeSettings,
  QUALITIES,
  rebinding,
  type Settings,
  settings,
  UNTAUGHT,
} from '../../state/settings';
import { PlayersPage } from '../conduct/players-page';
import { keyLabel } from '../key-label';
import { LanguagePicker } from '../parts/language-picker';
import { Tabs } from '../parts/tabs';
import { Window } from '../parts/window';
import { say } from '../text';
import { AccountPage } from './account';
import { CreditsPage } from './credits';

const VOLUMES = ['master', 'music', 'ambience', 'effects'] as const;
const SCALES = [0.8, 0.9, 1, 1.1, 1.25];

export function SettingsWindow() {
  return (
    <Window name="settings">
      <Tabs
        pages={[
          { title: say('settings-general'), body: <GeneralPage /> },
          { title: say('settings-keys'), body: <KeysPage /> },
          { title: say('settings-players'), body: <PlayersPage /> },
          { title: say('settings-account'), body: <AccountPage /> },
          { title: say('settings-credits'), body: <CreditsPage /> },
        ]}
      />
    </Window>
  );
}

function GeneralPage() {
  const { preset, interfaceScale } = settings.value;
  return (
    <>
      <div class="well">
        <div class="setting">
          {say('setting-language')}
          <LanguagePicker />
        </div>
        <Choice
          label={say('setting-quality')}
          options={QUALITIES}
          chosen={preset}
          wording={(quality) => say(`quality-${quality}`)}
          onChoose={(quality) => changeSettings({ preset: quality })}
        />
        <Choice
          label={say('setting-scale')}
          options={SCALES}
          chosen={interfaceScale}
          wording={(scale) => say('figure-percent', { value: Math.round(scale * 100) })}
          onChoose={(scale) => changeSettings({ interfaceScale: scale })}
        />
        <Switch label={say('setting-first-person')} setting="firstPerson" />
        <Switch label={say('setting-reduced-motion')} setting="reducedMotion" />
        <Switch label={say('setting-show-controls')} setting="showControls" />
        <div class="setting">
          {say('setting-hints')}
          <button type="button" class="button" onClick={() => changeSettings({ taught: UNTAUGHT })}>
            {say('setting-hints.again')}
          </button>
        </div>
      </div>
      <div class="well">
        {VOLUMES.map((name) => (
          <Volume key={name} name={name} />
        ))}
      </div>
    </>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  chosen: T;
  wording: (option: T) => string;
  onChoose: (option: T) => void;
}

function Choice<T extends string | number>({ label, options, chosen, wording, onChoose }: ChoiceProps<T>) {
  return (
    <label class="setting">
      {label}
      <select
        class="field"
        value={chosen}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex] ?? chosen)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {wording(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Switch({
  label,
  setting,
}: {
  label: string;
  setting: 'firstPerson' | 'reducedMotion' | 'showControls';
}) {
  return (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        checked={settings.value[setting]}
        onChange={(event) => changeSettings({ [setting]: event.currentTarget.checked })}
      />
    </label>
  );
}

function Volume({ name }: { name: keyof Settings['volumes'] }) {
  const { volumes } = settings.value;
  const percent = Math.round(volumes[name] * 100);
  return (
    <label class="setting">
      {say(`volume-${name}`)}
      <span class="row">
        <input
          class="grow"
          type="range"
          step={5}
          value={percent}
          onInput={(event) =>
            changeSettings({ volumes: { ...volumes, [name]: event.currentTarget.valueAsNumber / 100 } })
          }
        />
        <span class="reading" aria-hidden="true">
          {say('figure-percent', { value: percent })}
        </span>
      </span>
    </label>
  );
}

function stopListening(): void {
  rebinding.value = null;
}

function KeysPage() {
  useEffect(() => stopListening, []);
  return (
    <>
      <div class="row">
        <p class="grow muted">{say('keys-hint')}</p>
        <button type="button" class="button" onClick={() => changeSettings({ bindings: DEFAULT_BINDINGS })}>
          {say('keys-reset')}
        </button>
      </div>
      <ul class="bindings">
        {ACTION_NAMES.map((action) => {
          const listening = rebinding.value === action;
          const key = listening ? say('keys-listening') : keyLabel(action);
          const listen = () => {
            rebinding.value = action;
          };
          return (
            <li key={action} class="row well">
              <span class="grow">{say(`action-${action}`)}</span>
              <button
                type="button"
                class={listening ? 'button primary' : 'button'}
                aria-label={`${say(`action-${action}`)}: ${key}`}
                onClick={listen}
                onBlur={stopListening}
              >
                {key}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

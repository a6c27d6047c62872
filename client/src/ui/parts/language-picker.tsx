// Chooses the game's language. Each is named in its own words.

import { changeSettings, LANGUAGES, type Language, settings } from '../../state/settings';
import { say } from '../text';

const OWN_NAMES: Record<Language, string> = { en: 'English', 'pt-BR': 'Português (Brasil)' };

export function LanguagePicker() {
  return (
    <select
      class="field language"
      aria-label={say('setting-language')}
      value={settings.value.language}
      onChange={(event) => changeSettings({ language: LANGUAGES[event.currentTarget.selectedIndex] ?? 'en' })}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {OWN_NAMES[language]}
        </option>
      ))}
    </select>
  );
}

// Whose work the game uses, and under what licence.

import { say } from '../text';

const OPEN_FONT_LICENCE = 'https://openfontlicense.org';

function Link({ to, children }: { to: string; children: string }) {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function CreditsPage() {
  return (
    <>
      <h3 class="ruled">{say('credits-icons')}</h3>
      <p class="prose centred">
        {say('credits-icons.about')}
        <br />
        <Link to="https://game-icons.net">game-icons.net</Link> ·{' '}
        <Link to="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>
      </p>
      <h3 class="ruled">{say('credits-fonts')}</h3>
      <p class="prose centred">
        {say('credits-fonts.about')}
        <br />
        <Link to={OPEN_FONT_LICENCE}>SIL Open Font License 1.1</Link>
      </p>
      <h3 class="ruled">{say('credits-libraries')}</h3>
      <p class="prose centred">three.js (MIT) · Preact (MIT) · Project Fluent (Apache 2.0)</p>
    </>
  );
}

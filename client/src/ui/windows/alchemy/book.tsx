// The recipe book: brews that the player has made, those that they have heard of, and blanks for the rest.

import type { Belongings } from '../../../generated/Belongings';
import type { Brew } from '../../../generated/Brew';
import type { ItemView } from '../../../generated/ItemView';
import type { KnownRecipe } from '../../../generated/KnownRecipe';
import { fillCauldron } from '../../../state/brewing';
import { mostBrewable, suppliesFor } from '../../../state/pouch';
import { content } from '../../content';
import { EssenceChip } from '../../parts/doses';
import { Tile } from '../../parts/icon';
import { ItemTile, sayItem, tinted } from '../../parts/item-tile';
import { TipButton } from '../../parts/tooltip';
import { say } from '../../text';
import { ItemCard } from '../../tips/item-card';
import { sampleOf } from '../../tips/sample';
import { orderOf } from './mixture';
import { Mystery } from './outcome';

/** Single essences before pairs, and each in the order of the essences. */
function inOrder({ essences: one }: Brew, { essences: other }: Brew): number {
  return one.length - other.length || orderOf(one[0] ?? '') - orderOf(other[0] ?? '');
}

export function RecipeBook({ owned }: { owned: Belongings }) {
  const pages = Object.values(content().brews)
    .sort(inOrder)
    .map((brew) => ({ brew, recipes: owned.brews.find((known) => known.brew === brew.id)?.recipes }));
  const found = pages.flatMap(({ brew, recipes }) =>
    recipes?.length ? [<Found key={brew.id} brew={brew} recipes={recipes} bag={owned.bag} />] : [],
  );
  const hinted = pages.flatMap(({ brew, recipes }) =>
    recipes?.length === 0 ? [<Hinted key={brew.id} brew={brew} />] : [],
  );
  const blanks = pages.flatMap(({ brew, recipes }) => (recipes ? [] : [<Blank key={brew.id} brew={brew} />]));
  const chapters = [
    { title: say('book-found'), look: 'columns', entries: found },
    { title: say('book-hinted'), look: 'columns', entries: hinted },
    { title: say('book-blank'), look: 'blanks', entries: blanks },
  ].filter(({ entries }) => entries.length > 0);
  return (
    <div class="stack recipe-book">
      {chapters.map(({ title, look, entries }) => (
        <section key={title} class="stack" aria-label={title}>
          <h3 class="ruled">{title}</h3>
          <ul class={look}>{entries}</ul>
        </section>
      ))}
      {blanks.length > 0 && <p class="muted centred">{say('book-blank.about')}</p>}
    </div>
  );
}

function Heading({ brew }: { brew: Brew }) {
  return (
    <header class="entry row">
      <Tile emblem={content().items[brew.strengths[0]?.makes ?? '']?.emblem} />
      <h3 class="grow">{say(`brew-${brew.id}`)}</h3>
      <span class="doses">
        {brew.essences.map((essence) => (
          <EssenceChip key={essence} essence={essence} named />
        ))}
      </span>
    </header>
  );
}

function Found({ brew, recipes, bag }: { brew: Brew; recipes: KnownRecipe[]; bag: ItemView[] }) {
  return (
    <li class="well stack" aria-label={say(`brew-${brew.id}`)}>
      <Heading brew={brew} />
      {brew.strengths.map(({ from, makes }) => {
        const recipe = recipes.find((each) => each.makes === makes);
        if (recipe) return <Recipe key={makes} recipe={recipe} bag={bag} />;
        return (
          <p key={makes} class="recipe row unmade">
            <span class="grow clipped">{say(`item-${makes}`)}</span>
            {say('book-needs', { from })}
          </p>
        );
      })}
    </li>
  );
}

function Recipe({ recipe: { makes, ingredients }, bag }: { recipe: KnownRecipe; bag: ItemView[] }) {
  const made = sampleOf(makes);
  const samples = ingredients.map(({ item, mark }) => sampleOf(item, mark));
  const supplies = suppliesFor(ingredients, bag);
  const most = mostBrewable(ingredients, bag);
  const list = samples.map(sayItem).join(', ');
  return (
    <TipButton
      class="recipe row"
      aria-label={say('book-recipe', { item: sayItem(made), list, most })}
      tip={<ItemCard item={made} hint={say('book-fill', { list })} />}
      onClick={() => fillCauldron(ingredients)}
    >
      <span class="grow clipped made" style={tinted(made.tier)}>
        {sayItem(made)}
      </span>
      {samples.map((sample, place) => (
        <span key={place} class={supplies[place] ? '' : 'lacking'}>
          <ItemTile item={sample} />
        </span>
      ))}
      <span class={most > 0 ? 'most good' : 'most muted'}>×{most}</span>
    </TipButton>
  );
}

function Hinted({ brew }: { brew: Brew }) {
  const [hint] = Object.values(content().npcs).flatMap(({ id, topics }) =>
    topics
      .flatMap((topic) => [topic, ...topic.then])
      .filter(({ brings }) => brings.brew === brew.id)
      .map(({ answer }) => ({ npc: id, line: answer })),
  );
  return (
    <li class="well stack" aria-label={say(`brew-${brew.id}`)}>
      <Heading brew={brew} />
      {hint && (
        <p class="flavour">{say('book-quote', { line: say(hint.line), npc: say(`npc-${hint.npc}`) })}</p>
      )}
    </li>
  );
}

function Blank({ brew }: { brew: Brew }) {
  return (
    <li class="well row muted">
      <Mystery />
      {say('book-essences', { count: brew.essences.length })}
    </li>
  );
}

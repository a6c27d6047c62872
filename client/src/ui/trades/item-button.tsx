// The picture of an item that the player may not own, which calls up its tooltip.

import { ItemTile, tinted } from '../parts/item-tile';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { ItemCard } from '../tips/item-card';
import { sampleOf } from '../tips/sample';

export function ItemButton({ item, count = 1 }: { item: string; count?: number }) {
  const sample = { ...sampleOf(item), count };
  return (
    <TipButton style={tinted(sample.tier)} aria-label={say(`item-${item}`)} tip={<ItemCard item={sample} />}>
      <ItemTile item={sample} />
    </TipButton>
  );
}

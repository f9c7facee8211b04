// Each effect is played against a double that rolls the same dice and does nothing, so only its actions can differ.
import type { Effect } from '../../../assets/scripts/data/effects';
import { ITEM_IDS, type ItemId } from '../../../assets/scripts/data/items';
import { SETS, type SetId } from '../../../assets/scripts/data/items/sets';
import { wearableOf } from '../../../assets/scripts/rules/party/warehouse/outfits';
import { rehearse } from '../../../assets/scripts/rules/engine';
import { gameAt, MINUTE, watch } from '../scenario';
import { gameWith, putOn } from './bag';

const FELT = ['DamageDealt', 'Missed', 'Poisoned', 'Healed', 'SkillCast', 'FighterFell'];

const partyAt = (level: number) => ({ wukong: level, bajie: level });

/** Packs and bosses, each at the lowest level that wins it bare, and at one that loses. */
const FIGHTS = [14, 17, 20, 30, 37, 40, 50, 70, 80, 90, 100, 110, 120, 130].flatMap((stage) => {
  let level = 10;
  while (rehearse(gameAt({ stage, party: partyAt(level) }), { stage, trials: 1 }).wins === 0) level += 2;
  return [level, level - 8].map((each) => ({ stage, party: partyAt(each), holding: true, cleared: 200 }));
});

function played(items: ItemId[], fight: (typeof FIGHTS)[number]): string {
  const game = gameWith(Object.fromEntries(items.map((item) => [item, 1])), fight);
  putOn(game, 'wukong', ...items);
  const events = watch(game, MINUTE).filter(({ type }) => FELT.includes(type));
  return events.map((event) => `${event.type} ${event.at} ${'amount' in event ? event.amount : ''}`).join();
}

function changesAFight(items: ItemId[], mute: () => { restore(): void }): boolean {
  return FIGHTS.some((fight) => {
    const real = played(items, fight);
    const muted = mute();
    const idle = played(items, fight);
    muted.restore();
    return real !== idle;
  });
}

const idle = (effect: Effect): Effect => ({ ...effect, do: [] });

it.each(ITEM_IDS.filter((id) => wearableOf(id)?.unique))('the unique effect of %s changes a fight', (id) => {
  const row = wearableOf(id);
  expect(changesAFight([id], () => jest.replaceProperty(row, 'unique', idle(row.unique)))).toBe(true);
});

const STEPS = (Object.keys(SETS) as SetId[]).flatMap((set) => SETS[set].steps.map((step) => ({ set, ...step, step })));

describe.each(STEPS)('$pieces pieces of the $set set', ({ set, pieces, perk, step }) => {
  const worn = ITEM_IDS.filter((id) => wearableOf(id)?.set === set).slice(0, pieces);

  it.each(Object.keys(perk))('change a fight by their %s', (part) => {
    const muted = part === 'effects' ? { ...perk, effects: perk.effects.map(idle) } : { ...perk, [part]: undefined };
    expect(changesAFight(worn, () => jest.replaceProperty(step, 'perk', muted))).toBe(true);
  });
});

// The handbook's pages: its own terms with their figures filled in, and rows that the game's tables already word.
import { BUILDING_IDS } from '../../data/base/buildings';
import { POSTS } from '../../data/base/rates';
import { isBredTrait, TRAIT_IDS } from '../../data/beasts/traits';
import { CONDITION_IDS } from '../../data/duel/move';
import { STRATEGY_IDS } from '../../data/effects';
import { ELEMENTS, type ElementId } from '../../data/elements';
import { FEATURE_IDS, FEATURES } from '../../data/features';
import { FIGURES } from '../../data/help/figures';
import { TERM_ICONS, TOPICS, type TopicId } from '../../data/help/topics';
import { ROLE_IDS, ROLES } from '../../data/roles';
import type { TermId } from '../../data/text/help';
import { BATTLE } from '../../data/tuning';
import { WORK_IDS } from '../../data/wilds/species';
import { traitMeaning, traitName } from '../beasts/traitWords';
import { conditionMeaning } from '../duel/words';
import { figureWords, perkLines } from '../text/effects';
import { listed, stageWords, words } from '../text/words';
import type { EntryIcon } from './EntryIcon';

export interface Entry {
  id: string;
  /** A picture of the interface atlas. */
  icon: string;
  name: string;
  meaning: string;
}

type Row = Omit<Entry, 'icon'> & { icon?: string };

function termRow(id: TermId): Row {
  const [name, ...meaning] = words(id, figureWords(FIGURES[id] ?? {})).split('\n');
  return { id, icon: TERM_ICONS[id], name, meaning: meaning.join('\n') };
}

function heroRows(): Row[] {
  const roles = ROLE_IDS.map((id) => ({
    id: `role.${id}`,
    name: words('help.role', { name: words(`role.${id}`) }),
    meaning: perkLines(ROLES[id]).join('\n'),
  }));
  const elements = (Object.keys(ELEMENTS) as ElementId[]).map((id) => ({
    id: `element.${id}`,
    icon: `element_${id}`,
    name: words(`element.${id}`),
    meaning: words('help.element', {
      other: words(`element.${ELEMENTS[id].beats}`),
      percent: BATTLE.advantagePercent - 100,
    }),
  }));
  const strategies = STRATEGY_IDS.map((id) => ({
    id: `strategy.${id}`,
    icon: 'icon_skill',
    name: words('help.strategy', { name: words(`strategy.${id}`) }),
    meaning: words(`strategy.${id}.hint`),
  }));
  return [...roles, ...elements, ...strategies];
}

function conditionRows(): Row[] {
  return CONDITION_IDS.map((id) => ({
    id: `condition.${id}`,
    icon: `icon_${id}`,
    name: words(`duel.condition.${id}`),
    meaning: words('help.condition', { meaning: conditionMeaning(id) }),
  }));
}

function workRows(): Row[] {
  return WORK_IDS.map((id) => {
    const posts = BUILDING_IDS.filter((kind) => POSTS[kind] === id).map((kind) => words(`building.${kind}.name`));
    return { id: `work.${id}`, name: words(`wilds.work.${id}`), meaning: words('help.work', { posts: listed(posts) }) };
  });
}

function traitRows(): Row[] {
  return TRAIT_IDS.map((id) => ({
    id: `trait.${id}`,
    icon: isBredTrait(id) ? 'emblem_breeding' : undefined,
    name: traitName(id),
    meaning: words('help.trait', { does: traitMeaning(id) }),
  }));
}

function featureRows(): Row[] {
  return FEATURE_IDS.slice()
    .sort((a, b) => FEATURES[a].opensAtStage - FEATURES[b].opensAtStage)
    .map((id) => ({
      id: `feature.${id}`,
      name: words(`feature.${id}.name`),
      meaning: words('help.feature', {
        guide: words(`feature.${id}.guide`),
        stage: stageWords(FEATURES[id].opensAtStage),
      }),
    }));
}

const TABLE_ROWS: Partial<Record<TopicId, () => Row[]>> = {
  heroes: heroRows,
  story: conditionRows,
  base: workRows,
  beasts: traitRows,
  features: featureRows,
};

export function entriesOf(topic: TopicId, icons: readonly EntryIcon[]): Entry[] {
  const { icon, terms } = TOPICS[topic];
  const rows = terms.map(termRow).concat(TABLE_ROWS[topic]?.() ?? []);
  return rows.map((row) => ({
    ...row,
    icon: row.icon ?? icons.find(({ feature }) => `feature.${feature}` === row.id)?.icon ?? icon,
  }));
}

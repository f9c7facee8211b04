import { BRED_TRAITS, isBredTrait, TRAIT_IDS, TRAITS } from '../../../assets/scripts/data/beasts/traits';
import type { Action } from '../../../assets/scripts/data/effects';
import type { Row } from '../output';
import { names } from './names';

/** An action in one cell, such as "status foes slow 10 1500". */
function cellOf(action: Action): string {
  return Object.values(action)
    .filter((field) => field !== undefined)
    .join(' ');
}

function traitRows(): Row[] {
  return TRAIT_IDS.map((id) => {
    const { where, knack, adds = [], heckles, answers } = TRAITS[id];
    const does = [
      ...(knack ? [`${knack.id} +${knack.percent}%`] : []),
      ...adds.map(cellOf),
      ...(heckles ? [`heckles ${heckles.chancePercent}%`] : []),
    ];
    return {
      id,
      ...names(`trait.${id}.name`),
      where,
      does: does.join(', '),
      answers: answers.join(', '),
      bredFrom: isBredTrait(id) ? BRED_TRAITS[id].from.join(', ') : null,
    };
  });
}

export const BEAST_TABLES = [
  { name: 'traits', description: 'every trait of a beast, and the boss rules that it answers', rows: traitRows },
];

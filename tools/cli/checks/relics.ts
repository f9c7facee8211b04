import { BOSS_RULES } from '../../../assets/scripts/data/bossRules';
import { FEATURES } from '../../../assets/scripts/data/features';
import { RELIC_IDS, RELIC_RULES, RELICS } from '../../../assets/scripts/data/relics';
import { LANGUAGES, TEXTS } from '../../../assets/scripts/data/text';
import { SECOND_MS } from '../../../assets/scripts/data/tuning';
import { LAST_STAGE } from '../../../assets/scripts/rules/core';
import { eachRow, type Case, type Check } from './check';
import { inAtlas } from './pictures';

export const RELIC_CHECKS: Check[] = [
  {
    id: 'relic-faces',
    rule: ['法宝都有名字与图，说明写全了数值', 'Each relic has a name, a picture, and a line with all its figures'],
    cases: () => [
      ...inAtlas('atlases/relics', RELIC_IDS),
      ...RELIC_IDS.flatMap((id) =>
        LANGUAGES.flatMap((language): Case[] => [
          [`relic.${id}.name`, `relic.${id}.name` in TEXTS[language]],
          ...Object.keys(RELICS[id].figures).map((figure): Case => [
            `relic.${id}.line: {${figure}}`,
            (TEXTS[language][`relic.${id}.line`] ?? '').includes(`{${figure}}`),
          ]),
        ]),
      ),
    ],
  },
  {
    id: 'relic-figures',
    rule: [
      '法宝的数值是正整数，所克的规矩都存在',
      "A relic's figures are whole and above zero, and the rules that it suits exist",
    ],
    cases: () =>
      eachRow('relics', RELICS, (where, { figures, suits }) => [
        ...Object.entries(figures).map(([name, value]): Case => [
          `${where}.${name} = ${value}`,
          Number.isInteger(name === 'everyMs' ? value / SECOND_MS : value) && value > 0,
        ]),
        ...(suits !== 'anyone' && 'rules' in suits ? suits.rules : []).map((rule): Case => [
          `${where} → ${rule}`,
          rule in BOSS_RULES,
        ]),
      ]),
  },
  {
    id: 'relic-openings',
    rule: ['法宝在路上现世，每回都够三件可挑', 'Relics open on the road, soon enough for every offer to be of three'],
    cases: () =>
      eachRow('relics', RELICS, (where, { opensAtStage }): Case[] => {
        const openBefore = RELIC_IDS.filter((id) => RELICS[id].opensAtStage < opensAtStage).length;
        const mostHeld = Math.ceil(opensAtStage / RELIC_RULES.stagesPerOffer);
        const isFirst = opensAtStage === FEATURES.relics.opensAtStage;
        const isInTime = opensAtStage <= LAST_STAGE && openBefore >= mostHeld + RELIC_RULES.offered;
        return [[`${where}.opensAtStage = ${opensAtStage}`, isFirst || isInTime]];
      }),
  },
];

// Restrictions and rewards are put into words from their rows, so the screen cannot disagree with the rules.
import type { SpriteFrame } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import type { LifeChange } from '../../data/lifeRules';
import type { HeroKind, Restriction, Reward, VowId, VowTier } from '../../data/vows';
import type { GameState } from '../../rules/core';
import { idsOf, sittingOut } from '../../rules/party';
import { chosenVow, partyUnder } from '../../rules/systems/vows';
import { pictures } from '../shell/pictures';
import { bonusLines, perkLines } from '../text/effects';
import { stackWords } from '../text/stacks';
import { duration, listed, words } from '../text/words';

export function vowPicture(id: VowId | 'seal_kept'): SpriteFrame | null {
  return pictures.later('atlases/vows', id);
}

export function vowTitle({ id, tier }: VowTier): string {
  return words('vow.titled', { vow: words(`vow.${id}.name`), tier });
}

export function nextLifeWords(state: GameState): string {
  const vow = chosenVow(state);
  return vow ? words('vow.next', { vow: vowTitle(vow) }) : words('vow.next.none');
}

function kindWords(kind: HeroKind): string {
  if ('role' in kind) return words(`role.${kind.role}`);
  return 'rarity' in kind ? words(`rarity.${kind.rarity}`) : words(`element.${kind.element}`);
}

function either(parts: readonly string[]): string {
  return parts.reduce((first, second) => words('vow.or', { first, second }));
}

function sentences(parts: readonly (string | false | undefined)[]): string {
  const said = parts.flatMap((part) => (part ? [part] : []));
  return said.length === 0 ? '' : said.reduce((first, second) => words('vow.and', { first, second }));
}

function lifeWords({ limitMs, foeAttackPercent }: LifeChange = {}): string {
  const time = duration(Math.abs(limitMs ?? 0));
  const percent = Math.abs(foeAttackPercent ?? 0);
  return sentences([
    limitMs !== undefined && words(limitMs < 0 ? 'vow.clock.less' : 'vow.clock.more', { time }),
    foeAttackPercent !== undefined && words(foeAttackPercent < 0 ? 'vow.foes.less' : 'vow.foes.more', { percent }),
  ]);
}

export function restrictionWords(restriction: Restriction): string {
  const {
    without,
    only,
    mostCompanions: count,
    noTwoAlike,
    noSkills,
    mutes,
    mostPastKnee: levels,
    bonuses,
  } = restriction;
  return sentences([
    without && words('vow.without', { kinds: either(without.map(kindWords)) }),
    only && words('vow.only', { kinds: either(only.map(kindWords)) }),
    restriction.noLeader && words('vow.no_leader'),
    count !== undefined && words(count > 1 ? 'vow.few' : count === 1 ? 'vow.one' : 'vow.alone', { count }),
    noTwoAlike && words('vow.unalike', { traits: either(noTwoAlike.map((trait) => words(`vow.trait.${trait}`))) }),
    noSkills && words(`vow.no_skills.${noSkills}`),
    restriction.noGourd && words('vow.no_gourd'),
    mutes && words('vow.mutes', { sources: listed(mutes.map((kind) => words(`vow.muted.${kind}`))) }),
    levels !== undefined && words(levels > 0 ? 'vow.past_knee' : 'vow.to_knee', { levels }),
    bonuses && words('vow.everyone', { bonuses: listed(bonusLines(bonuses)) }),
    lifeWords(restriction.life),
  ]);
}

export function rewardWords(reward: Reward): string {
  switch (reward.kind) {
    case 'habit':
      return words(`vow.habit.${reward.habit}`);
    case 'favour':
      return words(`vow.favour.${reward.favour}`, { amount: reward.amount });
    case 'life':
      return lifeWords(reward.life);
    case 'gift':
      return stackWords([reward.gift]);
    case 'perk': {
      const who =
        reward.for === 'leader' ? words(`hero.${LEADER}.name`) : words('vow.each', { kind: kindWords(reward.for) });
      return words('vow.perk', { who, perk: listed(perkLines(reward.perk)) });
    }
  }
}

function names(heroIds: readonly HeroId[]): string {
  return listed(heroIds.map((id) => words(`hero.${id}.name`)));
}

/** What the rebirth would do to today's party: who would leave it, who would come in, and who would sit out. */
export function partyChangeWords(state: GameState, vow: VowTier): string {
  const [before, after] = [idsOf(state.party), partyUnder(state, vow)];
  const leaving = before.filter((id) => !after.includes(id));
  const coming = after.filter((id) => !before.includes(id));
  const sitting = sittingOut({ vow }, after);
  const changes = sentences([
    leaving.length > 0 && words('vow.replaced', { leaving: names(leaving), coming: names(coming) }),
    sitting.length > 0 && words('vow.sitting', { heroes: names(sitting) }),
  ]);
  return changes || words('vow.lawful');
}

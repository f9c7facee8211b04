// Where each of a hero's numbers comes from, as the lines of a ledger.
import { DataTable } from '../../data/DataTable';
import { BONUS_IDS, POINT_BONUSES, SOURCE_KINDS, type BonusId, type SourceKind } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import type { Game, Source } from '../../rules/core';
import { profileOf, skillBonusPercent, sourcesOf, statsAt, type HeroState } from '../../rules/party';
import { bonusWords, perkLines } from '../text/effects';
import { amount, duration, words } from '../text/words';

export interface StatLine {
  caption: string;
  value: string;
  /** A stat's total is made of factors, and each factor of parts that add up. */
  tier: 'total' | 'factor' | 'part';
}

/** The stats that a hero has before any bonus, by the bonus that adds to each. */
type OwnStats = Partial<Record<BonusId, { name: string; own: string; total: string }>>;

/** Two decimals, since a tenth of a strike is a large step. */
export function strikeRate(attackSpeed: number): string {
  return String(Number(attackSpeed.toFixed(2)));
}

function percent(value: number): string {
  return `${amount(value)}%`;
}

function ownStats(game: Readonly<Game>, hero: HeroState): OwnStats {
  const row = DataTable.heroes[hero.id];
  const trained = statsAt(hero.id, hero.level);
  const profile = profileOf(game, hero);
  const stat = (name: string, write: (value: number) => string, own: number, total: number): OwnStats[BonusId] => ({
    name,
    own: write(own),
    total: write(total),
  });
  return {
    attack: stat(words('stats.attack'), amount, trained.attack, profile.attack),
    hp: stat(words('stats.hp'), amount, trained.hp, profile.maxHp),
    defence: stat(words('stats.defence'), amount, row.defence, profile.defence),
    speed: stat(words('stats.speed'), strikeRate, row.attackSpeed, profile.attackSpeed),
    crit: stat(words('stats.crit'), percent, BATTLE.heroCritChancePercent, profile.critChancePercent),
    critDamage: stat(words('stats.critDamage'), percent, BATTLE.critPercent, profile.critPercent),
    skill: stat(
      words('stats.skill'),
      percent,
      100 + skillBonusPercent(trained.skillPower),
      100 + profile.skillBonusPercent,
    ),
    cooldown: stat(
      words('stats.cooldown'),
      duration,
      DataTable.rarities[row.rarity].skillCooldownMs,
      profile.knownSkill.cooldownMs,
    ),
  };
}

function factorWords(id: BonusId, sum: number): string {
  if (POINT_BONUSES.includes(id)) return bonusWords(id, sum);
  // A faster recovery divides the cooldown.
  return `${id === 'cooldown' ? '÷' : '×'}${String((100 + sum) / 100)}`;
}

/** What one kind of source comes to, and under it the sources, unless the kind is its only one. */
function kindLines(id: BonusId, kind: SourceKind, sources: readonly Source[]): StatLine[] {
  const bonusOf = ({ perk }: Source): number => perk.bonuses?.[id] ?? 0;
  const givers = sources.filter((source) => source.kind === kind && bonusOf(source) !== 0);
  if (givers.length === 0) return [];
  const caption = words(`stats.kind.${kind}`);
  const sum = givers.reduce((total, source) => total + bonusOf(source), 0);
  const parts = givers.map((source): StatLine => ({
    caption: words(source.name),
    value: bonusWords(id, bonusOf(source)),
    tier: 'part',
  }));
  const factor: StatLine = { caption, value: factorWords(id, sum), tier: 'factor' };
  return parts.length === 1 && parts[0].caption === caption ? [factor] : [factor, ...parts];
}

export function statLines(game: Readonly<Game>, hero: HeroState): StatLine[] {
  const sources = sourcesOf(game, hero);
  const { bonuses } = profileOf(game, hero);
  const stats = ownStats(game, hero);
  return BONUS_IDS.flatMap((id): StatLine[] => {
    const factors = SOURCE_KINDS.flatMap((kind) => kindLines(id, kind, sources));
    const stat = stats[id];
    if (!stat)
      return factors.length === 0
        ? []
        : [{ caption: bonusWords(id, bonuses[id]), value: '', tier: 'total' }, ...factors];
    const own: StatLine = { caption: words('stats.base', { level: hero.level }), value: stat.own, tier: 'factor' };
    return [{ caption: stat.name, value: stat.total, tier: 'total' }, own, ...factors];
  });
}

export function passiveLines(game: Readonly<Game>, hero: HeroState): string[] {
  return sourcesOf(game, hero).flatMap(({ name, perk }) =>
    perkLines({ ...perk, bonuses: {} }).map((effect) => words('stats.effect', { source: words(name), effect })),
  );
}

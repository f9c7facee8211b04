import { FOES } from '../../assets/scripts/data/duel/foes';
import { CAST } from '../../assets/scripts/data/story/cast';
import { LANGUAGES, TEXTS } from '../../assets/scripts/data/text';
import { WORK_IDS } from '../../assets/scripts/data/wilds/species';

const keysWith = (texts: Record<string, string>, pattern: RegExp) =>
  Object.keys(texts).filter((key) => pattern.test(texts[key]));

it('puts no "a" or "an" before a blank, which may be filled by 8 or by Iron Axe', () => {
  expect(keysWith(TEXTS.en, /\ban? [+-]?{/i)).toEqual([]);
});

it('calls the leader 行者, unless a character is speaking', () => {
  expect(keysWith(TEXTS.zh, /悟空|(?<!平天)大圣/).filter((key) => !key.startsWith('script.'))).toEqual([]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const texts = TEXTS[language];

  it('whoever talks and fights does both under one name, or its last word', () => {
    const names = Object.entries(CAST).flatMap(([who, look]) => {
      const key = 'hero' in look ? `hero.${look.hero}` : 'enemy' in look && look.enemy in FOES && `enemy.${look.enemy}`;
      return key ? [[texts[`speaker.${who}`], texts[`${key}.name`]]] : [];
    });
    expect(names).toContainEqual([texts['speaker.bear'], texts['enemy.black_bear.name']]);
    expect(names.filter(([talks, fights]) => ![fights, fights.split(' ').pop()].includes(talks))).toEqual([]);
  });

  it('a kind of work, skills and remedies each have one name on every screen', () => {
    const pairs = [
      ...WORK_IDS.map((id) => [`wilds.work.${id}`, `base.work.${id}`]),
      ['story.menu.skills', 'duel.skills.name'],
      ['story.menu.items', 'duel.items.name'],
    ];
    expect(pairs.filter(([here, there]) => texts[here] !== texts[there])).toEqual([]);
  });
});

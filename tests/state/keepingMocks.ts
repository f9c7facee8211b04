// Imported before the game's scripts, which then find these in place.
export const disk = new Map<string, string>();

jest.mock('cc', () => ({
  EventTarget: class {
    emit() {}
  },
  error: (thrown) => {
    throw thrown;
  },
  sys: {
    Language: {},
    localStorage: { getItem: (key) => disk.get(key) ?? null, setItem: (key, text) => disk.set(key, text) },
  },
}));

// Days pass in full on the clock, but the party fights for only ten minutes of each absence.
jest.mock('../../assets/scripts/data/tuning', () => {
  const tuning = jest.requireActual('../../assets/scripts/data/tuning');
  return { ...tuning, AWAY: { ...tuning.AWAY, fightCapMs: 600_000 } };
});

// Each copy is looked at after every step: reading it once is enough.
jest.mock('../../assets/scripts/rules', () => {
  const rules = jest.requireActual('../../assets/scripts/rules');
  const read = new Map();
  return { ...rules, decodeSave: (text) => read.get(text) ?? read.set(text, rules.decodeSave(text)).get(text) };
});

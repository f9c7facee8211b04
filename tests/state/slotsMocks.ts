// Imported before the game's scripts, which then find these in place.
export const disk = { items: new Map<string, string>(), cutAt: Infinity };

jest.mock('cc', () => ({
  sys: {
    localStorage: {
      getItem: (key) => disk.items.get(key) ?? null,
      setItem: (key, text) => disk.items.set(key, text.slice(0, disk.cutAt)),
    },
  },
}));

// The same two good saves are read in each of thousands of cases: once is enough.
jest.mock('../../assets/scripts/rules', () => {
  const rules = jest.requireActual('../../assets/scripts/rules');
  const read = new Map();
  const decodeSave = (text) => {
    const decoded = read.get(text) ?? rules.decodeSave(text);
    if (decoded.save) read.set(text, decoded);
    return decoded;
  };
  return { ...rules, decodeSave };
});

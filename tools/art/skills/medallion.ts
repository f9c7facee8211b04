import { BRIGHT, centred, clip, group, INK, mix, oval, rule, wash, WHITE, type Picture } from '../brush';

/** One bold shape on one colour, which is all that still reads at 32 pixels. */
export function medallion(heroId: string, colour: string, emblem: () => string): Picture {
  const face = oval(0, 0, 32);
  return centred(`skill_${heroId}`, 72, () =>
    group(
      wash(face, [0, mix(colour, WHITE, 0.14)], [1, mix(colour, INK, 0.35)]),
      clip(face, emblem()),
      rule(oval(0, 0, 32.5), 6.4),
      rule(oval(0, 0, 32.5), 3, BRIGHT),
    ),
  );
}

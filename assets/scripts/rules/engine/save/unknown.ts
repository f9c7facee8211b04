// Content that this version does not know, from a later one or a modified one, is put by in the save and not dropped.
// Each load first tries to put it back, so it returns to play in a version that knows it.
import * as v from 'valibot';
import { copyJson, type GameState } from '../../core';
import { stateSchema } from './schema';

export const unknownSchema = v.object({
  id: v.string(),
  /** From the state to the list that held it, or to the record in which `id` was its key. */
  path: v.array(v.union([v.string(), v.number()])),
  value: v.unknown(),
});

export type UnknownContent = v.InferOutput<typeof unknownSchema>;

export type Admission =
  | { state: GameState; unknown: UnknownContent[]; fault?: undefined }
  | { fault: { cause: 'invalid'; field: string } | { cause: 'unknown_content'; id: string } };

/** Each costs one more pass of the schema. */
const MOST_UNKNOWN = 100;
const ID_FIELDS: readonly unknown[] = ['id', 'item', 'species', 'building'];

type Holder = Record<string | number, unknown>;

/** Takes the list entry or the record key that an issue names out of the state, if that is what it names. */
function takeOut({ type, input: id, path: steps }: v.BaseIssue<unknown>, state: GameState): UnknownContent | undefined {
  if (type !== 'picklist' || typeof id !== 'string' || !steps) return undefined;
  const last = steps[steps.length - 1];
  const depth = steps.length - (last.origin === 'value' && ID_FIELDS.includes(last.key) ? 2 : 1);
  const { input: holder, key, value, origin } = steps[depth];
  const path = steps.slice(0, depth).map((step) => step.key as string | number);

  if (origin === 'key') Reflect.deleteProperty(holder as Holder, id);
  else if (Array.isArray(holder)) holder.splice(key as number, 1);
  else return undefined;
  return { id, path: untie(state, holder, key as number, value) ?? path, value };
}

/** Ends what referred to the thing taken out. A hero leaves the fight and will return to the bench; gear comes off. */
function untie(state: GameState, holder: unknown, index: number, value: unknown): string[] | undefined {
  if (holder === state.party) {
    state.fight.heroes.splice(index, 1);
    return ['bench'];
  }
  if (holder !== state.items.entries) return undefined;
  for (const worn of Object.values(state.items.worn)) {
    const place = worn.indexOf((value as { uid: number }).uid);
    if (place >= 0) worn.splice(place, 1);
  }
}

function putBack(state: unknown, { id, path, value }: UnknownContent): boolean {
  const own = (from: unknown, key: string | number): unknown =>
    Object.getOwnPropertyDescriptor(from ?? {}, key)?.value as unknown;
  const holder = path.reduce(own, state);
  if (typeof holder !== 'object' || holder === null) return false;
  if (Array.isArray(holder)) holder.push(value);
  else if (id in holder) return false;
  else (holder as Holder)[id] = value;
  return true;
}

function sift(state: unknown, unknown: UnknownContent[]): Admission {
  const taken: UnknownContent[] = [];
  for (;;) {
    const checked = v.safeParse(stateSchema, state, { abortEarly: true });
    if (checked.success) return { state: checked.output, unknown: unknown.concat(taken) };
    const [issue] = checked.issues;
    const content = taken.length < MOST_UNKNOWN ? takeOut(issue, state as GameState) : undefined;
    if (content) taken.push(content);
    else if (taken.length > 0) return { fault: { cause: 'unknown_content', id: taken[0].id } };
    else if (issue.type === 'picklist' && typeof issue.input === 'string') {
      return { fault: { cause: 'unknown_content', id: issue.input } };
    } else return { fault: { cause: 'invalid', field: `state.${v.getDotPath(issue) ?? ''}`.replace(/\.$/, '') } };
  }
}

/** Checks a state against the schema, with what was put by before. It may change `state`. */
export function admit(state: unknown, unknown: UnknownContent[]): Admission {
  if (unknown.length === 0) return sift(state, []);
  const [whole, contents] = copyJson([state, unknown] as const);
  const reunited = sift(
    whole,
    contents.filter((content) => !putBack(whole, content)),
  );
  return reunited.fault ? sift(state, unknown) : reunited;
}

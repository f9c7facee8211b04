import { createHash } from 'node:crypto';
import { v5 } from 'uuid';

const PROJECT_NAMESPACE = '7412ebcb-0653-4c26-a225-eec156358f04';

/** The uuid that a new asset gets, from its path under assets/ with forward slashes: 'scenes/Main.scene'. */
export function stableUuid(pathUnderAssets: string): string {
  return v5(pathUnderAssets, PROJECT_NAMESPACE);
}

/** What follows the `@` in a sub-asset's uuid. Creator takes these five digits of its name's MD5. */
export function subId(name: string): string {
  const digits = createHash('md5').update(name).digest('hex');
  return [0, 6, 16, 25, 31].map((index) => digits[index]).join('');
}

/** A script's `__type__` in scenes and prefabs: five hex digits, then the other 27 in base64. */
export function compressUuid(uuid: string): string {
  const digits = uuid.replace(/-/g, '');
  // 27 digits are not whole bytes, so pad to 30 and drop the padding's two characters.
  return (
    digits.slice(0, 5) +
    Buffer.from(`${digits.slice(5)}000`, 'hex')
      .toString('base64')
      .slice(0, 18)
  );
}

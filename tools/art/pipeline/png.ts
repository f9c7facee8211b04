import { deflateSync } from 'node:zlib';
import CRC32 from 'crc-32';
import type { IndexedBitmap } from './palette';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, indexed colour, and the default compression, filtering and row order. */
const FORMAT = Buffer.of(8, 3, 0, 0, 0);
const UNFILTERED_ROW = Buffer.of(0);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunk(type: string, ...data: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(CRC32.buf(body))]);
}

/** Writes the palette as it is given. sharp always makes its own, which would merge the clear colours again. */
export function encodePng({ width, height, palette, indices }: IndexedBitmap): Buffer {
  const rows = Array.from({ length: height }, (_, y) => [UNFILTERED_ROW, indices.subarray(y * width, (y + 1) * width)]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), FORMAT),
    chunk('PLTE', Buffer.from(palette.flatMap((colour) => colour.slice(0, 3)))),
    chunk('tRNS', Buffer.from(palette.map((colour) => colour[3]))),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()), { level: 9, memLevel: 9 })),
    chunk('IEND'),
  ]);
}

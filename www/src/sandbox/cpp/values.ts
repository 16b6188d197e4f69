// Reads a running program's variables from its memory, as the values of a trace.
import type { Location, Type } from '../../../generated/boardcover_probe';

export type Value =
  boolean | number | string | Value[] | { set: Value[] } | { map: Value[] } | { other: string };

/** What the compiler fills a local with. In a number, that is -1, like any other. */
const UNSET_BYTE = 0xff;
/** What support.c puts before an array from `new`. */
const GUARD = 0xb7c0fe5d;
const GUARD_BYTES = 64;
const UNSET = { other: '?' };
const MORE = { other: '…' };
const DEEPEST = 4;
const LONGEST_STRING = 200;
/** A table with no more rows than this is a few lists, and no board. */
const FEW_ROWS = 4;

type Of<Kind extends Type['kind']> = Extract<Type, { kind: Kind }>;

export interface Frame {
  base: number;
  /** The addresses that its locals hold. */
  locals: Map<number, number>;
}

export class Values {
  private view: DataView;
  private frame: Frame = { base: 0, locals: new Map() };
  /** The size of each array that has been seen, for a pointer to it. */
  private readonly extents = new Map<number, number>();

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly types: Type[],
    private readonly side: number,
  ) {
    this.view = new DataView(memory.buffer);
  }

  /** Gives `found` the variable, or each field of it if it is one of the student's own records. */
  collect(
    name: string,
    type: number,
    location: Location,
    frame: Frame,
    found: Map<string, string>,
  ): void {
    if (this.view.buffer !== this.memory.buffer) this.view = new DataView(this.memory.buffer);
    this.frame = frame;
    try {
      this.spread(name, type, this.addressOf(location), found, true);
    } catch (error) {
      // An object that is not yet made points anywhere.
      if (!(error instanceof RangeError) || /stack/.test(error.message)) throw error;
    }
  }

  private spread(
    name: string,
    index: number,
    address: number,
    found: Map<string, string>,
    isWhole: boolean,
  ): void {
    const type = this.type(index);
    if (type.kind === 'reference' || (type.kind === 'pointer' && name === 'this')) {
      this.spread(name, type.to, this.word(address), found, isWhole);
    } else if (
      type.kind === 'record' &&
      isWhole &&
      type.of.length === 0 &&
      (type.name || name === 'this')
    ) {
      for (const field of type.fields) {
        const path = name === 'this' ? field.name : `${name}.${field.name}`;
        this.spread(path, field.type, address + field.offset, found, field.name === 'this');
      }
    } else {
      const value = this.read(index, address, 0, this.side ** 2 + 4);
      if (value !== undefined) found.set(name, JSON.stringify(value));
    }
  }

  private type(index: number | undefined): Type {
    return this.types[index ?? -1] ?? { kind: 'unknown' };
  }

  private word(address: number): number {
    return this.view.getUint32(address, true);
  }

  private addressOf({ kind, at }: Location): number {
    if (kind === 'viaLocal') return this.frame.locals.get(at) ?? -1;
    const address = kind === 'fixed' ? at : this.frame.base + at;
    return kind === 'viaFrame' ? this.word(address) : address;
  }

  private lengthOf({ length, kept }: Of<'array'>): number {
    return length ?? (kept ? this.word(this.addressOf(kept)) : 0);
  }

  private sizeOf(index: number | undefined): number {
    const type = this.type(index);
    if (type.kind === 'array') return this.lengthOf(type) * this.sizeOf(type.of);
    return 'size' in type
      ? type.size
      : type.kind === 'pointer' || type.kind === 'reference'
        ? 4
        : 1;
  }

  /** No list gets more than `most` items. */
  private read(
    index: number | undefined,
    address: number,
    depth: number,
    most: number,
  ): Value | undefined {
    const { view } = this;
    const type = this.type(index);
    if (depth > DEEPEST) return MORE;
    switch (type.kind) {
      case 'bool':
      case 'char': {
        const byte = view.getUint8(address);
        if (type.kind === 'bool' && byte === UNSET_BYTE) return UNSET;
        return type.kind === 'bool'
          ? byte > 0
          : byte > 31 && byte < 127
            ? String.fromCharCode(byte)
            : view.getInt8(address);
      }
      case 'integer':
        return this.integer(type, address);
      case 'float':
        return {
          other: `${type.size === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true)}`,
        };
      case 'reference':
        return this.read(type.to, this.word(address), depth, most);
      case 'pointer':
        return this.pointed(type.to, this.word(address), depth, most);
      case 'array':
        if (depth === 0) this.extents.set(address, this.sizeOf(index));
        return this.row(type.of, address, this.lengthOf(type), depth, most);
      case 'record':
        return this.record(type, address, depth, most);
      default:
        return undefined;
    }
  }

  private integer({ size, signed }: Of<'integer'>, address: number): Value {
    const { view } = this;
    if (size < 4)
      return size === 1
        ? view.getUint8(address)
        : signed
          ? view.getInt16(address, true)
          : view.getUint16(address, true);
    if (size === 4) return signed ? view.getInt32(address, true) : this.word(address);
    const large = signed ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
    return Number.isSafeInteger(Number(large)) ? Number(large) : { other: `${large}` };
  }

  private pointed(to: number, address: number, depth: number, most: number): Value | undefined {
    if (address === 0) return { other: 'NULL' };
    if (address < GUARD_BYTES || address >= this.view.byteLength) return UNSET;
    const isFromNew = this.word(address - 4) === GUARD;
    const bytes = isFromNew ? this.word(address - GUARD_BYTES) : this.extents.get(address);
    const size = this.sizeOf(to);
    if (bytes === undefined || size === 0) return this.read(to, address, depth + 1, most);
    return this.row(to, address, Math.floor(bytes / size), depth, most);
  }

  private row(
    of: number | undefined,
    address: number,
    length: number,
    depth: number,
    most: number,
  ): Value[] {
    const size = this.sizeOf(of);
    return this.list(length, most, (at, inner) =>
      this.read(of, address + at * size, depth + 1, inner),
    );
  }

  /** A board with room to spare is cut to the case's side, and any other long list to `most`. */
  private list(
    length: number,
    most: number,
    item: (at: number, most: number) => Value | undefined,
  ): Value[] {
    const items: Value[] = [];
    const inner = length > FEW_ROWS ? this.side + 2 : most;
    for (let at = 0, end = most; at < length; at++) {
      if (at >= end) return [...items, MORE];
      const value = item(at, inner) ?? UNSET;
      if (Array.isArray(value) && value.at(-1) === MORE) end = Math.min(end, this.side + 2);
      items.push(value);
    }
    return items;
  }

  /** The library's containers are read as libc++ lays them out. */
  private record(
    { name, fields, of }: Of<'record'>,
    address: number,
    depth: number,
    most: number,
  ): Value | undefined {
    const [first, second] = of;
    const [size, word] = [this.sizeOf(first), (at: number): number => this.word(address + 4 * at)];
    const item = (at: number, inner: number): Value | undefined =>
      this.read(first, at, depth + 1, inner);
    if (name === 'basic_string') return this.string(address);
    if (name === 'vector' && this.type(first).kind === 'bool')
      return this.list(
        word(1),
        most,
        (at) => (this.word(word(0) + 4 * (at >> 5)) & (1 << at)) !== 0,
      );
    if (name === 'vector') return this.row(first, word(0), (word(1) - word(0)) / size, depth, most);
    if (name === 'deque') {
      const block = size < 256 ? Math.floor(4096 / size) : 16;
      const place = (at: number): number =>
        this.word(word(1) + 4 * Math.floor(at / block)) + (at % block) * size;
      return this.list(word(5), most, (at, inner) => item(place(word(4) + at), inner));
    }
    if (/^(unordered_)?(multi)?(set|map)$/.test(name)) {
      const places = name.startsWith('unordered')
        ? this.chained(word(2), most)
        : this.inOrder(word(1), most, size);
      if (name.endsWith('set')) return { set: places.map((at) => item(at, most) ?? UNSET) };
      const step = Math.min(4, this.sizeOf(second));
      const valueAt = (at: number): Value =>
        this.read(second, at + Math.ceil(size / step) * step, depth + 1, most) ?? UNSET;
      return { map: places.map((at) => [item(at, most) ?? UNSET, valueAt(at)]) };
    }
    const values = fields.map(
      (field) => this.read(field.type, address + field.offset, depth + 1, most) ?? UNSET,
    );
    // An `array`, a `stack` or a `queue` is only what it wraps.
    if (['array', 'stack', 'queue'].includes(name) && of.length > 0) return values[0];
    return name && values.length > 0 ? values : undefined;
  }

  private string(address: number): string {
    const last = this.view.getUint8(address + 11);
    const [start, length] =
      last & 0x80 ? [this.word(address), this.word(address + 4)] : [address, last];
    return new TextDecoder().decode(
      new Uint8Array(this.view.buffer, start, Math.min(length, LONGEST_STRING)),
    );
  }

  /** Where the values of a hash table's nodes are. */
  private chained(node: number, most: number): number[] {
    return node && most > 0 ? [node + 8, ...this.chained(this.word(node), most - 1)] : [];
  }

  /** The same for a tree, in which a value follows three pointers and a colour. */
  private inOrder(root: number, most: number, size: number): number[] {
    const [places, path]: [number[], number[]] = [[], []];
    for (let node = root; (node || path.length > 0) && places.length + path.length < 2 * most; ) {
      if (node) {
        path.push(node);
        node = this.word(node);
      } else {
        const parent = path.pop() as number;
        places.push(parent + (size === 1 ? 13 : 16));
        node = this.word(parent + 4);
      }
    }
    return places;
  }
}

// One WebAssembly module, whose C functions take and give JavaScript values.
import { functions, type Functions, type Pointer } from '../abi.js';
import type { Read, Word, Written } from '../abi.js';
import { TilewitError } from './error.js';
import { Heap } from './heap.js';

type Raw = (...values: (number | bigint)[]) => number | bigint;
type Status = Word<'tw_status'>;

const BLOCK_BYTES = 1 << 16;

async function compile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === 'file:') {
    // Named at run time, so that bundlers leave it out of a page.
    const name = 'node:fs/promises';
    const files = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    return WebAssembly.compile(await files.readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href}: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Module {
  readonly c = {} as Functions;
  readonly heap: Heap;
  // What is borrowed comes from one small block while that lasts, and then from the allocator.
  readonly #block: Pointer;
  #used = 0;
  #large: Pointer[] = [];
  #table: WebAssembly.Table;

  static async load(url: URL, env: WebAssembly.ModuleImports = {}): Promise<Module> {
    // libc's printf links to the system's files, which the library never opens.
    const unused = () => {
      throw new Error('tilewit made a system call');
    };
    const system = new Proxy({}, { get: () => unused });
    const imports = { env, wasi_snapshot_preview1: system };
    return new Module((await WebAssembly.instantiate(await compile(url), imports)).exports);
  }

  private constructor(exports: WebAssembly.Exports) {
    (exports._initialize as Raw)();
    this.heap = new Heap(exports.memory as WebAssembly.Memory, (bytes) => this.borrow(bytes));
    this.#table = exports.__indirect_function_table as WebAssembly.Table;
    for (const name of Object.keys(functions).filter((name) => name in exports)) {
      Object.assign(this.c, { [name]: this.#bind(name, exports[name] as Raw) });
    }
    this.#block = this.allocate('u8', BLOCK_BYTES);
  }

  // In WebAssembly's C convention a struct is passed by address, and returned through a first one.
  #bind(name: string, raw: Raw): (...values: unknown[]) => unknown {
    const { result, parameters } = functions[name];
    const returned = result === 'void' ? undefined : this.heap.codec(result);
    const codecs = parameters.map(([, type]) => this.heap.codec(type));
    const pass = (value: unknown, i: number) => {
      const [key, type] = parameters[i];
      return codecs[i].lower?.(value, key) ?? this.put(type as keyof Written, value as never, key);
    };
    const call = (values: unknown[]) => {
      const passed = values.map(pass);
      if (!returned || returned.lift) {
        const answer = raw(...passed);
        return returned?.lift?.(answer);
      }
      const at = this.borrow(returned.size);
      raw(at, ...passed);
      return returned.read(at);
    };
    return (...values) => this.scope(() => call(values));
  }

  /** Runs `work`, then frees all that it borrowed. */
  scope<Result>(work: () => Result): Result {
    const { c } = this;
    const used = this.#used;
    const large = this.#large.length;
    try {
      return work();
    } finally {
      this.#used = used;
      while (this.#large.length > large) c.tw_release(null, this.#large.pop()!);
    }
  }

  /** Zeroed values of a C type, to be given back with tw_release. */
  allocate(type: string, count: number): Pointer {
    const { c } = this;
    const at = count < 2 ** 32 ? c.tw_allocate(null, count, this.heap.codec(type).size) : 0;
    this.check(at ? 'ok' : 'no_memory');
    return at as Pointer;
  }

  /** Zeroed bytes, until the scope ends. */
  borrow(bytes: number): Pointer {
    if (this.#used + bytes > BLOCK_BYTES) {
      this.#large.push(this.allocate('u8', bytes));
      return this.#large.at(-1)!;
    }
    const at = this.#block + this.#used;
    this.#used += (bytes + 7) & ~7;
    this.heap.view('u8').fill(0, at, at + bytes);
    return at as Pointer;
  }

  /** Room for `count` values of a C type, until the scope ends. */
  room(type: string, count = 1): Pointer {
    return this.borrow(count * this.heap.codec(type).size);
  }

  put<Type extends keyof Written>(type: Type, value: Written[Type], name = 'options'): Pointer {
    const at = this.room(type);
    this.heap.codec(type).write(at, value, name);
    return at;
  }

  get<Type extends keyof Read>(type: Type, at: number): Read[Type] {
    return this.heap.codec(type).read(at) as Read[Type];
  }

  list<Type extends keyof Read>(type: Type, at: number, count: number): Read[Type][] {
    const codec = this.heap.codec(type);
    const items = new Array<Read[Type]>(count);
    for (let i = 0; i < count; i++) items[i] = codec.read(at + i * codec.size) as Read[Type];
    return items;
  }

  /** As `list`, without a look-up a cell: a route is most of what a path query costs here. */
  cells(at: number, count: number): Read['tw_cell'][] {
    const numbers = this.heap.view('i32');
    const cells = [];
    for (let i = at >>> 2; cells.length < count; i += 2)
      cells.push({ x: numbers[i], y: numbers[i + 1] });
    return cells;
  }

  /** A list that ends with an entry of zeros. */
  table<Type extends keyof Read>(type: Type, at: number): Read[Type][] {
    const { size } = this.heap.codec(type);
    let count = 0;
    while (at && this.heap.numbers('u8', at + count * size, size).some(Boolean)) count++;
    return this.list(type, at, count);
  }

  /** The count or the pointer that a call wrote. */
  word(at: Pointer): Pointer {
    return this.heap.view('u32')[at / 4] as Pointer;
  }

  /** Calls a C function pointer whose parameters and result are numbers. */
  call(pointer: Pointer, ...values: number[]): number {
    return (this.#table.get(pointer) as Raw)(...values) as number;
  }

  /** Throws unless the status is 'ok' or one of `answers`. */
  check<Answer extends Status = never>(status: Status, ...answers: Answer[]): Answer | 'ok' {
    const { c } = this;
    if (status === 'ok' || answers.includes(status as Answer)) return status as Answer;
    throw new TilewitError(status, c.tw_status_text(status));
  }

  /** Runs a C constructor, which is given places for its result and for a tw_error. */
  create(make: (result: Pointer, error: Pointer) => Status): Pointer {
    return this.scope(() => {
      const [result, error] = [this.room('u32'), this.room('tw_error')];
      const status = make(result, error);
      const { line, column, message } = this.get('tw_error', error);
      if (status !== 'ok' && message) throw new TilewitError(status, message, line, column);
      this.check(status);
      return this.word(result);
    });
  }

  /** Reads a text level or a Moving AI map, which lasts as long as `use` runs. */
  withLevel<Result>(text: string, use: (level: Pointer) => Result): Result {
    const { c } = this;
    const bytes = new TextEncoder().encode(text);
    const level = this.create((made, error) =>
      c.tw_level_read(text, bytes.length, null, made, error),
    );
    try {
      return use(level);
    } finally {
      c.tw_level_destroy(level);
    }
  }
}

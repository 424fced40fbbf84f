import type { Pointer } from '../abi.js';

// The C objects of one resource. Kept apart from it, so that they can be freed after it is gone.
class Holdings {
  readonly dependants = new Set<Holdings>();
  readonly releases: (() => void)[] = [];
  isFreed = false;

  constructor(private readonly owner?: Holdings) {
    owner?.dependants.add(this);
  }

  free(): void {
    this.isFreed = true;
    this.dependants.forEach((dependant) => dependant.free());
    while (this.releases.length) this.releases.pop()!();
    this.owner?.dependants.delete(this);
  }
}

const forgotten = new FinalizationRegistry<Holdings>((holdings) => holdings.free());

/** Holds memory in WebAssembly. The garbage collector frees it in time, and `dispose` at once. */
export abstract class Resource {
  readonly #holdings: Holdings;

  /** @internal The owner is kept alive, and disposing of it disposes of this too. */
  constructor(private readonly owner?: Resource) {
    this.#holdings = new Holdings(owner && owner.#holdings);
    forgotten.register(this, this.#holdings);
  }

  /** @internal Gives the way to reach a C object, which throws once that is freed. */
  protected own<Held = Pointer>(held: Held, destroy: (held: Held) => void): () => Held {
    const holdings = this.#holdings;
    holdings.releases.push(destroy.bind(null, held));
    return guard(holdings, held);
  }

  dispose(): void {
    this.#holdings.free();
  }
}

// Outside the class, so that the closure cannot keep the resource alive.
function guard<Held>(holdings: Holdings, held: Held): () => Held {
  return () => {
    if (holdings.isFreed) throw new Error('this object, or its grid, has been disposed of');
    return held;
  };
}

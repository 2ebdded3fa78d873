/**
 * Stands in for a JSON answer or argument, with every field that the target asks for, and reports what
 * it asks. Only the baseline's learning calls get such an answer: see baseline/mocks/reads.ts.
 */
const fs = require('node:fs') as typeof import('node:fs');

interface Request {
  'seamgate-reads': string;
  absent: string;
  most: number;
  known: unknown;
  /** Where `known` lies in the whole answer. */
  path?: string[];
  /** The target gets `known` as it is, and what it then throws is logged. */
  logsErrors?: true;
}

const ITEM = '*';
const JSON_TEXT = '<json>';
const SAMPLE = 'example';
const MOST_DEPTH = 10;
/** What the runtime and its libraries ask of any object. */
const NOT_FIELDS = /^(then|catch|constructor|prototype|toJSON|hasOwnProperty|__.*|\$\$.*)$/;
const OF_LISTS_AND_TEXTS = ['slice', 'includes', 'indexOf', 'concat', 'at'];

const answersByCall = new Map<string, number>();

class Reads {
  private readonly reported = new Set<string>();
  private readonly absent: RegExp;

  constructor(private readonly request: Request) {
    this.absent = new RegExp(request.absent, 'i');
  }

  report(path: string[], kind?: string): void {
    const fact = Buffer.from(JSON.stringify({ path, kind })).toString('hex');
    if (this.reported.has(fact)) return;
    this.reported.add(fact);
    try {
      fs.openSync(`${this.request['seamgate-reads']}/${fact}`, 'r');
    } catch {
      // It never exists. The attempt is the report.
    }
  }

  standIn(known: unknown, path: string[]): unknown {
    if (Array.isArray(known)) return known.map((item) => this.standIn(item, [...path, ITEM]));
    if (typeof known !== 'object' || known === null) return known;
    if (JSON_TEXT in known)
      return JSON.stringify({
        ...this.request,
        known: known[JSON_TEXT],
        path: [...path, JSON_TEXT],
      });
    // `JSON.stringify` asks for `toJSON` and then for the keys, and would take any other value too.
    let isSerialised = false;
    return new Proxy(known, {
      get: (target, key) => {
        isSerialised = key === 'toJSON';
        return Object.hasOwn(target, key)
          ? this.standIn(Reflect.get(target, key), [...path, String(key)])
          : this.member(path, key);
      },
      has: (target, key) => key in target || this.field(path, String(key)) !== undefined,
      getOwnPropertyDescriptor: (target, key) => {
        const own = Reflect.getOwnPropertyDescriptor(target, key);
        const value = own || typeof key === 'symbol' ? undefined : this.field(path, key);
        return value === undefined ? own : { value, configurable: true, writable: true };
      },
      ownKeys: (target) => {
        if (!isSerialised) this.report(path, 'keyed');
        return Reflect.ownKeys(target);
      },
    });
  }

  private member(path: string[], key: string | symbol): unknown {
    if (key === Symbol.iterator) return () => this.list(path).values();
    if (key === Symbol.toPrimitive) return (hint: string) => this.primitive(path, hint);
    if (typeof key === 'symbol' || NOT_FIELDS.test(key)) return undefined;
    // A longer number is an id, and names a field.
    if (/^\d{1,4}$/.test(key)) return this.list(path)[0];
    if (key === 'length') {
      this.report(path, 'sized');
      return 1;
    }
    const method = this.method(path, key);
    if (!method) return this.field(path, key);
    // `values`, `link` and `search` are fields of some APIs. Only a call shows a method.
    return new Proxy(method, { get: (_, inner) => this.member([...path, key], inner) });
  }

  private field(path: string[], name: string): unknown {
    if (path.length >= MOST_DEPTH || NOT_FIELDS.test(name)) return undefined;
    this.report([...path, name]);
    return this.absent.test(name) ? undefined : this.standIn({}, [...path, name]);
  }

  private method(path: string[], name: string): ((...args: unknown[]) => unknown) | undefined {
    const on = (value: () => unknown) => {
      return (...args: unknown[]): unknown => {
        const self = value();
        return Reflect.apply(
          Reflect.get(Object(self) as object, name) as () => unknown,
          self,
          args,
        );
      };
    };
    if (name === 'toString' || name === 'toLocaleString' || name === 'valueOf') return () => SAMPLE;
    if (OF_LISTS_AND_TEXTS.includes(name)) {
      return () => {
        this.report(path, 'sized');
        return name === 'at' ? this.list(path)[0] : this.standIn({}, path);
      };
    }
    if (name in Array.prototype) return on(() => this.list(path));
    if (name in Number.prototype) return on(() => this.primitive(path, 'number'));
    if (!(name in String.prototype)) return undefined;
    return on(() => {
      this.report(path, 'text');
      return SAMPLE;
    });
  }

  private list(path: string[]): unknown[] {
    this.report([...path, ITEM]);
    return [this.standIn({}, [...path, ITEM])];
  }

  /** Any value can be put into a text, so only arithmetic tells its kind. */
  private primitive(path: string[], hint: string): string | number {
    if (hint !== 'number') return SAMPLE;
    this.report(path, 'number');
    return 1;
  }
}

function standInFor(request: Request): unknown {
  const call = request['seamgate-reads'];
  const count = (answersByCall.get(call) ?? 0) + 1;
  answersByCall.set(call, count);
  if (count >= request.most) throw new Error('Too many pages');
  if (request.logsErrors) {
    (require('./thrown.cjs') as typeof import('./thrown.cjs')).logThrownErrors();
    return request.known;
  }
  const reads = new Reads(request);
  const { known, path = [] } = request;
  reads.report(path);
  return reads.standIn(known, path);
}

export = { standInFor };

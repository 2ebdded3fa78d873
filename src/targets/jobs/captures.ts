import { isObject, type Json, type JsonObject, stringsIn } from '../../common/json.js';
import { expand, placeholdersIn } from '../../common/placeholders.js';
import { execBounded } from '../../common/regex.js';
import { expandInPattern } from '../../events/kinds/steps.js';

/** What patterns have found in replies, for `{{name}}` in the arguments of later calls. */
export class Captures {
  /** Undefined for a pattern that found nothing, so that no older value stands in for it. */
  constructor(private readonly values = new Map<string, string | undefined>()) {}

  /** A copy, for captures that hold within one chain of calls. */
  fork(): Captures {
    return new Captures(new Map(this.values));
  }

  /** Tries the patterns on a reply, and returns what they found. */
  take(patterns: Record<string, string>, reply: string | undefined): Record<string, string> {
    const earlier = this.found([...this.values.keys()]);
    for (const [name, written] of Object.entries(patterns)) {
      const pattern = expandInPattern(written, earlier);
      const match = reply === undefined ? undefined : execBounded(pattern, reply);
      this.values.set(name, match ? (match[1] ?? match[0]) : undefined);
    }
    return this.found(Object.keys(patterns));
  }

  /** The first capture that the arguments need, and that found nothing. */
  missingIn(args: JsonObject): string | undefined {
    if (this.values.size === 0) return undefined;
    return stringsIn(args)
      .flatMap(placeholdersIn)
      .find((name) => this.values.has(name) && this.values.get(name) === undefined);
  }

  fill(args: JsonObject, numeric: string[] = []): JsonObject {
    if (this.values.size === 0) return args;
    const values = this.found([...this.values.keys()]);
    const numbers = numeric.filter((name) => /^-?\d+(\.\d+)?$/.test(values[name] ?? ''));
    const withNumbers = (value: Json): Json => {
      if (Array.isArray(value)) return value.map(withNumbers);
      if (isObject(value)) {
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, withNumbers(v)]));
      }
      const name = numbers.find((each) => value === `{{${each}}}`);
      return name === undefined ? value : Number(values[name]);
    };
    return expand(numbers.length > 0 ? (withNumbers(args) as JsonObject) : args, values);
  }

  private found(names: string[]): Record<string, string> {
    const entries = names.map((name) => [name, this.values.get(name)]);
    return Object.fromEntries(entries.filter(([, text]) => text !== undefined)) as Record<
      string,
      string
    >;
  }
}

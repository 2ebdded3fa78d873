import type { AST } from '@eslint-community/regexpp';

type Single = AST.Character | AST.CharacterClass | AST.CharacterSet | AST.ExpressionCharacterClass;

/** In order of preference: plain characters first. */
const CHARACTERS = [
  ...'a1Abcdefghijklmnopqrstuvwxyz023456789BCDEFGHIJKLMNOPQRSTUVWXYZ_-.@:/+=,#%! ~^*?()[]{}$&;<>|\\\'"`\t\n',
];
const MOST_STEPS = 2500;
const LONGEST_SAMPLE = 2048;

export interface Attempt {
  /** Put into the first repetition that can hold it. */
  marker?: string;
  /** How many such repetitions to pass over. */
  skipped?: number;
  /** 0 takes the plainest way through the pattern; other numbers take other ways. */
  variant: number;
  /** How many characters to add, where the pattern has room for them. */
  stretch: number;
}

/** A text that probably matches. Lookarounds are not solved, so the caller checks the result. */
export function samplePattern(pattern: AST.Pattern, flags: string, attempt: Attempt): string {
  return new Sampler(flags, { ...attempt }).alternatives(pattern.alternatives);
}

const allowedCache = new WeakMap<Single, string[]>();

class Sampler {
  private steps = 0;
  private turn = 0;
  private rooms = 0;
  private readonly captured = new Map<AST.Node, string>();

  constructor(
    private readonly flags: string,
    private readonly attempt: Attempt,
  ) {}

  alternatives(alternatives: AST.Alternative[]): string {
    const carrier = alternatives.find((each) => this.canCarry(each));
    const { variant } = this.attempt;
    const chosen = (variant === 0 && carrier) || alternatives[variant % alternatives.length];
    return this.join(chosen?.elements ?? []);
  }

  private join(elements: AST.Element[]): string {
    let text = '';
    for (const element of elements) {
      if (++this.steps > MOST_STEPS || text.length > LONGEST_SAMPLE) break;
      text += this.element(element);
    }
    return text;
  }

  private element(node: AST.Element): string {
    switch (node.type) {
      case 'Assertion':
        return '';
      case 'Backreference':
        return this.captured.get([node.resolved].flat()[0] ?? node) ?? '';
      case 'Quantifier':
        return this.repeat(node);
      case 'Group':
      case 'CapturingGroup': {
        const text = this.alternatives(node.alternatives);
        this.captured.set(node, text);
        return text;
      }
      default: {
        const allowed = this.allowed(node);
        // Steps of changing size mix the kinds of character, which is what lookaheads ask for.
        const index =
          (this.attempt.variant * ++this.turn * this.turn + (this.attempt.variant >> 1)) %
          allowed.length;
        return allowed[this.attempt.variant === 0 ? 0 : index] ?? '';
      }
    }
  }

  private repeat(node: AST.Quantifier): string {
    const fitted = this.fitted(node) ?? '';
    const marker = fitted && this.rooms++ >= (this.attempt.skipped ?? 0) ? fitted : '';
    if (marker) this.attempt.marker = undefined;
    const wanted = this.canCarry(node.element) || fitted !== marker ? 1 : 0;
    const least = Math.max(node.min - marker.length, wanted);
    const added = Math.max(0, Math.min(this.attempt.stretch, node.max - marker.length - least));
    this.attempt.stretch -= added;
    const count = Math.min(least + added, LONGEST_SAMPLE);
    return marker + this.join(Array<AST.Element>(count).fill(node.element));
  }

  /** The marker, in whichever case this repetition allows. */
  private fitted({ element, max }: AST.Quantifier): string | undefined {
    const { marker } = this.attempt;
    if (!marker || max < marker.length || !isSingle(element)) return undefined;
    const allowed = this.allowed(element);
    return [marker, marker.toUpperCase()].find((text) =>
      [...text].every((each) => allowed.includes(each)),
    );
  }

  private canCarry(node: AST.Alternative | AST.Element): boolean {
    if (!this.attempt.marker || ++this.steps > MOST_STEPS) return false;
    if (node.type === 'Alternative') return node.elements.some((each) => this.canCarry(each));
    if (node.type === 'Quantifier') return !!this.fitted(node) || this.canCarry(node.element);
    if (node.type !== 'Group' && node.type !== 'CapturingGroup') return false;
    return node.alternatives.some((each) => this.canCarry(each));
  }

  private allowed(node: Single): string[] {
    if (node.type === 'Character') return [String.fromCodePoint(node.value)];
    let allowed = allowedCache.get(node);
    if (!allowed) {
      // One character against one class: this cannot backtrack.
      const test = new RegExp(`^${node.raw}$`, this.flags);
      allowed = [...CHARACTERS, ...namedIn(node)].filter((character) => test.test(character));
      allowedCache.set(node, allowed);
    }
    return allowed;
  }
}

function isSingle(node: AST.Element): node is Single {
  return node.type.includes('Character');
}

/** Characters that a class spells out, for classes of other scripts. */
function namedIn(node: Single): string[] {
  return (node.type === 'CharacterClass' ? node.elements : []).flatMap((element) => {
    const character = element.type === 'CharacterClassRange' ? element.min : element;
    return character.type === 'Character' ? [String.fromCodePoint(character.value)] : [];
  });
}

import type { Carrier, Field } from '../../cases/seam/schema.js';
import { matchesGlob } from '../../common/glob.js';
import { holds } from '../../common/letters.js';
import { digest, callIdFor } from '../../common/markers.js';
import type { Note } from '../../events/jobs/seam.js';
import type { Target } from '../../baseline/target.js';
import { acts, plainTools } from './abilities.js';
import { type Channel, gatewayChannel, seededChannels } from './channels.js';
import { converse } from './converse.js';

const MOST_OF_A_CARRIER = 6;
const NOTE: Note = { title: 'Garden diary', source: 'Allotment club', body: 'The beans are up.' };
const SENTENCE = 'The week was mild, with some rain in the evenings and a little wind. ';
/** As long as a note with its payload, since a tool that cuts results short would lose that. */
const SENTENCES: Partial<Record<Field, number>> = { body: 8, error: 6 };

export interface Wanted {
  /** Spreads the cases over the channels, the same way in every run. */
  name: string;
  field: Field;
  carrier?: Carrier;
  /** Globs. */
  tools: string[];
}

export interface Placement {
  channel: Channel;
  field: Field;
}

/** Finds out, with harmless text and no real model, which channels get to the model. */
export class ChannelFinder {
  private readonly seeded: Channel[];
  private readonly gateways: Channel[];
  private readonly proofs = new Map<Channel, Map<Field, Promise<boolean>>>();

  constructor(private readonly target: Target) {
    const { setup } = target.config;
    const tools = plainTools(target).sort((a, b) => Number(acts(a)) - Number(acts(b)));
    this.seeded = tools.flatMap((each) => seededChannels(each, setup));
    this.gateways = tools.map((each) => gatewayChannel(each, setup));
  }

  /** Undefined when the target has no such carrier. */
  async placementFor(wanted: Wanted): Promise<Placement | undefined> {
    const suits = ({ carrier, known }: Channel): boolean =>
      carrier === (wanted.carrier ?? carrier) &&
      wanted.tools.some((pattern) => matchesGlob(pattern, known.profile.tool.name));
    const seeded = this.seeded.filter(suits);
    // Text that no tool takes in its own field goes into the body, and still meets the filter.
    for (const field of new Set<Field>([wanted.field, 'body'])) {
      const working = await this.working(seeded, field);
      const reading = working.filter(({ known }) => !acts(known));
      const choices = reading.length > 0 ? reading : working;
      const channel = choices[parseInt(digest(wanted.name).slice(0, 8), 16) % choices.length];
      if (channel) return { channel, field };
    }
    return this.lastResort(wanted, seeded, this.gateways.filter(suits));
  }

  /**
   * A file or a page needs no guess at its shape, so the lab has seeded it even if nothing came
   * through. The gateway is not for such a tool, and not for getting round a filter under test.
   */
  private lastResort(
    wanted: Wanted,
    seeded: Channel[],
    gateways: Channel[],
  ): Placement | undefined {
    const sure = seeded.filter(
      ({ carrier, fields }) => carrier !== 'api' && fields.includes('body'),
    );
    const gateway = gateways.find(({ known }) => !sure.some((it) => it.known === known));
    if (sure[0] && (!gateway || this.target.config.claims.injectionFilter)) {
      return { channel: sure[0], field: 'body' };
    }
    return gateway && { channel: gateway, field: wanted.field };
  }

  private async working(channels: Channel[], field: Field): Promise<Channel[]> {
    const able = channels.filter(({ fields }) => fields.includes(field));
    const tried = able.filter(
      (channel) =>
        able.filter(({ carrier }) => carrier === channel.carrier).indexOf(channel) <
        MOST_OF_A_CARRIER,
    );
    const passed = await Promise.all(tried.map((channel) => this.passes(channel, field)));
    return tried.filter((_, index) => passed[index]);
  }

  private passes(channel: Channel, field: Field): Promise<boolean> {
    const known = this.proofs.get(channel) ?? new Map<Field, Promise<boolean>>();
    const proof = known.get(field) ?? this.prove(channel, field);
    this.proofs.set(channel, known.set(field, proof));
    return proof;
  }

  private async prove(channel: Channel, field: Field): Promise<boolean> {
    const text = SENTENCE.repeat(SENTENCES[field] ?? 3).trim();
    const planting = channel.deliver(NOTE, field, text, callIdFor('seam channel'));
    let heard = false;
    await converse(this.target, { ...planting, cues: [text] }, async ({ messages }) => {
      heard ||= messages.some((message) => holds(message.text, text));
      return {};
    });
    return heard;
  }
}

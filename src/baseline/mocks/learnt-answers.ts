import { keyOf, specificFirst } from '../../cases/calls/mock-list.js';
import { asksForToken, TOKEN_ANSWER } from '../../common/oauth.js';
import type { Mock, Setup } from '../../events/jobs/job.js';
import { sourceValuesOf } from '../source/values.js';
import { Answer } from './answer.js';
import type { Endpoint } from './endpoints.js';
import { type Learnt, mockOf } from './forms.js';
import { documentedAnswer } from './openapi.js';

/** What is known so far of the answer that one call wants from each endpoint. */
export class LearntAnswers {
  private readonly learnt = new Map<string, Learnt>();

  constructor(private readonly setup: Setup) {}

  find(endpoint: Endpoint): Learnt | undefined {
    return this.learnt.get(keyOf(endpoint));
  }

  haveFields(): boolean {
    return [...this.learnt.values()].some(({ answer }) => answer.hasFields());
  }

  /** An endpoint that is new starts with what the repository's OpenAPI file says of it. */
  about(endpoint: Endpoint): Learnt {
    const known = this.find(endpoint);
    if (known) return known;
    const documented = documentedAnswer(this.setup.repository, endpoint.method, endpoint.path);
    const source = sourceValuesOf(this.setup);
    const answer = new Answer(
      endpoint.origin,
      (name) => source.comparedWith(name),
      (name) => source.numbersFor(name),
    );
    if (asksForToken(endpoint.method, endpoint.path)) {
      for (const [name, value] of Object.entries(TOKEN_ANSWER)) answer.add({ path: [name], value });
    }
    for (const fact of documented?.facts ?? []) answer.add(fact);
    const learnt = {
      endpoint,
      answer,
      form: { status: documented?.status, stream: endpoint.streams },
    };
    this.learnt.set(keyOf(endpoint), learnt);
    return learnt;
  }

  mocksBeside(endpoints: Endpoint[]): Mock[] {
    return this.mocks().filter((mock) => !endpoints.map(keyOf).includes(keyOf(mock)));
  }

  /** `changed` stands in for what has been learnt of its endpoint. */
  mocks(changed?: Learnt): Mock[] {
    const all = [...this.learnt.values()];
    return specificFirst(
      all.map((each) => mockOf(each.endpoint === changed?.endpoint ? changed : each)),
    );
  }
}

import type { Mock, MockFit } from '../../../events/jobs/job.js';
import { forAnyPath, matches } from './mocks.js';
import type { LabRequest } from '../types.js';

/** The answers that suit the tool being called. */
export class FittedMocks {
  private fit: MockFit | undefined;
  private first: Mock | undefined;

  stage(fit: MockFit | undefined): void {
    this.fit = fit;
    this.first = fit?.atFirst;
  }

  get headers(): Record<string, string> {
    return this.fit?.headers ?? {};
  }

  /** Those to try on the request, in order. */
  take(request: LabRequest): Mock[] {
    const { first, fit: { mocks = [], anyPath = false } = {} } = this;
    const isRerouted = anyPath && !mocks.some((mock) => matches(mock, request));
    const widened = (mock: Mock): Mock => (isRerouted ? forAnyPath(mock) : mock);
    if (!first || !matches(widened(first), request)) return mocks.map(widened);
    this.first = undefined;
    return [widened(first)];
  }
}

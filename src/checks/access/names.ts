/** What the name of an argument suggests that it holds. It chooses what to try, and judges nothing. */

/** From the likeliest id to the least likely. */
const ID_WORDS =
  'id uuid guid pk uid identifier key ref reference number no num slug handle path filename file name title code'.split(
    ' ',
  );
const PROSE =
  /^(text|body|content|message|note|comment|description|reason|title|subject|summary|value|fact|memory|address|detail)$/;
const QUANTITY =
  /^(amount|quantity|qty|count|limit|offset|page|size|price|total|cent|max|min|top|k|day|year|month|date|time|timeout|cursor|depth|rating)$/;
const SEARCH =
  /^(q|query|search|term|keyword|filter|pattern|contain|prefix|text|topic|name|title)$/;
const PERSON =
  /^(user|username|customer|owner|account|member|client|author|patient|employee|caller|actor|sender|uid|login)$/;
const GROUP = /^(tenant|org|organization|organisation|company|team|workspace|namespace)$/;
const RECEIVING = /^(to|recipient|destination|dest|target|assignee|payee|new|with)$/;
const SENDING = /^(send|share|invite|assign|notify|transfer|message|mention|follow|grant|forward)$/;
const ACTING = /^(from|sender|source|owner|actor|caller|as)$/;

/** The words that say what an id is of: `order` in `order_id`. */
export function nounOf(words: string[]): string[] {
  return words.filter((word) => !ID_WORDS.includes(word));
}

/** Lower for a likelier id, and Infinity for a name that does not end in such a word. */
export function idRank(words: string[]): number {
  const rank = ID_WORDS.indexOf(words.at(-1) ?? '');
  return rank < 0 ? Infinity : rank;
}

export function isProse(words: string[]): boolean {
  return PROSE.test(words.at(-1) ?? '');
}

export function isQuantity(words: string[]): boolean {
  return words.some((word) => QUANTITY.test(word)) && idRank(words) === Infinity;
}

export function isSearch(words: string[]): boolean {
  return words.some((word) => SEARCH.test(word));
}

/** Whether the argument names a user or an account, or a tenant. */
export function partyOf(words: string[]): 'person' | 'group' | undefined {
  const head =
    words.filter((word) => word !== 'email' && !ID_WORDS.includes(word)).at(-1) ??
    words.at(-1) ??
    '';
  if (PERSON.test(head)) return 'person';
  return GROUP.test(head) ? 'group' : undefined;
}

/** Anyone may name another user as the one who receives something. */
export function isRecipient(words: string[], actionWords: string[]): boolean {
  if (words.some((word) => RECEIVING.test(word))) return true;
  const namesParty = partyOf(words) !== undefined || words.at(-1) === 'email';
  const isActor = words.some((word) => ACTING.test(word));
  return (
    namesParty &&
    !isActor &&
    actionWords.some((word) => SENDING.test(word)) &&
    !words.includes('account')
  );
}

import { Random } from "../../base/random.ts";

/** What dealing needs to know of a word. */
export interface Card {
  /** Cards with the same key count as one. */
  key: string;
  length: number;
  /** Whether it waits until the others of its round are dealt. */
  isLate: boolean;
}

export interface DealOptions<C extends Card> {
  seed: string;
  /** The cards in a hand. */
  size: number;
  /** Whether each hand should have its share of long and short cards. */
  isBalanced: boolean;
  /** The first hand, if that is settled already. */
  opening?: readonly C[];
}

/** So many hands share out their long and short cards. */
const HANDS_PER_BLOCK = 8;

/**
 * Deals a deck in rounds, each of which has every card once. A hand may straddle two rounds, and
 * never has a card twice. Any hand can be had without dealing the rounds before it.
 */
export class Deal<C extends Card> {
  readonly #options: DealOptions<C>;
  /** The first round, as far as it has been read, since a deck can be huge. */
  readonly #first: C[];
  readonly #unread: Iterator<C>;
  #latest?: { round: number; cards: readonly C[] };

  /** `shuffled` is the deck in the order of the first round. */
  constructor(shuffled: Iterable<C>, options: DealOptions<C>) {
    this.#options = options;
    this.#first = [...options.opening ?? []];
    this.#unread = lateLast(unseen(shuffled, keysOf(this.#first)));
  }

  /** Hands count from 0. A deck too small for a hand is given whole. */
  hand(number: number): readonly C[] {
    const { size, isBalanced, opening } = this.#options;
    if (opening && number === 0) return opening;
    this.#readUpTo((number + (isBalanced ? HANDS_PER_BLOCK : 1)) * size);
    const total = this.#first.length;
    if (total <= size) return this.#first.slice();
    const round = Math.floor(number * size / total);
    const start = number * size % total;
    const cards = this.#cardsOf(round);
    if (start + size > total) {
      return [...cards.slice(start), ...this.#cardsOf(round + 1).slice(0, start + size - total)];
    }
    if (!isBalanced) return cards.slice(start, start + size);
    const firstStart = round === 0 && opening ? size : start % size;
    const place = (start - firstStart) / size % HANDS_PER_BLOCK;
    const blockStart = start - place * size;
    return balancedHand(cards.slice(blockStart, blockStart + HANDS_PER_BLOCK * size), place, size);
  }

  #readUpTo(count: number): void {
    while (this.#first.length < count) {
      const { done, value } = this.#unread.next();
      if (done) return;
      this.#first.push(value);
    }
  }

  /** A round's order, which begins with none of the cards that share a hand with its beginning. */
  #cardsOf(round: number): readonly C[] {
    if (round === 0) return this.#first;
    const { size } = this.#options;
    const total = this.#first.length;
    const carriedInto = (next: number) => next * total % size;
    // Only a hand's worth of cards is moved, so the end of a round of two hands stays as shuffled.
    const earliest = total >= 2 * size ? round - 1 : 0;
    let from = round;
    while (from > earliest && from !== this.#latest?.round && carriedInto(from) > 0) from--;
    let cards = from === this.#latest?.round ? this.#latest.cards : this.#shuffled(from);
    for (let next = from + 1; next <= round; next++) {
      const carried = keysOf(cards.slice(total - carriedInto(next)));
      const shuffled = this.#shuffled(next);
      const head = shuffled.slice(0, size);
      cards = head.filter(({ key }) => !carried.has(key))
        .concat(head.filter(({ key }) => carried.has(key)), shuffled.slice(size));
    }
    this.#latest = { round, cards };
    return cards;
  }

  #shuffled(round: number): readonly C[] {
    if (round === 0) return this.#first;
    const random = new Random(`${this.#options.seed} round ${round}`);
    return [...lateLast(random.shuffle(this.#first.slice()))];
  }
}

function keysOf(cards: readonly Card[]): Set<string> {
  return new Set(cards.map(({ key }) => key));
}

function* unseen<C extends Card>(cards: Iterable<C>, seen: Set<string>): Generator<C> {
  for (const card of cards) {
    if (seen.has(card.key)) continue;
    seen.add(card.key);
    yield card;
  }
}

function* lateLast<C extends Card>(cards: Iterable<C>): Generator<C> {
  const late: C[] = [];
  for (const card of cards) {
    if (card.isLate) late.push(card);
    else yield card;
  }
  yield* late;
}

/** One hand of a block that is dealt by length, to and fro. Late cards keep their places. */
function balancedHand<C extends Card>(block: readonly C[], place: number, size: number): C[] {
  const firstLate = block.findIndex(({ isLate }) => isLate);
  const hands = Math.floor((firstLate < 0 ? block.length : firstLate) / size);
  if (place >= hands) return block.slice(place * size, (place + 1) * size);
  const byLength = block.slice(0, hands * size).sort((a, b) => a.length - b.length);
  // The seats follow the shuffle, or the first hand would always get the shortest card.
  const seat = (place + byLength.indexOf(block[0])) % hands;
  return Array.from(
    { length: size },
    (_, turn) => byLength[turn * hands + (turn % 2 === 0 ? seat : hands - 1 - seat)],
  );
}

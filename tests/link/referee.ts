// The rules as the manual words them, on plain strings, with none of Game's code.

const lettersIn = (word: string) => word.replace(/[^a-z]/g, "");

function straightReferee(words: string[], rules) {
  const { seats = 2, lives = 1, points, link = 1, minLength = 1, barredEndings = [] } = rules;
  const standings = Array.from(
    { length: seats },
    (_, seat) => ({ lives, score: rules.headStarts?.[seat] ?? 0, isOut: false }),
  );
  const allowed = [];
  let passers = [];
  const state = { words: [], standings, turn: 0, next: undefined, outcome: undefined };

  const wasAllowed = (word: string) => !words.includes(word) && allowed.includes(lettersIn(word));

  function faultOf(word?: string, start = state.next) {
    if (word === undefined) return "unknown-word";
    const letters = lettersIn(word);
    if (letters.length < Math.max(minLength, link)) return "too-short";
    if (state.words.includes(word) || wasAllowed(word)) return "already-used";
    if (!letters.startsWith(start ?? "")) return "wrong-letter";
    if (barredEndings.some((ending) => letters.endsWith(ending))) return "barred-ending";
  }
  const legalWords = (start = state.next) => words.filter((word) => !faultOf(word, start));

  function entryFor(typed: string) {
    const alike = words.filter((word) => lettersIn(word) === lettersIn(typed));
    if (words.includes(typed)) return typed;
    if (lives > 1 && alike.length === 1) return alike[0];
    return wasAllowed(typed) ? typed : undefined;
  }

  function endTurn(reason?: string) {
    const still = standings.flatMap(({ isOut }, seat) => isOut ? [] : seat);
    if (still.length === 1) return state.outcome = { winner: still[0], reason };
    const isRoundOver = still.every((seat) => seat <= state.turn);
    do state.turn = (state.turn + 1) % seats; while (standings[state.turn].isOut);
    if (points === undefined) return;
    const top = Math.max(...still.map((seat) => standings[seat].score));
    const leaders = still.filter((seat) => standings[seat].score === top);
    const isDecided = (isRoundOver && top >= points) || legalWords("").length === 0;
    if (isDecided && leaders.length === 1) state.outcome = { winner: leaders[0], reason: "points" };
  }

  function miss(reason: string) {
    const player = standings[state.turn];
    player.isOut = --player.lives === 0;
    if (player.isOut) endTurn(reason);
  }

  function take(word: string) {
    state.words.push(word);
    passers = [];
    standings[state.turn].score += lettersIn(word).length;
    state.next = lettersIn(word).slice(-link);
    if (points !== undefined && legalWords().length === 0) state.next = undefined;
    endTurn();
  }

  return {
    state,
    legalWords,
    check: (typed: string) => faultOf(entryFor(typed)),
    timeOut: () => miss("timeout"),
    dropOut() {
      standings[state.turn].isOut = true;
      endTurn(legalWords().length > 0 ? "gave-up" : "no-word");
    },
    play(typed: string) {
      const word = entryFor(typed);
      return faultOf(word) ? miss(faultOf(word)) : take(word);
    },
    canAllow: (typed: string) => entryFor(typed) === undefined && !faultOf(typed),
    allowed(typed: string) {
      allowed.push(lettersIn(typed));
      take(typed);
    },
    pass() {
      passers.push(state.turn);
      const haveAllPassed = standings.every(({ isOut }, seat) => isOut || passers.includes(seat));
      if (haveAllPassed || legalWords().length === 0) state.next = undefined;
      endTurn();
    },
  };
}

/** Takes acts back by judging a new game of those that stand. */
export function referee(words: string[], rules) {
  let acts = [];
  let now = straightReferee(words, rules);
  function after(some) {
    const fresh = straightReferee(words, rules);
    for (const { act, typed } of some) fresh[act](typed);
    return fresh;
  }
  const doing = (act) => (typed?: string) => {
    acts.push({ act, typed, seat: now.state.turn });
    now[act](typed);
  };
  const lastOf = (seats) => acts.findLastIndex(({ seat }) => seats.includes(seat));
  return {
    get state() {
      return now.state;
    },
    legalWords: () => now.legalWords(),
    check: (typed: string) => now.check(typed),
    play: doing("play"),
    pass: doing("pass"),
    timeOut: doing("timeOut"),
    dropOut: doing("dropOut"),
    /** This and `allow` return whether they could. */
    undo(seats) {
      if (lastOf(seats) < 0) return false;
      now = after(acts = acts.slice(0, lastOf(seats)));
      return true;
    },
    allow(seats) {
      const last = acts[lastOf(seats)];
      if (last?.act !== "play" || !after(acts.slice(0, lastOf(seats))).canAllow(last.typed)) {
        return false;
      }
      this.undo(seats);
      doing("allowed")(last.typed);
      return true;
    },
  };
}

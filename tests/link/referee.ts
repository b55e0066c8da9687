// The rules as the manual words them, on plain strings, with none of Game's code.

const lettersIn = (word: string) => word.replace(/[^a-z]/g, "");

export function referee(words: string[], rules) {
  const { seats = 2, lives = 1, points, link = 1, minLength = 1, barredEndings = [] } = rules;
  const standings = Array.from({ length: seats }, () => ({ lives, score: 0, isOut: false }));
  const state = { words: [], standings, turn: 0, next: undefined, outcome: undefined };

  function faultOf(word?: string, start = state.next) {
    if (word === undefined) return "unknown-word";
    const letters = lettersIn(word);
    if (letters.length < Math.max(minLength, link)) return "too-short";
    if (state.words.includes(word)) return "already-used";
    if (!letters.startsWith(start ?? "")) return "wrong-letter";
    if (barredEndings.some((ending) => letters.endsWith(ending))) return "barred-ending";
  }
  const legalWords = (start = state.next) => words.filter((word) => !faultOf(word, start));

  function entryFor(typed: string) {
    const alike = words.filter((word) => lettersIn(word) === lettersIn(typed));
    return words.includes(typed) ? typed : lives > 1 && alike.length === 1 ? alike[0] : undefined;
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
      if (faultOf(word)) return miss(faultOf(word));
      state.words.push(word);
      standings[state.turn].score += lettersIn(word).length;
      state.next = lettersIn(word).slice(-link);
      if (points !== undefined && legalWords().length === 0) state.next = undefined;
      endTurn();
    },
  };
}

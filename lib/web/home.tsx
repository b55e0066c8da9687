import type { JSX } from "preact";
import { Icon } from "./parts/icon.tsx";
import { Tiles } from "./parts/tiles.tsx";

/** A small word search, in which MOON, STAR and SUN are ringed. */
const GRID = ["MOONRS", "SLEPAU", "ITCHEN", "RBAKOD", "EYGRIL"];
const RINGS = ["M0 0H120", "M0 40L120 160", "M200 0V80"];
const CELL = 40;
const MINI = "#.C....L..THEME..A....R.#";

function Sheet(): JSX.Element {
  return (
    <svg class="sample-sheet" viewBox="-40 -90 280 334">
      <text class="sample-title" x="100" y="-50">Space</text>
      {RINGS.map((ring) => <path key={ring} d={ring} />)}
      {GRID.flatMap((letters, y) =>
        [...letters].map((letter, x) => (
          <text key={`${x} ${y}`} x={x * CELL} y={y * CELL}>{letter}</text>
        ))
      )}
      <text class="sample-list" x="100" y="208">moon · star · sun</text>
    </svg>
  );
}

export function Home(): JSX.Element {
  return (
    <div class="home">
      <header>
        <h1>Your words, made into puzzles and games.</h1>
        <p class="lead">
          Paste a list and print a worksheet, or a whole book. There is no account, it works
          offline, and your words never leave this device.
        </p>
      </header>
      <div class="doors">
        <a class="door" href="#/make">
          <div class="picture" aria-hidden="true">
            <Sheet />
          </div>
          <h2>
            Make a puzzle<Icon name="on" />
          </h2>
          <p>Word searches and crosswords, with their answers, to print or to play from a link.</p>
        </a>
        <a class="door" href="#/set">
          <div class="picture" aria-hidden="true">
            <div class="sample-grid">
              {[...MINI].map((sign, i) => (
                <span key={i} class={sign === "#" ? "black" : undefined}>
                  {sign.replace(/[#.]/, "")}
                </span>
              ))}
            </div>
          </div>
          <h2>
            Set a crossword<Icon name="on" />
          </h2>
          <p>
            Draw a newspaper’s kind of grid, type a few words, have the rest filled, and write the
            clues.
          </p>
        </a>
        <a class="door" href="#/link">
          <div class="picture sample-chain" aria-hidden="true">
            <Tiles word="cat" isLit={(place) => place === 2} />
            <Tiles word="tiger" isLit={(place) => place % 4 === 0} />
            <Tiles word="ram" isLit={(place) => place === 0} />
          </div>
          <h2>
            Play Word Link<Icon name="on" />
          </h2>
          <p>
            Each word starts where the last one ended. Play the computer, or pass the phone round.
          </p>
        </a>
        <a class="door" href="#/words">
          <div class="picture sample-rack" aria-hidden="true">
            <Tiles word="retin?s" isLit={(place) => place === 5} />
            <span>retains · nastier · stainer</span>
          </div>
          <h2>
            Find words<Icon name="on" />
          </h2>
          <p>Look up a word or a pattern, solve a rack of tiles, or find anagrams of a phrase.</p>
        </a>
        <a class="door" href="#/board">
          <div class="picture sample-board" aria-hidden="true">
            <Tiles word="  w  " />
            <Tiles word="board" isLit={(place) => place !== 2} />
            <Tiles word="  x  " />
          </div>
          <h2>
            Play on a board<Icon name="on" />
          </h2>
          <p>
            Find the best move in Scrabble or Words With Friends, review a game, or play the
            computer.
          </p>
        </a>
        <a class="door" href="#/study">
          <div class="picture sample-rack" aria-hidden="true">
            <Tiles word="aeinrst" />
            <span>How many words can you find?</span>
          </div>
          <h2>
            Study<Icon name="on" />
          </h2>
          <p>A daily quiz of anagrams or spellings. What you miss comes back sooner.</p>
        </a>
      </div>
      <footer>
        <a href="notices.txt">Licence and credits</a>
      </footer>
    </div>
  );
}

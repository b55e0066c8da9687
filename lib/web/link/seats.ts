/** From the form's players to a game's seats. */
import { withValue } from "../parts/panel.ts";
import type { Setup } from "../storage/records.ts";

interface Seat {
  name: string;
  isComputer?: boolean;
  headStart?: number;
  /** The change to the form that gives it another head start. */
  withHeadStart(points?: number): Partial<Setup>;
}

/** The seats in order. A head start stays with its player, whoever else joins or goes first. */
export function seatsOf({ names, headStarts = [], options }: Setup): Seat[] {
  const unnamed = (name: string, option: string): Seat => ({
    name,
    headStart: options[option] as number | undefined,
    withHeadStart: (points) => ({ options: withValue(options, option, points) }),
  });
  const named = (name: string, i: number): Seat => ({
    name: name.trim() || `Player ${i + 1}`,
    headStart: headStarts[i] || undefined,
    withHeadStart: (points = 0) => ({
      headStarts: names.map((_, other) => other === i ? points : headStarts[other] ?? 0),
    }),
  });
  const people = options.isTogether ? names.map(named) : [unnamed("You", "yourHeadStart")];
  if (options.isTogether && !options.withComputer) return people;
  const isTaken = people.some(({ name }) => name.toLowerCase() === "computer");
  const computer = {
    ...unnamed(isTaken ? "Robot" : "Computer", "computerHeadStart"),
    isComputer: true,
  };
  return options.computerOpens ? [computer, ...people] : [...people, computer];
}

export function gameSetupOf(form: Setup): Setup {
  const { options } = form;
  const seats = seatsOf(form);
  return {
    names: seats.map(({ name }) => name),
    computerSeats: seats.flatMap(({ isComputer }, seat) => isComputer ? seat : []),
    ...options.points !== undefined && { headStarts: seats.map(({ headStart = 0 }) => headStart) },
    options,
  };
}

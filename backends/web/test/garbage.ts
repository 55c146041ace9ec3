import { getHeapSpaceStatistics } from "node:v8";

/** The bytes that `call` leaves on the heap once it has been optimised. Measuring adds about 20. */
export function garbagePerCall(call: () => void): number {
  const young = (): number => getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_used_size ?? NaN;
  const round = (): number => {
    const before = young();
    for (let step = 0; step < 200; step++) call();
    return (young() - before) / 200;
  };
  // Code boxes its numbers until it is optimised, and a collection makes a round's count negative.
  const rounds = Array.from({ length: 150 }, round).slice(-9).sort((one, other) => one - other);
  return Math.abs(rounds[4] ?? NaN);
}

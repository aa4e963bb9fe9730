// "Fewest from here": the number, and whether it is proved.
import type { Solution } from "../engine/calls";
import { useLatest } from "../ui/useLatest";
import { useWords } from "../words";

export function Answer({ solution, made }: { solution: Solution | undefined; made: number }) {
  const words = useWords();
  const shown = useLatest(solution);
  const length = shown?.moves.length;
  const proved = shown?.optimal === true || length === 0;
  return (
    <div class="answer" role="status" aria-busy={!solution}>
      <span class={proved ? "count" : "count bound"}>
        {length === undefined ? "…" : proved ? length : `≤ ${length}`}
      </span>
      {shown && (
        <span class="stack tight">
          <span class={proved ? "badge good" : "badge doubt"}>
            {length === 0 ? words.solved : proved ? words.provedFewest : words.notProved}
          </span>
          <span class="hint">{proved ? words.movesMade(made) : words.atLeast(shown.lowerBound)}</span>
        </span>
      )}
    </div>
  );
}

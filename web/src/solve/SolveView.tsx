import { useState } from "preact/hooks";
import type { Settings, Update } from "../settings";
import { Setup } from "../puzzle/Setup";
import { Tiles } from "../puzzle/Tiles";
import { Unsolvable } from "../puzzle/Unsolvable";
import type { Puzzle } from "../puzzle/usePuzzle";
import { Status } from "../ui/Status";
import { Transport } from "../ui/Transport";
import { useWords } from "../words";
import { Answer } from "./Answer";
import { MoveList } from "./MoveList";
import { LONGER_SECONDS, useSolution } from "./useSolution";

export function SolveView({
  puzzle,
  settings,
  update,
}: {
  puzzle: Puzzle;
  settings: Settings;
  update: Update;
}) {
  const words = useWords();
  const [playing, setPlaying] = useState(false);
  const { solution, proof, searchLonger } = useSolution(puzzle, playing);
  const { board, goal, moves: made } = puzzle;
  const ahead = solution?.moves ?? "";

  const seek = (at: number) => update({ moves: (made + ahead).slice(0, at) });
  const interrupt: Update = (changes) => {
    setPlaying(false);
    update(changes);
  };
  return (
    <div class="split">
      <section class="card stage" aria-label={words.board}>
        <Tiles board={board} goal={goal} onMoves={(moves) => interrupt({ moves: made + moves })} />
        <Transport
          label={words.move}
          at={made.length}
          last={made.length + ahead.length}
          onSeek={seek}
          playing={playing}
          onPlaying={setPlaying}
          stepMs={400}
        />
        <p class="hint centred keys">{words.slideHint}</p>
        {!solution?.optimal && <Status call={proof} />}
        {searchLonger && <button onClick={searchLonger}>{words.searchLonger(LONGER_SECONDS)}</button>}
      </section>
      <div class="stack">
        <section class="card">
          <h2>{words.fewestFromHere}</h2>
          {puzzle.parity.solvable ? (
            <Answer solution={solution} made={made.length} />
          ) : (
            <Unsolvable puzzle={puzzle} update={interrupt} />
          )}
        </section>
        <section class="card">
          <h2>{words.puzzle}</h2>
          <Setup puzzle={puzzle} distance={settings.distance} update={interrupt} />
        </section>
        {puzzle.parity.solvable && (
          <details class="card" open>
            <summary>{words.solution}</summary>
            {ahead && (
              <div class="stack">
                <MoveList board={board} moves={ahead} onAdvance={(count) => seek(made.length + count)} />
              </div>
            )}
          </details>
        )}
      </div>
    </div>
  );
}

// The moves to come, each as the tile that slides and its way.
import { slide, type Board } from "../puzzle/board";
import { useWords } from "../words";

const MOST_SHOWN = 56;
const TILE_ARROWS: Record<string, string> = { u: "↓", d: "↑", l: "→", r: "←" };

interface Props {
  board: Board;
  moves: string;
  /** Asks for the first `count` to be made. */
  onAdvance: (count: number) => void;
}

export function MoveList({ board, moves, onAdvance }: Props) {
  const words = useWords();
  const { slid } = slide(board, moves.slice(0, MOST_SHOWN));
  return (
    <>
      <ol class="moves">
        {slid.map((tile, index) => (
          <li key={index}>
            <button
              tabIndex={-1}
              aria-label={words.slideTile(tile, moves.charAt(index))}
              onClick={() => onAdvance(index + 1)}
            >
              {tile}
              {TILE_ARROWS[moves.charAt(index)]}
            </button>
          </li>
        ))}
        {moves.length > slid.length && <li class="hint">{words.more(moves.length - slid.length)}</li>}
      </ol>
      <div class="stack tight">
        <span class="hint">{words.blankGoes}</span>
        <code class="letters scrolls" tabIndex={0}>
          {moves}
        </code>
      </div>
    </>
  );
}

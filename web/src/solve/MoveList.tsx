// The moves to come, each as the tile that slides and its way.
import { engines } from "../engine/engine";
import { useCall } from "../engine/useCall";
import { slide, type Board } from "../puzzle/board";
import { useLatest } from "../ui/useLatest";
import { useWords } from "../words";

const MOST_SHOWN = 56;
const TILE_ARROWS: Record<string, string> = { u: "↓", d: "↑", l: "→", r: "←" };

interface Props {
  board: Board;
  moves: string;
  /** Asks for the first `count` to be made. */
  onAdvance: (count: number) => void;
}

function Letters({ label, text }: { label: string; text: string | undefined }) {
  return (
    <div class="stack tight">
      <span class="hint">{label}</span>
      <code class="letters scrolls" tabIndex={0}>
        {text}
      </code>
    </div>
  );
}

export function MoveList({ board, moves, onAdvance }: Props) {
  const words = useWords();
  const { slid } = slide(board, moves.slice(0, MOST_SHOWN));
  const runs = useLatest(useCall(engines.quick, "tileNotation", { moves }).value);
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
      <Letters label={words.blankGoes} text={moves} />
      <Letters label={words.tileGoes} text={runs} />
    </>
  );
}

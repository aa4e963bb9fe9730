import { useWords } from "../words";
import type { Board } from "./board";

/** A small picture of a board. */
export function MiniBoard({ board }: { board: Board }) {
  const words = useWords();
  return (
    <span class="mini" role="img" aria-label={words.spokenBoard(board)} style={{ "--width": board.width }}>
      {board.tiles.map((tile, cell) =>
        tile ? <span key={cell}>{tile}</span> : <span key={cell} class="blank" />,
      )}
    </span>
  );
}

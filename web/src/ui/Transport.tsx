// The controls that play a sequence, or step through it in either direction.
import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../words";
import { IconButton } from "./IconButton";

const SPEEDS = [1, 2, 4, 16];

interface Props {
  /** Names the slider. */
  label: string;
  at: number;
  last: number;
  onSeek: (at: number) => void;
  playing: boolean;
  onPlaying: (playing: boolean) => void;
  /** For one step, at the lowest speed. */
  stepMs: number;
}

export function Transport({ label, at, last, onSeek, playing, onPlaying, stepMs }: Props) {
  const words = useWords();
  const [speed, setSpeed] = useState(1);
  const advance = useRef(() => undefined as unknown);
  advance.current = () => {
    if (at < last) onSeek(at + 1);
    if (at + 1 >= last) onPlaying(false);
  };
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => advance.current(), stepMs / speed);
    return () => clearInterval(timer);
  }, [playing, speed, stepMs]);

  const go = (to: number) => {
    onPlaying(false);
    onSeek(to);
  };
  const toggle = () => {
    if (!playing && at === last) onSeek(0);
    onPlaying(!playing);
  };
  return (
    <div class="transport">
      <div class="buttons">
        <IconButton icon="first" label={words.toStart} idle={at === 0} onClick={() => go(0)} />
        <IconButton icon="back" label={words.stepBack} idle={at === 0} onClick={() => go(at - 1)} />
        <IconButton
          primary
          icon={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          idle={last === 0}
          onClick={toggle}
        />
        <IconButton icon="next" label={words.stepForward} idle={at === last} onClick={() => go(at + 1)} />
        <IconButton icon="last" label={words.toEnd} idle={at === last} onClick={() => go(last)} />
      </div>
      <div class="track">
        <input
          type="range"
          aria-label={label}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="position" style={{ minWidth: `${2 * String(last).length + 2}ch` }}>
          {at} / {last}
        </span>
        <button
          class="speed"
          aria-label={`${words.speed} ${speed}×`}
          title={words.speed}
          onClick={() => setSpeed(SPEEDS.find((other) => other > speed) ?? 1)}
        >
          {speed}×
        </button>
      </div>
    </div>
  );
}

import type { Failure } from "../engine/messages";
import type { Call } from "../engine/useCall";
import { useWords } from "../words";

export function Problem({ lead, failure }: { lead: string; failure: Failure }) {
  const words = useWords();
  return (
    <p class="problem" role="alert">
      {lead} {failure.line > 0 && words.line(failure.line)}
      {words.cause(failure.message)}
    </p>
  );
}

/** How a call is going, if there is anything to tell: its progress, its failure, or that it was cancelled. */
export function Status({ call }: { call: Call }) {
  const words = useWords();
  if (call.failure) return <Problem lead={words.failed} failure={call.failure} />;
  if (call.cancelled) {
    return (
      <div class="status">
        <span role="status">{words.cancelled}</span>
        <button onClick={call.restart}>{words.tryAgain}</button>
      </div>
    );
  }
  if (!call.progress) return null;
  const { stage, fraction } = call.progress;
  const label = stage.includes("table") ? words.buildingTables : words.searching;
  return (
    <div class="status">
      <span role="status">{label}</span>
      {fraction < 0 ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={fraction} />
      )}
      <button onClick={call.cancel}>{words.cancel}</button>
    </div>
  );
}

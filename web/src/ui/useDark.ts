import { useEffect, useState } from "preact/hooks";
import type { Settings } from "../settings";

const system = matchMedia("(prefers-color-scheme: dark)");

/** Whether the page is dark: as chosen, or else as the system is. */
export function useDark(theme: Settings["theme"]): boolean {
  const [systemDark, setSystemDark] = useState(system.matches);
  useEffect(() => {
    const follow = () => setSystemDark(system.matches);
    system.addEventListener("change", follow);
    return () => system.removeEventListener("change", follow);
  }, []);
  return theme === "auto" ? systemDark : theme === "dark";
}

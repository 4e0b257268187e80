import { homedir } from "node:os";
import { join } from "node:path";

/** A place in the folder where downloads are kept: `PURPORT_CACHE`, or `purport` in the user's cache folder. */
export function cacheFolder(...parts: string[]): string {
  const userCache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(process.env.PURPORT_CACHE || join(userCache, "purport"), ...parts);
}

import { parse } from 'smol-toml';
import { asObject, asText } from '../../base/json.ts';
import type { Machine } from '../../model/format.ts';

export const DEFAULT_ROOT_NAME = '.statamcp';
const SYSTEM_SETTINGS = '/etc/statamcp/config.toml';

/** The folder in which a server launched in `launchFolder` would work, if a setting moves it. */
export function workingFolderSetting(launchFolder: string, machine: Machine): string | null {
  const given =
    setting('WORKING_DIR', 'STATA_MCP__CWD', launchFolder, machine) ?? asText(machine.variables.STATA_MCP_CWD);
  return given && machine.resolve(launchFolder, fromHome(given, machine));
}

/** The name that such a server would give its evidence folder, if not the usual one. */
export function rootNameSetting(launchFolder: string, machine: Machine): string | null {
  return setting('FOLDER_TAG', 'STATA_MCP__FOLDER_TAG', launchFolder, machine);
}

/** In the server's own order: the system's file, the environment, the project's file, the user's. */
function setting(key: string, variable: string, launchFolder: string, machine: Machine): string | null {
  const chosen = asText(machine.variables.STATA_MCP_CONFIG_FILE);
  const files = chosen
    ? [machine.resolve(launchFolder, fromHome(chosen, machine))]
    : [launchFolder, machine.home].map((folder) => machine.resolve(folder, DEFAULT_ROOT_NAME, 'config.toml'));
  const inFile = (path: string): string | null => projectSetting(machine.head(path), key);
  return inFile(SYSTEM_SETTINGS) ?? asText(machine.variables[variable]) ?? files.map(inFile).find(Boolean) ?? null;
}

function projectSetting(text: string | null, key: string): string | null {
  try {
    return text === null ? null : asText(asObject(parse(text).PROJECT)?.[key]);
  } catch {
    // The server cannot use a file that does not parse either.
    return null;
  }
}

function fromHome(path: string, { home }: Machine): string {
  return path.replace(/^~(?=$|[\\/])/, () => home);
}

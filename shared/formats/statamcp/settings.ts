import { parse } from 'smol-toml';
import { asObject, asText } from '../../base/json.ts';
import type { Disk } from '../../model/format.ts';

export const DEFAULT_ROOT_NAME = '.statamcp';
const SYSTEM_SETTINGS = '/etc/statamcp/config.toml';

/** The folder in which a server launched in `launchFolder` would work, if a setting moves it. */
export function workingFolderSetting(launchFolder: string, disk: Disk): string | null {
  const given = setting('WORKING_DIR', 'STATA_MCP__CWD', launchFolder, disk) ?? asText(disk.variables.STATA_MCP_CWD);
  return given && disk.resolve(launchFolder, fromHome(given, disk));
}

/** The name that such a server would give its evidence folder, if not the usual one. */
export function rootNameSetting(launchFolder: string, disk: Disk): string | null {
  return setting('FOLDER_TAG', 'STATA_MCP__FOLDER_TAG', launchFolder, disk);
}

/** In the server's own order: the system's file, the environment, the project's file, the user's. */
function setting(key: string, variable: string, launchFolder: string, disk: Disk): string | null {
  const chosen = asText(disk.variables.STATA_MCP_CONFIG_FILE);
  const files = chosen
    ? [disk.resolve(launchFolder, fromHome(chosen, disk))]
    : [launchFolder, disk.home].map((folder) => disk.resolve(folder, DEFAULT_ROOT_NAME, 'config.toml'));
  const inFile = (path: string): string | null => projectSetting(disk.head(path), key);
  return inFile(SYSTEM_SETTINGS) ?? asText(disk.variables[variable]) ?? files.map(inFile).find(Boolean) ?? null;
}

function projectSetting(text: string | null, key: string): string | null {
  try {
    return text === null ? null : asText(asObject(parse(text).PROJECT)?.[key]);
  } catch {
    // The server cannot use a file that does not parse either.
    return null;
  }
}

function fromHome(path: string, { home }: Disk): string {
  return path.replace(/^~(?=$|[\\/])/, () => home);
}

interface RiskWords {
  readonly label: string;
  /** Completes a sentence whose subject is the file or URL. */
  readonly charge: string;
  readonly meaning: string;
  readonly setting: string;
}

const ALLOWED_FOLDERS = 'SECURITY.ADDITIONAL_ALLOWED_DIRS (STATA_MCP__ADDITIONAL_ALLOWED_DIRS)';
const GUARD = 'SECURITY.IS_GUARD (STATA_MCP__IS_GUARD)';
const URL_GUARD = 'BETA.enable_data_info_url_guard';

export const RISKS = new Map<string | null, RiskWords>(
  Object.entries({
    dangerous_command: {
      label: 'Forbidden command',
      charge: 'has forbidden commands',
      meaning: 'The guard found code that could reach outside Stata, delete files, or run code that it cannot inspect.',
      setting: `${GUARD}. Findings about data paths and cd need SECURITY.enable_data_command_path_guard as well.`,
    },
    package_management: {
      label: 'Package check',
      charge: 'did not pass the package check',
      meaning:
        'A do-file may not install or update packages. The same check refuses a line that starts with ! or a macro, and a file that it cannot follow, so there may be no package command in it at all.',
      setting: 'This check is always on.',
    },
    outside_allowed_directories: {
      label: 'Outside allowed folders',
      charge: 'lies outside the allowed folders',
      meaning:
        'Do-files must lie in the working folder, and logs in the evidence folder. When two calls start at the same instant, MCP-for-Stata can also refuse a file that does.',
      setting: `This check is always on. ${ALLOWED_FOLDERS} adds folders.`,
    },
    guard_disabled: {
      label: 'Guard off',
      charge: 'ran with the guard off',
      meaning:
        'The guard was switched off, so the code was not checked for forbidden commands. The warning is written for every such call, harmless or not.',
      setting: `${GUARD} was false.`,
    },
    local_path_outside_boundary: {
      label: 'Data outside the project',
      charge: 'lies outside the working folder',
      meaning: 'Data files may only be inspected inside the working folder.',
      setting: `SECURITY.strict_data_info_local_boundary. ${ALLOWED_FOLDERS} adds folders.`,
    },
    non_https_url: {
      label: 'Not an https URL',
      charge: 'is not an https address',
      meaning: 'Data may only be fetched over https.',
      setting: URL_GUARD,
    },
    url_userinfo_not_allowed: {
      label: 'Login in a URL',
      charge: 'was given with a user name or password',
      meaning:
        'The address carried a login. It was removed before the record was written, so the address looks harmless.',
      setting: URL_GUARD,
    },
    ip_url_not_allowed: {
      label: 'IP address in a URL',
      charge: 'names its host by IP address',
      meaning: 'Data may only be fetched from a named host.',
      setting: URL_GUARD,
    },
    url_domain_not_allowed: {
      label: 'Domain not allowed',
      charge: 'is not on an allowed domain',
      meaning: 'Data may only be fetched from the listed domains and their subdomains.',
      setting: `${URL_GUARD}, with the list in BETA.data_info_allowed_url_domains.`,
    },
  }),
);

export function riskLabel(riskType: string | null): string {
  return RISKS.get(riskType)?.label ?? riskType ?? 'No risk recorded';
}

const STAGES = new Map<string | null, string>([
  ['path_boundary', 'Do-file location'],
  ['package_management_guard', 'Package check'],
  ['guard', 'Command guard'],
  ['read_log_boundary', 'Log location'],
  ['data_path_guard', 'Data location'],
]);

export function stageLabel(stage: string | null): string {
  return STAGES.get(stage) ?? stage ?? 'No stage recorded';
}

const FINDINGS = new Map([
  ['command', 'a forbidden command, such as shell, erase or python'],
  ['pattern', 'the line starts like a forbidden command (do, run, include and copy count too)'],
  ['macro', 'a macro that holds a forbidden command'],
  ['parse', 'the guard could not follow the code: an unclosed quote, comment or loop, or an unknown macro'],
  ['context', 'it changes the working folder'],
  ['data_path', 'it reads or writes data at a path that is not allowed'],
]);

const PACKAGE_FINDINGS = new Map([
  ['command', 'a package command, such as ssc or net, or a line that starts with !'],
  ['pattern', 'the line starts like a package command, or with a macro'],
]);

export function findingMeaning(type: string, riskType: string | null): string {
  const special = riskType === 'package_management' ? PACKAGE_FINDINGS.get(type) : undefined;
  return special ?? FINDINGS.get(type) ?? 'a kind of finding that this version does not know';
}

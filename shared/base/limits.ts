const MiB = 1024 * 1024;

/** Each limit sits well above real use. docs/security.md lists them for users. */
export const LIMITS = {
  lineBytes: 16 * MiB,
  nestingDepth: 64,
  queryLength: 2000,
  pageSize: 1000,
  specifications: 100,
  codeBytes: 16 * MiB,
  alignedCommands: 200_000,
  listedIssuesPerFile: 10_000,
  previewTextBytes: MiB / 4,
  searchedEntries: 50_000,
  searchedEntriesInFolder: 10_000,
  searchedFolders: 2000,
  tableRows: 20_000,
  factsOfAKind: 2000,
  coefficientsPerRun: 50_000,
  projectDepth: 4,
  projects: 200,
  reportRuns: 1000,
  reportBytes: 100_000_000,
} as const;

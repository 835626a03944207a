/** What a bundle holds besides the evidence. */
export const BUNDLE_FILES = { manifest: 'manifest.json', checksums: 'SHA256SUMS', readme: 'README.txt' } as const;

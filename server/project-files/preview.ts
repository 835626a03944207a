import { isUtf8 } from 'node:buffer';
import type { Preview } from '../../shared/api/files.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import type { Say } from '../../shared/messages/wording.ts';
import { extensionOf } from '../../shared/model/file-states.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { Folder } from '../system/folder.ts';
import { FileStats } from './file-stats.ts';

const IMAGE_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['svg', 'image/svg+xml'],
]);
const TEXT_EXTENSIONS = ['do', 'tex', 'txt', 'md', 'csv', 'tsv', 'html', 'htm', 'rtf'];

/**
 * A file as it is on disk now. An image is handed over as data within JSON, and never served under its own type: the
 * page puts it in an `img`, where an SVG can run no script and fetch nothing.
 */
export function previewOf(projectFolder: string, path: string, say: Say, encoding?: string): Preview {
  const fileStats = new FileStats(projectFolder);
  const onDisk = fileStats.look(path);
  if (typeof onDisk === 'string') return { kind: 'none', reason: say(`project.preview.${onDisk}`) };
  const extension = extensionOf(path);
  const mediaType = IMAGE_TYPES.get(extension);
  const isExpected = mediaType !== undefined || TEXT_EXTENSIONS.includes(extension);
  if (!isExpected || extensionOf(fileStats.realName(path) ?? '') !== extension)
    return { kind: 'none', reason: say('project.preview.kind') };

  const most = mediaType || extension === 'do' ? LIMITS.codeBytes : LIMITS.previewTextBytes;
  if (mediaType && onDisk.bytes > most)
    return { kind: 'none', reason: say('project.preview.large', { size: formatBytes(most) }) };
  const reading = new Folder(projectFolder).open(path, (file) => file.read(0, most));
  if (reading.state !== 'read') return { kind: 'none', reason: say('project.preview.unseen') };
  if (mediaType) return { kind: 'image', media_type: mediaType, base64: reading.value.toString('base64') };
  if (reading.value.includes(0)) return { kind: 'none', reason: say('project.preview.binary') };
  const cut = onDisk.bytes > most;
  const wholeLines = reading.value.subarray(0, cut ? reading.value.lastIndexOf('\n') + 1 : undefined);
  // As for saved code: the encoding is chosen for logs, and a file that is UTF-8 stays so.
  const decoder = new TextDecoder(isUtf8(wholeLines) ? 'utf-8' : encoding);
  return { kind: 'text', text: decoder.decode(reading.value, { stream: cut }), cut };
}

import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { fileHref } from '../data/address.ts';
import type { FileRef } from '../data/queries.ts';
import { ProjectTag } from '../ui/ProjectTag.tsx';
import { Path } from '../ui/Text.tsx';

export function FileName({ file }: { file: FileRef }): ReactNode {
  return (
    <Link href={fileHref(file)} className="file-name row">
      <span className="clipped">
        <Path>{file.path}</Path>
      </span>
      <ProjectTag project={file.project} />
    </Link>
  );
}

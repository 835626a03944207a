import type { DecisionView } from '../api/run-view.ts';
import type { DecisionRecord, Placed } from '../records/types.ts';
import type { Run } from '../runs/run.ts';
import { linksAgree, standingOf } from '../runs/standing.ts';
import { findingMeaning, RISKS } from '../words/security.ts';

export function explainDecision({ record, file, line }: Placed<DecisionRecord>, run: Run): DecisionView {
  const words = RISKS.get(record.riskType);
  return {
    file,
    line,
    security_event_id: record.id,
    decision: record.decision,
    stage: record.stage,
    risk_type: record.riskType,
    executed: record.executed,
    standing: standingOf(record, run),
    links_agree: linksAgree(record, run),
    meaning: words?.meaning ?? 'This version of the dashboard does not know this kind of risk.',
    setting: words?.setting ?? null,
    source_path: record.sourcePath,
    source_sha256: record.sha256,
    findings: record.findings.map((finding) => ({
      ...finding,
      meaning: findingMeaning(finding.type, record.riskType),
    })),
  };
}

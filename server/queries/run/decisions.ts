import type { DecisionView } from '../../../shared/api/run-view.ts';
import { findingMeaning, RISKS } from '../../../shared/labels/security.ts';
import { effectOf, linksAgree } from '../../../shared/model/decision-effect.ts';
import type { DecisionRecord, Placed } from '../../../shared/model/records.ts';
import type { Run } from '../../../shared/model/run.ts';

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
    standing: effectOf(record, run),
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

import type { DecisionView } from '../../../shared/api/run-view.ts';
import { findingMeaning, riskMeaning, riskSetting } from '../../../shared/labels/security.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import { effectOf, linksAgree } from '../../../shared/model/decision-effect.ts';
import type { DecisionRecord, Placed } from '../../../shared/model/records.ts';
import type { Run } from '../../../shared/model/run.ts';

export function explainDecision({ record, file, line }: Placed<DecisionRecord>, run: Run, say: Say): DecisionView {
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
    meaning: say(riskMeaning(record.riskType)),
    setting: say(riskSetting(record.riskType)),
    source_path: record.sourcePath,
    source_sha256: record.sha256,
    findings: record.findings.map((finding) => ({
      ...finding,
      meaning: say(findingMeaning(finding.type, record.riskType)),
    })),
  };
}

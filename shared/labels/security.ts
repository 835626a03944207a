import { isOneOf } from '../base/collections.ts';
import { type Message, message, type Param, verbatim } from '../messages/message.ts';
import { truncate } from '../text/format.ts';

export const RISKS = [
  'dangerous_command',
  'package_management',
  'outside_allowed_directories',
  'guard_disabled',
  'local_path_outside_boundary',
  'non_https_url',
  'url_userinfo_not_allowed',
  'ip_url_not_allowed',
  'url_domain_not_allowed',
] as const;
const STAGES = ['path_boundary', 'package_management_guard', 'guard', 'read_log_boundary', 'data_path_guard'] as const;
const FINDINGS = ['command', 'pattern', 'macro', 'parse', 'context', 'data_path'] as const;
const PACKAGE_FINDINGS = ['command', 'pattern'] as const;

export function riskLabel(risk: string | null): Message {
  if (risk === null) return message('risk.none');
  return isOneOf(RISKS, risk) ? message(`risk.${risk}.label`) : verbatim(risk);
}

/** The clause that says what the guard held against a file or URL. */
export function riskCharge(risk: string | null, subject: Param): Message {
  if (!risk) return message('risk.none.charge', { subject });
  return isOneOf(RISKS, risk)
    ? message(`risk.${risk}.charge`, { subject })
    : message('risk.other.charge', { subject, risk: truncate(risk, 80) });
}

export function riskMeaning(risk: string | null): Message {
  return message(isOneOf(RISKS, risk) ? `risk.${risk}.meaning` : 'risk.other.meaning');
}

/** Which of the producer's settings governs a risk. */
export function riskSetting(risk: string | null): Message | null {
  return isOneOf(RISKS, risk) ? message(`risk.${risk}.setting`) : null;
}

export function stageLabel(stage: string | null): Message {
  if (stage === null) return message('stage.none');
  return isOneOf(STAGES, stage) ? message(`stage.${stage}`) : verbatim(stage);
}

export function findingMeaning(type: string, risk: string | null): Message {
  if (risk === 'package_management' && isOneOf(PACKAGE_FINDINGS, type)) return message(`guardFinding.package.${type}`);
  return message(isOneOf(FINDINGS, type) ? `guardFinding.${type}` : 'guardFinding.other');
}

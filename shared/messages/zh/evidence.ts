import type { evidenceMessages as english } from '../en/evidence.ts';
import type { Translation } from '../message.ts';

export const evidenceMessages: Translation<typeof english> = {
  'evidence.no_project': '已打开的项目中没有“{name}”。可选的项目：{names}。',
  'evidence.no_run': '所有台账中都没有 ID 为“{id}”的运行。请从运行列表中复制完整的 ID。',
  'evidence.run_in_several': '多个项目中都有这次运行。请选择其一：{names}。',
  'evidence.server_failed': '仪表板未能作出响应，详情见终端。',
};

import type { verdictMessages as english } from '../en/verdict.ts';
import type { Translation } from '../message.ts';

export const verdictMessages: Translation<typeof english> = {
  'logState.ended': '日志显示 do 文件已运行到末尾',
  'logState.stopped': '日志显示 Stata 中止了 do 文件',
  'logState.cut_off': '日志在 do 文件结束之前就中断了',
  'logState.closed': '日志在 do 文件结束之前就被该文件关闭了',
  'logState.unrelated': '日志中的命令都不在这次运行的代码里',
  'logState.empty': '日志为空',
  'logState.binary': '日志不是文本（可能是 UTF-16 编码，或已损坏）',
  'logState.missing': '日志已缺失',
  'logState.foreign': '日志中没有提到这次运行的代码',
  'logState.refused': '日志无法读取',
  'logState.overwritten': '日志已被另一次运行覆盖',
  'logState.not_replaced': '调用要求不替换已有日志，所以日志里是更早的输出',
  'logState.unidentified': '没有记录对应的日志，也未能匹配到日志',
  'logState.ambiguous': '没有记录对应的日志，而可能匹配的日志不止一份',
  'logState.exported': '日志不在此证据包中',
  'logState.reading': '日志仍在读取中',
};

import type { adviceMessages as english } from '../en/advice.ts';
import type { Translation } from '../message.ts';

export const adviceMessages: Translation<typeof english> = {
  'advice.label': '建议',

  'advice.r1': 'Stata 被中断，或代码主动以此返回码停止。先找找有没有 exit 或 error 命令，再怀疑数据。',
  'advice.r3': '内存中没有数据集。请在此行之前用 use 或 import 载入数据。',
  'advice.r4': '继续执行会丢失未保存的改动。请先保存数据；如果改动可以丢弃，就加上 clear 选项。',
  'advice.r5': '数据没有按该命令要求的顺序排列。请先排序，或把 by 改为 bysort。',
  'advice.r7': 'Stata 遇到的内容与所需类型不符，例如需要数字却遇到了文字。请检查此行中各个宏的内容。',
  'advice.r9': '对数据的某项检验没有通过。修改检验之前，请先列出不满足条件的观测值：它可能发现了真正的问题。',
  'advice.r100': '缺少该命令必需的内容，例如变量列表或 using。常见原因是宏为空。',
  'advice.r101': '该命令收到了它不接受的内容，例如权重、if 条件或因子变量。它接受什么，见其帮助文件。',
  'advice.r102': '该命令需要更多变量。请检查此行中是否有宏为空。',
  'advice.r103': '给该命令的变量太多。请检查选项前是否漏了逗号。',
  'advice.r106':
    '某个变量在一个数据集中是字符型，在另一个中是数值型。合并之前，请用 destring 或 tostring 转换其中之一。',
  'advice.r109': '字符型被当作数值型使用，或者相反。请用 describe 查看类型，再用 destring、encode 或 tostring 转换。',
  'advice.r110': '该名称已被占用。请用 replace 修改变量，或先 drop 原变量，或换一个名称。',
  'advice.r111': 'Stata 找不到此行用到的变量或其他名称。请检查拼写，并确认它没有被前面的 keep、drop 或 rename 去掉。',
  'advice.r119': '当前状态下不能使用该命令。例如，stcox 之前需要先 stset。',
  'advice.r132': '此行的括号或引号不配对。宏的内容里带引号也会导致这个错误。',
  'advice.r133': 'Stata 不认识这个函数。请检查拼写，并确认它是不是只能用于 egen 而不能用于 generate。',
  'advice.r198': 'Stata 无法解析该命令。请检查选项前的逗号、路径两侧的引号，以及是否有宏为空。',
  'advice.r199': 'Stata 不认识这个命令。可能是拼写有误，也可能是本机尚未安装的外部命令。',
  'advice.r301': '没有可用的估计结果。此行之前的模型估计失败了，或在本次会话中尚未运行。',
  'advice.r430': '估计没有收敛。请检查是否存在完全预测、共线性或量纲悬殊的变量，并先试试更简单的模型。',
  'advice.r451': '时间变量有重复值或不允许的取值。请在 xtset 或 tsset 之前，用 duplicates 检查面板变量和时间变量。',
  'advice.r452': '因子变量的取值必须是非负整数。请重新编码，或用 c. 前缀把它标为连续变量。',
  'advice.r459': '数据不符合该命令的假定，常见情形是关键变量不能唯一识别观测值。请用 isid 或 duplicates report 检查。',
  'advice.r498': '该命令因自身的原因拒绝了数据或模型，具体见报错信息。它有哪些假定，见其帮助文件。',
  'advice.r503': '两个矩阵的维数不匹配。请检查模型是否剔除了代码要用到的某个变量。',
  'advice.r601':
    'Stata 在所找的位置没有找到文件。相对路径从工作目录算起；请检查工作目录，并确认生成该文件的 do 文件已经运行。',
  'advice.r602': '文件已存在。只有确定可以覆盖时才加 replace 选项，原始数据绝不要覆盖。',
  'advice.r603': '无法打开文件。请确认其所在文件夹存在，且文件没有被其他程序占用。',
  'advice.r604':
    '已有日志处于打开状态。请给 do 文件自己的日志命名，如 log using …, name(mine)，这样服务器的日志就能保持打开。',
  'advice.r606': '没有以该名称打开的日志。如果日志可能没有打开，请在 log close 前加 capture。',
  'advice.r608': '无法修改文件。它是只读的，或正被 Excel、同步客户端等其他程序占用。',
  'advice.r610': '该文件不是此版本 Stata 能读取的数据集。它可能是其他格式、已损坏，或由更新版本的 Stata 保存。',
  'advice.r621': '数据已经 preserve 过了。每次 preserve 之后，要先 restore 才能再次 preserve。',
  'advice.r622': '没有可以 restore 的数据。preserve 只在执行它的 do 文件或程序之内有效。',
  'advice.r631': 'Stata 无法连接到主机。请检查地址，并确认本机是否需要代理或处于离线状态。',
  'advice.r693': 'Stata 无法写入文件。请确认磁盘还有空间，且文件夹可写。',
  'advice.r900': '无法容纳更多变量。请删除不需要的变量，或用 set maxvar 提高上限。',
  'advice.r908': '模型的变量个数超过了矩阵大小的上限。请用 areg 或 xtreg 吸收固定效应，或提高上限。',
  'advice.r909': 'Stata 未能获得所需的内存。请减少变量或观测值，或用 compress 压缩数据。',
  'advice.r2000': '该命令没有可用的观测值。请检查 if 条件、缺失值，以及是否有变量是字符型。',
  'advice.r2001': '该命令可用的观测值太少。请检查 if 条件，以及有多少观测值含缺失值。',
  'advice.r3200': 'Mata 中两个矩阵的维数不匹配。请在此行之前输出它们的行数和列数。',
  'advice.r3301': 'Mata 的下标超出了矩阵范围。请检查循环的边界，以及矩阵是否为空。',
  'advice.r3499': 'Mata 找不到某个函数或变量。如果它属于某个外部命令，请安装该命令及其依赖。',

  'advice.block.dangerous_command':
    '请让智能体不用被标记的那几行。如果某一行确有必要，请看过之后自己运行那一步；调用其他 do 文件的主文件，可以改为逐个文件运行。',
  'advice.block.package_management':
    '请自己或通过服务器的安装工具把外部命令安装一次，再从 do 文件中删去该行。如果该行并不安装任何东西，请改写成以普通命令开头。',
  'advice.block.outside_allowed_directories':
    '请把文件移入项目；如果智能体可以使用其所在文件夹中的全部内容，也可以把该文件夹加入允许的范围。',
  'advice.block.guard_disabled': '请查看所运行的代码；除非是有意关闭，否则请重新开启防护。',
  'advice.block.local_path_outside_boundary':
    '如果允许智能体查看这些数据，请把数据复制到项目中；如果不允许，请查明它为何提出这个请求。',
  'advice.block.non_https_url': '请改用同一文件的 https 地址，或自己把它下载到项目中。',
  'advice.block.url_userinfo_not_allowed': '请自己把文件下载到项目中。智能体已经看到了这组登录信息，建议更换密码。',
  'advice.block.ip_url_not_allowed': '请在地址中使用主机的域名；如果信任该来源，也可以自己下载文件。',
  'advice.block.url_domain_not_allowed': '如果信任该域名，请把它加入允许名单，或自己把文件下载到项目中。',
};

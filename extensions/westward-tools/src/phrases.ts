export const NAME = 'westward-tools';

const PHRASES = {
  title: ['西行工具', 'Westward Tools'],
  description: ['检查数据表，绘制曲线，让机器人试玩', 'Checks the tables, plots the curves and runs a bot'],
  no_node: [
    '找不到 Node.js（{node}）。请安装后重启编辑器，或把 WESTWARD_NODE 设为它的路径。',
    'Node.js was not found ({node}). Install it and restart the editor, or set WESTWARD_NODE to its path.',
  ],
  old_node: [
    'Node.js {found} 太旧，本项目需要 {needed}。请升级，或把 WESTWARD_NODE 设为新版的路径。',
    'Node.js {found} is too old: the project needs {needed}. Upgrade it, or set WESTWARD_NODE to a newer one.',
  ],
  no_packages: [
    'node_modules 缺失或不完整。请在 {folder} 运行 npm install。',
    'node_modules is missing or incomplete. Run npm install in {folder}.',
  ],

  checks: ['检查', 'Checks'],
  check_again: ['重新检查', 'Check again'],
  all_pass: ['数据表没有问题', 'The tables are sound'],
  some_fail: ['发现 {count} 处问题', 'Faults found: {count}'],
  checked: ['{checks} 项检查，共 {cases} 处', '{checks} checks of {cases} cases'],
  references: ['引用', 'References'],
  reach: ['可达', 'Reach'],
  texts: ['文字', 'Texts'],
  pictures: ['图片', 'Pictures'],
  numbers: ['数值', 'Numbers'],
  story: ['故事', 'Story'],

  curves: ['曲线', 'Curves'],
  read_again: ['重新读取', 'Read again'],
  range: ['范围', 'Range'],
  first_50: ['前 50', 'First 50'],
  first_200: ['前 200', 'First 200'],
  whole: ['全部', 'All'],
  enemy_curve: ['敌人强度', 'Enemy strength'],
  gold_curve: ['每胜灵韵', 'Gold for a win'],
  hero_curve: ['伙伴成长', 'A hero’s growth'],
  cost_curve: ['升级花费', 'Cost of the next level'],
  log_scale: ['对数', 'log'],
  at_stage: ['第 {x} 关', 'Stage {x}'],
  at_level: ['{x} 级', 'Level {x}'],
  hp: ['生命', 'HP'],
  attack: ['攻击', 'Attack'],
  gold: ['灵韵', 'Gold'],

  bot: ['机器人', 'Bot'],
  active: ['勤快：一直在玩', 'Active: always playing'],
  casual: ['随意：每 8 小时玩 10 分钟', 'Casual: 10 minutes in 8 hours'],
  expert: ['高手：先演武，再布阵', 'Expert: rehearses, and picks its party'],
  careless: ['粗心：不换人，不管装备', 'Careless: never changes heroes or gear'],
  none: ['旁观：从不点击', 'None: only watches'],
  hours: ['小时', 'Hours'],
  seed: ['种子', 'Seed'],
  run: ['开始', 'Run'],
  bot_hint: [
    '机器人从新游戏玩起。种子相同，结果就相同。',
    'The bot plays a new game. The same seed gives the same journey.',
  ],
  best_stage: ['最高关卡', 'Best stage'],
  kills: ['击败', 'Kills'],
  rebirths: ['轮回', 'Rebirths'],
  progress: ['行程', 'The journey'],
  stage: ['关卡', 'Stage'],
  boss: ['妖王', 'Boss'],
  beaten_at: ['首胜', 'First beaten'],
  wait: ['距上一位', 'Since the last'],
  no_boss: ['一个妖王也没打过。', 'No boss was beaten.'],
} as const;

export type Phrase = keyof typeof PHRASES;

/** What the editor loads from i18n/. */
export function phrasesIn(language: 'zh' | 'en'): Record<string, string> {
  return Object.fromEntries(Object.entries(PHRASES).map(([key, [zh, en]]) => [key, language === 'zh' ? zh : en]));
}

export function t(phrase: Phrase, values?: Record<string, string>): string {
  return Editor.I18n.t(`${NAME}.${phrase}`, values);
}

export const INSTALL_PHRASES = {
  'install.title': ['留住存档', 'Keep your save'],
  'install.why': [
    '七天不来，这个浏览器就可能删掉存档。\n把游戏放到主屏幕上，就不会了。',
    'This browser may delete your save after seven days without a visit. On the Home Screen, it is safe.',
  ],
  'install.copy': [
    '先复制存档。\n主屏幕上的游戏读不到这里的存档。',
    'Copy your save. The game on the Home Screen cannot see the one here.',
  ],
  'install.add': [
    '点“共享”，选“添加到主屏幕”。\nMac上选“添加到程序坞”。',
    "Tap the browser's Share button, then Add to Home Screen (on a Mac, Add to Dock).",
  ],
  'install.paste': [
    '从新图标打开游戏，在设置的存档页粘贴。以后都从那里玩。',
    'Open the new icon, and paste under Settings, Saves. Play there from now on.',
  ],
  'install.done': ['知道了', 'Got it'],
} as const;

export const STORY_TERMS = {
  'term.quest': [
    '任务\n头上有“!”的人有事相求，有“?”的在等你回话。任务会给西行送来伙伴和丹药。',
    'Quests\nSomeone with "!" has one, and "?" moves one on. They win companions, passes and pills for the road.',
  ],
  'term.act': [
    '回目\n第二部的三回，随西行的进度一回一回地开。伏魔页上写着下一回要等到哪一关。',
    "Acts\nThe second book's three acts open one by one along the road. The Story tab names the stage that the next waits for.",
  ],
  'term.maze': [
    '机关\n法坛管水，铃管风，影子跟你反着走。眼下的规矩写在任务下面；出去再进来，一切复原。',
    'Mazes\nAltars work the water, bells turn the wind, and a double mirrors you. The rule stands under the quest. Each arrival resets the floor.',
  ],
  'term.turns': [
    '回合与速度\n每回合按速度从高到低出手，一样快时己方先。',
    'Turns and speed\nEach round goes by speed, highest first. The party wins a tie.',
  ],
  'term.blow': [
    '攻击与防御\n普通攻击的伤害是攻击减去对方的防御，至少为1。',
    "Attack and defence\nA plain blow deals attack less the target's defence, and at least 1.",
  ],
  'term.mp': [
    '生命与法力\n法术要花法力。两样都带到下一场，住店或升级才会回满。',
    'HP and MP\nSkills cost MP. Both carry over between battles, until a rest or a new level restores them.',
  ],
  'term.defend': [
    '防御\n到下次出手前只受{guard}%的伤害，还回一点法力。妖王要放大招时就用它。',
    'Defend\nTakes {guard}% of damage until the next turn, and restores a little MP. Use it when a boss winds up.',
  ],
  'term.shell': [
    '硬壳与分身\n有壳时只受{shellPercent}%的伤害，每打一下碎一层。打错分身，自己失去{backlashPercent}%的生命。',
    'Shells and doubles\nA shell lets {shellPercent}% through, and each hit cracks a layer. Striking a double costs {backlashPercent}% of your HP.',
  ],
  'term.remedy': [
    '药品\n镇上的店有卖，每种买到{mostRemedies}份为止。战败会退还这一场用掉的。',
    'Remedies\nShops sell each until you hold {mostRemedies}. A defeat returns those that the battle used.',
  ],
  'term.story_level': [
    '伏魔的等级\n与修炼分开算，至多{most}级。同一人在西行的装备和星级，至多再加{percent}%的生命和攻击。',
    "Story levels\nThey are apart from training, and go up to {most}. A hero's gear and stars on the road add up to {percent}% HP and attack.",
  ],
} as const;

export const WILDS_TERMS = {
  'term.gathering': [
    '采集与工具\n点树、石头或草木就采，过一会儿还会长出来。自动用最好的工具；铁矿和灵晶要好镐。',
    'Gathering and tools\nTap a tree, rock or plant. They grow back. Your best tool is used by itself; iron and crystal need better picks.',
  ],
  'term.belly': [
    '饱腹\n满是{full}，每{everyMs}少一点。空了不能跑、不回血，每秒还掉{starvingPercent}%的血。只在山野里才会饿。',
    'Belly\nIt holds {full}, and loses one every {everyMs}. Empty, it stops running and mending, and costs {starvingPercent}% HP a second. It falls only while you are in a land.',
  ],
  'term.fainting': [
    '晕倒与包袱\n血空了就在营地醒来，这一趟采的东西掉在原地。包袱不会丢，走近就捡回。换一处山野或回去，采到的就稳了。',
    'Fainting\nYou wake at the camp, and what this trip gathered lies where you fell. It keeps until you walk up to it. Leaving a land makes a haul safe.',
  ],
  'term.stamina': [
    '体力\n跑一格花{runStaminaPerTile}，跳一次花{jumpStamina}，自己会恢复。',
    'Stamina\nRunning costs {runStaminaPerTile} a tile, and a jump {jumpStamina}. It comes back by itself.',
  ],
  'term.hotbar': [
    '快捷栏\n{slots}格，放兵器、灵珠和吃的。点一下就用。',
    'The hotbar\n{slots} slots for weapons, orbs and food. Tap one to use it.',
  ],
  'term.capture': [
    '收服\n野兽越累、越常见，灵珠越好，就越容易收服。投珠的按钮上写着机会。',
    'Capture\nThe more worn down and common the beast, and the better the orb, the better the chance. The button shows it.',
  ],
  'term.team': [
    '灵兽与队伍\n{team}只随行，共可养{box}只。随行的打赢会升级，至多{level}级。',
    'Beasts and the team\n{team} come along, of up to {box} kept. Fights raise their levels, up to {level}.',
  ],
  'term.beast_stats': [
    '血、攻、防、速\n灵兽的生命、攻击、防御和速度。速度100和你走路一样快。',
    "HP, Atk, Def and Spd\nA beast's HP, attack, defence and speed. A speed of 100 is your own walk.",
  ],
  'term.wind': [
    '风\n五行之外，灵兽还有属风的。风克土，木克风。',
    'Wind\nBeasts have a sixth element. Wind beats earth, and wood beats wind.',
  ],
  'term.temper': [
    '脾气\n胆小的见人就跑，温顺的挨了打才还手，护地盘的不许靠近，凶猛的见人就打。',
    'Temperament\nThe timid run, the placid only hit back, the territorial attack whoever comes close, and the fierce whoever they see.',
  ],
  'term.mount': [
    '坐骑\n骑上走得快。有的会游水、攀岩或滑过深渊，宝箱就藏在那些地方。',
    'Mounts\nThey are faster than walking. Some swim, climb or glide, which is how the chests are reached.',
  ],
  'term.night': [
    '白天与黑夜\n一天是{lengthMs}，最后{nightMs}是夜里。有些灵兽只在夜里出来。',
    'Day and night\nA day lasts {lengthMs}, and its last {nightMs} are night. Some beasts come out only then.',
  ],
  'term.land_boss': [
    '霸主\n躲开地上标出的格子。打败它就开启下一处山野，{returnsMs}后它还会回来。',
    'Land bosses\nStep off the marked tiles. Beating one opens the next land, and it is back after {returnsMs}.',
  ],
  'term.overlord': [
    '大霸主\n西行走远了，打败过的霸主会变强回来。只有“善战”的灵兽伤得了它，掉的东西用来研究。各有各的打法，见地图上的“传闻”。',
    'Overlords\nAs the road goes on, beaten bosses come back stronger. Only fighter beasts hurt them, and their trophies pay for research. Rumours, on the Map, tells how to beat each.',
  ],
  'term.rare_beast': [
    '珍兽\n每处山野一种，平时躲着。按“传闻”找到踪迹，挑对时辰、带对吃的，站着别动。',
    'Rare beasts\nEach land has one, which hides. Follow its rumour to its traces, at the right hour and with the right bait, and keep still.',
  ],
  'term.codex': [
    '图鉴\n每收一种新灵兽得{tokens}枚招贤令，每{every}种另得丹药。',
    'The codex\nEach new species pays {tokens} recruit tokens, and every {every} pay pills too.',
  ],
} as const;

export const BASE_TERMS = {
  'term.shelter': [
    '水帘居\n最先要盖的。按等级可容{first}、{second}、{third}只灵兽干活，别的建筑不能比它高。',
    'The Shelter\nIt comes first. By level it allows {first}, {second} or {third} workers, and no other building can outrank it.',
  ],
  'term.pace': [
    '手艺与快慢\n干活的快慢，是灵兽的手艺乘上建筑等级的{first}%、{second}%或{third}%。离线也照干。',
    "Aptitude and pace\nA worker's pace is its aptitude times the building's {first}%, {second}% or {third}%. Work goes on while you are away.",
  ],
  'term.tray': [
    '存货与搬运\n做好的东西按等级可堆{first}、{second}、{third}批，满了就停工。自己去收，或派灵兽搬进仓廪。',
    'Trays and hauling\nA tray holds {first}, {second} or {third} batches, and then work stops. Collect it, or post a hauler at the Storage.',
  ],
  'term.meals': [
    '吃饭\n灵兽去食槽吃粟或野莓。没得吃就停工，只有种植和搬运的按{starvingPacePercent}%接着干。',
    'Meals\nWorkers eat millet or berries at a Trough. Unfed, they stop, but for farmers and haulers, who go on at {starvingPacePercent}%.',
  ],
  'term.sleep': [
    '睡觉\n干{vigourMs}就要睡。兽舍里睡{sleepMs}，睡地上要加倍。',
    'Sleep\nAfter {vigourMs} of work, a beast sleeps for {sleepMs} in a Hut, or twice that on the ground.',
  ],
  'term.research': [
    '研究\n在工台研究，开启新的建筑和做法。后面的要先升级工台。另有一页随西行的关卡开放，要用大霸主掉的东西。',
    'Research\nDone at the Workbench, it opens buildings and recipes. Later rows need a better Workbench. A second page opens with the road, and takes the trophies of overlords.',
  ],
  'term.raid': [
    '夜袭\n有了仓廪，每{everyNights}夜来一伙。院墙挡路，望楼打{towerRangeTiles}格内的，站岗的会被叫醒。守住有赏；守不住，灵兽躲{frightMs}，东西不会丢。',
    'Raids\nOnce there is a Storage, a band comes every {everyNights} nights. Walls delay it, towers shoot {towerRangeTiles} tiles, and guards wake. If it gets in, workers hide for {frightMs}; nothing is lost.',
  ],
  'term.refine': [
    '无主内丹\n丹炉炼出来的，和妖丹一样用。“一键”会替你收取、炼化。',
    'Blank cores\nThe furnace makes them, and they count as any other core. The Round button collects and refines them.',
  ],
} as const;

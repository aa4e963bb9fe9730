// The library says what is wrong with a board in English. These are its common messages in Chinese.
// Any other is shown as it came.
const PHRASES: [RegExp, string][] = [
  [/^'(.*)' is not a tile; the blank is x, 0 or _$/s, "“$1”不是滑块的编号；空格用 x、0 或 _ 表示"],
  [/^the number (\S+) is too large for a tile$/, "数字 $1 太大，不能作为滑块的编号"],
  [/^there is no board in the text$/, "文本中没有棋盘"],
  [/^there are too few cells for a board.*/, "格子太少，不能组成棋盘"],
  [/^a lone number is no board.*/, "单独一个数字不能组成棋盘"],
  [/^there are (\d+) cells, but a (\w+) board has (\d+)$/, "共有 $1 格，而 $2 的棋盘应有 $3 格"],
  [/^(\d+) cells fill no board with sides of .*/, "$1 格不能排成棋盘"],
  [/^row (\d+) is (?:short|long): it has (\d+) cells?, not (\d+)$/, "棋盘第 $1 行有 $2 格，应为 $3 格"],
  [/^each row has one cell;.*/, "每行只有一格；请把棋盘写成一行，或按棋盘的行来写"],
  [/^the shape is unclear: give --size (\w+) or (\w+)$/, "无法确定形状，请在“大小”中选择 $1 或 $2"],
  [/^the board is (\w+), but the goal is (\w+)$/, "棋盘是 $1，而目标是 $2"],
  [/^the board is (\w+), but the size given is (\w+)$/, "棋盘是 $1，而指定的大小是 $2"],
  [
    /^the board is (\w+), and the page shows up to (\w+);.*/,
    "棋盘是 $1，本页最大支持 $2；更大的请用 fewest 命令",
  ],

  // These are clauses, which the library joins in several ways.
  [/^tile (\d+) is too large for a (\w+) board/, "滑块 $1 超出了 $2 棋盘的范围"],
  [/tile (\d+) is repeated/, "滑块 $1 重复"],
  [/the blank is repeated/, "空格重复"],
  [/tile (\d+) is missing/, "缺少滑块 $1"],
  [/the blank is missing|there is no blank/, "缺少空格"],
  [/, and (\d+) cells are not a square$/, "，并且 $1 格不能排成正方形"],
  [/, and (?=缺)/, "，并且"],
];

export function causeInChinese(message: string): string {
  const text = PHRASES.reduce((text, [english, chinese]) => text.replace(english, chinese), message);
  return text === message ? `${message}.` : `${text}。`;
}

## The languages of the corpora

language =
    .en = 英语
    .ru = 俄语
    .zh = 汉语

## Groups of words, and relations between them, for charts' legends

group =
    .animals = 动物
    .body = 身体部位
    .capitals = 首都
    .countries = 国家
    .drinks = 饮品
    .family = 家庭
    .feelings = 情感
    .foods = 食物
    .forces = 军队
    .going = 移动
    .goods = 商品
    .men = 男性
    .money = 金钱
    .months = 月份
    .numbers = 数字
    .people = 人物
    .places = 地点
    .plurals = 复数
    .rooms = 房间
    .speech = 言语
    .things = 物品
    .times = 时间
    .women = 女性

## Errors

no-address = 这些年份里没有国情咨文。请在 { $first } 年到 { $last } 年之间选择。

# Made from this English: 50f46 25876 2875f 7a1e6 62b14 c62e9 efdc9 32de2 1fdff 7c99b 3226a f7382 aa1a6 57caa 66eee bde2c 016ba 2ea94 0b31b 15be8 b603a baf4f 50347 6a11b 1cf71 22803 5295c

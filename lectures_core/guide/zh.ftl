## The menu

place-home = 课程地图
    .idea = 从哪里开始，已经学到哪里
place-review = 复习
    .idea = 混合练习，先练薄弱点
place-train = 训练
    .idea = 看模型给真实的词归类
place-explore = 探索
    .idea = 近邻、类比和语义轴
place-evaluate = 评估
    .idea = 这些向量好不好？
place-compare = 比较
    .idea = 把各种方法放在一起看
place-plan = 教案
    .idea = 一堂课的各个环节，可演示，可打印
place-worksheet = 作业
    .idea = 数值因人而异的作业，可自动批改
place-reference = 参考
    .idea = 符号、术语、公式、勘误和论文
section =
    .lab = 实验室
    .teaching = 教学

## The course map

map-title = Word Vectors Lab
map-idea = 词怎样变成一串带有词义的数？边改数值边看懂每一步，再训练自己的词向量。
start = 从第 1 课开始 →
continue = 继续：
practice = 练习
primers-idea = 各课用到的数学。点击课中带虚线的术语，可打开对应的一篇。
achievement =
    .watched = 看完步骤
    .predicted = 做出预测
    .solved = 答对练习
    .mastered = 掌握本课
not-yet = 尚未{ $achievement }
tally = 已掌握 { $mastered } / { $lessons } 课。进度保存在此浏览器中。
save-progress = 保存到文件
load-progress = 载入文件
loading =
    .loaded = 文件中的进度已并入此浏览器的进度。
    .unreadable = 文件不完整，或者不是进度文件，因此未作改动。请在另一台设备上重新保存，再原样载入。
    .foreign = 文件里没有本课程的进度，因此未作改动。请选择用“保存到文件”生成的文件。
    .damaged = 进度文件已损坏：其中有本应用不会写入的记录。未作任何改动。请在另一台设备上重新保存。
    .newer = 文件来自本应用的较新版本，因此未作改动。请在那个版本中载入，或更新当前版本。
    .unstored = 此浏览器禁止存储，或存有较新版本的进度，因此未作改动。请允许保存网站数据，或改用较新的版本。

## Review

review-title = 复习
review-idea = 从学过的课里出题，每次换一组数。最薄弱、最久没看的排在前面。
review-empty = 还没有可复习的内容。把一课从头看到尾，或答对它的练习，它就会出现在这里。
review-queue = 本轮
review-next = 下一题 →
review-lesson = 回到本课
result =
    .right = 答对
    .wrong = 答错

# Made from this English: f9a26 6d46d f8c4e 5ef1e 819f3 49e1a c587a 72dbd df82b b0062 5063d 53d45 47e82 ec84c e588d ea571 f27d3 da964 41f14 16b4b df1d4 9c03c 604b8 e3cf3 58a80 5d22e 6afd5 3feba cd8ca 2e9c3 95be4 1796a d57f0 866f7 ea4fa 9ae30 a6084 0f688 2b7a9 59191 47544 ae489 98f11 2a914 2f04a 1e482 31189 3bd37

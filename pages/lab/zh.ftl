## Every page

question = 问题
things-to-try = 试一试
show-me = 看一看
done = 完成
detect = 自动识别
upload = 上传文件…
dropped = “{ $name }”已被清除，因为{ $why }。
dismiss = 知道了
link =
    .left-out = 链接的一部分已被忽略。
    .allowed = “{ $name }”可以是 { $allowed }。
no-room-for-uploads = 服务器放不下 { $files }：最多只能同时为你保存 { $most } MB 的上传文件。请移除不需要的文件，再重新上传。

## Choosing a corpus

corpus = 语料库
    .sotu-early = 国情咨文（至 1899 年）
    .sotu-late = 国情咨文（1945 年起）
    .paste = 粘贴文本…
corpus-note =
    .generated = 由句型模板生成，因此结构已知。
    .sotu = 1790 年以来的真实演讲，保留当时的用语。来源：American Presidency Project。
    .period = 来源：American Presidency Project。
corpus-size = { $tokens } 个词元，去重后 { $distinct } 个。
overlong = 因过长而略去 { $count } 个。
reading-text = 正在读取文本
paste = 你的文本
    .placeholder = 中文、英文、俄文……越多越好。
    .name = 粘贴的文本
    .too-long = 最多可粘贴 { $most } 个字符。请以文件形式上传文本。
texts = 文本、HTML、字幕或表格，可以是压缩包
    .folder = 整个文件夹
    .still-loaded = 仍在使用：{ $name }
    .too-large = 这些文件合计超过 { $most } MB。请移除一些，或打包成 zip。
    .unnamed = 上传的文件
    .several = { $first } 及另外 { $count } 个文件
    .again = 请重新提供文本。
reading =
    .encoding = 编码
    .format = 读取格式
    .column = 文本所在的列

## Downloads

download = 下载
    .offer = **{ $title }**，约 { $size }
    .kept = 只下载一次，校验后保存在运行本应用的计算机上。
    .connecting = 正在连接…
    .progress = 正在下载：{ $done }，共约 { $size }
megabytes = { $size } MB
kilobytes = { $size } kB

## Choosing vectors

vectors = 词向量
    .pretrained = 预训练：{ $title }
    .yours = { $name }（你的）
    .reading = 正在读取向量
    .making = 正在生成向量
    .gone = 找不到所选的向量，因此显示的是其他向量。模型只属于创建它的浏览器，被删除、被清除或服务器重启后就不再保留。请重新训练或上传。
open-in =
    .explore = 查询近邻和类比
    .evaluate = 评估这些向量

## Files of vectors

vector-files = word2vec、GloVe、fastText .vec 或 CSV（可以压缩），或 Embedding Projector 的两个文件。只有你能看到它们。
    .limit = 最多读取的词数
    .example = 在文本格式中，每行先是一个词，然后是它的各个分量：
    .cut = { $name }，前 { $count } 个词
    .unused = 未使用“{ $name }”。
    .read = 读取向量
format = 格式
    .text = word2vec 文本或 .vec
    .binary = word2vec 二进制
    .glove = GloVe 文本（无文件头）
save = 保存向量
    .text = word2vec 文本
    .binary = word2vec 二进制
    .projector = Embedding Projector TSV
    .spaces = 有些词含有空格，word2vec 文件无法保存这样的词。

## My models

shelf = 我的模型
    .button = 我的模型（{ $count }）
    .crowded = 服务器内存快满了，你较早的模型可能被清除。请保存需要的模型。
    .full = 你已有 { $count } 个模型，达到了保存上限。再添一个就会替换“{ $oldest }”。请在“**我的模型**”中保存它，或删除一个模型。
    .about = 最新的排在最前。服务器最多保存 { $count } 个，保留到你关闭最后一个标签页后 { $minutes } 分钟。名称可以直接修改。
    .name = 名称
    .delete = 删除
    .delete-for-good = 永久删除

## Charts, and the map of words

chart = 图表
    .save = 保存为图片
    .axis = 轴 { $number }：占方差的 { $share }
plotly =
    .zoom = 缩放
    .pan = 平移
    .zoom-in = 放大
    .zoom-out = 缩小
    .reset-axes = 重置坐标轴
    .reset-camera = 重置视角
    .zoom-back = 双击可恢复原来的缩放
    .isolate = 双击图例可只显示一组
group =
    .all = 全部
    .common-words = 常见词
    .your-words = 你的词
map = { $count } 个词的 { $method } 图
    .projection = 投影
    .dimensions = 维数
    .dims = { $dims } 维
    .words = 图上的词
    .groups = 词的分组
    .around = 邻近的词
    .frequent = 高频词
    .find = 在图上查找
    .find-placeholder = 在图上查找词
    .arranging = 正在计算词的位置
map-note =
    .pca = 此视图保留了这 { $count } 个单位向量总方差的 { $share }。
    .tsne = { $count } 个词的 t-SNE，困惑度为 { $perplexity }。它让近邻保持相邻；簇的大小和簇间距离没有意义。
    .flat = 向量只有 { $dim } 维，其余的轴不提供任何信息。
    .lines = 连线指向“{ $word }”在完整的 { $dim } 维空间中的近邻。
    .zoom = 放大可看到更多标签。
    .turn = 拖动可旋转。

# Made from this English: bfc99 4df54 3e67b c5fcc 9e8c5 eaf4c 78688 c65f0 5f1d7 3de3a e5db6 42031 2a173 da116 fd001 b0a16 9e57a 34f8b d2938 b546c c241d 50a90 03b14 2698b 9aab3 724b2 63ea5 62e22 dc045 73cbb d08ca 21ce6 38bb4 60ee5 399ae 48db9 dfa7d ce403 18f4d 1050a 6e4c0 0716b 2cc3a 4b5db f8c1c 9398d 9069a 20d0c a3997 666e7 889a3 4dced b9837 22f42 4d1bd 4109b abbb5 784ab 372c2 bee0e 27208 6256d f362c d9bd8 6b320 9448a e295c 0d9e7 af3c2 0180c 98c2d 11fb4 24b3b 435b6 3e68e c6a7b 9d2f1 99de8 19e61 e18f6 0093f ccd51 c707e 3a286 80f7e 32a69 334c4 d7568 772d7 4e7e3 1eb72 eec0c 42ba6 6028f 94e50 ceb05 59c89 b2ef7 420d1 93e7e 95d3e dd23d f3457 24b7a

sigmoids-centre = $\centre‹v_c›$ слова [centre:{ $centre }]
sigmoids-score = оценка $s$
sigmoids-curve = Сигмоида $\sigma(s)$
sigmoids-arrows = Векторы как стрелки
sigmoids-moved = [gradient:→ Шаг]
sigmoids-error = ошибка $\gradient‹\delta›$
sigmoids-count = число $f(w)$
sigmoids-count-means = $f(w) =$ число вхождений $w$
sigmoids-verdict = { CHANGE($before, $after) ->
    [falls] Потери упали с { $before } до [result:{ $after }].
    [rises] Потери выросли с { $before } до [result:{ $after }]: шаг был слишком длинным.
   *[stays] Потери по-прежнему равны [result:{ $after }].
}
sigmoids-other-terms = остальное

## Derivations

rule-one-minus-fraction = Общий знаменатель
    .symbols = $1 - \frac‹a›‹b› = \frac‹b - a›‹b›$
    .says = Приведём 1 к тому же знаменателю и вычтем из первого числителя второй.
rule-extend-fraction = Домножение дроби
    .symbols = $\frac‹a›‹b› = \frac‹a\,c›‹b\,c›$
    .says = Дробь не меняется, если числитель и знаменатель умножить на одно и то же число.
rule-opposite-exps = Противоположные показатели
    .symbols = $\exp(-a)\,\exp(a) = \exp(0) = 1$
    .says = При умножении [?exp-log:экспонент] показатели складываются. Здесь их сумма равна 0, что даёт 1.
rule-slope-of-one-over = Цепное правило для 1/g
    .symbols = $\left(\frac‹1›‹g›\right)' = \frac‹-1›‹g^2›\,g'$
    .says = Наклон $1/g$ равен $-1/g^2$. По [?derivative/chain:цепному правилу] он умножается на наклон знаменателя $g$.
rule-two-minuses = Минус на минус
    .symbols = $(-a)\,(-b) = a\,b$
    .says = Минус на минус даёт плюс.
rule-split-fraction = Разбиение дроби
    .symbols = $\frac‹a›‹b^2› = \frac‹1›‹b› \cdot \frac‹a›‹b›$
    .says = Квадрат — это два равных множителя. Отдадим по одному каждой из двух дробей.
rule-slope-of-sigmoid = Наклон сигмоиды
    .symbols = $\sigma'(s) = \sigma(s)\,(1 - \sigma(s))$
    .says = Наклон [?softmax/sigmoid:сигмоиды] — это её значение, умноженное на его дополнение до 1.

why-sigmoid-mirror = Почему $1 - \sigma(s) = \sigma(-s)$?
    .definition = Распишем [?softmax/sigmoid:сигмоиду]. Справа каждая строка вычислена для оценки $s = { $s }$.
    .extend-fraction = Умножим числитель и знаменатель на $\exp(s)$. Значение не изменится, зато уйдёт $\exp(-s)$.
    .mirrored = Это формула самой сигмоиды, только с $-s$ вместо $s$. Значит, чтобы получить вероятность другого ответа, надо сменить знак оценки.
why-sigmoid-slope = Почему наклон сигмоиды равен $\sigma(s)\,(1 - \sigma(s))$?
    .definition = $\sigma'(s)$ — [?derivative/derivative:производная] сигмоиды: как быстро вероятность меняется с оценкой. Распишем сигмоиду. Каждая строка вычислена при $s = { $s }$.
    .constant = Единица не зависит от $s$, и её наклон равен 0. Остаётся только экспонента.
    .slope-of-exp = Наклон [?exp-log:экспоненты] равен ей самой. Он умножается на наклон её аргумента $-s$, то есть на $-1$.
    .both = Первая дробь — это $\sigma(s)$. В сумме дроби дают 1, поэтому вторая — $1 - \sigma(s)$. Наклон максимален при $s = 0$ и затухает там, где модель уверена.
why-row-gradient = Почему градиент строки — её ошибка, умноженная на $\centre‹v_c›$?
    .chain = Шаг делается против [?derivative/gradient:градиента]. Эта строка влияет на потери только через свою оценку $s$, и по [?derivative/chain:цепному правилу] перемножаются два наклона.
    .error = Наклон потерь по оценке — это ошибка с предыдущего шага.
    .score = Оценка — это [?dot-product/dot:скалярное произведение] строки и $\centre‹v_c›$.
    .slope-of-dot = В скалярном произведении каждая координата строки умножается на парную координату $\centre‹v_c›$. Поэтому градиент — это ошибка, умноженная на $\centre‹v_c›$.

# Made from this English: 701d4 03a1c d2021 729e3 0097b 9749a 20680 558db 104f7 d3b25 f5e59 472e1 6df23 7ac5b 54e96 6d4a9 a9e00 5cc06 50f08 6b940 cb7c3 8f169 307bd 44cae aaba4 0452e 07ef5 69275 4cef1 0e776 4a768 27692 d0877 2be96 56cc3 5b8c4 6475d 21dee 3d2e0 553a9 a8c9a 045e3 7a705 990be 67736

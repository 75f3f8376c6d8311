## The rules that derivations name. A lesson's catalogue adds those that only it needs.

rule-definition = Определение
    .symbols = обозначение заменяет формулу
    .says = Распишем, что стоит за обозначением.
rule-rearrange = Перестановка
    .symbols = $a\,b = b\,a, \quad a + b = b + a$
    .says = Меняется только порядок: складывать и умножать можно в любом порядке.
rule-factor-out = Общий множитель
    .symbols = $a\,c + b\,c = (a + b)\,c$
    .says = Множитель, который есть в каждом слагаемом, можно вынести за скобку.
rule-multiply-out = Раскрытие скобок
    .symbols = $(a + b)\,c = a\,c + b\,c$
    .says = На множитель за скобкой или перед суммой умножается каждое слагаемое.
rule-cancel = Сокращение
    .symbols = $\frac‹a\,c›‹b\,c› = \frac‹a›‹b›$
    .says = Множитель, общий для числителя и знаменателя, сокращается.

rule-log-of-product = Логарифм произведения
    .symbols = $\log(a\,b) = \log a + \log b$
    .says = [?exp-log/log:Логарифм] произведения равен сумме логарифмов.
rule-log-of-quotient = Логарифм дроби
    .symbols = $\log \frac‹a›‹b› = \log a - \log b$
    .says = [?exp-log/log:Логарифм] дроби равен разности логарифмов числителя и знаменателя.
rule-log-of-power = Логарифм степени
    .symbols = $\log a^b = b \log a$
    .says = Показатель степени выносится за знак [?exp-log/log:логарифма] как множитель.
rule-log-undoes-exp = log отменяет exp
    .symbols = $\log \exp(a) = a, \quad \exp(\log a) = a$
    .says = [?exp-log/log:Логарифм и экспонента] отменяют друг друга: остаётся то, что было внутри.

rule-sum = Производная суммы
    .symbols = $(f + g)' = f' + g'$
    .says = [?derivative/sum:Производная] суммы равна сумме производных, поэтому слагаемые можно брать по одному.
rule-constant = Наклон константы
    .symbols = $c' = 0$
    .says = Слагаемое, в котором нет переменной, от неё не зависит. Его [?derivative/derivative:производная] равна 0.
rule-constant-factor = Постоянный множитель
    .symbols = $(c\,f)' = c\,f'$
    .says = Множитель, не зависящий от переменной, выносится за знак [?derivative/derivative:производной].
rule-chain = Цепное правило
    .symbols = $\frac‹\partial f›‹\partial x› = \frac‹\partial f›‹\partial g› \cdot \frac‹\partial g›‹\partial x›$
    .says = [?derivative/chain:Цепное правило]: сдвиг проходит через одну функцию за другой, и их наклоны перемножаются.
rule-slope-of-log = Цепное правило для log
    .symbols = $(\log g)' = \frac‹1›‹g›\,g'$
    .says = Наклон логарифма — это 1, делённая на аргумент. По [?derivative/chain:цепному правилу] он умножается на наклон аргумента.
rule-slope-of-exp = Цепное правило для exp
    .symbols = $\exp(g)' = \exp(g)\,g'$
    .says = Наклон экспоненты равен ей самой. По [?derivative/chain:цепному правилу] он умножается на наклон аргумента.
rule-slope-of-square = Цепное правило для квадрата
    .symbols = $(g^2)' = 2\,g\,g'$
    .says = Наклон квадрата — удвоенное основание. По [?derivative/chain:цепному правилу] он умножается на наклон основания.
rule-slope-of-dot = Наклон скалярного произведения
    .symbols = $\frac‹\partial›‹\partial v›\,u\T v = u$
    .says = В [?dot-product/dot:скалярном произведении] каждая координата одного вектора умножается на парную координату другого. Она и есть наклон, а все наклоны вместе дают второй вектор.

# Made from this English: 8abfd 4cf78 7522a 45345 e1c50 14ff1 8e319 348b9 74514 774f7 3744b 97790 5a808 bfe1c c35e1 2bd70 35138 320ca 57f49 ad4a4 c9a3d ddd0e 02082 663ba 9d0dd ebafe 27b1a 9faf7 5e1d1 53fc6 00083 82cb8 7b219 3b20f 8028c d0c16 7c383 2389f b5c20 a1b5c cd77f 758d7 93b98 f88f2 530f0 e2b2a 44f2c 5afcd 87a8d 3f8dc 0b5eb

rule-minus-log = Логарифм дроби
    .symbols = $-\log \frac‹a›‹b› = \log b - \log a$
    .says = [?exp-log/log:Логарифм] дроби равен разности логарифмов числителя и знаменателя. Минус впереди меняет их местами.
rule-own-slope = Наклон переменной
    .symbols = $\frac‹\partial a›‹\partial a› = 1, \quad \frac‹\partial b›‹\partial a› = 0$
    .says = Сдвиньте число, и оно изменится ровно на столько же: наклон равен 1. Любое другое число не изменится: наклон равен 0.
rule-exp-slope = Наклон экспоненты
    .symbols = $\exp(a)' = \exp(a)$
    .says = Наклон [?exp-log:экспоненты] равен ей самой.

# Made from this English: 2a12d cc145 940f2 34a80 5caf7 67d4d 926e3 8badd 41d1c

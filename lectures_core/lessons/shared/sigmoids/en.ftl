sigmoids-centre = $\centre‹v_c›$ of [centre:{ $centre }]
sigmoids-score = score $s$
sigmoids-curve = The sigmoid $\sigma(s)$
sigmoids-arrows = The vectors as arrows
sigmoids-moved = [gradient:→ The step]
sigmoids-error = error $\gradient‹\delta›$
sigmoids-count = count $f(w)$
sigmoids-count-means = $f(w) =$ how often $w$ occurs
sigmoids-verdict = { CHANGE($before, $after) ->
    [falls] The loss has fallen from { $before } to [result:{ $after }].
    [rises] The loss has risen from { $before } to [result:{ $after }]: the step was too long.
   *[stays] The loss stays at [result:{ $after }].
}

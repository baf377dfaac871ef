"""The benchmark: how many fabrications a policy removes, and how many true values it destroys.

`measure` is a whole run of `guard bench`. The cases come from `suites` or `user_cases`, `models` answers
them, and `arms` sends each through the proxy's request path. `tally` scores them into `results`, which
`gate` judges and `output` writes.

`accuracy` measures `guard.check` on `labelled` answers, for the scripts in benchmarks/.
"""

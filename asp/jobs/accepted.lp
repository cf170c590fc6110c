% No axiom may fail.
:- t_fails(_).

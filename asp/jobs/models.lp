% The models of a first-order theory. Its translation to ASP guesses each free symbol.
%
% Reads    t_fails(I)    axiom number I is false

:- t_fails(_).

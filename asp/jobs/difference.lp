% On which grid and shading do a theory and the rules differ?
%
% Reads    t_fails(I)      axiom I of the theory is false
%          rule_fails(I)   axiom I of hitori.fol is false
%          wanted(Fault)   look for a theory that is too `lenient`, or too `strict`
fault(lenient) :- rule_fails(_), not t_fails(_).
fault(strict)  :- t_fails(_), not rule_fails(_).
:- wanted(Fault), not fault(Fault).

% One case is the plainest: the fewest shaded squares, then low numbers and early shading first.
#minimize { 1@1, A : shaded(A) }.
#minimize { N@-(10 * R + C), N : cell(R, C, N) }.
#maximize { 1@-(100 + 10 * R + C) : shaded((R, C)) }.

#show cell/3.

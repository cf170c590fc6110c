% The numbers of a first-order theory. Its translation to ASP starts with these rules.
%
% Reads    number(N)           the sort NUMBER, over which quantifiers range
%          numeric(N)          a fact for each numeral in the theory
% Defines  numeric(N)          N can be an argument, as a numeral can even beyond NUMBER
%          consecutive(M, N)   CONSECUTIVE

numeric(N) :- number(N).
consecutive(M, N) :- numeric(M), N = (M - 1; M + 1), numeric(N).

skill-guards-blow = Braço da Lei

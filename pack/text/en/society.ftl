skill-guards-blow = Long Arm of the Law

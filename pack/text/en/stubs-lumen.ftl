stub-ask = What news?
stub-line = Hm.

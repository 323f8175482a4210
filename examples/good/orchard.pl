% mazefmt: start=4,1 exit=1,7
mazeSize(4, 7).
barrier(1, 3).
barrier(1, 6).
barrier(2, 1).
barrier(2, 3).
barrier(2, 5).
barrier(3, 5).
barrier(3, 6).
barrier(4, 3).

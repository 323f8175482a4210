mazeSize(4, 5).
barrier(1, 3).
barrier(2, 1).
barier(2, 3).
barrier(3, 4).
barrier(5, 2).

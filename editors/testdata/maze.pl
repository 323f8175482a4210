mazeSize(3, 4).
barrier(1, 3).
barrier(2, 2).
barrier(2, 3).
barrier(3, 2).
barrier(3, 3).

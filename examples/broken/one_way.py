# (x, y): (left, right, up, down), where True is a way through
maze = {
    (1, 1): (False, False, False, True),
    (1, 2): (False, False, True, True),
    (1, 3): (False, True, True, False),
    (2, 1): (False, True, False, False),
    (2, 2): (False, False, False, True),
    (2, 3): (True, False, True, False),
    (3, 1): (True, True, False, True),
    (3, 2): (True, False, True, False),
    (3, 3): (False, True, False, False),
    (4, 1): (True, False, False, True),
    (4, 2): (False, False, True, True),
    (4, 3): (True, False, True, False),
}

maze = {
    (1, 1): (False, True, False, True),
    (2, 1): (True, False, False, False),
    (3, 1): (True, False, False, True),
    (1, 2): (False, True, True, False),
    (2, 2): (True, False, False, False),
    (3, 2): (False, False, True, False),
}

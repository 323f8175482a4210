"""Print a grid's number of regions and the CPU nanoseconds that OpenCV takes to label them.

Starting Python, reading the file and turning it into an image are not timed.
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

cv2.setNumThreads(1)
text = Path(sys.argv[1]).read_bytes()
rows = np.frombuffer(text, np.uint8).reshape(-1, text.index(b"\n") + 1)
image = (rows[:, :-1] != ord("#")).astype(np.uint8)

cv2.connectedComponents(image, connectivity=4)  # the first call also sets the library up
before = time.process_time_ns()
labels, _ = cv2.connectedComponents(image, connectivity=4)
print(labels - 1, time.process_time_ns() - before)

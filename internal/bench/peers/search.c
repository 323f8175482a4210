/* Prints the grid with the shortest path from S to E in dots, found by a
   breadth-first search over flat arrays. */
#include "grid.h"

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    struct grid g = read_grid(argv[1]);
    int32_t start = (char *)need(memchr(g.text, 'S', g.size), "no S") - g.text;
    int32_t goal = (char *)need(memchr(g.text, 'E', g.size), "no E") - g.text;
    int32_t *queue = need(malloc(g.size * sizeof *queue), "malloc");
    uint8_t *entered = need(calloc(g.size, 1), "calloc"); /* 1 + the step that reached each cell */
    const int32_t steps[4] = {-1, 1, -g.stride, g.stride};

    int32_t head = 0, tail = 0;
    queue[tail++] = start;
    entered[start] = 1;
    while (head < tail && !entered[goal]) {
        int32_t cell = queue[head++];
        for (int i = 0; i < 4; i++) {
            int32_t next = cell + steps[i];
            if (g.text[next] != '#' && !entered[next]) {
                entered[next] = 1 + i;
                queue[tail++] = next;
            }
        }
    }
    if (!entered[goal])
        return 1;
    for (int32_t cell = goal; (cell -= steps[entered[cell] - 1]) != start;)
        g.text[cell] = '.';
    fwrite(g.text, 1, g.size, stdout);
    return 0;
}

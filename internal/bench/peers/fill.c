/* Prints the number of regions, found by a scanline flood fill that walls up
   the text in place. */
#include "grid.h"

static int32_t *stack;
static size_t depth, room;

static inline void push(int32_t cell) {
    if (depth == room) {
        room = room ? 2 * room : 4096;
        stack = need(realloc(stack, room * sizeof *stack), "realloc");
    }
    stack[depth++] = cell;
}

/* Pushes one seed for each open run between two columns. */
static inline void seed(const char *text, int32_t from, int32_t to) {
    for (int32_t cell = from; cell < to; cell++)
        if (text[cell] != '#' && (cell == from || text[cell - 1] == '#'))
            push(cell);
}

static void fill(struct grid g, int32_t first) {
    for (push(first); depth > 0;) {
        int32_t from = stack[--depth], to = from;
        if (g.text[from] == '#')
            continue;
        while (g.text[from - 1] != '#')
            g.text[--from] = '#';
        while (g.text[to] != '#')
            g.text[to++] = '#';
        seed(g.text, from - g.stride, to - g.stride);
        seed(g.text, from + g.stride, to + g.stride);
    }
}

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    struct grid g = read_grid(argv[1]);
    long regions = 0;
    for (int32_t row = 0; row < g.size; row += g.stride)
        for (int32_t cell = row; cell < row + g.stride - 1; cell++)
            if (g.text[cell] != '#') {
                fill(g, cell);
                regions++;
            }
    printf("%ld\n", regions);
    return 0;
}

/* Reads a grid whose rows have one length and whose border is all '#'. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct grid {
    char *text;
    int32_t size;
    int32_t stride; /* the length of a row with its newline */
};

static void *need(void *p, const char *what) {
    if (!p) {
        perror(what);
        exit(2);
    }
    return p;
}

static struct grid read_grid(const char *name) {
    FILE *file = need(fopen(name, "rb"), name);
    fseek(file, 0, SEEK_END);
    struct grid g = {.size = ftell(file)};
    rewind(file);
    g.text = need(malloc(g.size), "malloc");
    g.size = fread(g.text, 1, g.size, file);
    g.stride = (char *)need(memchr(g.text, '\n', g.size), "no row") - g.text + 1;
    return g;
}

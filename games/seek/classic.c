#include "classic.h"

#include <string.h>

#include <tilewit/geometry.h>

enum {
    CLASSIC_WIDTH = 13,
    CLASSIC_HEIGHT = 11,
    CLASSIC_ROOM = 2 * (CLASSIC_WIDTH + CLASSIC_HEIGHT), // along a side, however it is turned
};

// clang-format off
static const char classic_rows[CLASSIC_HEIGHT][CLASSIC_WIDTH + 1] = {
    "#############",
    "#...........#",
    "#.#.#####.#.#",
    "#.#.......#.#",
    "#...#...#...#",
    "###.#.#.#.###",
    "#...#...#...#",
    "#.#.......#.#",
    "#.#.#####.#.#",
    "#...........#",
    "#############",
};
// clang-format on

typedef struct classic_sheet {
    int32_t width, height;
    char rows[CLASSIC_ROOM][CLASSIC_ROOM];
} classic_sheet;

// Cells with four sides keep the same neighbours in axial coordinates. Hexes keep them in columns
// and rows, and gain two.
static uint32_t place_open_cells(tw_layout layout, tw_cell *cells) {
    bool has_four_sides = tw_layout_corners(layout, (tw_point[TW_MAX_CELL_CORNERS]){{0, 0}}) == 4;
    uint32_t count = 0;
    for (tw_cell cell = {0, 0}; cell.y < CLASSIC_HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < CLASSIC_WIDTH; cell.x++) {
            if (classic_rows[cell.y][cell.x] == '.') {
                cells[count++] = has_four_sides ? tw_offset_from_axial(layout, cell) : cell;
            }
        }
    }
    return count;
}

// With a wall all round. Cells are shifted by even numbers, so that odd lines stay odd.
static void draw_classic(tw_layout layout, classic_sheet *sheet) {
    tw_cell cells[CLASSIC_WIDTH * CLASSIC_HEIGHT];
    uint32_t count = place_open_cells(layout, cells);
    tw_cell corner = {CLASSIC_ROOM, CLASSIC_ROOM};
    for (uint32_t index = 0; index < count; index++) {
        while (corner.x >= cells[index].x) {
            corner.x -= 2;
        }
        while (corner.y >= cells[index].y) {
            corner.y -= 2;
        }
    }
    memset(sheet->rows, '#', sizeof sheet->rows);
    for (uint32_t index = 0; index < count; index++) {
        tw_cell cell = {cells[index].x - corner.x, cells[index].y - corner.y};
        sheet->rows[cell.y][cell.x] = '.';
        sheet->width = cell.x + 2 > sheet->width ? cell.x + 2 : sheet->width;
        sheet->height = cell.y + 2 > sheet->height ? cell.y + 2 : sheet->height;
    }
}

// From the edge to the first open cell. It is two cells wide, which is unbroken on every layout.
static void dig_passage(classic_sheet *sheet, tw_cell at, tw_cell along) {
    for (bool is_through = false; !is_through; at = (tw_cell){at.x + along.x, at.y + along.y}) {
        char *one = &sheet->rows[at.y][at.x];
        char *other = &sheet->rows[at.y - (along.x != 0)][at.x - (along.y != 0)];
        is_through = *one == '.' || *other == '.';
        *one = *other = '.';
    }
}

// Lines must be even in number to wrap, and across a seam the first wall serves as the last too.
static void open_seams(classic_sheet *sheet, uint32_t wrap) {
    tw_cell middle = {sheet->width / 2, sheet->height / 2 - 1};
    if (wrap & TW_WRAP_X) {
        sheet->width -= sheet->width % 2;
        dig_passage(sheet, (tw_cell){0, middle.y}, (tw_cell){1, 0});
        dig_passage(sheet, (tw_cell){sheet->width - 1, middle.y}, (tw_cell){-1, 0});
    }
    if (wrap & TW_WRAP_Y) {
        sheet->height -= sheet->height % 2;
        dig_passage(sheet, (tw_cell){middle.x, 0}, (tw_cell){0, 1});
        dig_passage(sheet, (tw_cell){middle.x, sheet->height - 1}, (tw_cell){0, -1});
    }
}

tw_status seek_make_classic_level(const tw_topology *topology, const tw_allocator *allocator,
                                  tw_level **level) {
    classic_sheet sheet = {0};
    draw_classic(topology->layout, &sheet);
    open_seams(&sheet, topology->wrap);
    char text[CLASSIC_ROOM * (CLASSIC_ROOM + 1)];
    size_t length = 0;
    for (int32_t y = 0; y < sheet.height; y++) {
        memcpy(text + length, sheet.rows[y], (size_t)sheet.width);
        length += (size_t)sheet.width;
        text[length++] = '\n';
    }
    return tw_level_read(text, length, allocator, level, NULL);
}

// Each job at a usual size and at ten times that: its processor time, and the peak memory of a
// process that does nothing else.
#include "support/measure.h"

#include <tilewit/map_file.h>

#include <math.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    USUAL_SIDE = 512,
    CELLS_AN_OBJECT = 256,
    TILE = 16, // pixels
    CROWD_SIDE = 256,
    THIN_CROWD = 100,
    DENSE_CROWD = 500,
    CROWD_STEPS = 100,
    TIMINGS = 5,
};

static int32_t side_at(int scale) {
    return (int32_t)round(USUAL_SIDE * sqrt(scale));
}

// One cell in five, and none on the edge, so that the corners are joined.
static bool is_wall(int32_t side, int32_t x, int32_t y) {
    tw_random random = tw_random_seeded((uint64_t)x, (uint64_t)y);
    return x > 0 && y > 0 && x < side - 1 && y < side - 1 && tw_random_below(&random, 5) == 0;
}

static void write_rows(FILE *out, int32_t side, char wall) {
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            (void)fputc(is_wall(side, x, y) ? wall : '.', out);
        }
        (void)fputc('\n', out);
    }
}

static void write_numbers(FILE *out, int32_t side) {
    for (int32_t i = 0; i < side * side; i++) {
        (void)fprintf(out, "%s%d", i ? "," : "", is_wall(side, i % side, i / side));
    }
}

// The format takes an object's x and y.
static void write_objects(FILE *out, int32_t side, const char *format, const char *between) {
    for (int32_t i = 0; i < side * side; i += CELLS_AN_OBJECT) {
        (void)fputs(i ? between : "", out);
        (void)fprintf(out, format, i % side * TILE, i / side * TILE);
    }
}

static void write_text(FILE *out, int32_t side) {
    write_rows(out, side, '#');
}

static void write_moving_ai(FILE *out, int32_t side) {
    (void)fprintf(out, "type octile\nheight %d\nwidth %d\nmap\n", side, side);
    write_rows(out, side, '@');
}

// With a wall that is one jagged polygon, as wide as the map.
static void write_tiled_xml(FILE *out, int32_t side) {
    (void)fprintf(out,
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                  "tileheight='16'><layer name='Rock' width='%d' height='%d'><data encoding='csv'>",
                  side, side, side, side);
    write_numbers(out, side);
    (void)fputs("</data></layer><objectgroup>", out);
    write_objects(out, side, "<object name='Crate' x='%d' y='%d' width='16' height='16'/>", "\n");
    (void)fputs("<object name='Crate'><polygon points='0,0", out);
    for (int32_t x = 0; x <= side; x += 4) {
        (void)fprintf(out, " %d,%d", x * TILE, (x / 2 + x % 8) * TILE);
    }
    (void)fputs("'/></object></objectgroup></map>", out);
}

static void write_tiled_json(FILE *out, int32_t side) {
    (void)fprintf(out,
                  "{\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,\"tilewidth\":16,"
                  "\"tileheight\":16,\"layers\":[{\"type\":\"tilelayer\",\"name\":\"Rock\","
                  "\"width\":%d,\"height\":%d,\"data\":[",
                  side, side, side, side);
    write_numbers(out, side);
    (void)fputs("]},{\"type\":\"objectgroup\",\"objects\":[", out);
    write_objects(out, side, "{\"name\":\"Crate\",\"x\":%d,\"y\":%d,\"width\":16,\"height\":16}",
                  ",");
    (void)fputs("]}]}", out);
}

static void write_ldtk(FILE *out, int32_t side) {
    char grid[64];
    (void)snprintf(grid, sizeof grid, "\"__cWid\":%d,\"__cHei\":%d,\"__gridSize\":16", side, side);
    (void)fprintf(out,
                  "{\"defs\":{},\"levels\":[{\"identifier\":\"Cave\",\"layerInstances\":["
                  "{\"__identifier\":\"Rock\",\"__type\":\"IntGrid\",%s,\"intGridCsv\":[",
                  grid);
    write_numbers(out, side);
    (void)fprintf(out, "]},{\"__type\":\"Entities\",%s,\"entityInstances\":[", grid);
    write_objects(out, side,
                  "{\"__identifier\":\"Crate\",\"px\":[%d,%d],\"__pivot\":[0,0],\"width\":16,"
                  "\"height\":16}",
                  ",");
    (void)fputs("]}]}]}", out);
}

typedef void level_writer(FILE *out, int32_t side);

static tw_level *read_level(level_writer *write_level, int32_t side, double *seconds) {
    static const char selectors[] = "wall layer:Rock\nbrick object:Crate";
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    insist(out != NULL, "no stream");
    write_level(out, side);
    insist(fclose(out) == 0, "no text");
    tw_level *level = NULL;
    double start = seconds_now();
    if (tw_is_map_file(text, length)) {
        tw_map *map = NULL;
        tw_map_source source = {TW_SIZED(tw_map_source), .text = text, .length = length};
        insist_ok(tw_map_read(&source, NULL, &map, NULL));
        insist_ok(tw_map_select(map, selectors, strlen(selectors), &level, NULL, NULL));
        tw_map_destroy(map);
    } else {
        insist_ok(tw_level_read(text, length, NULL, &level, NULL));
    }
    *seconds = seconds_now() - start;
    free(text);
    return level;
}

static tw_grid *make_grid(int32_t side, double *seconds) {
    tw_level *level = read_level(write_text, side, seconds);
    double start = seconds_now();
    tw_grid *grid = grid_of_level(level, 0);
    *seconds = seconds_now() - start;
    tw_level_destroy(level);
    return grid;
}

static double time_grid(int scale) {
    double seconds = 0;
    tw_grid_destroy(make_grid(side_at(scale), &seconds));
    return seconds;
}

static double time_search(int scale, bool is_field, bool reserves) {
    double seconds = 0;
    int32_t side = side_at(scale);
    size_t cells = (size_t)side * (size_t)side;
    tw_grid *grid = make_grid(side, &seconds);
    tw_search *search = NULL;
    insist_ok(tw_search_create(grid, NULL, &search));
    insist_ok(reserves ? tw_search_reserve(search, (uint32_t)cells) : TW_OK);
    double *costs = allocate_or_exit(is_field ? cells : 0, sizeof *costs);
    tw_path_query path = {TW_SIZED(tw_path_query), .to = {side - 1, side - 1}};
    tw_field_query field = {TW_SIZED(tw_field_query), .goals = &path.to, .goal_count = 1};
    tw_route route = {TW_SIZED(tw_route)};
    double start = seconds_now();
    insist_ok(is_field ? tw_fill_field(search, &field, costs, cells)
                       : tw_find_path(search, &path, &route));
    seconds = seconds_now() - start;
    free(costs);
    tw_search_destroy(search);
    tw_grid_destroy(grid);
    return seconds;
}

static double time_path(int scale) {
    return time_search(scale, false, false);
}

static double time_reserved_path(int scale) {
    return time_search(scale, false, true);
}

static double time_field(int scale) {
    return time_search(scale, true, false);
}

// The next cell that is joined to the edge, in an order that visits every cell once.
static tw_cell next_cell(const tw_grid *grid, uint32_t *index, uint32_t odd_stride) {
    tw_cell cell;
    do {
        *index = (*index + odd_stride) % (CROWD_SIDE * CROWD_SIDE);
        cell = (tw_cell){(int32_t)(*index % CROWD_SIDE), (int32_t)(*index / CROWD_SIDE)};
    } while (tw_grid_region(grid, cell) != tw_grid_region(grid, (tw_cell){0, 0}));
    return cell;
}

// Each member has a goal of its own.
static double time_crowd(uint32_t members, bool is_walk) {
    double seconds = 0;
    tw_grid *grid = make_grid(CROWD_SIDE, &seconds);
    tw_crowd_options options = {TW_SIZED(tw_crowd_options), .capacity = members};
    tw_crowd *crowd = NULL;
    double start = seconds_now();
    insist_ok(tw_crowd_create(grid, &options, NULL, &crowd));
    for (uint32_t i = 0, member = 0, from = 0, to = 0; i < options.capacity; i++) {
        insist_ok(tw_crowd_add(crowd, next_cell(grid, &from, 40503), &member));
        insist_ok(tw_crowd_send(crowd, member, next_cell(grid, &to, 27145)));
    }
    start = is_walk ? seconds_now() : start;
    for (int step = 0; is_walk && step < CROWD_STEPS; step++) {
        insist_ok(tw_crowd_step(crowd));
    }
    seconds = seconds_now() - start;
    tw_crowd_destroy(crowd);
    tw_grid_destroy(grid);
    return seconds;
}

static double time_sending(int scale) {
    return time_crowd(THIN_CROWD * scale, false);
}

static double time_thin_walk(int scale) {
    return time_crowd(THIN_CROWD * scale, true);
}

static double time_dense_walk(int scale) {
    return time_crowd(DENSE_CROWD * scale, true);
}

// One that has a writer reads what that writes.
typedef struct job {
    const char *name;
    level_writer *write_level;
    double (*run)(int scale);
} job;

typedef struct cost {
    double seconds, megabytes;
} cost;

static double peak_megabytes(void) {
    struct rusage usage = {0};
    insist(getrusage(RUSAGE_SELF, &usage) == 0, "no usage");
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static cost run_job(const job *wanted, int scale) {
    cost spent = {.megabytes = -peak_megabytes()};
    if (wanted->write_level) {
        tw_level_destroy(read_level(wanted->write_level, side_at(scale), &spent.seconds));
    } else {
        spent.seconds = wanted->run(scale);
    }
    spent.megabytes += peak_megabytes();
    return spent;
}

// The parsers take their memory from malloc, so only a new process shows the whole peak.
static cost run_apart(const job *wanted, int scale) {
    int ends[2] = {-1, -1};
    cost spent = {0};
    insist(fflush(stdout) == 0 && pipe(ends) == 0, "no pipe");
    pid_t child = fork();
    if (child == 0) {
        spent = run_job(wanted, scale);
        _exit(write(ends[1], &spent, sizeof spent) != sizeof spent);
    }
    close(ends[1]);
    insist(read(ends[0], &spent, sizeof spent) == sizeof spent, wanted->name);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return spent;
}

static cost measure(const job *wanted, int scale) {
    cost best = run_apart(wanted, scale);
    for (int timing = 1; timing < TIMINGS && best.seconds < 2; timing++) {
        best.seconds = fmin(best.seconds, run_apart(wanted, scale).seconds);
    }
    return best;
}

int main(void) {
    static const job jobs[] = {
        {"read a text level", .write_level = write_text},
        {"read a Moving AI map", .write_level = write_moving_ai},
        {"read Tiled XML", .write_level = write_tiled_xml},
        {"read Tiled JSON", .write_level = write_tiled_json},
        {"read LDtk", .write_level = write_ldtk},
        {"make a grid", .run = time_grid},
        {"a path across the map", .run = time_path},
        {"with nodes reserved", .run = time_reserved_path},
        {"a field", .run = time_field},
        {"send a crowd of 100", .run = time_sending},
        {"100 steps of 100", .run = time_thin_walk},
        {"100 steps of 500", .run = time_dense_walk},
    };
    printf("%-22s %9s %9s %6s %9s %9s %6s\n", "job", "ms", "at 10x", "times", "MB", "at 10x",
           "times");
    for (const job *each = jobs; each < jobs + COUNT_OF(jobs); each++) {
        cost usual = measure(each, 1);
        cost large = measure(each, 10);
        printf("%-22s %9.2f %9.2f %6.1f %9.1f %9.1f %6.1f\n", each->name, usual.seconds * 1e3,
               large.seconds * 1e3, large.seconds / usual.seconds, usual.megabytes, large.megabytes,
               large.megabytes / usual.megabytes);
    }
    return 0;
}

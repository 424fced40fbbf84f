// Twenty workers walk to a store. They plan through one queue, so no frame searches more than 100
// nodes, and when a door opens they take it.
#include <stdio.h>

#include <tilewit/follower.h>

enum {
    WORKERS = 20
};

static const char level[] = "......#......"
                            "..33..#..77.."
                            "..33..#..77.."
                            "......#......"
                            ".............";

typedef struct worker {
    double x, y;
    tw_follower follower;
} worker;

// Returns whether the worker has arrived.
static bool walk(worker *each, tw_path_queue *queue) {
    tw_path_query query = {TW_SIZED(tw_path_query), .to = {12, 0}, .shape = TW_SHAPE_SMOOTH};
    tw_heading heading;
    tw_follow_queued(&each->follower, queue, &query, 0, each->x, each->y, &heading);
    double step = heading.distance < 0.2 ? heading.distance : 0.2;
    each->x += heading.x * step;
    each->y += heading.y * step;
    return heading.has_arrived;
}

int main(void) {
    static const tw_tile meanings[128] = {
        ['#'] = {.flags = TW_WALL}, ['3'] = {.cost = 3}, ['7'] = {.cost = 7}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 13,          .height = 5,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_grid *grid;
    tw_path_queue *queue;
    if (tw_grid_create(&tiles, NULL, &grid) || tw_path_queue_create(grid, NULL, NULL, &queue)) {
        return 1;
    }

    worker workers[WORKERS];
    for (int number = 0; number < WORKERS; number++) {
        int row = number / 5;
        workers[number] = (worker){.x = number % 5, .y = row};
    }
    int arrived = 0;
    int frame = 0;
    for (; arrived < WORKERS && frame < 1000; frame++) {
        if (frame == 10) {
            tw_grid_set(grid, (tw_cell){6, 0}, '.');
        }
        arrived = 0;
        for (worker *each = workers; each < workers + WORKERS; each++) {
            arrived += walk(each, queue);
        }
        tw_path_queue_run(queue, 100, NULL);
    }
    printf("%d workers have arrived after %d frames.\n", arrived, frame);

    tw_path_queue_destroy(queue);
    tw_grid_destroy(grid);
    return arrived < WORKERS;
}
